"""What is said to a player about to give up on a life."""

from bot.actions.base.context import Context
from bot.actions.base.jobs import reads
from bot.actions.base.rights import Right
from bot.actions.lifepath.living import life_panel
from bot.actions.lookup import finding
from bot.results import Notice, Reply, clicks, panel
from bot.results.controls import Button
from bot.storage.models import Character
from rules.lifepath import terms
from rules.lifepath.numbers import LifeNumbers
from rules.lifepath.sheet import as_life
from rules.words.messages import say

_ARMY = "army"


def plea(context: Context, character: Character) -> Notice:
    sheet, rules = as_life(character.sheet, character.name), context.rules_for(character)
    buttons = [Button(say("Keep going"), clicks.Resume(character.id), "main")]
    lines = [] if sheet.from_paper else [say("Poor attributes can improve: every term may raise them.")]
    has_army = _ARMY in terms.all_terms(rules) and not rules.numbers(LifeNumbers).terms[_ARMY].shown_as
    if has_army and terms.obstacle(sheet, _ARMY, rules) is None:
        lines.append(say("For a hopeless case there is the Army, which makes a character or ends one."))
        buttons.append(
            Button(say("Join the Army"), clicks.LiveTerm(character.id, len(sheet.terms), finding.tag(_ARMY)))
        )
    elif has_army and not sheet.from_paper and all(term.stage != "professional" for term in sheet.terms):
        lines.append(say("For a hopeless case there is the Army, once a background and some learning are behind them."))
        buttons.append(Button(say("Head for the Army"), clicks.HeadForArmy(character.id)))
    buttons.append(Button(say("Give up"), clicks.Retire(character.id), "grave"))
    question = say("Give up on {name}?", name=character.name)
    return Notice(question, tuple(lines), say("An abandoned life stays in your list."), tuple(buttons))


@reads
def give_up(context: Context, character_id: str) -> Reply:
    return panel(plea(context, finding.living(finding.character(context, character_id, Right.OWN))))


@reads
def head_for_army(context: Context, character_id: str) -> Reply:
    character = finding.character(context, character_id, Right.OWN)
    return panel(life_panel(context, character, say("The Army opens after a background and one learning term.")))
