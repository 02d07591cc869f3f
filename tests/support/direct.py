"""Actions and rows, with no Discord in between."""

import asyncio
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from itertools import count, cycle

from sqlalchemy import func, select

from bot.actions.base.context import Caller
from bot.actions.campaigns import setup
from bot.actions.characters import creation, lifecycle
from bot.actions.running import Runner
from bot.storage.database import Database
from bot.storage.migrate import migrate
from bot.storage.models import Base, Character, Uptime
from rules.words.errors import Refusal
from rules.words.names import NearMiss
from tests.support.dice import Loaded
from tests.support.standin.payloads import seat

GM, ANN, BOB = (seat(0, person) for person in range(3))


class Direct:
    """Calls take turns between two runners, as between two processes, so only the database's locks keep order."""

    def __init__(self, url):
        self.url, self.die, self.now = url, Loaded(seed=1), datetime.now(UTC)
        self.runners = [Runner(Database(url), self.die, lambda: self.now) for _ in range(2)]
        self.database = self.runners[0].database
        self._turns, self._ids = cycle(self.runners), count(1)

    async def do(self, who, job, interaction_id=None):
        caller = Caller(who.user_id, who.server_id, who.channel_id, who.channel_id, interaction_id or next(self._ids))
        reply, _ = await next(self._turns).run(job, caller)
        return reply

    async def at_once(self, calls):
        """The replies of those that were not refused."""
        outcomes = await asyncio.gather(*(self.do(*call) for call in calls), return_exceptions=True)
        assert not [one for one in outcomes if isinstance(one, Exception) and type(one) not in (Refusal, NearMiss)]
        return [one for one in outcomes if not isinstance(one, Exception)]

    async def campaign(self, server=0):
        await self.do(seat(server, 0), setup.create("Dust"))
        for person, name in ((1, "Ann"), (2, "Bob")):
            await self.do(seat(server, person), creation.create(name, "intelligence 14, experience 15, dexterity 12"))
            await self.do(seat(server, person), lifecycle.finish(None))

    async def rows(self, model, *conditions):
        return await self.database.read(lambda session: session.scalars(select(model).where(*conditions)).all())

    async def character(self, name):
        (found,) = await self.rows(Character, Character.name == name)
        return found

    async def execute(self, statement):
        await self.database.write(lambda session: session.execute(statement).close())

    async def was_running(self, since, until, shard=0, shard_count=1):
        stretch = Uptime(shard=shard, shard_count=shard_count, since=since, until=until)
        await self.database.write(lambda session: session.add(stretch))

    async def counts(self):
        def counted(session):
            tables = Base.metadata.tables
            return {name: session.scalar(select(func.count()).select_from(table)) for name, table in tables.items()}

        return await self.database.read(counted)


@asynccontextmanager
async def open_direct(url):
    direct = Direct(url)
    try:
        await migrate(direct.database.url)
        yield direct
    finally:
        for runner in direct.runners:
            await runner.database.close()
