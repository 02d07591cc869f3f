"""What happened, and the DMs that are owed about it."""

from datetime import datetime

from sqlalchemy import (
    BigInteger,
    Integer,
)
from sqlalchemy.orm import Mapped, mapped_column, relationship

from bot.events import AnyFacts, Audience, Facts, Nature
from bot.storage.columns import Validated
from bot.storage.models.base import Base, Identified, part_of, points_to, word
from rules.core.differences import Difference


class Event(Base):
    __tablename__ = "events"

    id: Mapped[int] = mapped_column(BigInteger().with_variant(Integer, "sqlite"), primary_key=True)
    # For buttons, in place of the id.
    key: Mapped[str]
    campaign_id: Mapped[str | None] = points_to("campaigns")
    character_id: Mapped[str | None] = part_of("characters")
    adventure_id: Mapped[str | None] = points_to("adventures")
    actor_id: Mapped[int | None] = mapped_column(index=True)
    at: Mapped[datetime]
    kind: Mapped[str]
    nature: Mapped[Nature] = word()
    audience: Mapped[Audience] = word()
    # The only part that is ever shown, so it holds nothing beyond its audience.
    facts: Mapped[Facts] = mapped_column(Validated(AnyFacts))
    change: Mapped[Difference | None] = mapped_column(Validated(Difference), deferred=True)
    # What the table is told if a GM reveals this secret roll.
    reveal: Mapped[Facts | None] = mapped_column(Validated(AnyFacts))
    # Shared by the events that are undone all at once or not at all.
    group_key: Mapped[str | None] = mapped_column(index=True)
    # For a reveal, the key of the roll that it shows.
    roll_key: Mapped[str | None]
    undone: Mapped[bool] = mapped_column(default=False)


class Delivery(Identified):
    """A DM that is owed to a GM or a player: a briefing or an event. The row goes when it is sent or given up."""

    __tablename__ = "deliveries"

    campaign_id: Mapped[str] = part_of("campaigns")
    user_id: Mapped[int]
    adventure_id: Mapped[str | None] = part_of("adventures")
    event_id: Mapped[int | None] = part_of("events")
    attempts: Mapped[int] = mapped_column(default=1)
    # Until then it belongs to whichever process is sending it.
    due_at: Mapped[datetime]

    event: Mapped[Event | None] = relationship()
