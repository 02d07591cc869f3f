"""Lifepaths, as the registry and the GM's ready-made people need them."""

from rules.core.game import Briefed, Game
from rules.core.numbers import Archetype, Grade, SharedNumbers
from rules.core.ruleset import Chapter, Ruleset
from rules.dice import Die
from rules.dice.picking import rerolls
from rules.fights.weapons import arms_of, main_skills
from rules.law.people import roll_archetype
from rules.lifepath.lives import live_whole, plan
from rules.lifepath.numbers import LifeNumbers, skills_taught
from rules.lifepath.sheet import LifeSheet
from rules.lifepath.tables import MEANINGS
from rules.lifepath.terms import terms_of
from rules.lifepath.traits import ATTRIBUTES, STAGES
from rules.words.messages import Text, say
from rules.words.stock import named


def _or_stand_in(key: str, rules: Ruleset) -> str:
    """The first term of the same stage takes the place of one that the campaign has dropped."""
    term = rules.numbers(LifeNumbers).terms.get(key)
    stage = next((stage for stage in STAGES if term and not term.offered and rules.tables[key].use == stage), None)
    return terms_of(stage, rules)[0] if stage else key


def _ready_made(archetype: Archetype, grade: Grade, rules: Ruleset, die: Die) -> LifeSheet:
    terms = plan(",".join(_or_stand_in(key, rules) for key in archetype.terms), None, rules)
    for attempt in rerolls():
        sheet, _ = live_whole(terms, None, rules, die)
        # A doctor should have qualified, unless the campaign's tables make that hopeless.
        as_planned = [term.key for term in sheet.terms] == terms or attempt > 100
        if as_planned and not sheet.epitaph:
            break
    level, taught = rules.numbers(SharedNumbers).grades[grade].level, skills_taught(rules)
    weapon_skill = [key for key in main_skills(archetype, rules) if key in taught][:1]
    return sheet.but(skills=sheet.skills | dict.fromkeys(weapon_skill, level), gear=arms_of(archetype))


def _from_briefing(person: Briefed, rules: Ruleset, die: Die) -> LifeSheet:
    """Of the grade that is nearest to how well they were rolled to shoot."""
    grades = rules.numbers(SharedNumbers).grades
    grade = min(grades, key=lambda grade: abs(grades[grade].percent - person.shooting))
    return _ready_made(roll_archetype(rules, die), grade, rules, die)


def _trait_names(rules: Ruleset) -> list[Text]:
    return [*skills_taught(rules).values(), *(named("attribute", key) for key in ATTRIBUTES)]


LIFEPATH = Game(
    chapter=Chapter("lifepath", LifeNumbers, MEANINGS),
    how_to_start=say("Make one with `/lifepath start`."),
    ready_made=_ready_made,
    from_briefing=_from_briefing,
    trait_names=_trait_names,
)
