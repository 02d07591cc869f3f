"""An action is a plain function of a `Context`, marked with what it needs. Calling it gives a job, to be run later."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import datetime
from functools import partial, wraps
from inspect import BoundArguments, signature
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

    def _bound(self) -> BoundArguments:
        return signature(partial(self.action, None)).bind(*self.arguments, **self.options)

    @property
    def texts(self) -> dict[str, str]:
        """The arguments that are text, by the name of their parameter."""
        return {option: value for option, value in self._bound().arguments.items() if isinstance(value, str)}

    def with_option(self, option: str, value: str) -> Self:
        bound = self._bound()
        bound.arguments[option] = value
        return replace(self, arguments=bound.args, options=bound.kwargs)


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
