"""The one interface that every kind of character offers, and what they have in common."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, Self

from pydantic import Field

from rules.core.belongings import (
    MOST_CENTS,
    MOST_COUNTERS,
    MOST_GEAR,
    MOST_MACROS,
    Cents,
    Counter,
    Item,
    Macro,
    Outfit,
    stow,
)
from rules.core.checks import Circumstances, Target, Trait, find_trait
from rules.core.record import Category, Record
from rules.core.ruleset import Ruleset
from rules.core.sides import Back, Entry, Front, Section
from rules.words.errors import Refusal
from rules.words.messages import Text, say
from rules.words.stock import Word
from rules.words.values import Frozen, Line, Name
from rules.words.wording import DOLLAR, Number

MOST_ADJUSTMENTS = 200
MOST_WOUNDS = 9_999

# A bare "trade" is the bounty hunter's.
Source = Literal["wanted", "trade", "open trade", "secret trade", "standing", "gm"]


class Adjustment(Frozen):
    target: Name
    amount: int = Field(ge=-10_000, le=10_000)
    source: Source
    reason: Word
    # Lifted when the adventure ends.
    temporary: bool = False


class Habit(Frozen):
    """The weapon that a player chose over the best one, or the burst."""

    weapon: Line
    # With none, the best.
    shots: int | None = Field(None, ge=1, le=100)


@dataclass(frozen=True, slots=True)
class Build:
    """What a body brings to a fight."""

    hit_points: int
    # Hand to hand.
    damage_bonus: int
    # What each round's die is added to.
    speed: int
    ambidextrous: bool = False
    # Whether the hit points come from the back of the sheet.
    private: bool = False


class Sheet(Frozen, ABC):
    # Room above the GM's limit is for the bonuses of a record and a trade.
    adjustments: tuple[Adjustment, ...] = Field((), max_length=2 * MOST_ADJUSTMENTS)
    wanted: Record | None = None
    # How many records the character has had, and which of them is the present one. Hunters and rolls belong to one.
    records: int = Field(0, ge=0, le=1_000_000)
    record_number: int = Field(0, ge=0, le=1_000_000)
    may_roll_wanted: bool = True
    gear: tuple[Item, ...] = Field((), max_length=2 * MOST_GEAR)
    cents: Cents = 0
    counters: tuple[Counter, ...] = Field((), max_length=MOST_COUNTERS)
    macros: tuple[Macro, ...] = Field((), max_length=MOST_MACROS)
    # Hit points lost, so that a change to the whole leaves the wounds as they are.
    wounds: int = Field(0, ge=0, le=MOST_WOUNDS)
    # Has had first aid for these wounds.
    treated: bool = False
    habit: Habit | None = None

    # What every game supplies.

    @abstractmethod
    def traits(self, rules: Ruleset) -> list[Trait]:
        """Everything that a check can be made on."""

    @abstractmethod
    def target(self, trait: Trait, circumstances: Circumstances, rules: Ruleset) -> Target: ...

    @abstractmethod
    def name_of(self, key: str) -> Word:
        """The name of anything that can be adjusted."""

    @abstractmethod
    def build(self, rules: Ruleset) -> Build: ...

    @abstractmethod
    def shots(self, skill: Trait, rules: Ruleset) -> int:
        """How many fit in a round, if the weapon allows."""

    @abstractmethod
    def _range(self, key: str, temporary: bool, rules: Ruleset) -> tuple[int, int, int]:
        """A value, and the lowest and highest that a GM may make it."""

    @abstractmethod
    def _front(self) -> tuple[Text, tuple[Section, ...], tuple[Text, ...]]:
        """The tagline, sections and story."""

    # What a game may supply.

    def _back(self) -> tuple[list[Section], list[Text]]:
        """The sections and notes."""
        return [], []

    @property
    def former_trade(self) -> Word | None:
        """What they last did for a living. It may be on the back, so it is only for the owner and the GMs."""
        return None

    @property
    def secret_past(self) -> Text | None:
        """A past that the table must not learn of, and that old acquaintances may come back from."""
        return None

    @property
    def has_points(self) -> bool:
        """Whether the player has anything left to spend."""
        return False

    @property
    def overspent(self) -> bool:
        return False

    @property
    def epitaph(self) -> Text | None:
        """How the character died, if that was in the making."""
        return None

    @property
    def farewell(self) -> Text | None:
        """The epitaph of a character abandoned in the making."""
        return None

    def check_ready(self) -> None:
        """Refuse if the character cannot be finished yet."""

    def outfit(self, rules: Ruleset) -> Outfit:
        """What being finished brings."""
        return Outfit()

    @property
    def best_levels(self) -> tuple[tuple[Word, int], ...]:
        """What a briefing gives in place of percentages, in a game that has none."""
        return ()

    def hardened(self, category: Category, rules: Ruleset) -> Self:
        """The sheet with whatever a life on the run has taught."""
        return self

    def in_dice(self, trait: Trait, rules: Ruleset) -> int:
        """What its name stands for in a macro."""
        return trait.value

    def adjustable(self, rules: Ruleset) -> list[Trait]:
        return self.traits(rules)

    # What is the same in every game.

    def outfitted(self, rules: Ruleset) -> Self:
        outfit = self.outfit(rules)
        gear = self.gear
        for name in outfit.kit:
            gear = stow(gear, Item(name=name))
        return self.but(gear=gear, cents=min(self.cents + outfit.cents, MOST_CENTS))

    def trait(self, typed: str, rules: Ruleset) -> Trait:
        return find_trait(typed, self.traits(rules), say("There is no skill or characteristic called “{typed}”."))

    @cached_property
    def _shifts(self) -> dict[tuple[str, bool], int]:
        totals: dict[tuple[str, bool], int] = {}
        for one in self.adjustments:
            totals[one.target, one.temporary] = totals.get((one.target, one.temporary), 0) + one.amount
        return totals

    def shift(self, key: str, *, temporary: bool) -> int:
        return self._shifts.get((key, temporary), 0)

    def adjusted(self, typed: str, amount: int, reason: str, temporary: bool, rules: Ruleset) -> tuple[Self, Word]:
        """The sheet after a GM's change, and the name of what changed."""
        missing = say("There is no characteristic, skill or pool called “{typed}”.")
        trait = find_trait(typed, self.adjustable(rules), missing)
        value, lowest, highest = self._range(trait.key, temporary, rules)
        if amount == 0 or not lowest <= value + amount <= highest:
            raise Refusal(
                say(
                    "{name} is {value} and can go from {lowest} to {highest}.",
                    name=trait.name,
                    value=value,
                    lowest=lowest,
                    highest=highest,
                ),
                say("Give a change from {down:+} to {up:+}, other than 0.", down=lowest - value, up=highest - value),
            )
        if len(self.adjustments) >= MOST_ADJUSTMENTS:
            raise Refusal(
                say("A sheet holds {most} adjustments. Take one back with `/character undo`.", most=MOST_ADJUSTMENTS)
            )
        change = Adjustment(target=trait.key, amount=amount, source="gm", reason=reason, temporary=temporary)
        return self.but(adjustments=(*self.adjustments, change)), trait.name

    def without_temporary(self) -> Self:
        return self.but(adjustments=tuple(a for a in self.adjustments if not a.temporary))

    def front(self, name: str, currency: str = DOLLAR) -> Front:
        tagline, sections, story = self._front()
        return Front(
            name=name,
            tagline=tagline,
            sections=tuple(section for section in sections if section.entries),
            story=story,
            wanted=self.wanted,
            cents=self.cents,
            currency=currency,
            counters=tuple(Entry(counter.name, counter.reading) for counter in self.counters),
            gear=tuple(item.label for item in self.gear if not item.back),
        )

    def _adjustment(self, one: Adjustment) -> Entry:
        name = say("{trait}, {reason} (this adventure)") if one.temporary else say("{trait}, {reason}")
        return Entry(name.filled(trait=self.name_of(one.target), reason=one.reason), Number(one.amount, signed=True))

    def back(self, name: str) -> Back:
        sections, notes = self._back()
        adjustments = Section(say("Adjustments"), tuple(map(self._adjustment, self.adjustments)))
        return Back(
            name=name,
            sections=tuple(section for section in (*sections, adjustments) if section.entries),
            notes=tuple(notes),
            gear=tuple(item.label for item in self.gear if item.back),
        )
