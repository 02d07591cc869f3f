"""Days of play by post in a moment."""

from datetime import timedelta

from bot.storage.models import Uptime
from tests.support.saloon import Seen


class Calendar:
    """The bot's clock, which then moves only when it is told to."""

    def __init__(self, saloon):
        self.saloon, self.now = saloon, saloon.env.now()
        self.govern(saloon.env.bot)

    def govern(self, bot):
        vars(bot.runner)["clock"] = lambda: self.now

    async def skip(self, hours, *, running=True):
        """Without the bot looking at what is due."""
        since, self.now = self.now, self.now + timedelta(hours=hours)
        if running:
            stretch = Uptime(shard=0, shard_count=1, since=since, until=self.now)
            await self.saloon.env.bot.runner.database.write(lambda session: session.add(stretch))

    async def watch(self, work):
        saloon = self.saloon
        before, requests = saloon.public_state(), len(saloon.env.http_requests)
        await work
        after = saloon.public_state().items()
        public = [live.message for key, (live, state) in after if key not in before or before[key][1] is not state]
        return Seen(None, [], public, saloon.pings(requests))

    async def passes(self, hours):
        """Returns what the table sees at the end of that time."""
        await self.skip(hours)
        return await self.watch(self.saloon.env.bot.dispatcher.act_on_what_is_due())

    async def restart(self, *, off_for=0):
        await self.skip(off_for, running=False)
        await self.saloon.restart()
        self.govern(self.saloon.env.bot)
