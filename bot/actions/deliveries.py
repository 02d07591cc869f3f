"""The DMs owed to GMs. They are stored with the roll, and sent at least once."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlalchemy import delete, select, update
from sqlalchemy.orm import Session

from bot.actions.briefings import briefing
from bot.actions.ledger import LEASE
from bot.actions.party import seat_offers
from bot.actions.scene import Caller, Scene
from bot.results import Notice, Offer, Result
from bot.storage.models import Adventure, Campaign, Character, Delivery, Event, GameMaster
from rules.dice import Die

MOST_ATTEMPTS = 6


@dataclass(frozen=True, slots=True)
class Letter:
    user_id: int
    server_id: int
    attempts: int
    result: Result


def _about(session: Session, event: Event, campaign: Campaign) -> Notice:
    character = session.get(Character, event.character_id) if event.character_id else None
    offers = [Offer("Reveal to the table", "reveal", (campaign.id, event.key))] if event.reveal else []
    if character and event.kind == "ask":
        offers += [Offer("Grant it", "grant", (character.id,), "main"), Offer("Say no", "deny-trade", (character.id,))]
    if character and event.kind == "join":
        offers += [*seat_offers(character), Offer("See the back", "back", (character.id,))]
    actor = event.actor_id if event.kind in ("dice", "table", "gm") else None
    return Notice(event.summary, next=campaign.name, offers=tuple(offers), tone="secret", about=actor)


def write_letter(session: Session, delivery_id: str, die: Die, now: datetime) -> Letter | None:
    """Nothing, if the delivery has been settled or its addressee is no longer a GM."""
    delivery = session.get(Delivery, delivery_id)
    if delivery is None or session.get(GameMaster, (delivery.campaign_id, delivery.user_id)) is None:
        return None
    campaign = session.get_one(Campaign, delivery.campaign_id)
    scene = Scene(session, Caller(delivery.user_id, campaign.server_id), die, now)
    if delivery.event is not None:
        result: Result = _about(session, delivery.event, campaign)
    else:
        result = briefing(scene, session.get_one(Adventure, delivery.adventure_id))
    return Letter(delivery.user_id, campaign.server_id, delivery.attempts, result)


def any_due(session: Session, now: datetime) -> bool:
    return session.scalar(select(Delivery.id).where(Delivery.due_at <= now).limit(1)) is not None


def claim_next(session: Session, now: datetime) -> str | None:
    """Take over a delivery whose lease has run out. It goes to one process only."""
    session.execute(delete(Delivery).where(Delivery.due_at <= now, Delivery.attempts >= MOST_ATTEMPTS))
    due = select(Delivery).where(Delivery.due_at <= now).order_by(Delivery.due_at).limit(1)
    if (delivery := session.scalar(due.with_for_update(skip_locked=True))) is None:
        return None
    delivery.due_at, delivery.attempts = now + LEASE, delivery.attempts + 1
    return delivery.id


def release_all(session: Session, now: datetime) -> None:
    """After a restart of the only process, nobody holds a lease."""
    session.execute(update(Delivery).values(due_at=now))


def retry_later(session: Session, delivery_id: str, attempts: int, now: datetime) -> None:
    wait = timedelta(seconds=10 * 3 ** (attempts - 1))
    session.execute(update(Delivery).where(Delivery.id == delivery_id).values(due_at=now + wait))


def settle(session: Session, delivery_id: str) -> None:
    session.execute(delete(Delivery).where(Delivery.id == delivery_id))
