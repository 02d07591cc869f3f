"""What is said to a player about to give up on a life."""

from bot.actions.base.context import Context
from bot.actions.base.jobs import reads
from bot.actions.base.rights import Right
from bot.actions.lifepath.living import life_panel
from bot.actions.lookup import finding
from bot.results import Reply, panel
from bot.results.lifepath import Plea
from bot.storage.models import Character
from rules.lifepath import terms
from rules.lifepath.numbers import LifeNumbers
from rules.lifepath.sheet import as_life
from rules.words.messages import say

_ARMY = "army"


def plea(context: Context, character: Character) -> Plea:
    sheet = as_life(character.sheet, character.name)
    rules = context.rules_for(character)
    has_army = _ARMY in terms.all_terms(rules) and not rules.numbers(LifeNumbers).terms[_ARMY].shown_as
    army_is_open = has_army and terms.obstacle(sheet, _ARMY, rules) is None
    still_young = not sheet.from_paper and all(term.stage != "professional" for term in sheet.terms)
    return Plea(
        character_id=character.id,
        name=character.name,
        lived=len(sheet.terms),
        can_improve=not sheet.from_paper,
        army_now=finding.tag(_ARMY) if army_is_open else None,
        army_later=has_army and still_young and not army_is_open,
    )


@reads
def give_up(context: Context, character_id: str) -> Reply:
    return panel(plea(context, finding.living(finding.character(context, character_id, Right.OWN))))


@reads
def head_for_army(context: Context, character_id: str) -> Reply:
    character = finding.character(context, character_id, Right.OWN)
    return panel(life_panel(context, character, say("The Army opens after a background and one learning term.")))
