"""A roll table."""

import re
from typing import Literal, Self

from pydantic import Field, model_validator

from rules.chance import pick
from rules.dice import Die
from rules.names import fold
from rules.values import Frozen, Line, Name, Origin

# What the rules do with a table, which decides what its rows must hold.
Use = Literal["category", "count", "place", "motive", "word", "random", "background", "learning", "professional"]


class Outcome(Frozen):
    text: Line = Field(min_length=1)
    # What the rules take it for (murder, stamina), whatever the language of its text.
    role: str = Field("", max_length=20)

    @property
    def key(self) -> str:
        return fold(self.text)


class Row(Frozen):
    low: int
    high: int
    outcomes: tuple[Outcome, ...] = Field(min_length=1)

    @property
    def result(self) -> str:
        return " / ".join(outcome.text for outcome in self.outcomes)

    @property
    def range(self) -> str:
        return str(self.low) if self.low == self.high else f"{self.low}–{self.high}"


class Table(Frozen):
    name: Name
    use: Use
    die: str = Field(pattern=r"^[1-9][0-9]?d[1-9][0-9]{0,4}$")
    rows: tuple[Row, ...] = Field(min_length=1, max_length=2000)
    origin: Origin
    secret: bool = False

    @property
    def dice(self) -> tuple[int, int]:
        count, sides = re.split("d", self.die)
        return int(count), int(sides)

    @property
    def outcomes(self) -> list[Outcome]:
        return [outcome for row in self.rows for outcome in row.outcomes]

    @model_validator(mode="after")
    def _covers_its_die(self) -> Self:
        count, sides = self.dice
        due = count
        for line, row in enumerate(self.rows, 1):
            if row.low != due or row.high < row.low:
                fault = "leaves a gap" if row.low > due else "overlaps another"
                raise ValueError(f"row {line} ({row.range}) {fault}: it should start at {due}")
            due = row.high + 1
        if due != count * sides + 1:
            raise ValueError(f"the rows end at {due - 1}, but {self.die} ends at {count * sides}")
        return self

    def row(self, total: int) -> Row:
        """The row for a total. One that a modifier has taken off either end gets the end row."""
        return next((row for row in self.rows if total <= row.high), self.rows[-1])

    def throw(self, die: Die) -> int:
        count, sides = self.dice
        return sum(die(sides) for _ in range(count))

    def roll(self, die: Die) -> tuple[int, Outcome]:
        total = self.throw(die)
        return total, pick(self.row(total).outcomes, die)
