"""Who changed what."""

from sqlalchemy import ColumnElement, and_, or_, select

from bot.actions.base.context import Context
from bot.actions.base.jobs import reads
from bot.actions.base.paging import one_page
from bot.actions.base.rights import Right, may
from bot.actions.lookup import finding
from bot.actions.saving.recording import happening
from bot.results import Reply, panel
from bot.results.characters import CharacterHistory
from bot.storage.models import Character, Event


def visible_to(context: Context, character: Character) -> ColumnElement[bool]:
    """What was for the GMs alone stays with the GMs of the campaign where it happened."""
    audiences = ["public", "owner"] if may(context, character, Right.BACK) else ["public"]
    theirs = and_(Event.audience == "gm", Event.campaign_id.in_(context.runs))
    return and_(Event.character_id == character.id, or_(Event.audience.in_(audiences), theirs))


@reads
def history(context: Context, which_character: str | None, page: int = 0) -> Reply:
    character = finding.character(context, which_character, Right.FRONT)
    newest_first = select(Event).where(visible_to(context, character)).order_by(Event.id.desc())
    events, number = one_page(context, newest_first, page, 8)
    happenings = tuple(map(happening, events))
    may_play = may(context, character, Right.BACK)
    return panel(CharacterHistory(character.id, character.name, happenings, number, character.draft, may_play))
