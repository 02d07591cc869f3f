"""Running jobs against one database, with one die and one clock."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime
from time import monotonic
from typing import TypeVar
from weakref import WeakValueDictionary

from cachetools import LRUCache
from sqlalchemy.orm import Session

from bot import limits
from bot.actions.base.context import AfterCommit, Caller, Context
from bot.actions.base.jobs import Job
from bot.actions.consequences import CONSEQUENCES
from bot.actions.saving.recording import drop_echoes
from bot.actions.slow import Lane, SlowQueue
from bot.results import Reply
from bot.storage.database import Asked, Database
from rules.dice import Die

T = TypeVar("T")


@dataclass(frozen=True)
class Runner:
    database: Database
    die: Die
    clock: Callable[[], datetime]
    _slow_queue: SlowQueue = field(default_factory=SlowQueue)
    _turns: WeakValueDictionary[tuple[int, str], asyncio.Lock] = field(default_factory=WeakValueDictionary)
    _unbound: Session = field(default_factory=Session)
    # Those whose last action was a roll that left no event.
    _just_rolled: LRUCache[int, bool] = field(default_factory=lambda: LRUCache(20_000))

    async def run(self, job: Job[T], caller: Caller) -> tuple[T, AfterCommit]:
        """What the job returned, and what is left to do now that it has committed."""

        def work(session: Session) -> tuple[T, AfterCommit]:
            just_rolled = self._just_rolled.get(caller.user_id, False)
            context = Context(session, caller, self.die, self.clock(), just_rolled, writing=job.needs == "writing")
            value = job(context)
            if isinstance(value, Reply):
                drop_echoes(context, value)
            for follow in CONSEQUENCES:
                follow(context)
            self._just_rolled[caller.user_id] = context.just_rolled
            return value, context.after_commit

        if job.needs == "nothing":
            return work(self._unbound)
        if job.needs == "the slow lane":
            with self._slow_queue.place_for(caller.user_id):
                lane = Lane(self, self._slow_queue, caller)
                value = await job.action(lane, *job.arguments, **job.options)
                return job.then(value), lane.after_commit
        if job.needs == "reading":
            turn = self._turn(caller, job)
            # A write has many short steps, and would wait for one long read of a flood between every two.
            is_one_of_many = turn.locked()
            async with turn:
                return await self.database.read(work, behind_writes=is_one_of_many)
        asked = None
        if caller.interaction_id is not None:
            asked = Asked(caller.interaction_id, self.clock(), monotonic() + limits.WRITE_WAIT_SECONDS)
        async with self._turn(caller, job):
            return await self.database.write(work, caller.server_id, asked)

    def _turn(self, caller: Caller, job: Job[T]) -> asyncio.Lock:
        """A person has one read and one write at a time, so that sending thirty gains nothing over sending one."""
        return self._turns.setdefault((caller.user_id, job.needs), asyncio.Lock())
