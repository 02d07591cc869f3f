"""An action is a plain function of a `Context`, marked with what it needs. Calling it gives a job, to be run later."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import datetime
from functools import wraps
from typing import Any, Concatenate, Generic, Literal, ParamSpec, Protocol, Self, TypeVar

from bot.actions.base.context import AfterCommit, Caller, Context
from bot.storage.database import Database

P = ParamSpec("P")
T = TypeVar("T")

Needs = Literal["nothing", "reading", "writing", "the slow lane"]


def _as_it_is(value: T) -> T:
    return value


@dataclass(frozen=True, slots=True)
class Job(Generic[T]):
    """An action with its arguments, ready to run for a caller."""

    needs: Needs
    action: Callable[..., Any]
    arguments: tuple[Any, ...]
    options: dict[str, Any]
    # Gives what to return in place of the action's own value.
    then: Callable[[T], T] = _as_it_is

    def __call__(self, context: Context) -> T:
        return self.then(self.action(context, *self.arguments, **self.options))

    def corrected(self, typed: str, meant: str) -> Self | None:
        """The same job with one name put right, unless it is unclear which argument that name came from."""
        texts = {at: text for at, text in enumerate(self.arguments) if isinstance(text, str)}
        # A whole option reaches the lookup as the very same object, even if another option reads the same.
        sources = [at for at in texts if texts[at] is typed] or [at for at in texts if typed in texts[at]]
        if len(sources) != 1:
            return None
        at = sources[0]
        text, found = re.subn(rf"(?<!\w){re.escape(typed)}(?!\w)", lambda _: meant, texts[at], count=1)
        return replace(self, arguments=(*self.arguments[:at], text, *self.arguments[at + 1 :])) if found else None


class Runs(Protocol):
    """What runs jobs."""

    @property
    def database(self) -> Database: ...
    @property
    def clock(self) -> Callable[[], datetime]: ...
    async def run(self, job: Job[T], caller: Caller) -> tuple[T, AfterCommit]: ...


def _action(needs: Needs, action: Callable[Concatenate[Context, P], T]) -> Callable[P, Job[T]]:
    @wraps(action)
    def job(*args: P.args, **kwargs: P.kwargs) -> Job[T]:
        return Job(needs, action, args, kwargs)

    return job


def stateless(action: Callable[Concatenate[Context, P], T]) -> Callable[P, Job[T]]:
    return _action("nothing", action)


def reads(action: Callable[Concatenate[Context, P], T]) -> Callable[P, Job[T]]:
    return _action("reading", action)


def writes(action: Callable[Concatenate[Context, P], T]) -> Callable[P, Job[T]]:
    return _action("writing", action)
