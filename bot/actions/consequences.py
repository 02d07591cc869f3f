"""What follows from a change, whichever action made it. Each runs in turn, inside the same transaction."""

from collections.abc import Callable

from bot.actions import boards
from bot.actions.base.context import Context
from bot.actions.law import hunters

CONSEQUENCES: tuple[Callable[[Context], None], ...] = (hunters.follow_deaths, boards.follow_changes)
