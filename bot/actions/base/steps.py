"""Heavy actions, which go in steps: the slow ones in the worker, and only short transactions in the bot."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from datetime import datetime
from functools import partial, wraps
from typing import Concatenate, ParamSpec, Protocol, TypeVar

from sqlalchemy.orm import Session
from sqlalchemy.util.concurrency import await_

from bot.actions.base.allowance import Allowance
from bot.actions.base.context import AfterCommit, Caller, Context
from bot.actions.base.jobs import Job
from bot.actions.base.worker import in_worker
from bot.results import Reply
from bot.storage import erasing
from bot.storage.database import Database
from rules.words.languages import SPOKEN

P = ParamSpec("P")
T = TypeVar("T")

# Downloads an attachment. It is not called until the job has its turn.
Fetch = Callable[[], Awaitable[bytes]]
# Draws a reply in the worker, so that only the finished thing comes back.
Finish = Callable[[Reply], Reply]


class Runs(Protocol):
    @property
    def database(self) -> Database: ...
    @property
    def allowance(self) -> Allowance: ...
    async def run(self, job: Job[T], caller: Caller) -> tuple[T, AfterCommit]: ...


def _no_die(sides: int) -> int:
    raise AssertionError("all chance goes through the bot's own die")


def _on_a_snapshot(url: str, caller: Caller, now: datetime, action: Callable[[Context], T]) -> T:
    async def read() -> tuple[T, str]:
        database = Database(url)
        try:
            return await database.snapshot(lambda session: action(Context(session, caller, _no_die, now))), SPOKEN.get()
        finally:
            await database.close()

    # Not asyncio.run, which takes a repr of the result, and with it several times a large file's memory.
    with asyncio.Runner() as runner:
        value, language = runner.get_loop().run_until_complete(read())
    SPOKEN.set(language)
    return value


def _calling(action: Callable[..., T], args: tuple[object, ...], kwargs: dict[str, object], context: Context) -> T:
    return action(context, *args, **kwargs)


def _finished(finish: Finish | None, make: Callable[[], Reply]) -> Reply:
    return finish(make()) if finish else make()


@dataclass(kw_only=True)
class Steps(Context):
    """What a heavy action works with. Its own session reaches no database: each step has one."""

    runner: Runs
    finish: Finish | None

    def fetch(self, fetch: Fetch) -> bytes:
        return await_(fetch())

    def read(self, action: Callable[Concatenate[Context, P], T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        return await_(self.runner.run(Job("reading", action, args, kwargs), self.caller))[0]

    def write(self, action: Callable[Concatenate[Context, P], T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """The one write that takes effect. Rights may have changed since an earlier step, so it checks them again."""
        value, self.after_commit = await_(self.runner.run(Job("writing", action, args, kwargs), self.caller))
        return value

    def write_unseen(self, work: Callable[[Session], T]) -> T:
        """A write that shows nobody anything, and so needs no receipt and no server's turn."""
        return await_(self.runner.database.write(work))

    def thin(self, which: erasing.Which, erase: erasing.Erase) -> None:
        """Before the write that erases these events, so that it finds few."""
        while self.write_unseen(partial(erasing.thin, which=which, erase=erase)):
            pass

    def apart(self, work: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        return await_(in_worker(partial(work, *args, **kwargs)))

    def draw_apart(self, work: Callable[P, Reply], /, *args: P.args, **kwargs: P.kwargs) -> Reply:
        """For a reply that needs no database, and is slow to work out and to draw."""
        return await_(in_worker(partial(_finished, self.finish, partial(work, *args, **kwargs)), small=True))

    def _reading(self, action: Callable[[Context], T]) -> Callable[[], T]:
        caller = replace(self.caller, interaction_id=None)
        return partial(_on_a_snapshot, self.runner.database.address, caller, self.now, action)

    def read_apart(self, action: Callable[Concatenate[Context, P], T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """In the worker, on the database as of one moment. It holds up no writer."""
        return self.apart(self._reading(partial(_calling, action, args, kwargs)))

    def reply_apart(
        self, action: Callable[Concatenate[Context, P], Reply], /, *args: P.args, **kwargs: P.kwargs
    ) -> Reply:
        """The same, for a reply that is also slow to draw or pack."""
        return self.apart(_finished, self.finish, self._reading(partial(_calling, action, args, kwargs)))


def heavy(action: Callable[Concatenate[Steps, P], T]) -> Callable[P, Job[T]]:
    @wraps(action)
    def job(*args: P.args, **kwargs: P.kwargs) -> Job[T]:
        return Job("steps", action, args, kwargs)

    return job
