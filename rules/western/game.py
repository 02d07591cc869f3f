"""The western, as the registry and the GM's ready-made people need it."""

from rules.core.game import Briefed, Game
from rules.core.numbers import Archetype, Grade, SharedNumbers
from rules.core.ruleset import Chapter, Ruleset
from rules.core.sheet import Adjustment
from rules.dice import Die
from rules.fights.weapons import arms_of, main_skills
from rules.law.people import roll_archetype
from rules.western.characteristics import roll_character
from rules.western.numbers import WesternNumbers
from rules.western.sheet import WesternSheet
from rules.western.skill_list import skills_of
from rules.western.standing import STANDING
from rules.western.traits import CHARACTERISTICS, POOLS
from rules.words.messages import Text, say
from rules.words.stock import named

_FULL_WEIGHT = 10


def _practised(sheet: WesternSheet, archetype: Archetype, grade: Grade, rules: Ruleset) -> WesternSheet:
    """Skills go by the grade and not by the pools, which would make an expert of everyone."""
    best = rules.numbers(SharedNumbers).grades[grade].percent
    weights = archetype.skills | dict.fromkeys(main_skills(archetype, rules), _FULL_WEIGHT)
    bought = {
        skill.key: points
        for skill in sheet.skills
        if not skill.face and (points := (best - skill.base) * weights.get(skill.key, 0) // _FULL_WEIGHT) > 0
    }
    pools = {pool: sum(bought.get(skill.key, 0) for skill in sheet.skills if skill.pool == pool) for pool in POOLS}
    return sheet.but(bought=bought, pools=pools, gear=arms_of(archetype))


def _ready_made(archetype: Archetype, grade: Grade, rules: Ruleset, die: Die) -> WesternSheet:
    return _practised(roll_character(rules, die), archetype, grade, rules)


def _trait_names(rules: Ruleset) -> list[Text]:
    return [*(skill.name for skill in skills_of(rules)), *(named("characteristic", key) for key in CHARACTERISTICS)]


def _from_briefing(person: Briefed, rules: Ruleset, die: Die) -> WesternSheet:
    """A full sheet that agrees with the figures the GM has already read."""
    sheet = roll_character(rules, die, {"courage": person.courage, "speed": person.speed})
    sheet = _practised(sheet, roll_archetype(rules, die), "seasoned", rules)
    figures = {"revolver": person.shooting, "rifle": person.shooting, "tracking": person.tracking}
    changes = (
        Adjustment(target=skill.key, amount=amount, source="gm", reason=named("reason", "briefing"))
        for skill in sheet.skills
        if skill.key in figures and (amount := figures[skill.key] - sheet.percent(skill))
    )
    return sheet.but(adjustments=tuple(changes))


WESTERN = Game(
    chapter=Chapter("western", WesternNumbers, (STANDING,)),
    how_to_start=say("Make one with `/character create`."),
    ready_made=_ready_made,
    from_briefing=_from_briefing,
    trait_names=_trait_names,
)
