"""Who changed what."""

from sqlalchemy import ColumnElement, and_, or_, select

from bot.actions import finding
from bot.actions.rights import Right, may
from bot.actions.scene import Scene, reads
from bot.results import Offer, Reply, panel
from bot.results.characters import Happening, History
from bot.storage.models import Character, Event

_PAGE = 8


def happening(event: Event) -> Happening:
    return Happening(event.at, event.actor_id, event.summary, event.audience != "table", event.undone)


def visible_to(scene: Scene, character: Character) -> ColumnElement[bool]:
    """What was for the GMs alone stays with the GMs of the campaign where it happened."""
    audiences = ["table", "owner"] if may(scene, character, Right.BACK) else ["table"]
    theirs = and_(Event.audience == "gm", Event.campaign_id.in_(scene.runs))
    return and_(Event.character_id == character.id, or_(Event.audience.in_(audiences), theirs))


@reads
def history(scene: Scene, typed: str | None, page: str = "0") -> Reply:
    character, at = finding.character(scene, typed, Right.FRONT), int(page)
    newest_first = select(Event).where(visible_to(scene, character)).order_by(Event.id.desc())
    events = scene.session.scalars(newest_first.offset(at * _PAGE).limit(_PAGE + 1)).all()
    turns = [("Newer", at - 1)] * (at > 0) + [("Older", at + 1)] * (len(events) > _PAGE)
    offers = tuple(Offer(label, "history", (character.id, str(to))) for label, to in turns)
    next_step = "Take back your latest edit with /character undo."
    return panel(History(f"History of {character.name}", tuple(map(happening, events[:_PAGE])), offers, next_step))
