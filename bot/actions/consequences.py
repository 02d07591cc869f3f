"""What follows from a change, whichever action made it. Each runs in turn, inside the same transaction."""

from collections.abc import Callable

from bot.actions import boards, deadlines
from bot.actions.base.context import Context
from bot.actions.law import hunters, secret_rolls
from bot.actions.story import extras

CONSEQUENCES: tuple[Callable[[Context], None], ...] = (
    hunters.follow_deaths,
    extras.follow_changes,
    boards.follow_changes,
    secret_rolls.follow_changes,
    deadlines.follow_boards,
)
