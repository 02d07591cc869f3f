"""The one way to show a long list a page at a time."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from sqlalchemy import Select

from bot.actions.base.context import Context
from bot.results.clicks import Click
from bot.results.controls import Button
from bot.results.paging import PageNumber

T = TypeVar("T")


def one_page(context: Context, things: Select[T] | Sequence[T], page: int, size: int) -> tuple[Sequence[T], PageNumber]:
    """A page that is no longer there gives the first."""
    start = page * size
    if isinstance(things, Select):
        found = context.session.scalars(things.offset(start).limit(size + 1)).all()
    else:
        found = things[start : start + size + 1]
    if page and not found:
        return one_page(context, things, 0, size)
    return found[:size], PageNumber(page, more=len(found) > size)


def page_of(
    context: Context, things: Select[T] | Sequence[T], page: int, size: int, turn_to: Callable[[int], Click]
) -> tuple[Sequence[T], tuple[Button, ...]]:
    """One page, and the buttons that lead to its neighbours."""
    shown, number = one_page(context, things, page, size)
    return shown, number.buttons(turn_to)
