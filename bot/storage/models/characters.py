"""Characters and their portraits."""

from datetime import datetime
from typing import TYPE_CHECKING, Literal

from sqlalchemy import (
    Index,
    exists,
    false,
)
from sqlalchemy.orm import Mapped, column_property, mapped_column, relationship

from bot.storage.columns import Validated
from bot.storage.models.base import Base, Identified, part_of, points_to, word
from bot.storage.models.campaigns import Campaign
from rules.games import AnySheet, Kind
from rules.story.people import Persona

Status = Literal["draft", "finished", "retired", "dead"]


Seat = Literal["waiting", "playing", "benched"]


TradeRequest = Literal["asked", "denied"]


LIVING: tuple[Status, ...] = ("draft", "finished")


class Character(Identified):
    __tablename__ = "characters"
    __table_args__ = (Index(None, "server_id", "number"), Index(None, "owner_id", "server_id"))

    server_id: Mapped[int] = part_of("servers", index=False)
    # The order of creation. It is never shown.
    number: Mapped[int]
    # A GM's character has no owner: it belongs to whoever runs its campaign.
    owner_id: Mapped[int | None]
    created_by: Mapped[int | None]
    name: Mapped[str]
    kind: Mapped[Kind] = word()
    status: Mapped[Status] = word()
    # Whether the table may see the front: a player's character once finished, a GM's once shown.
    public: Mapped[bool]
    # A GM's character whose name, face, poster and state of health the table knows, even if not the front.
    named: Mapped[bool] = mapped_column(default=False, server_default=false())
    persona: Mapped[Persona | None] = mapped_column(Validated(Persona))
    # A foe who was made for a fight, and whom nobody has kept.
    extra: Mapped[bool] = mapped_column(default=False, server_default=false())
    # A GM's character whom the story is done with, and who is in no list or suggestion.
    offstage: Mapped[bool] = mapped_column(default=False, server_default=false())
    typed_in: Mapped[bool] = mapped_column(default=False)
    imported: Mapped[bool] = mapped_column(default=False)
    # Of a player's living characters in one place, the highest is the active one.
    chosen: Mapped[int] = mapped_column(default=0)
    deleted_at: Mapped[datetime | None] = mapped_column(index=True)

    campaign_id: Mapped[str | None] = points_to("campaigns")
    seat: Mapped[Seat | None] = word()
    exposed: Mapped[bool] = mapped_column(default=False)
    # What the campaign's GM has been asked, or has answered, about a bounty hunter's past.
    trade_request: Mapped[TradeRequest | None] = word()

    sheet: Mapped[AnySheet] = mapped_column(Validated(AnySheet))

    campaign: Mapped[Campaign | None] = relationship()
    if TYPE_CHECKING:
        had_portrait: Mapped[bool]

    @property
    def living(self) -> bool:
        return self.status in LIVING and self.deleted_at is None

    @property
    def seen(self) -> bool:
        return self.public or self.named

    @property
    def draft(self) -> bool:
        return self.status == "draft"

    @property
    def npc(self) -> bool:
        return self.owner_id is None

    @property
    def plays_in(self) -> Campaign | None:
        """The campaign whose rules apply. One that has yet to admit the character does not count."""
        return None if self.seat == "waiting" else self.campaign


class Portrait(Base):
    __tablename__ = "portraits"

    character_id: Mapped[str] = part_of("characters", primary_key=True, index=False)
    picture: Mapped[bytes]


# Read with the character, since most have none and asking apart would be a second query for each sheet.
Character.had_portrait = column_property(exists().where(Portrait.character_id == Character.id), expire_on_flush=False)
