"""The public messages that are kept up to date."""

from datetime import datetime
from typing import Literal

from sqlalchemy import Index, exists
from sqlalchemy.orm import Mapped, column_property, mapped_column, relationship

from bot.storage.columns import Validated
from bot.storage.models.base import Identified, part_of, word
from bot.storage.models.campaigns import Campaign
from rules.core.calls import Call
from rules.fights.shootout import Shootout
from rules.words.values import Frozen


class Wait(Frozen):
    """A board's wait for one turn, or for the answers to a call."""

    # The shootout's count of turns.
    step: int
    since: datetime
    stage: Literal["plays itself", "waiting", "nudged"]


class Board(Identified):
    """A public message that is kept up to date: a called roll or a shootout."""

    __tablename__ = "boards"
    __table_args__ = (Index(None, "campaign_id", "open"),)

    campaign_id: Mapped[str] = part_of("campaigns", index=False)
    kind: Mapped[Literal["call", "shootout"]] = word()
    state: Mapped[Call | Shootout] = mapped_column(Validated(Call | Shootout))
    open: Mapped[bool] = mapped_column(default=True)
    created_at: Mapped[datetime]
    channel_id: Mapped[int]
    message_id: Mapped[int | None]
    nudged_at: Mapped[datetime | None]
    wait: Mapped[Wait | None] = mapped_column(Validated(Wait))
    # When to look at the wait next. It is moved on if the bot turns out to have been off meanwhile.
    due_at: Mapped[datetime | None] = mapped_column(index=True)
    # How often a write has drawn it, so that whoever shows one drawing can tell whether there is a later one.
    drawings: Mapped[int] = mapped_column(default=0, server_default="0")

    campaign: Mapped[Campaign] = relationship()

    @property
    def call(self) -> Call:
        assert isinstance(self.state, Call)
        return self.state

    @property
    def shootout(self) -> Shootout:
        assert isinstance(self.state, Shootout)
        return self.state


# Read with the campaign, since most checks answer no call and asking apart would be one more query for each.
Campaign.had_open_call = column_property(
    exists().where(Board.campaign_id == Campaign.id, Board.kind == "call", Board.open).correlate_except(Board),
    expire_on_flush=False,
)
