"""A lifepath character."""

from collections import Counter
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from rules.core.belongings import Outfit
from rules.core.checks import Circumstances, Goal, Target, Trait
from rules.core.numbers import SharedNumbers, bonus_at
from rules.core.ruleset import Ruleset
from rules.core.sheet import Build, Sheet
from rules.core.sides import Entry, Section
from rules.lifepath.numbers import LifeNumbers, skills_taught
from rules.lifepath.story import Term, Years
from rules.lifepath.traits import ATTRIBUTES, OTHER_NAMES, TOP_ATTRIBUTE, Attribute
from rules.words.errors import Invalid, Refusal
from rules.words.messages import Text, say
from rules.words.stock import Word, named, recognised
from rules.words.values import Name
from rules.words.wording import joined, series

MOST_SKILLS = 100
_IN_A_BRIEFING = 4


class LifeSheet(Sheet):
    kind: Literal["lifepath"] = "lifepath"
    attributes: dict[Attribute, Annotated[int, Field(ge=1, le=TOP_ATTRIBUTE)]]
    # Levels, by key.
    skills: dict[Name, Annotated[int, Field(ge=1, le=8)]] = Field({}, max_length=MOST_SKILLS)
    # The names of those that came from a GM's own tables.
    skill_names: dict[Name, Name] = Field({}, max_length=MOST_SKILLS)
    terms: tuple[Term, ...] = Field((), max_length=17)
    age: int = Field(0, ge=0, le=300)
    # Typed in whole, with no terms to tell of, and the field of each of its Decorations.
    from_paper: bool = False
    paper_decorations: tuple[Name, ...] = Field((), max_length=17)

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        if len(self.attributes) != len(ATTRIBUTES):
            raise Invalid(say("an attribute is missing"))
        return self

    def score(self, key: Attribute) -> int:
        return max(1, min(self.attributes[key] + self._shift(key), TOP_ATTRIBUTE))

    def _shift(self, key: str) -> int:
        return self.shift(key, temporary=False) + self.shift(key, temporary=True)

    def name_of(self, key: str) -> Word:
        return named("attribute", key) if key in ATTRIBUTES else self.skill_names.get(key) or named("gain", key)

    def levels(self) -> dict[str, int]:
        """Trained skills by key, with the GM's adjustments."""
        keys = {*self.skills, *(one.target for one in self.adjustments if one.target not in ATTRIBUTES)}
        levels = {key: self.skills.get(key, 0) + self._shift(key) for key in sorted(keys)}
        return {key: level for key, level in levels.items() if level > 0}

    @property
    def former_trade(self) -> Word | None:
        """Drifting, which is what comes of being turned away, is no trade."""
        chosen = [term for term in self.terms if term.stage == "professional" and not term.turned_away_from]
        worked = [term.years for term in chosen if isinstance(term.years, Years)]
        return worked[-1].title if worked else None

    @property
    def spacer(self) -> str:
        return "".join(f"{self.score(key):X}" for key in ATTRIBUTES)

    def build(self, rules: Ruleset) -> Build:
        numbers = rules.numbers(LifeNumbers).lifepath_fighter
        return Build(
            hit_points=max(1, numbers.hit_points + sum(map(self.score, numbers.plus))),
            damage_bonus=bonus_at(sum(map(self.score, numbers.bonus_from)), numbers.bonus),
            speed=numbers.order_for_agility * self.score("agility"),
        )

    def shots(self, skill: Trait, rules: Ruleset) -> int:
        return 1 + skill.value // rules.numbers(LifeNumbers).lifepath_fighter.levels_for_a_shot

    @property
    def decorations(self) -> tuple[str, ...]:
        """The field of each."""
        return (*self.paper_decorations, *(term.decoration for term in self.terms if term.decoration))

    @property
    def epitaph(self) -> Text | None:
        return self.terms[-1].epitaph if self.terms else None

    @property
    def farewell(self) -> Text:
        told = (
            say("Walked away at {age}, as {digits}.")
            if self.terms or self.age
            else say("Born {digits}, and never grew up.")
        )
        return told.filled(age=self.age, digits=self.spacer)

    def check_ready(self) -> None:
        if not self.terms and not self.from_paper:
            raise Refusal(say("A life needs its background term first. Carry on with `/lifepath resume`."))

    def outfit(self, rules: Ruleset) -> Outfit:
        """The last profession's kit, and each professional term's money."""
        numbers = rules.numbers(LifeNumbers).terms
        # A campaign may have removed a term since it was lived.
        worked = [term for term in self.terms if term.stage == "professional" and term.key in numbers]
        if not worked:
            return Outfit()
        # A fallback's kit is only for those who were never taken on.
        professions = [term for term in worked if not term.turned_away_from] or worked
        kit = tuple(recognised("gear", name) for name in numbers[professions[-1].key].kit)
        return Outfit(kit, sum(int(numbers[term.key].money * 100) for term in worked))

    @property
    def best_levels(self) -> tuple[tuple[Word, int], ...]:
        """Fire comes first, since a briefing is read for the fight."""
        levels = self.levels()
        best = sorted(levels, key=lambda key: (key != "fire", -levels[key]))
        return tuple((self.name_of(key), levels[key]) for key in best[:_IN_A_BRIEFING])

    def traits(self, rules: Ruleset) -> list[Trait]:
        levels = self.levels()
        return [
            *(Trait(key, self.name_of(key), level) for key, level in levels.items()),
            *(
                Trait(key, self.name_of(key), self.score(key), other_names=OTHER_NAMES.get(key, ()), innate=True)
                for key in ATTRIBUTES
            ),
            *(Trait(key, name, 0) for key, name in sorted(skills_taught(rules).items()) if key not in levels),
        ]

    def in_dice(self, trait: Trait, rules: Ruleset) -> int:
        return trait.value or rules.numbers(LifeNumbers).tasks.untrained

    def adjusted(self, typed: str, amount: int, reason: str, temporary: bool, rules: Ruleset) -> tuple[Self, Word]:
        sheet, name = super().adjusted(typed, amount, reason, temporary, rules)
        # The skill may be new to the sheet, and from a GM's own table.
        own_name = {sheet.adjustments[-1].target: name} if isinstance(name, str) else {}
        return sheet.but(skill_names=own_name | sheet.skill_names), name

    def target(self, trait: Trait, circumstances: Circumstances, rules: Ruleset) -> Target:
        numbers = rules.numbers(LifeNumbers)
        if trait.key in ATTRIBUTES:
            bonus, why = int(trait.value >= numbers.helping.at), say("{name} {value} gives {bonus:+}")
        elif trait.value:
            bonus, why = trait.value, say("{name} {bonus:+}")
        else:
            bonus, why = numbers.tasks.untrained, say("untrained {bonus:+}")
        difficulty = rules.numbers(SharedNumbers).difficulties[circumstances.difficulty]
        task, modifier = difficulty.task, circumstances.modifier
        shifts = circumstances.scaled((2, 6))
        working = (
            say("{difficulty} task {number}", difficulty=circumstances.difficulty_name, number=task),
            why.filled(name=trait.name, value=trait.value, bonus=bonus),
            say("modifier {modifier:+}", modifier=modifier) if modifier else None,
            *(say("{name} {bonus:+}", name=why, bonus=shift) for why, shift in shifts),
        )
        number = task - bonus - modifier - sum(shift for _, shift in shifts)
        goal = Goal(name=trait.name, dice=(2, 6), number=number, roll_under=False)
        return Target(goal, series(working), private=circumstances.law)

    def _range(self, key: str, temporary: bool, rules: Ruleset) -> tuple[int, int, int]:
        value = next(trait.value for trait in self.traits(rules) if trait.key == key)
        return (
            (value, 1, TOP_ATTRIBUTE) if key in ATTRIBUTES else (value, 0, rules.numbers(LifeNumbers).tasks.top_level)
        )

    def _front(self) -> tuple[Text, tuple[Section, ...], tuple[Text, ...]]:
        decorations = Counter(self.decorations).items()
        digits = say("{digits} is these six in order, with A to F for 10 to 15.", digits=self.spacer)
        sections = (
            Section(
                say("Attributes"), tuple(Entry(self.name_of(key), str(self.score(key))) for key in ATTRIBUTES), digits
            ),
            Section(
                say("Skills"),
                tuple(Entry(self.name_of(key), str(level)) for key, level in self.levels().items()),
                alphabetical=True,
            ),
            Section(say("Decorations"), tuple(Entry(named("field", key), str(count)) for key, count in decorations)),
        )
        tagline = (
            say("{digits}, age {age}", digits=self.spacer, age=self.age) if self.terms or self.age else self.spacer
        )
        return joined(" · ", (self.former_trade, tagline)), sections, tuple(term.story for term in self.terms)


def as_life(sheet: Sheet, name: str) -> LifeSheet:
    if not isinstance(sheet, LifeSheet):
        raise Refusal(say("{name} did not live a lifepath. Begin one with `/lifepath start`.", name=name))
    return sheet
