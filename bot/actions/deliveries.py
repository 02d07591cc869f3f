"""The DMs owed. They are stored with what they tell of, and sent at least once."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlalchemy import delete, select, update
from sqlalchemy.orm import Session

from bot.actions.base.context import Caller, Context
from bot.actions.campaigns.party import seat_moves
from bot.actions.law.briefings import briefing
from bot.actions.law.travel import arrival_ending_with
from bot.actions.saving.recording import LEASE
from bot.events import kinds_of
from bot.events.campaigns import AskedToJoin, GmsChanged
from bot.events.law import ArrivalRolled, Travelled
from bot.events.play import DiceRolled, TableRolled
from bot.events.western import TradeAsked
from bot.results import Notice, Result, clicks
from bot.results.campaigns import JoinRequest
from bot.results.controls import Button
from bot.results.mentions import user
from bot.results.subject import Subject
from bot.storage.models import (
    Adventure,
    Campaign,
    Character,
    Delivery,
    Event,
    GameMaster,
)
from rules.dice import Die
from rules.words.messages import say
from rules.words.wording import full_stop, sentences

MOST_ATTEMPTS = 6
WHERE_IT_IS_KEPT = say("It is stored, and `/gm secrets` always has it.")


@dataclass(frozen=True, slots=True)
class OwedMessage:
    user_id: int
    server_id: int
    attempts: int
    result: Result
    language: str
    subject: Subject


def _about(session: Session, event: Event, campaign: Campaign) -> Result:
    character = session.get(Character, event.character_id) if event.character_id else None
    buttons = [Button(say("Reveal to the table"), clicks.RevealRoll(campaign.id, event.key))] if event.reveal else []
    if character and event.kind == TradeAsked.kind:
        buttons.append(Button(say("Grant it"), clicks.GrantTrade(character.id), "main"))
        buttons.append(Button(say("Say no"), clicks.DenyTrade(character.id)))
    if character and event.kind == AskedToJoin.kind:
        return JoinRequest(character.id, event.facts.told, campaign.name, seat_moves(character))
    actor = user(event.actor_id) if event.kind in kinds_of(DiceRolled, TableRolled, GmsChanged) else None
    return Notice(sentences(actor, event.facts.told), next=campaign.name, controls=tuple(buttons), tone="secret")


def _for_the_player(session: Session, delivery: Delivery) -> Notice | None:
    event = delivery.event
    character = session.get(Character, event.character_id) if event and event.character_id else None
    if event is None or event.audience == "gm" or character is None or character.owner_id != delivery.user_id:
        return None
    buttons = (
        Button(say("See the back"), clicks.ShowBack(character.id)),
        Button(say("Play"), clicks.Play(character.id), "main"),
    )
    source = say("From the back of your sheet.") if event.nature == "roll" else say("From your GM.")
    return Notice(full_stop(event.facts.told), next=source, controls=buttons, tone="secret")


def compose(session: Session, delivery_id: str, die: Die, now: datetime) -> OwedMessage | None:
    """Nothing, if the delivery has been settled or its addressee may no longer know of it."""
    if (delivery := session.get(Delivery, delivery_id)) is None:
        return None
    campaign = session.get_one(Campaign, delivery.campaign_id)
    context = Context(session, Caller(delivery.user_id, campaign.server_id), die, now)
    result: Result | None
    if session.get(GameMaster, (campaign.id, delivery.user_id)) is None:
        result = _for_the_player(session, delivery)
    elif delivery.event is not None and delivery.event.kind in kinds_of(ArrivalRolled, Travelled):
        result = arrival_ending_with(context, campaign, delivery.event)
    elif delivery.event is not None:
        result = _about(session, delivery.event, campaign)
    else:
        result = briefing(context, session.get_one(Adventure, delivery.adventure_id))
    return (
        OwedMessage(
            delivery.user_id, campaign.server_id, delivery.attempts, result, campaign.language, Subject(campaign.id)
        )
        if result
        else None
    )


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
