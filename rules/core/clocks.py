"""A clock's track: how far a chase, a heist or a fuse has come."""

from collections.abc import Callable
from typing import Annotated, Self

from pydantic import Field

from rules.words.values import Frozen

LARGEST_CLOCK = 100
# The tick of a roll can be taken back until so many more have followed it.
TICKS_KEPT = 200

Size = Annotated[int, Field(ge=1, le=LARGEST_CLOCK)]


class Tick(Frozen):
    by: int = Field(ge=-LARGEST_CLOCK, le=LARGEST_CLOCK)
    # The clock's size from then on.
    size: Size
    # The key of the roll's event, if a roll made it.
    roll: str = Field("", max_length=40)

    def after(self, filled: int) -> int:
        """A clock stops at either end."""
        return max(0, min(filled + self.by, self.size))


class Track(Frozen):
    """It keeps its ticks, so that without one of them it stands where the others would have brought it."""

    size: Size
    start: int = Field(0, ge=0, le=LARGEST_CLOCK)
    ticks: tuple[Tick, ...] = Field((), max_length=TICKS_KEPT)

    @property
    def filled(self) -> int:
        filled = self.start
        for tick in self.ticks:
            filled = tick.after(filled)
        return min(filled, self.size)

    @property
    def full(self) -> bool:
        return self.filled == self.size

    def moved(self, by: int, *, size: int | None = None, roll: str = "") -> Self:
        tick = Tick(by=by, size=size or self.size, roll=roll)
        start, ticks = self.start, (*self.ticks, tick)
        if len(ticks) > TICKS_KEPT:
            start = ticks[0].after(start)
        return self.but(size=tick.size, start=start, ticks=ticks[-TICKS_KEPT:])

    def without(self, roll: str) -> Self:
        return self.but(ticks=tuple(tick for tick in self.ticks if tick.roll != roll))

    def with_keys(self, new_key: Callable[[str], str]) -> Self:
        """For an export, which knows a roll by another name."""
        return self.but(ticks=tuple(tick.but(roll=tick.roll and new_key(tick.roll)) for tick in self.ticks))
