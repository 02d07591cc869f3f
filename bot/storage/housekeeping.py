"""Forgetting what is no longer needed."""

from collections.abc import Collection, Sequence
from datetime import datetime, timedelta

from sqlalchemy import ColumnElement, Row, delete, select, update
from sqlalchemy.orm import Session

from bot import limits
from bot.storage.models import Board, Campaign, Character, Event, Link, Pending, Receipt, Server, Stranger
from bot.storage.uptime import running_time

# Discord's own interaction tokens last 15 minutes.
_RECEIPTS_FOR = timedelta(hours=1)


def servers(session: Session) -> dict[int, bool]:
    """Each stored server, and whether the bot was last known to be on it."""
    return {row.id: row.removed_at is None for row in session.execute(select(Server.id, Server.removed_at))}


def mark_removed(session: Session, server_ids: Collection[int], when: datetime | None) -> None:
    """Start the countdown to deletion afresh or, with no time, call it off."""
    for server_id in sorted(server_ids):
        session.execute(update(Server).where(Server.id == server_id).values(removed_at=when))


def linked_channels(session: Session) -> Sequence[Row[int, int]]:
    """Each with its server first. A post that is linked by itself is left out: once archived, it is in no list."""
    query = select(Campaign.server_id, Link.channel_id).join(Campaign.links)
    return session.execute(query.where(Link.thread_id.is_distinct_from(Link.channel_id))).all()


def forget_channel(session: Session, channel_id: int, *, in_text_channel: bool = False) -> None:
    """A channel, thread or post is gone. A forum takes no messages, so its link goes with the post that took its news.

    A text channel's link is kept, if the caller knows that the thread was in one.
    """
    session.execute(delete(Link).where(Link.channel_id == channel_id))
    posting_there = update(Link).values(thread_id=None) if in_text_channel else delete(Link)
    session.execute(posting_there.where(Link.thread_id == channel_id))
    session.execute(update(Board).where(Board.channel_id == channel_id).values(message_id=None))


def long_gone(session: Session, now: datetime, *conditions: ColumnElement[bool]) -> list[int]:
    """The servers whose countdown has run out. Time when the bot was off does not count."""
    removed = session.scalars(select(Server).where(Server.removed_at < now - limits.GRACE, *conditions)).all()
    return [
        server.id
        for server in removed
        if server.removed_at and running_time(session, server.id, server.removed_at, now) > limits.GRACE
    ]


def erase_server(session: Session, server_id: int, now: datetime) -> bool:
    """Erase it unless it has invited the bot back, or used it, since it was listed. Returns whether it did."""
    if not long_gone(session, now, Server.id == server_id):
        return False
    # Events outlive their campaign for a character's sake, so those with no character would be left behind.
    theirs = select(Campaign.id).where(Campaign.server_id == server_id)
    session.execute(delete(Event).where(Event.campaign_id.in_(theirs)))
    session.execute(delete(Server).where(Server.id == server_id))
    return True


def sweep(session: Session, now: datetime) -> None:
    long_ago = now - limits.GRACE
    # What a GM's character did is part of the campaign's logs, and outlives its sheet.
    removed = select(Character.id).where(Character.deleted_at < long_ago, Character.owner_id.is_(None))
    session.execute(update(Event).where(Event.character_id.in_(removed)).values(character_id=None, change=None))
    session.execute(delete(Character).where(Character.deleted_at < long_ago))
    session.execute(delete(Board).where(Board.created_at < long_ago, ~Board.open | (Board.kind == "call")))
    session.execute(delete(Pending).where(Pending.created_at < now - limits.PENDING_FOR))
    session.execute(delete(Stranger).where(Stranger.created_at < now - limits.PENDING_FOR))
    session.execute(delete(Receipt).where(Receipt.at < now - _RECEIPTS_FOR))
