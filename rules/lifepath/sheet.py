"""A lifepath character."""

from collections import Counter
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from rules.checks import Circumstances, Target, Trait
from rules.errors import Refusal
from rules.names import capital, fold
from rules.ruleset import Ruleset
from rules.sheet import Sheet
from rules.sides import Entry, Section
from rules.traits import ATTRIBUTES, STAGES, TOP_ATTRIBUTE, Attribute, Stage
from rules.values import Frozen, Line, Name


class Term(Frozen):
    """A term that has been lived."""

    stage: Stage
    name: Name
    outcome: Literal["survived", "injured", "died"]
    # The term asked for, when enrolment failed and this one is the fallback.
    turned_away_from: Name | None = None
    # The field of the Decoration earned.
    decoration: Name | None = None
    story: Annotated[str, Field(max_length=1000)]
    epitaph: Line | None = None
    dice: tuple[Line, ...] = Field(max_length=10)


class LifeSheet(Sheet):
    kind: Literal["lifepath"] = "lifepath"
    attributes: dict[Attribute, Annotated[int, Field(ge=1, le=TOP_ATTRIBUTE)]]
    skills: dict[Name, Annotated[int, Field(ge=1, le=8)]] = Field({}, max_length=100)
    terms: tuple[Term, ...] = Field((), max_length=17)
    age: int = Field(0, ge=0, le=300)

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        if len(self.attributes) != len(ATTRIBUTES):
            raise ValueError("an attribute is missing")
        return self

    def score(self, key: Attribute) -> int:
        return max(1, min(self.attributes[key] + self._shift(key), TOP_ATTRIBUTE))

    def _shift(self, key: str) -> int:
        return self.shift(key, temporary=False) + self.shift(key, temporary=True)

    def levels(self) -> dict[str, int]:
        """Trained skills by name, with the GM's adjustments."""
        names = {a.target: capital(a.target) for a in self.adjustments if a.target not in ATTRIBUTES}
        names |= {fold(name): name for name in self.skills}
        levels = {name: self.skills.get(name, 0) + self._shift(key) for key, name in sorted(names.items())}
        return {name: level for name, level in levels.items() if level > 0}

    @property
    def spacer(self) -> str:
        return "".join(f"{self.score(key):X}" for key in ATTRIBUTES)

    @property
    def speed(self) -> int:
        return 2 * self.score("agility")

    @property
    def decorations(self) -> tuple[str, ...]:
        return tuple(term.decoration for term in self.terms if term.decoration)

    @property
    def epitaph(self) -> str | None:
        return self.terms[-1].epitaph if self.terms else None

    @property
    def farewell(self) -> str:
        return (
            f"Walked away at {self.age}, as {self.spacer}." if self.terms else f"Born {self.spacer}, and never grew up."
        )

    def check_ready(self) -> None:
        if not self.terms:
            raise Refusal("A life needs its background term first. Carry on with /lifepath resume.")

    def traits(self, rules: Ruleset) -> list[Trait]:
        tables = (table for table in rules.tables.values() if table.use in STAGES)
        untrained = {o.key: Trait(o.key, o.text, 0) for table in tables for o in table.outcomes if not o.role}
        trained = {fold(name): Trait(fold(name), name, level) for name, level in self.levels().items()}
        attributes = [Trait(key, key.title(), self.score(key)) for key in ATTRIBUTES]
        return [*trained.values(), *attributes, *(t for key, t in sorted(untrained.items()) if key not in trained)]

    def target(self, trait: Trait, circumstances: Circumstances, rules: Ruleset) -> Target:
        numbers = rules.numbers
        if trait.key in ATTRIBUTES:
            bonus, why = int(trait.value >= numbers.helping.at), f"{trait.name} {trait.value} gives"
        else:
            bonus, why = (trait.value, trait.name) if trait.value else (numbers.tasks.untrained, "untrained")
        difficulty = numbers.difficulties[circumstances.difficulty].task
        working = f"{capital(circumstances.difficulty)} task {difficulty}, {why} {bonus:+}"
        return Target(
            name=trait.name,
            dice=(2, 6),
            number=difficulty - bonus - circumstances.modifier,
            roll_under=False,
            working=working + f", modifier {circumstances.modifier:+}" * bool(circumstances.modifier),
            private=circumstances.law,
            house_rule=trait.key in ATTRIBUTES,
        )

    def _range(self, key: str, temporary: bool, rules: Ruleset) -> tuple[int, int, int]:
        value = next(trait.value for trait in self.traits(rules) if trait.key == key)
        return (value, 1, TOP_ATTRIBUTE) if key in ATTRIBUTES else (value, 0, rules.numbers.tasks.top_level)

    def _front(self) -> tuple[str, tuple[Section, ...], tuple[str, ...]]:
        sections = (
            Section("Attributes", tuple(Entry(key.title(), str(self.score(key))) for key in ATTRIBUTES)),
            Section("Skills", tuple(Entry(name, str(level)) for name, level in self.levels().items())),
            Section("Decorations", tuple(Entry(capital(f), str(n)) for f, n in Counter(self.decorations).items())),
        )
        return self.spacer + f", age {self.age}" * bool(self.terms), sections, tuple(t.story for t in self.terms)
