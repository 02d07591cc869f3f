"""Who changed what."""

from functools import partial

from sqlalchemy import ColumnElement, and_, or_, select

from bot.actions.base.context import Context
from bot.actions.base.jobs import reads
from bot.actions.base.paging import page_of
from bot.actions.base.rights import Right, may
from bot.actions.lookup import finding
from bot.actions.saving.recording import happening
from bot.actions.showing.sides import play_button
from bot.results import Reply, clicks, panel
from bot.results.characters import History
from bot.storage.models import Character, Event
from rules.words.messages import say


def visible_to(context: Context, character: Character) -> ColumnElement[bool]:
    """What was for the GMs alone stays with the GMs of the campaign where it happened."""
    audiences = ["public", "owner"] if may(context, character, Right.BACK) else ["public"]
    theirs = and_(Event.audience == "gm", Event.campaign_id.in_(context.runs))
    return and_(Event.character_id == character.id, or_(Event.audience.in_(audiences), theirs))


@reads
def history(context: Context, which_character: str | None, page: int = 0) -> Reply:
    character = finding.character(context, which_character, Right.FRONT)
    newest_first = select(Event).where(visible_to(context, character)).order_by(Event.id.desc())
    events, buttons = page_of(context, newest_first, page, 8, partial(clicks.ShowHistory, character.id))
    if may(context, character, Right.BACK):
        buttons += (play_button(character),)
    title, next_step = (
        say("History of {name}", name=character.name),
        say("Take back your latest edit with `/character undo`."),
    )
    return panel(History(title, tuple(map(happening, events)), buttons, next_step))
