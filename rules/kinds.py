"""The two kinds of character, for code that stores or makes either."""

from typing import Annotated

from pydantic import Field, TypeAdapter

from rules.chance import rerolls
from rules.dice import Die
from rules.lifepath.lives import live_whole, plan
from rules.lifepath.sheet import LifeSheet
from rules.numbers import Archetype
from rules.ruleset import Ruleset
from rules.sheet import Adjustment
from rules.traits import Kind
from rules.western.characteristics import roll_character
from rules.western.people import Person
from rules.western.sheet import WesternSheet
from rules.western.skills import spread

AnySheet = Annotated[WesternSheet | LifeSheet, Field(discriminator="kind")]
SHEETS: TypeAdapter[AnySheet] = TypeAdapter(AnySheet)


def ready_made(kind: Kind, archetype: Archetype, rules: Ruleset, die: Die) -> AnySheet:
    """A living, playable person in one step."""
    if kind == "western":
        return spread(roll_character(rules, die), archetype)
    terms = plan(",".join(archetype.terms), None, rules)
    for attempt in rerolls("a life that lasts"):
        sheet, _ = live_whole(terms, None, rules, die)
        # A doctor should have qualified, unless the campaign's tables make that hopeless.
        as_planned = [term.name for term in sheet.terms] == terms or attempt > 100
        if as_planned and not sheet.epitaph:
            break
    return sheet


def from_briefing(person: Person, rules: Ruleset, die: Die) -> WesternSheet:
    """A full sheet that agrees with the figures the GM has already read."""
    sheet = roll_character(rules, die, {"courage": person.courage, "speed": person.speed})
    sheet = spread(sheet, rules.numbers.archetypes["scout"])
    figures = {"revolver": person.shooting, "rifle": person.shooting, "tracking": person.tracking}
    changes = (
        Adjustment(target=skill.key, amount=amount, source="gm", reason="from the briefing")
        for skill in sheet.skills
        if skill.key in figures and (amount := figures[skill.key] - sheet.percent(skill))
    )
    return sheet.but(adjustments=tuple(changes))
