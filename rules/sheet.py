"""The one interface that both kinds of character offer, and what they have in common."""

from abc import ABC, abstractmethod
from typing import Literal, Self

from pydantic import Field

from rules.belongings import MOST_COUNTERS, MOST_GEAR, MOST_MACROS, Cents, Counter, Item, Macro, dollars
from rules.checks import Circumstances, Target, Trait
from rules.errors import Refusal
from rules.names import capital, find
from rules.numbers import Bonuses
from rules.ruleset import Ruleset
from rules.sides import Back, Entry, Front, Section
from rules.traits import OTHER_NAMES
from rules.values import Frozen, Name
from rules.western.record import Record

MOST_ADJUSTMENTS = 200
Source = Literal["wanted", "trade", "gm"]


class Adjustment(Frozen):
    target: Name
    amount: int = Field(ge=-10_000, le=10_000)
    source: Source
    reason: Name
    # Lifted when the adventure ends.
    temporary: bool = False


class Sheet(Frozen, ABC):
    version: Literal[1] = 1
    # Room above the GM's limit is for the bonuses of a record and a trade.
    adjustments: tuple[Adjustment, ...] = Field((), max_length=2 * MOST_ADJUSTMENTS)
    wanted: Record | None = None
    # How many records the character has had. Hunters belong to one of them.
    records: int = Field(0, ge=0, le=1_000_000)
    may_roll_wanted: bool = True
    gear: tuple[Item, ...] = Field((), max_length=2 * MOST_GEAR)
    cents: Cents = 0
    counters: tuple[Counter, ...] = Field((), max_length=MOST_COUNTERS)
    macros: tuple[Macro, ...] = Field((), max_length=MOST_MACROS)

    @abstractmethod
    def traits(self, rules: Ruleset) -> list[Trait]:
        """Everything that a check can be made on."""

    @abstractmethod
    def target(self, trait: Trait, circumstances: Circumstances, rules: Ruleset) -> Target: ...

    @property
    @abstractmethod
    def speed(self) -> int:
        """What a shootout's die is added to."""

    @abstractmethod
    def _range(self, key: str, temporary: bool, rules: Ruleset) -> tuple[int, int, int]:
        """A value, and the lowest and highest that a GM may make it."""

    @abstractmethod
    def _front(self) -> tuple[str, tuple[Section, ...], tuple[str, ...]]:
        """The tagline, sections and story."""

    def _back(self) -> tuple[list[Section], list[str]]:
        """The sections and notes."""
        return [], []

    @property
    def former_bounty_hunter(self) -> bool:
        return False

    @property
    def has_points(self) -> bool:
        """Whether any skill points are still to spend."""
        return False

    @property
    def overspent(self) -> bool:
        return False

    @property
    def decorations(self) -> tuple[str, ...]:
        """The field of each Decoration."""
        return ()

    @property
    def epitaph(self) -> str | None:
        """How the character died, if that was in the making."""
        return None

    @property
    def farewell(self) -> str | None:
        """The epitaph of a character abandoned in the making."""
        return None

    def check_ready(self) -> None:
        """Refuse if the character cannot be finished yet."""

    def with_bonuses(self, bonuses: Bonuses, source: Source, reason: str) -> Self:
        return self

    def adjustable(self, rules: Ruleset) -> dict[str, str]:
        """The key of everything that a GM can adjust, by name."""
        return {trait.name: trait.key for trait in self.traits(rules)}

    def trait(self, typed: str, rules: Ruleset) -> Trait:
        by_key = {trait.key: trait for trait in self.traits(rules)}
        names = {trait.name: trait for trait in by_key.values()}
        names |= {capital(other): by_key[key] for other, key in OTHER_NAMES.items() if key in by_key}
        return find(typed, names, "skill or characteristic")

    def shift(self, key: str, *, temporary: bool) -> int:
        # A sheet asks this a hundred times over, and a plain loop is quicker than a generator.
        total = 0
        for adjustment in self.adjustments:
            if adjustment.target == key and adjustment.temporary == temporary:
                total += adjustment.amount
        return total

    def adjusted(self, typed: str, amount: int, reason: str, temporary: bool, rules: Ruleset) -> tuple[Self, str]:
        """The sheet after a GM's change, and the name of what changed."""
        keys = self.adjustable(rules)
        names = {name: name for name in keys}
        names |= {other: name for other, key in OTHER_NAMES.items() for name in keys if keys[name] == key}
        name = find(typed, names, "characteristic, skill or pool")
        value, lowest, highest = self._range(keys[name], temporary, rules)
        if amount == 0 or not lowest <= value + amount <= highest:
            raise Refusal(
                f"{name} is {value} and can go from {lowest} to {highest}. "
                f"Give a change from {lowest - value:+} to {highest - value:+}, other than 0."
            )
        if len(self.adjustments) >= MOST_ADJUSTMENTS:
            raise Refusal(f"A sheet holds {MOST_ADJUSTMENTS} adjustments. Take one back with /character undo.")
        change = Adjustment(target=keys[name], amount=amount, source="gm", reason=reason, temporary=temporary)
        return self.but(adjustments=(*self.adjustments, change)), name

    def without_temporary(self) -> Self:
        return self.but(adjustments=tuple(a for a in self.adjustments if not a.temporary))

    def front(self, name: str) -> Front:
        tagline, sections, story = self._front()
        return Front(
            name=name,
            tagline=tagline,
            sections=tuple(section for section in sections if section.entries),
            story=story,
            wanted=self.wanted,
            money=dollars(self.cents),
            counters=tuple(Entry(counter.name, counter.reading) for counter in self.counters),
            gear=tuple(str(item) for item in self.gear if not item.back),
        )

    def back(self, name: str) -> Back:
        sections, notes = self._back()
        adjustments = tuple(
            Entry(f"{capital(a.target)}, {a.reason}{' (this adventure)' * a.temporary}", f"{a.amount:+}")
            for a in self.adjustments
        )
        return Back(
            name=name,
            sections=tuple(s for s in (*sections, Section("Adjustments", adjustments)) if s.entries),
            notes=tuple(notes),
            gear=tuple(str(item) for item in self.gear if item.back),
        )
