"""The characters that players kept when a campaign was deleted. Its import takes them back, and makes no twins.

Anyone can write a file, so this is only for the GM who deleted the campaign, and for those who joined no other.
"""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Self

from sqlalchemy import delete, func, insert, select
from sqlalchemy.orm import Session, aliased

from bot.actions.base.context import Context
from bot.actions.saving.recording import record
from bot.events.transfer import LeftOver, TakenBack
from bot.storage.exports.campaign_shapes import SeatedData
from bot.storage.exports.shapes import EventData
from bot.storage.models import Campaign, Character, Event
from rules.words.errors import Refusal
from rules.words.messages import say


@dataclass
class _Returning:
    """A leftover as the file has it."""

    character: SeatedData
    # How many of its own events the file holds, and the time of the last.
    events: int = 0
    latest: datetime | None = None


def _deletions(context: Context, campaign_name: str) -> list[tuple[Character, LeftOver, int]]:
    """Each character that the caller may take back, with the event of the deletion and that event's id."""
    later = aliased(Event)
    moved_on = select(later.id).where(
        later.character_id == Event.character_id,
        later.id > Event.id,
        later.campaign_id.is_not(None) | (later.kind == LeftOver.kind),
    )
    rows = context.session.execute(
        select(Character, Event.facts, Event.id)
        .join(Event, Event.character_id == Character.id)
        .where(Character.server_id == context.server_id, Character.campaign_id.is_(None))
        .where(Character.deleted_at.is_(None), Event.kind == LeftOver.kind, Event.actor_id == context.user_id)
        .where(~moved_on.exists())
        .order_by(Character.number)
    )
    return [
        (character, facts, event_id)
        for character, facts, event_id in rows
        if isinstance(facts, LeftOver) and facts.by_its_gm and facts.campaign == campaign_name
    ]


def _merge_history(session: Session, character_id: str, returning: _Returning, deletion_id: int) -> None:
    """The file's events take the place of the leftover's copies. What happened after the export goes on after them."""
    own = (Event.character_id == character_id, Event.campaign_id.is_(None))
    last_id = session.scalar(select(func.max(Event.id)).where(*own))
    if returning.latest:
        oldest = select(Event.id).where(*own, Event.id < deletion_id, Event.at <= returning.latest).order_by(Event.id)
        session.execute(delete(Event).where(Event.id.in_(oldest.limit(returning.events))))
    columns = [column for column in Event.__table__.c if column.name != "id"]
    session.execute(insert(Event).from_select(columns, select(*columns).where(*own).order_by(Event.id)))
    session.execute(delete(Event).where(*own, Event.id <= last_id))


@dataclass
class Leftovers:
    campaign_name: str
    # The id of each that is not yet claimed, by its player, its game and the name that it had in the campaign.
    unclaimed: dict[tuple[int | None, str, str], str]
    returning: dict[str, _Returning] = field(default_factory=dict)

    @classmethod
    def of(cls, context: Context, campaign_name: str) -> Self:
        found = _deletions(context, campaign_name)
        return cls(campaign_name, {(one.owner_id, one.kind, facts.who): one.id for one, facts, _ in found})

    def claim(self, character: SeatedData) -> str | None:
        """The id of the leftover that a character of the file is, if there is one."""
        if character.deleted_at:
            return None
        leftover_id = self.unclaimed.pop((character.owner_id, character.sheet.kind, character.name), None)
        if leftover_id:
            self.returning[leftover_id] = _Returning(character.model_copy(update={"portrait": None}))
        return leftover_id

    def count(self, character_id: str, event: EventData) -> None:
        """Notes one of the file's events. Those that were the GM's alone went with the campaign."""
        if character_id in self.returning and event.audience != "gm":
            self.returning[character_id].events += 1
            self.returning[character_id].latest = event.at

    def check_unchanged(self, context: Context) -> None:
        if self.returning.keys() - {character.id for character, _, _ in _deletions(context, self.campaign_name)}:
            raise Refusal(say("One of its characters has just changed, so nothing was imported. Try again."))

    def take_back(self, context: Context, campaign: Campaign) -> None:
        """Seats each as the file has it. One that its player has changed since the deletion stays as they made it."""
        session = context.session
        for character_id, returning in self.returning.items():
            own = (Event.character_id == character_id, Event.campaign_id.is_(None))
            deletion_id = session.scalars(select(func.max(Event.id)).where(*own, Event.kind == LeftOver.kind)).one()
            changed = session.scalar(select(Event.id).where(*own, Event.id > deletion_id, Event.change.is_not(None)))
            _merge_history(session, character_id, returning, deletion_id)
            character, filed = session.get_one(Character, character_id), returning.character
            columns: dict[str, Any] = {
                "seat": filed.seat,
                "exposed": filed.exposed,
                "trade_request": filed.trade_request,
            }
            if not changed:
                columns |= {"sheet": filed.sheet, "status": filed.status, "public": filed.public}
            facts = TakenBack(who=character.name, campaign=campaign.name)
            record(context, character, facts, campaign=campaign, imported=True, **columns)
