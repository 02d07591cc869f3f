"""*Undo the attack*, on a GM's view of a shootout."""

from sqlalchemy import select

from bot.actions.base.context import Context
from bot.actions.base.jobs import writes
from bot.actions.characters.undo import undoing
from bot.actions.fights.fight import run_by_caller
from bot.actions.fights.gm_view import last_attack
from bot.results import Notice, Reply, clicks, panel
from bot.results.controls import Button
from bot.storage.models import Event
from rules.words.messages import say
from rules.words.wording import shortened


@writes
def undo(context: Context, board_id: str, target_id: str, key: str) -> Reply:
    """On a view that has been overtaken by another attack, it asks first."""
    fight = run_by_caller(context, board_id)
    last = last_attack(fight)
    meant = select(Event).where(Event.campaign_id == fight.board.campaign_id, Event.key == key, ~Event.undone)
    event = context.session.scalar(meant.where(Event.character_id == target_id))
    if event is None or (last and last.event == key):
        return undoing.undo_roll(target_id, key)(context)
    buttons = (
        Button(say("Undo it"), clicks.UndoRoll(target_id, key), "grave"),
        Button(say("GM's view"), clicks.ShowWholeOrder(board_id)),
    )
    question = say("Undo “{event}”?", event=shortened(event.facts.told, 200))
    return panel(Notice(question, (say("It is no longer the last attack."),), controls=buttons))
