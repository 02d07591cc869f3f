"""The shape of a numbers.toml, and the sections that every game shares."""

from collections.abc import Mapping
from decimal import Decimal
from functools import cached_property
from typing import Annotated, Any, Literal, get_args

from pydantic import AfterValidator, Field, StrictBool, StringConstraints

from rules.dice import DiceError, span
from rules.tables.table import Table
from rules.words.errors import Invalid, Refusal
from rules.words.messages import Text, say
from rules.words.names import LONGEST_NAME, key_of, spelling
from rules.words.stock import Word, named
from rules.words.values import Frozen, Name, Origin

Difficulty = Literal["easy", "normal", "hard", "very hard"]
DIFFICULTIES: tuple[Difficulty, ...] = get_args(Difficulty)
Grade = Literal["green", "seasoned", "deadly"]
GRADES: tuple[Grade, ...] = get_args(Grade)
Look = Literal["frontier", "plain"]


def dice_within(lowest: int, highest: int) -> AfterValidator:
    def check(expression: str) -> str:
        try:
            low, high = span(expression)
        except DiceError as error:
            raise Invalid(error.text) from None
        if low < lowest or high > highest or len(expression) > 40:
            raise Invalid(
                say(
                    "“{dice}” must be short and stay within {lowest} to {highest}",
                    dice=expression[:40],
                    lowest=lowest,
                    highest=highest,
                )
            )
        return expression

    return AfterValidator(check)


def whole(lowest: int, highest: int) -> Any:
    return Field(strict=True, ge=lowest, le=highest)


Percent = Annotated[int, whole(0, 100)]
Shift = Annotated[int, whole(-500, 500)]
Few = Annotated[int, whole(1, 8)]
Key = Annotated[Name, AfterValidator(key_of)]
ShortName = Annotated[Name, StringConstraints(max_length=LONGEST_NAME)]
Amount = Annotated[Decimal, Field(ge=0, le=1_000_000, decimal_places=2)]


class BadNumber(Refusal):
    """A setting that does not go with the rest. Its path of section, entry and setting can be traced to a cell."""

    def __init__(self, path: tuple[str, ...], *parts: Text) -> None:
        super().__init__(*parts)
        self.path = path


class Section(Frozen):
    origin: Origin


class Listing(Section):
    """One entry of a list that a campaign can add to, rename in and drop from."""

    shown_as: ShortName | None = None
    offered: StrictBool = True

    def name(self, kind: str, key: str) -> Word:
        return self.shown_as or named(kind, key)


def with_own_entries(section: str, defaults: dict[str, Any], given: Mapping[str, Any]) -> dict[str, Any]:
    """A key loses its capitals and accents, so a GM's own listing starts out shown as it was written."""
    written = given[section] if isinstance(given.get(section), dict) else {}
    own = {key_of(name): {"shown_as": name} for name in written if name != "origin"}
    return defaults | {section: defaults[section] | {k: v for k, v in own.items() if k not in defaults[section]}}


def check_names(section: str, names: Mapping[str, Word]) -> None:
    """Nobody could choose between two listings of one name."""
    seen = set()
    for key, name in names.items():
        if spelling(name) in seen:
            raise BadNumber((section, key), say("Two entries would be shown as “{name}”. Rename one.", name=name))
        seen.add(spelling(name))


class Numbers(Frozen):
    """One package's sections. A field that is a dict holds a subsection for each thing that it describes."""

    @classmethod
    def complete(
        cls, defaults: dict[str, Any], given: Mapping[str, Any], tables: Mapping[str, Table]
    ) -> dict[str, Any]:
        """The default sections, with any that the campaign's own tables call for."""
        return defaults

    def check(self, tables: Mapping[str, Table]) -> None:
        """Refuse numbers and tables that could not be played together."""


class DifficultyRules(Section):
    d100: Shift
    d20: Shift
    task: Shift


class Archetype(Section):
    """A kind of person: what they are good at, and the life that led there."""

    skills: dict[Key, Annotated[int, whole(1, 10)]]
    terms: tuple[Key, ...] = Field(min_length=1, max_length=17)
    weapons: tuple[Key, ...] = Field(("revolver",), max_length=5)


class GradeRules(Section):
    """How good a GM's ready-made person is at what they do best."""

    percent: Annotated[int, whole(1, 99)]
    level: Few


class BonusStep(Frozen):
    at: Shift
    bonus: Annotated[int, whole(-20, 20)]


def bonus_at(value: int, steps: tuple[BonusStep, ...]) -> int:
    return max(((step.at, step.bonus) for step in steps if value >= step.at), default=(0, 0))[1]


class Money(Section):
    currency: Annotated[Name, StringConstraints(max_length=20, strip_whitespace=True)]


class Printing(Section):
    look: Look
    map: StrictBool


class Good(Listing):
    price: Amount


class SharedNumbers(Numbers):
    difficulties: dict[Difficulty, DifficultyRules]
    grades: dict[Grade, GradeRules]
    archetypes: dict[Key, Archetype] = Field(max_length=25)
    money: Money
    printing: Printing
    prices: dict[Key, Good] = Field(max_length=500)

    @classmethod
    def complete(
        cls, defaults: dict[str, Any], given: Mapping[str, Any], tables: Mapping[str, Table]
    ) -> dict[str, Any]:
        return with_own_entries("prices", defaults, given)

    @property
    def for_sale(self) -> dict[Word, int]:
        """The price of each good in cents, by its name."""
        return {good.name("gear", key): int(good.price * 100) for key, good in self.prices.items() if good.offered}

    @cached_property
    def renamed_goods(self) -> dict[str, Word]:
        """What each good that is shown under another name was called, by the spelling of its new name."""
        return {spelling(good.shown_as): named("gear", key) for key, good in self.prices.items() if good.shown_as}

    def check(self, tables: Mapping[str, Table]) -> None:
        check_names("prices", {key: good.name("gear", key) for key, good in self.prices.items() if good.offered})
