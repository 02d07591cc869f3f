"""The slow lane. A slow action reads, works in another process, and then takes effect in at most one write."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime
from functools import partial, wraps
from typing import Concatenate, ParamSpec, TypeVar

from bot import limits
from bot.actions.base.context import AfterCommit, Caller, Context
from bot.actions.base.jobs import Job, Runs
from bot.actions.base.worker import in_worker
from bot.storage.database import Database
from rules.words.errors import Refusal
from rules.words.messages import say

P = ParamSpec("P")
T = TypeVar("T")

# Downloads an attachment. An action calls it only once it has a place in the queue.
Fetch = Callable[[], Awaitable[bytes]]


class SlowQueue:
    """The people who have a slow job, and whose turn it is in the worker."""

    def __init__(self) -> None:
        self._people: set[int] = set()
        # One call at a time is handed over, so that a worker that dies takes no other job with it.
        self.turn = asyncio.Lock()

    @contextmanager
    def place_for(self, user_id: int) -> Iterator[None]:
        if user_id in self._people:
            raise Refusal(say("I am still working on your last request. Try again when it is answered."))
        if len(self._people) >= limits.SLOW_JOBS:
            raise Refusal(say("Many large requests are waiting just now. Try again in a minute."))
        self._people.add(user_id)
        try:
            yield
        finally:
            self._people.remove(user_id)


def _no_die(sides: int) -> int:
    raise AssertionError("all chance goes through the bot's own die")


def _on_a_snapshot(address: str, caller: Caller, now: datetime, job: Job[T]) -> T:
    """Runs in the worker, which opens the database for itself."""

    async def read() -> T:
        database = Database(address)
        try:
            return await database.snapshot(lambda session: job(Context(session, caller, _no_die, now)))
        finally:
            await database.close()

    return asyncio.run(read())


@dataclass
class Lane:
    """What a slow action works with. No transaction is open between its steps."""

    runner: Runs
    queue: SlowQueue
    caller: Caller
    after_commit: AfterCommit = field(default_factory=AfterCommit)

    async def read(self, action: Callable[Concatenate[Context, P], T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """An ordinary, quick read."""
        job: Job[T] = Job("reading", action, args, kwargs)
        value, _ = await self.runner.run(job, self.caller)
        return value

    async def work(self, function: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """Calls a plain function in the worker."""
        async with self.queue.turn:
            return await in_worker(partial(function, *args, **kwargs))

    async def read_and_work(
        self, action: Callable[Concatenate[Context, P], T], /, *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Calls an action in the worker, where it reads the database as of one moment and holds up no writer."""
        job: Job[T] = Job("reading", action, args, kwargs)
        return await self.work(_on_a_snapshot, self.runner.database.address, self.caller, self.runner.clock(), job)

    async def write(self, action: Callable[Concatenate[Context, P], T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """The one write. Rights may have changed since an earlier step, so the action must check them again."""
        job: Job[T] = Job("writing", action, args, kwargs)
        value, self.after_commit = await self.runner.run(job, self.caller)
        return value


def slow(action: Callable[Concatenate[Lane, P], Awaitable[T]]) -> Callable[P, Job[T]]:
    @wraps(action)
    def job(*args: P.args, **kwargs: P.kwargs) -> Job[T]:
        return Job("the slow lane", action, args, kwargs)

    return job
