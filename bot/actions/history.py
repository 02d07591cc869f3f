"""Who changed what, and taking it back."""

from typing import Any

from pydantic import ValidationError
from sqlalchemy import ColumnElement, and_, or_, select

from bot import limits
from bot.actions import enlisting, finding, ledger
from bot.actions.rights import Right, may
from bot.actions.scene import Scene, reads, writes
from bot.results import Choice, Menu, Notice, Offer, Reply, panel, private
from bot.results.characters import Happening, History
from bot.storage import queries
from bot.storage.models import Character, Event
from rules.errors import Refusal
from rules.kinds import SHEETS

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


def _overtaken(event: Event) -> Refusal:
    return Refusal(
        f"“{event.summary[:200]}” can no longer be undone, as things have changed since. Ask a GM to adjust it."
    )


def _restore_sheet(character: Character, event: Event, before: dict[str, Any], after: dict[str, Any]) -> None:
    now = character.sheet.model_dump(mode="json")
    if any(now[field] != value for field, value in after.items()):
        raise _overtaken(event)
    try:
        sheet = SHEETS.validate_python(now | before)
    except ValidationError:
        raise _overtaken(event) from None
    if event.nature != "roll" and sheet.overspent and not character.sheet.overspent:
        raise _overtaken(event)
    character.sheet = sheet


def _take_back(scene: Scene, character: Character, event: Event) -> Notice:
    before, after = dict(event.before or {}), dict(event.after or {})
    if event.kind == "delete":
        if character.deleted_at is None or scene.now - character.deleted_at > limits.GRACE:
            raise _overtaken(event)
        enlisting.vacancy(scene, character.name, character.campaign, npc=character.npc)
        character.deleted_at = None
    if "sheet" in before:
        _restore_sheet(character, event, before.pop("sheet"), after.pop("sheet"))
    if any(getattr(character, column) != value for column, value in after.items()):
        raise _overtaken(event)
    if "name" in before and may(scene, character, Right.OWN):
        others = enlisting.peers(scene, character.owner_id, character.campaign_id)
        enlisting.free_name(before["name"], [other for other in others if other is not character])
    for column, value in before.items():
        setattr(character, column, value)
    event.undone = True
    ledger.note(scene, character, "undo", f"Undone: {event.summary}", event.audience)
    return Notice(f"Undone: {event.summary}", next="See /character history.")


def _check_nothing_rests_on(scene: Scene, event: Event) -> None:
    """Points cannot be taken back once the character has been finished, rolled with or ruled on."""
    since = (Event.character_id == event.character_id, Event.id > event.id, Event.audience != "gm", ~Event.undone)
    if queries.count(scene.session, *since, Event.nature.in_(("roll", "step", "ruling"))):
        raise _overtaken(event)


@writes
def undo(scene: Scene, typed: str | None) -> Reply:
    edits = (
        select(Event, Character)
        .join(Character, Character.id == Event.character_id)
        .where(Character.server_id == scene.server_id, Event.actor_id == scene.user_id, ~Event.undone)
        .where(or_(Event.before.is_not(None), Event.kind == "delete"))
        .where(or_(Character.deleted_at.is_(None), Event.kind == "delete"))
        .where(
            or_(
                and_(Event.nature == "edit", Character.owner_id == scene.user_id),
                and_(Event.nature.in_(("edit", "ruling")), Character.campaign_id.in_(scene.runs)),
            )
        )
    )
    if typed is not None:
        edits = edits.where(Character.id == finding.character(scene, typed).id)
    latest = scene.session.execute(edits.order_by(Event.id.desc()).limit(1)).first()
    if latest is None:
        raise Refusal("You have no edit to undo. Rolls, gifts and a GM's changes stay: see /character history.")
    event, character = latest
    if event.kind == "spend":
        _check_nothing_rests_on(scene, event)
    return private(_take_back(scene, character, event))


def _rolls(scene: Scene, character: Character) -> ColumnElement[bool]:
    return and_(visible_to(scene, character), Event.nature == "roll", ~Event.undone)


@reads
def offer_rolls(scene: Scene, typed: str | None) -> Reply:
    character = finding.character(scene, typed, Right.FRONT)
    if not may(scene, character, Right.GM):
        raise Refusal("What is rolled stays rolled, unless the character's GM undoes it. Ask them.")
    rolls = scene.session.scalars(select(Event).where(_rolls(scene, character)).order_by(Event.id.desc()).limit(25))
    choices = tuple(
        Choice(e.summary.removeprefix(character.name).strip(": "), e.key, f"{e.at:%d %b, %H:%M} UTC") for e in rolls
    )
    if not choices:
        raise Refusal(f"{character.name} has no roll to undo. See /character history.")
    menu = Menu("Undo this roll…", "undo-roll", (character.id,), choices)
    return private(Notice(f"Which roll of {character.name}?", next="The history will show it.", offers=(menu,)))


@writes
def undo_roll(scene: Scene, typed: str, key: str) -> Reply:
    character = finding.gm_character(scene, typed)
    event = scene.session.scalar(select(Event).where(_rolls(scene, character), Event.key == key))
    if event is None:
        raise Refusal("That roll is already undone. See /character history.")
    return panel(_take_back(scene, character, event))
