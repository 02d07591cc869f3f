"""A wanted record. All of it is public."""

from collections import Counter

from pydantic import Field

from rules.traits import Category
from rules.values import Frozen, Line, Name

MOST_PLACES = 12
MOST_MOTIVES = 12
MOST_HUNTERS = 20
HIGHEST_REWARD = 1_000_000


class Motive(Frozen):
    crime: Name
    role: str = Field("", max_length=20)
    escapes: int = Field(0, ge=0, le=1000)
    imprisoned_for: Name | None = None

    def __str__(self) -> str:
        times = {0: "", 1: "", 2: " twice"}.get(self.escapes, f" {self.escapes} times")
        jailed = f" (jailed for {self.imprisoned_for.lower()})" if self.imprisoned_for else ""
        return f"{self.crime}{times}{jailed}"


class Record(Frozen):
    category: Category
    dead_or_alive: bool
    reward: int = Field(ge=0, le=HIGHEST_REWARD)
    hunters: int = Field(ge=0, le=MOST_HUNTERS)
    chance: int = Field(ge=0, le=100)
    places: tuple[Name, ...] = Field(min_length=1, max_length=MOST_PLACES)
    # One more than can be rolled, for the murder that the worse categories add.
    motives: tuple[Motive, ...] = Field(min_length=1, max_length=MOST_MOTIVES + 1)
    dice: tuple[Line, ...] = Field((), max_length=10)
    house_tables: tuple[Name, ...] = Field((), max_length=10)

    @property
    def terms(self) -> str:
        return "dead or alive" if self.dead_or_alive else "alive"

    @property
    def charges(self) -> list[str]:
        """The motives with repeats counted."""
        counts = Counter(str(motive) for motive in self.motives)
        return [charge if count == 1 else f"{charge}, {count} counts" for charge, count in counts.items()]
