"""What every kind of character answers a check with."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from math import ceil, copysign
from typing import Annotated, Any

from pydantic import Field

from rules.core.numbers import Difficulty
from rules.dice import Die, odds
from rules.words.messages import Message, Text, present, say
from rules.words.names import find
from rules.words.stock import Word, named
from rules.words.values import Frozen
from rules.words.wording import Number, joined, lower_case

Small = Annotated[int, Field(ge=-100_000, le=100_000)]

_D100 = (1, 100)
# As the difficulties are scaled: 20% is 4 on a D20, and 2 on 2d6.
_PERCENT_A_POINT = {_D100: 1, (1, 20): 5, (2, 6): 10}


@dataclass(frozen=True, slots=True)
class Trait:
    """A skill, characteristic or attribute."""

    key: str
    name: Word
    value: int
    # On the back of the sheet, so a roll on it is for the owner and the GMs.
    private: bool = False
    other_names: tuple[str, ...] = ()
    # A characteristic or attribute, and not a skill.
    innate: bool = False


def find_trait(typed: str, traits: Iterable[Trait], missing: Message, advice: Text = "") -> Trait:
    names: dict[Text, Trait] = {name: trait for trait in traits for name in (trait.name, *trait.other_names)}
    return find(typed, names, missing, advice)


@dataclass(frozen=True, slots=True)
class Circumstances:
    difficulty: Difficulty = "normal"
    modifier: int = 0
    law: bool = False
    # The character's secret past is known to those present.
    exposed: bool = False
    # Why, and by how many percent. They are worked out for one roll, and never stored.
    shifts: Annotated[tuple[tuple[Any, int], ...], Field(exclude=True)] = ()

    def scaled(self, dice: tuple[int, int]) -> list[tuple[Text, int]]:
        """The shifts in points of these dice, with a half rounded away from zero."""
        step = _PERCENT_A_POINT[dice]
        return [(why, int(copysign((abs(shift) + step // 2) // step, shift))) for why, shift in self.shifts if shift]

    @property
    def difficulty_name(self) -> Word:
        return named("difficulty", self.difficulty)

    @property
    def words(self) -> tuple[Text, ...]:
        return present(
            lower_case(self.difficulty_name) if self.difficulty != "normal" else None,
            Number(self.modifier, signed=True) if self.modifier else None,
            say("with the law") if self.law else None,
        )


@lru_cache(maxsize=1024)
def _at_most(dice: tuple[int, int], number: int) -> Fraction:
    count, sides = dice
    return sum((chance for total, chance in odds(f"{count}d{sides}").chances.items() if total <= number), Fraction())


class Goal(Frozen):
    """The totals of some dice that pass."""

    name: Word
    dice: tuple[Small, Small]
    number: Small
    roll_under: bool

    def passes(self, total: int) -> bool:
        return total <= self.number if self.roll_under else total >= self.number

    @property
    def needs(self) -> Text:
        return (say("{number} or less") if self.roll_under else say("{number} or more")).filled(number=self.number)

    @property
    def foregone(self) -> Text | None:
        """Said in place of a number that the dice cannot show."""
        count, sides = self.dice
        if self.passes(count) != self.passes(count * sides):
            return None
        return say("any roll passes") if self.passes(count) else say("no roll could pass")

    @property
    def die_name(self) -> str:
        count, sides = self.dice
        return f"D{sides}" if count == 1 else f"{count}d{sides}"

    @property
    def asks(self) -> Text:
        return self.foregone or say("{die}, needing {needs}", die=self.die_name, needs=self.needs)

    @property
    def chance(self) -> Fraction:
        below = _at_most(self.dice, self.number if self.roll_under else self.number - 1)
        return below if self.roll_under else 1 - below

    def roll(self, die: Die) -> "Check":
        count, sides = self.dice
        return Check(goal=self, faces=tuple(die(sides) for _ in range(count)))


@dataclass(frozen=True, slots=True)
class Target:
    """A character's goal, how it was worked out, and whether the table may know it."""

    goal: Goal
    working: Text
    private: bool


class Check(Frozen):
    goal: Goal
    faces: tuple[Small, ...] = Field(min_length=1, max_length=10)

    @property
    def passed(self) -> bool:
        return self.goal.passes(sum(self.faces))

    def _shows(self, *, best: bool) -> bool:
        count, sides = self.goal.dice
        return sum(self.faces) == (count if best == self.goal.roll_under else count * sides)

    @property
    def critical(self) -> bool:
        if self.goal.dice == _D100:
            return self.passed and self.faces[0] <= ceil(self.goal.number / 10)
        return self.passed and self._shows(best=True)

    @property
    def fumble(self) -> bool:
        return not self.passed and (self.faces[0] >= 99 if self.goal.dice == _D100 else self._shows(best=False))

    @property
    def margin(self) -> int:
        """By how much it passed, in percent."""
        spare = self.goal.number - sum(self.faces)
        return (spare if self.goal.roll_under else -spare) * _PERCENT_A_POINT.get(self.goal.dice, 1)

    @property
    def dice(self) -> Text:
        total = sum(self.faces)
        thrown = joined(" = ", (joined(" + ", self.faces), total)) if len(self.faces) > 1 else total
        if foregone := self.goal.foregone:
            return say("{die}: {total}, and {foregone}", die=self.goal.die_name, total=thrown, foregone=foregone)
        return say("{die}: {total}, needed {needs}", die=self.goal.die_name, total=thrown, needs=self.goal.needs)

    @property
    def outcome(self) -> Text:
        if self.passed:
            told = say("passed with a critical ({dice})") if self.critical else say("passed ({dice})")
        else:
            told = say("fumbled ({dice})") if self.fumble else say("failed ({dice})")
        return told.filled(dice=self.dice)
