"""Real messages for the live doctor to send. The bot's own actions make them, in a database that is thrown away."""

from dataclasses import dataclass

from bot.actions.base.context import Caller
from bot.actions.base.jobs import Job
from bot.actions.campaigns import setup
from bot.actions.characters import creation, lifecycle, sheets
from bot.actions.fights import shootouts
from bot.actions.law import records, wanted
from bot.actions.running import Runner
from bot.results import Reply, Result
from bot.storage.migrate import migrate

_NAME = "Doc Tinstar"


@dataclass(frozen=True)
class Samples:
    poster: Result
    sheet: Result
    board: Result


async def make_samples(runner: Runner, user_id: int) -> Samples:
    """Play the start of a campaign, with that user as its GM and its only player."""
    caller = Caller(user_id, server_id=1, channel_id=1, home_id=1)

    async def play(job: Job[Reply]) -> Reply:
        reply, _ = await runner.run(job, caller)
        return reply

    await migrate(runner.database.url)
    await play(setup.create("A test"))
    await play(creation.create(_NAME, None))
    await play(lifecycle.finish(_NAME))
    await play(records.write(_NAME, "outlaw", "arson", "Texas", None, None, None))
    poster = await play(wanted.show_poster(_NAME))
    sheet = await play(sheets.show(_NAME))
    fight = await play(shootouts.start(None, foes="2 lawmen"))
    assert poster.public and sheet.public and fight.board
    return Samples(poster.public, sheet.public, fight.board.shows)
