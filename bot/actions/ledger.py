"""Every change to a character goes through here, and leaves an event."""

from collections.abc import Iterable
from datetime import timedelta
from typing import Any

from sqlalchemy import bindparam, select

from bot.actions.scene import Scene
from bot.storage.columns import new_id
from bot.storage.models import Adventure, Audience, Campaign, Character, Delivery, Event, Nature
from rules.kinds import AnySheet

# How long a process has to send a DM before another may try.
LEASE = timedelta(seconds=60)
UNDOABLE_COLUMNS = ("name", "status", "exposed")

_RUNNING = select(Adventure.id).where(Adventure.campaign_id == bindparam("of"), Adventure.phase == "running")
_INSERT_EVENT = Event.metadata.tables["events"].insert().values(adventure_id=_RUNNING.scalar_subquery())


def note(
    scene: Scene,
    subject: Character | Campaign,
    kind: str,
    summary: str,
    audience: Audience,
    nature: Nature = "note",
    *,
    tell_gms: bool = False,
    **more: Any,
) -> str:
    """Record what happened, and return its key. GMs other than the caller can be owed a DM about it."""
    character = subject if isinstance(subject, Character) else None
    campaign = subject if isinstance(subject, Campaign) else subject.campaign
    if character and character.seat == "waiting" and kind != "join":
        campaign = None
    scene.session.flush()
    key, campaign_id = new_id(), campaign.id if campaign else None
    row = {
        "key": key,
        "of": campaign_id,
        "campaign_id": campaign_id,
        "character_id": character.id if character else None,
        "actor_id": scene.user_id,
        "at": scene.now,
        "kind": kind,
        "nature": nature,
        "audience": audience,
        "summary": summary,
    }
    inserted = scene.session.connection().execute(_INSERT_EVENT, row | more).inserted_primary_key
    if tell_gms and campaign and inserted:
        owe(scene, campaign, [gm.user_id for gm in campaign.gms if gm.user_id != scene.user_id], event_id=inserted[0])
    return key


def owe(scene: Scene, campaign: Campaign, user_ids: Iterable[int], **about: str | int) -> None:
    for user_id in user_ids:
        delivery = Delivery(campaign_id=campaign.id, user_id=user_id, due_at=scene.now + LEASE, **about)
        scene.session.add(delivery)
        scene.deliveries.append(delivery.id)


def seen_by(character: Character) -> Audience:
    """The audience for something on the front of the sheet."""
    return "table" if character.on_table else "owner"


def change(
    scene: Scene,
    character: Character,
    kind: str,
    summary: str,
    audience: Audience,
    nature: Nature = "edit",
    *,
    sheet: AnySheet | None = None,
    tell_gms: bool = False,
    **columns: Any,
) -> None:
    """Change the sheet and any columns, keeping what differs so that it can be undone."""
    before = {name: getattr(character, name) for name in columns if name in UNDOABLE_COLUMNS}
    after = {name: columns[name] for name in before}
    if sheet is not None:
        differing = {name for name, value in sheet if value != getattr(character.sheet, name)}
        before["sheet"] = character.sheet.model_dump(mode="json", include=differing)
        after["sheet"] = sheet.model_dump(mode="json", include=differing)
        character.sheet = sheet
    for name, value in columns.items():
        setattr(character, name, value)
    note(scene, character, kind, summary, audience, nature, tell_gms=tell_gms, before=before, after=after)
