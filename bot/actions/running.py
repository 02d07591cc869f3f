"""Running jobs against one database, with one die and one clock."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime
from typing import TypeVar

from cachetools import LRUCache
from sqlalchemy.orm import Session
from sqlalchemy.util.concurrency import greenlet_spawn

from bot.actions.base.allowance import Allowance
from bot.actions.base.context import AfterCommit, Caller, Context
from bot.actions.base.jobs import Job
from bot.actions.base.steps import Finish, Steps
from bot.actions.base.turns import Turns
from bot.actions.consequences import CONSEQUENCES
from bot.storage.database import Database
from rules.dice import Die

T = TypeVar("T")


@dataclass(frozen=True)
class Runner:
    database: Database
    die: Die
    clock: Callable[[], datetime]
    allowance: Allowance = field(default_factory=Allowance)
    _turns: Turns = field(default_factory=Turns)
    _unbound: Session = field(default_factory=Session)
    # Those whose last action was a roll that left no event.
    _just_rolled: LRUCache[int, bool] = field(default_factory=lambda: LRUCache(20_000))

    async def run(self, job: Job[T], caller: Caller, finish: Finish | None = None) -> tuple[T, AfterCommit]:
        """What the job returned, and what is left to do now that it has committed."""

        def work(session: Session) -> tuple[T, AfterCommit]:
            just_rolled = self._just_rolled.get(caller.user_id, False)
            context = Context(session, caller, self.die, self.clock(), just_rolled, writing=job.needs == "writing")
            value = job(context)
            for follow in CONSEQUENCES:
                follow(context)
            self._just_rolled[caller.user_id] = context.just_rolled
            return value, context.after_commit

        if job.needs == "nothing":
            return work(self._unbound)
        if job.needs == "steps":
            async with self._turns.heavy(caller.user_id):
                steps = Steps(self._unbound, caller, self.die, self.clock(), runner=self, finish=finish)
                return await greenlet_spawn(job, steps), steps.after_commit
        async with self._turns.ordinary(caller.user_id, job.needs) as line:
            if job.needs == "reading":
                return await self.database.read(line.timed()(work))
            receipt = None if caller.interaction_id is None else (caller.interaction_id, self.clock())
            return await self.database.write(line.timed()(work), caller.server_id, receipt)
