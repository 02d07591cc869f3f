"""The shape of numbers.toml: every formula, chance and threshold."""

from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field, StrictBool, StringConstraints

from rules.dice import DiceError, span
from rules.names import fold
from rules.traits import (
    BEST_SKILL,
    TOP_ATTRIBUTE,
    TOP_OF_SCALE,
    Attribute,
    Category,
    Characteristic,
    Difficulty,
    Pool,
    Stage,
)
from rules.values import Frozen, Name, Origin
from rules.western.record import HIGHEST_REWARD, MOST_HUNTERS, MOST_MOTIVES


def _dice(lowest: int, highest: int) -> AfterValidator:
    def check(expression: str) -> str:
        try:
            low, high = span(expression)
        except DiceError as error:
            raise ValueError(str(error)) from None
        if low < lowest or high > highest or len(expression) > 40:
            raise ValueError(f"“{expression[:40]}” must be short and stay within {lowest} to {highest:,}")
        return expression

    return AfterValidator(check)


def _whole(lowest: int, highest: int) -> Any:
    return Field(strict=True, ge=lowest, le=highest)


Percent = Annotated[int, _whole(0, 100)]
Shift = Annotated[int, _whole(-500, 500)]
Score = Annotated[int, _whole(0, TOP_OF_SCALE)]
TwoDice = Annotated[int, _whole(2, 12)]
Few = Annotated[int, _whole(1, 8)]
ScoreDice = Annotated[str, _dice(0, TOP_OF_SCALE)]
Key = Annotated[Name, AfterValidator(fold)]
Phrase = Annotated[Name, StringConstraints(max_length=80)]
Formula = dict[Characteristic, Annotated[int, _whole(-50, 50)]]


class Part(Frozen):
    origin: Origin


class Throws(Part):
    dice: ScoreDice
    other_dice: dict[Characteristic, ScoreDice]
    better_of_two: tuple[Characteristic, ...]
    average_of_two: tuple[Characteristic, ...]
    ambidextrous: Percent


class BackOfSheet(Part):
    characteristics: tuple[Characteristic, ...]


class Pools(Part):
    knowledge: Formula
    daily_life: Formula
    adventure: Formula
    combat: Formula

    def formula(self, pool: Pool) -> Formula:
        return self.daily_life if pool == "daily life" else getattr(self, pool)


class Wanted(Part):
    motives: Annotated[str, _dice(1, MOST_MOTIVES)]
    region_die: Annotated[int, _whole(2, 100)]
    eastern_up_to: Percent


class CategoryRules(Part):
    dead_or_alive: StrictBool
    reward: Annotated[str, _dice(0, HIGHEST_REWARD)]
    hunters: Annotated[str, _dice(0, MOST_HUNTERS)]
    chance: Percent
    murderer: StrictBool


class Bonuses(Part):
    characteristics: dict[Characteristic, Shift]
    skills: dict[Key, Shift] = Field(max_length=30)
    pools: dict[Pool, Shift]


class BountyHunter(Part):
    highest_morality: Score
    lowest_experience: Score
    lowest_courage: Score
    lowest_face: Annotated[int, _whole(1, BEST_SKILL)]
    honor_to_luck: ScoreDice
    with_the_law: Shift


class Equipment(Part):
    bounty_hunter: tuple[Annotated[Name, StringConstraints(max_length=60)], ...] = Field(max_length=20)


class Pursuit(Part):
    replacement: Percent
    acquaintance: Percent
    acquaintances: Annotated[str, _dice(1, 6)]


class Figures(Part):
    shooting: Annotated[str, _dice(0, BEST_SKILL)]
    tracking: Annotated[str, _dice(0, BEST_SKILL)]
    courage: ScoreDice
    speed: ScoreDice


class Recognition(Part):
    outlaw: Percent
    criminal: Percent
    dangerous_criminal: Percent
    elsewhere_divided_by: Few


class DifficultyRules(Part):
    d100: Shift
    d20: Shift
    task: Shift


class Shootout(Part):
    die: Annotated[str, _dice(0, 1000)]


class Tasks(Part):
    attribute_dice: Annotated[str, _dice(1, TOP_ATTRIBUTE)]
    untrained: Shift
    top_level: Few


class Helping(Part):
    at: Annotated[int, _whole(1, TOP_ATTRIBUTE)]


class Life(Part):
    age_after_background: Percent
    years_a_term: Few
    most_learning: Few
    most_professional: Few
    learning_fallback: Key
    professional_fallback: Key

    def most_terms(self, stage: Stage) -> int:
        return {"background": 1, "learning": self.most_learning, "professional": self.most_professional}[stage]


class TermRules(Part):
    field: Key
    enrolment: TwoDice
    enrolment_helped_by: tuple[Attribute, ...] = Field(max_length=3)
    survival: Annotated[int, _whole(0, 12)]
    survival_helped_by: tuple[Attribute, ...] = Field(max_length=3)
    rolls: Annotated[int, _whole(1, 4)]
    injury_ends_it: StrictBool
    story: Phrase
    refusal: Phrase = "was turned away"
    injury: Phrase
    death: Phrase


class Archetype(Part):
    skills: dict[Key, Annotated[int, _whole(1, 10)]]
    terms: tuple[Key, ...] = Field(min_length=1, max_length=17)


class Numbers(Frozen):
    throws: Throws
    back_of_sheet: BackOfSheet
    pools: Pools
    wanted: Wanted
    categories: dict[Category, CategoryRules]
    bonuses: dict[Category | Literal["bounty hunter"], Bonuses]
    bounty_hunter: BountyHunter
    equipment: Equipment
    pursuit: Pursuit
    figures: Figures
    recognition: Recognition
    difficulties: dict[Difficulty, DifficultyRules]
    shootout: Shootout
    tasks: Tasks
    helping: Helping
    life: Life
    new_term: TermRules
    terms: dict[Key, TermRules]
    archetypes: dict[Key, Archetype] = Field(max_length=25)
