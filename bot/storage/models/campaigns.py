"""A campaign, with its GMs, channels and adventures."""

from datetime import datetime
from typing import TYPE_CHECKING, Literal

from sqlalchemy import (
    Index,
    String,
    UniqueConstraint,
    exists,
    text,
)
from sqlalchemy.orm import Mapped, column_property, mapped_column, relationship

from bot.events.campaigns import USUAL_HOURS, Pace, heading
from bot.storage.columns import Validated
from bot.storage.models.base import Base, Identified, part_of, word
from bot.tablefiles.upload import Upload
from rules.campaign import Changes
from rules.games import Kind
from rules.law.pursuit import SecretRoll
from rules.law.whereabouts import Whereabouts
from rules.story.leads import Lead
from rules.story.newspaper import Edition
from rules.words.messages import Text as Words

Games = Literal["both", Kind]


Phase = Literal["upcoming", "running", "ended"]


class Campaign(Identified):
    __tablename__ = "campaigns"

    server_id: Mapped[int] = part_of("servers")
    name: Mapped[str]
    created_by: Mapped[int | None]
    d20_ties_pass: Mapped[bool] = mapped_column(default=False)
    games: Mapped[Games] = mapped_column(String(20), default="both")
    language: Mapped[str] = mapped_column(String(20), default="en", server_default="en")
    pace: Mapped[Pace] = mapped_column(String(20), default="live", server_default="live")
    # By post, how long a turn or a call waits.
    hours: Mapped[int] = mapped_column(default=USUAL_HOURS, server_default=str(USUAL_HOURS))
    changes: Mapped[Changes | None] = mapped_column(Validated(Changes), deferred=True)
    # New with every change of tables, so that any process can tell whether its copy of the rules is current.
    edition: Mapped[str | None]
    whereabouts: Mapped[Whereabouts | None] = mapped_column(Validated(Whereabouts))

    gms: Mapped[list["GameMaster"]] = relationship(
        cascade="all, delete-orphan", passive_deletes=True, order_by="GameMaster.user_id"
    )
    links: Mapped[list["Link"]] = relationship(
        cascade="all, delete-orphan", passive_deletes=True, order_by="Link.number"
    )
    if TYPE_CHECKING:
        had_upcoming_adventure: Mapped[bool]
        had_open_call: Mapped[bool]


class GameMaster(Base):
    __tablename__ = "game_masters"

    campaign_id: Mapped[str] = part_of("campaigns", primary_key=True, index=False)
    user_id: Mapped[int] = mapped_column(primary_key=True, index=True)


class Link(Base):
    """A channel, forum post or private thread that belongs to a campaign. The first gets the campaign's news."""

    __tablename__ = "links"

    channel_id: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    campaign_id: Mapped[str] = part_of("campaigns")
    number: Mapped[int]
    # A forum takes no messages, so its news goes to the post in which it was linked.
    thread_id: Mapped[int | None]

    @property
    def news_id(self) -> int:
        return self.thread_id or self.channel_id


class Adventure(Identified):
    __tablename__ = "adventures"
    __table_args__ = (
        UniqueConstraint("campaign_id", "number"),
        # A query whose phase is a parameter cannot use the partial index.
        Index(None, "phase", "campaign_id"),
        Index(
            None,
            "campaign_id",
            "phase",
            unique=True,
            sqlite_where=text("phase != 'ended'"),
            postgresql_where=text("phase != 'ended'"),
        ),
    )

    campaign_id: Mapped[str] = part_of("campaigns", index=False)
    number: Mapped[int]
    title: Mapped[str | None]
    phase: Mapped[Phase] = word()
    prepared_at: Mapped[datetime]
    revealed: Mapped[bool] = mapped_column(default=False)
    # The start fixes them, and the end adds what became of them.
    rolls: Mapped[tuple[SecretRoll, ...]] = mapped_column(
        Validated(tuple[SecretRoll, ...]), server_default="[]", deferred=True
    )
    # The start fixes these too.
    leads: Mapped[tuple[Lead, ...]] = mapped_column(Validated(tuple[Lead, ...]), server_default="[]", deferred=True)
    # None until it ends.
    newspaper: Mapped[Edition | None] = mapped_column(Validated(Edition), deferred=True)

    campaign: Mapped[Campaign] = relationship()

    @property
    def heading(self) -> Words:
        return heading(self.number, self.title)


# Read with the campaign, since every write must know and asking apart would be one more query.
Campaign.had_upcoming_adventure = column_property(
    exists().where(Adventure.campaign_id == Campaign.id, Adventure.phase == "upcoming").correlate_except(Adventure),
    expire_on_flush=False,
)


class Pending(Identified):
    """Something that waits for one person's click: an appointment, an import or the undoing of a pack."""

    __tablename__ = "pending"
    __table_args__ = (UniqueConstraint("campaign_id", "user_id", "kind"),)

    campaign_id: Mapped[str] = part_of("campaigns", index=False)
    user_id: Mapped[int]
    kind: Mapped[Literal["appointment", "import", "pack", "before a pack"]] = word()
    # The GM on whose word an appointment stands.
    offered_by: Mapped[int | None]
    details: Mapped[Upload | None] = mapped_column(Validated(Upload))
    created_at: Mapped[datetime]

    campaign: Mapped[Campaign] = relationship()
