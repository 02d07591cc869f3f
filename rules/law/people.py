"""Hunters and old acquaintances, as a briefing tells of them."""

from collections.abc import Collection
from itertools import islice

from pydantic import Field

from rules.core.checks import Small
from rules.core.numbers import Archetype, SharedNumbers
from rules.core.ruleset import Ruleset
from rules.dice import Die, roll
from rules.dice.picking import pick
from rules.law.numbers import LawNumbers
from rules.tables.table import Table
from rules.words.messages import Text, english, say
from rules.words.names import LONGEST_NAME
from rules.words.stock import LongWord, Word
from rules.words.values import Frozen, Name
from rules.words.wording import joined, series

# How far down a table to look for a result that is not in use.
_FURTHEST = 40


class Person(Frozen):
    name: Name
    look: LongWord
    # Why an old acquaintance has come. A hunter's aim follows from the record.
    wants: LongWord = ""
    shooting: int = Field(ge=0, le=99)
    tracking: int = Field(ge=0, le=99)
    courage: int = Field(ge=0, le=24)
    speed: int = Field(ge=0, le=24)
    # As they were when the sheet was made.
    weapons: tuple[Word, ...] = Field((), max_length=20)
    # The best skills of a sheet that has no percentages.
    levels: tuple[tuple[Word, Small], ...] = Field((), max_length=10)

    @property
    def figures(self) -> Text:
        figures: Text = say(
            "Shooting {shooting}%, Tracking {tracking}%, Courage {courage}, Speed {speed}",
            shooting=self.shooting,
            tracking=self.tracking,
            courage=self.courage,
            speed=self.speed,
        )
        if self.levels:
            figures = series(say("{name} {value}", name=name, value=level) for name, level in self.levels)
        return joined(" · ", (figures, series(self.weapons)))


def unused_result(table: Table, die: Die, taken: Collection[LongWord]) -> LongWord:
    """A roll on the table, moving down past results already in use."""
    used = "\n".join(map(english, taken))
    total, rolled = table.roll(die)
    onward = (outcome.text for outcome in islice(table.onward(total, rolled), _FURTHEST))
    return next((text for text in onward if english(text) not in used), rolled.text)


def roll_name(rules: Ruleset, die: Die, taken: Collection[str] = ()) -> str:
    first, last = (english(unused_result(rules.tables[key], die, taken)) for key in ("first names", "surnames"))
    return f"{first} {last}"[:LONGEST_NAME].strip()


def roll_archetype(rules: Ruleset, die: Die) -> Archetype:
    """What a hunter or an old acquaintance is. Any will do in a campaign that has none of those listed."""
    archetypes = rules.numbers(SharedNumbers).archetypes
    listed = [key for key in rules.numbers(LawNumbers).figures.archetypes if key in archetypes]
    return archetypes[pick(listed or list(archetypes), die)]


def roll_person(
    rules: Ruleset, die: Die, others: Collection[Person], players: Collection[str], *, acquaintance: bool = False
) -> Person:
    figures = rules.numbers(LawNumbers).figures
    return Person(
        name=roll_name(rules, die, [*players, *(other.name for other in others)]),
        look=unused_result(rules.tables["looks"], die, [other.look for other in others]),
        wants=unused_result(rules.tables["old acquaintances"], die, [o.wants for o in others]) if acquaintance else "",
        shooting=roll(figures.shooting, die).total,
        tracking=roll(figures.tracking, die).total,
        courage=roll(figures.courage, die).total,
        speed=roll(figures.speed, die).total,
    )
