"""The secret rolls, those who turn up by them, and records rolled for nobody."""

from datetime import datetime
from typing import Literal

from sqlalchemy import (
    UniqueConstraint,
    false,
)
from sqlalchemy.orm import Mapped, mapped_column, relationship

from bot.storage.columns import Validated
from bot.storage.models.base import Identified, part_of, points_to, word
from bot.storage.models.characters import Character
from rules.core.record import Record
from rules.law.people import Person
from rules.law.pursuit import Reason

Keeper = Literal["roller", "gm"]


class SecretRoll(Identified):
    __tablename__ = "secret_rolls"
    __table_args__ = (UniqueConstraint("adventure_id", "character_id", "kind"),)

    adventure_id: Mapped[str] = part_of("adventures", index=False)
    character_id: Mapped[str] = part_of("characters")
    kind: Mapped[Literal["pursuit", "acquaintance"]] = word()
    reason: Mapped[Reason] = word()
    chance: Mapped[int]
    face: Mapped[int]
    # Which of the character's wanted records it was rolled for.
    record: Mapped[int]
    # Who was to turn up, by id, as the account stood while the adventure was open.
    visitors: Mapped[list[str]] = mapped_column(Validated(list[str]))

    character: Mapped[Character] = relationship()

    @property
    def brought_a_hunter(self) -> bool:
        return self.reason == "replacement" and self.face <= self.chance


class Visitor(Identified):
    """A hunter in the GM's account, or an old acquaintance."""

    __tablename__ = "visitors"

    campaign_id: Mapped[str] = part_of("campaigns")
    character_id: Mapped[str] = part_of("characters")
    number: Mapped[int]
    reason: Mapped[Reason] = word()
    record: Mapped[int]
    person: Mapped[Person] = mapped_column(Validated(Person))
    gone: Mapped[bool] = mapped_column(default=False)
    # Whether it was dying that took them off the trail, so that coming back to life returns them to it.
    died: Mapped[bool] = mapped_column(default=False, server_default=false())
    # The key of the event by which a GM sent fresh hunters after this one was gone.
    replaced_by: Mapped[str | None]
    npc_id: Mapped[str | None] = points_to("characters")


class Stranger(Identified):
    """A wanted record that was rolled for nobody, while its buttons last."""

    __tablename__ = "strangers"

    user_id: Mapped[int] = mapped_column(index=True)
    record: Mapped[Record] = mapped_column(Validated(Record))
    # Whoever rolled it can keep it once, and so can the GMs.
    kept_by: Mapped[list[Keeper]] = mapped_column(Validated(list[Keeper]), default=list)
    created_at: Mapped[datetime]
