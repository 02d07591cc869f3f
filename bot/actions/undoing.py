"""Taking back an edit, a deletion or, for a GM, a roll."""

from dataclasses import replace
from typing import Any

from pydantic import ValidationError
from sqlalchemy import ColumnElement, and_, or_, select

from bot import limits
from bot.actions import enlisting, finding, ledger
from bot.actions.history import visible_to
from bot.actions.rights import Right, may
from bot.actions.scene import Scene, reads, writes
from bot.actions.shootouts import board_with
from bot.results import Choice, Menu, Notice, Reply, private
from bot.storage import queries
from bot.storage.models import Character, Event, Nature
from rules.errors import Refusal
from rules.kinds import SHEETS
from rules.names import matches

# The rolls that change a sheet. The rest are only struck out.
_LASTING_ROLLS = ("wanted", "trade", "term")


def _overtaken(event: Event) -> Refusal:
    return Refusal(
        f"“{event.summary[:200]}” can no longer be undone, as things have changed since. "
        "A GM can put it right by hand. To undo something of another character's, name that character."
    )


def _restore_sheet(character: Character, event: Event, before: dict[str, Any], after: dict[str, Any]) -> None:
    now = character.sheet.model_dump(mode="json")
    # The count of records never goes back, or the next record would inherit this one's hunters.
    kept = {"records": now["records"]}
    if any(now[field] != value for field, value in (after | kept).items()):
        raise _overtaken(event)
    try:
        sheet = SHEETS.validate_python(now | before | kept)
    except ValidationError:
        raise _overtaken(event) from None
    if event.nature == "edit" and sheet.overspent and not character.sheet.overspent:
        raise _overtaken(event)
    character.sheet = sheet


def _take_back(scene: Scene, character: Character, event: Event) -> None:
    before, after = dict(event.before or {}), dict(event.after or {})
    if event.kind == "delete":
        if character.deleted_at is None or scene.now - character.deleted_at > limits.GRACE:
            raise _overtaken(event)
        enlisting.vacancy(scene, character.name, character.campaign, npc=character.npc)
        character.deleted_at = None
    elif event.before is None and event.kind in _LASTING_ROLLS:
        raise Refusal("That roll came with an imported file, and cannot be undone. Use /gm pardon or /gm adjust.")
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
    nature: Nature = "ruling" if event.nature == "roll" else "note"
    ledger.note(scene, character, "undo", f"Undone: {event.summary}", event.audience, nature)


def _undone(scene: Scene, taken_back: list[tuple[Event, Character]]) -> Reply:
    """The table hears of it if it knew of what was undone."""
    for event, character in taken_back:
        _take_back(scene, character, event)
    (event, character), *others = taken_back
    notice = Notice(f"Undone: {event.summary}", tuple(f"Undone: {other.summary}" for other, _ in others))
    overspent = [one.name for _, one in taken_back if one.sheet.overspent]
    warnings = (f"{name} has already spent points that it gave. Lower a skill with /gm adjust." for name in overspent)
    own = replace(notice, lines=(*notice.lines, *warnings), next="See /character history.")
    reply = scene.announce(character.plays_in, notice, own) if event.audience == "table" else private(own)
    return replace(reply, replace=True, board=board_with(scene, character))


def _check_nothing_rests_on(scene: Scene, event: Event) -> None:
    """Points cannot be taken back once the character has been finished, rolled with or ruled on."""
    since = (Event.character_id == event.character_id, Event.id > event.id, ~Event.undone)
    # A player knows of their own blind roll, but must not learn of the GM's secret one.
    known = or_(Event.audience != "gm", Event.actor_id == scene.user_id)
    if queries.count(scene.session, *since, known, Event.nature.in_(("roll", "step", "ruling"))):
        raise _overtaken(event)


def deleted(scene: Scene) -> list[Character]:
    """The caller's deleted characters, the latest first."""
    own = or_(
        Character.owner_id == scene.user_id, and_(Character.owner_id.is_(None), Character.campaign_id.in_(scene.runs))
    )
    where = (Character.server_id == scene.server_id, Character.deleted_at.is_not(None), own)
    return list(reversed(queries.characters(scene.session, *where, sheets=False)))


def _named(scene: Scene, typed: str) -> Character:
    gone = deleted(scene)
    if by_id := next((one for one in gone if one.id == typed), None):
        return by_id
    try:
        return finding.character(scene, typed)
    except Refusal:
        names = matches(typed, (one.name for one in gone))
        if not names:
            raise
        return next(one for one in gone if one.name in names)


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
        .order_by(Event.id.desc())
    )
    if typed is not None:
        edits = edits.where(Character.id == _named(scene, typed).id)
    if (latest := scene.session.execute(edits.limit(1)).first()) is None:
        raise Refusal("You have no edit to undo. Rolls, gifts and a GM's changes stay: see /character history.")
    event, character = latest
    if event.kind == "spend":
        _check_nothing_rests_on(scene, event)
    shares = {character: event}
    if event.kind == "party-award":
        for share, paid in scene.session.execute(edits.where(Event.kind == event.kind, Event.at == event.at)):
            shares.setdefault(paid, share)
    return _undone(scene, [(share, paid) for paid, share in shares.items()])


def _rolls(scene: Scene, character: Character) -> ColumnElement[bool]:
    """What was rolled under another GM stands, or a player could take it to a campaign of their own."""
    ours = or_(Event.campaign_id == character.campaign_id, Event.campaign_id.is_(None))
    return and_(visible_to(scene, character), ours, Event.nature == "roll", ~Event.undone)


@reads
def offer_rolls(scene: Scene, typed: str | None) -> Reply:
    character = finding.character(scene, typed, Right.FRONT)
    if not may(scene, character, Right.GM):
        raise Refusal("What is rolled stays rolled, unless the character's GM undoes it. Ask them.")
    lasting_first = (Event.kind.in_(_LASTING_ROLLS).desc(), Event.id.desc())
    rolls = scene.session.scalars(select(Event).where(_rolls(scene, character)).order_by(*lasting_first).limit(25))
    choices = tuple(
        Choice(e.summary.removeprefix(character.name).strip(": ") or e.kind, e.key, f"{e.at:%d %b, %H:%M} UTC")
        for e in rolls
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
    return _undone(scene, [(event, character)])
