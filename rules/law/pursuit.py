"""The GM's secret rolls before an adventure."""

from collections.abc import Callable, Iterable
from fractions import Fraction
from math import prod
from typing import Annotated, Literal, Self

from pydantic import Field

from rules.core.numbers import Percent
from rules.core.record import Category, Record
from rules.core.ruleset import Ruleset
from rules.dice import Die, roll
from rules.law.numbers import LawNumbers
from rules.law.people import Person
from rules.words.values import Frozen, Name

Kind = Literal["pursuit", "acquaintance"]
Reason = Literal["hunters", "replacement", "acquaintance"]
# Why nobody would come for a character. A roll is "replaced" if another wanted record has had its own.
Void = Literal["left", "dead", "pardoned", "undone", "replaced", "jailed", "no past"]

# In one adventure, with room for each of the largest party to have several records.
MOST_ROLLS = 1_000
_MOST_VISITORS = 200

Id = Annotated[str, Field(pattern=r"^[a-z0-9]{0,20}$")]
Headcount = Annotated[int, Field(ge=0, le=_MOST_VISITORS)]


class Visiting(Frozen):
    """A hunter or an old acquaintance, with their id in the GM's account."""

    id: Id
    person: Person
    gone: bool = False


class Earlier(Frozen):
    """How a roll stood before the last change in who comes."""

    chance: Percent
    void: Void | None
    coming: tuple[Name, ...] = Field(max_length=_MOST_VISITORS)


class Outcome(Frozen):
    """What became of a hit in play. It names nobody, so it can be revealed."""

    came: bool
    visitors: Headcount
    killed: Headcount
    # Alive, but jailed or driven off.
    gone: Headcount
    # What became of whoever they were after.
    quarry: Void | None


class SecretRoll(Frozen):
    """One die, with all that is needed to tell it."""

    character_id: Id
    character: Name
    draft: bool
    # The number of the wanted record that it is for, or 0 for old acquaintances.
    record: int = Field(ge=0, le=1_000_000)
    reason: Reason
    face: Percent
    chance: Percent
    # Why it does not count, hit or miss.
    void: Void | None = None
    dead_or_alive: bool | None = None
    visitors: tuple[Visiting, ...] = Field((), max_length=_MOST_VISITORS)
    # How many new people it brings, and who they are once named. A roll that stops being a hit keeps them.
    newcomers: Headcount = 0
    newcomer_ids: tuple[Id, ...] = Field((), max_length=_MOST_VISITORS)
    earlier: Earlier | None = None
    outcome: Outcome | None = None

    @property
    def kind(self) -> Kind:
        return "acquaintance" if self.reason == "acquaintance" else "pursuit"

    @property
    def hit(self) -> bool:
        return self.face <= self.chance

    @property
    def stands(self) -> bool:
        return self.hit and not self.void

    @property
    def coming(self) -> tuple[str, ...]:
        return tuple(one.person.name for one in self.visitors if not one.gone)

    def with_ids(self, character: Callable[[str], str], visitor: Callable[[str], str]) -> Self:
        """The same roll with other ids, for a file or from one."""
        return self.but(
            character_id=character(self.character_id),
            visitors=tuple(one.but(id=visitor(one.id)) for one in self.visitors),
            newcomer_ids=tuple(map(visitor, self.newcomer_ids)),
        )


def chance_of_hunters(record: Record, rules: Ruleset) -> int:
    """The campaign's chance, which may have changed since the record was made or differ from where it was."""
    return rules.numbers(LawNumbers).categories[record.category].chance


def chance_of_pursuit(record: Record, on_the_trail: int, rules: Ruleset) -> int:
    """Of the hunters' attempt or, with none left, of a new hunter."""
    if on_the_trail:
        return chance_of_hunters(record, rules)
    return rules.numbers(LawNumbers).pursuit.replacement


def roll_hunters(category: Category, rules: Ruleset, die: Die) -> int:
    return roll(rules.numbers(LawNumbers).categories[category].hunters, die).total


def judge_pursuit(secret: SecretRoll, record: Record, on_the_trail: int, rules: Ruleset) -> SecretRoll:
    """The same die against the chance of the moment."""
    secret = secret.but(
        reason="hunters" if on_the_trail else "replacement",
        chance=chance_of_pursuit(record, on_the_trail, rules),
        dead_or_alive=record.dead_or_alive,
    )
    if secret.hit and not on_the_trail:
        return secret.but(newcomers=1)
    return secret


def judge_acquaintance(secret: SecretRoll, rules: Ruleset, die: Die) -> SecretRoll:
    """The same die against the chance of the moment. How many turn up is rolled the first time that it is a hit."""
    numbers = rules.numbers(LawNumbers).pursuit
    secret = secret.but(chance=numbers.acquaintance)
    if secret.hit and not secret.newcomers:
        return secret.but(newcomers=roll(numbers.acquaintances, die).total)
    return secret


def chance_of_any(chances: Iterable[int]) -> Fraction:
    return 1 - prod((1 - Fraction(chance, 100) for chance in chances), start=Fraction(1))
