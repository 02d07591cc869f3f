"""Erasing history, when a campaign is deleted or a person asks to be forgotten."""

from sqlalchemy import ColumnElement, and_, delete, or_, select, update
from sqlalchemy.orm import Session

from bot.events import kinds_of
from bot.events.base import Revealed
from bot.events.play import DiceRolled, TableRolled
from bot.storage.models import Character, Event
from rules.words.messages import english

Which = ColumnElement[bool]


def drop(session: Session, which: Which) -> None:
    session.execute(delete(Event).where(which))


def drop_the_campaigns_part(session: Session, which: Which) -> None:
    """What a player could read of their character's history stays with the character."""
    players = select(Character.id).where(Character.id == Event.character_id, Character.owner_id.is_not(None))
    drop(session, and_(which, or_(Event.audience == "gm", ~players.exists())))
    session.execute(update(Event).where(which).values(campaign_id=None, adventure_id=None))


def drop_the_actor(session: Session, which: Which) -> None:
    """Plain rolls go whole, as they hold the labels that the person typed. A GM may have revealed some."""
    plain = and_(which, Event.kind.in_(kinds_of(DiceRolled, TableRolled)))
    secret = session.execute(select(Event.campaign_id, Event.facts).where(plain, Event.audience == "gm")).all()
    theirs = {english(roll.facts.told) for roll in secret}
    reveals = select(Event.id, Event.facts).where(
        Event.kind == Revealed.kind, Event.campaign_id.in_({roll.campaign_id for roll in secret})
    )
    retold = [event.id for event in session.execute(reveals) if english(event.facts.told) in theirs]
    drop(session, or_(plain, Event.id.in_(retold)))
    session.execute(update(Event).where(which).values(actor_id=None))
