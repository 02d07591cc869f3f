"""Erasing history, when a campaign is deleted or a person asks to be forgotten."""

from collections.abc import Sequence

from sqlalchemy import delete, or_, select, update
from sqlalchemy.orm import Session

from bot.events import kinds_of
from bot.events.base import Revealed
from bot.events.play import DiceRolled, TableRolled
from bot.storage.models import Character, Event


def forget_campaign(session: Session, campaign_id: str) -> None:
    """What a player could read of their character's history stays with the character."""
    its_own = Event.campaign_id == campaign_id
    players = select(Character.id).where(Character.id == Event.character_id, Character.owner_id.is_not(None))
    connection = session.connection()
    connection.execute(delete(Event).where(its_own, or_(Event.audience == "gm", ~players.exists())))
    connection.execute(update(Event).where(its_own).values(campaign_id=None, adventure_id=None))


def forget_actor(session: Session, user_id: int) -> None:
    """Plain rolls go whole, as they hold the labels that the person typed, and so do the reveals of them."""
    plain = (Event.actor_id == user_id, Event.kind.in_(kinds_of(DiceRolled, TableRolled)))
    secret = (*plain, Event.audience == "gm")
    reveals = (
        Event.campaign_id.in_(select(Event.campaign_id).where(*secret).correlate(None)),
        Event.kind == Revealed.kind,
        Event.roll_key.in_(select(Event.key).where(*secret).correlate(None)),
    )
    connection = session.connection()
    connection.execute(delete(Event).where(*reveals))
    connection.execute(delete(Event).where(*plain))
    connection.execute(update(Event).where(Event.actor_id == user_id).values(actor_id=None))


def erase_npcs(session: Session, character_ids: Sequence[str]) -> None:
    """What a GM's character did is part of the campaign's logs, and outlives its sheet."""
    if character_ids:
        session.execute(
            update(Event).where(Event.character_id.in_(character_ids)).values(character_id=None, change=None)
        )
        session.execute(delete(Character).where(Character.id.in_(character_ids)))
