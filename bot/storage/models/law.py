"""Those who turn up by the secret rolls, and records rolled for nobody."""

from datetime import datetime
from typing import Literal

from sqlalchemy import false
from sqlalchemy.orm import Mapped, mapped_column

from bot.storage.columns import Validated
from bot.storage.models.base import Identified, part_of, points_to, word
from rules.core.record import Record
from rules.law.people import Person
from rules.law.pursuit import Reason

Keeper = Literal["roller", "gm"]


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
    # Named by a roll for the next adventure, which has since stopped bringing them.
    called_off: Mapped[bool] = mapped_column(default=False, server_default=false())
    npc_id: Mapped[str | None] = points_to("characters")


class Stranger(Identified):
    """A wanted record that was rolled for nobody, while its buttons last."""

    __tablename__ = "strangers"

    user_id: Mapped[int] = mapped_column(index=True)
    record: Mapped[Record] = mapped_column(Validated(Record))
    # Whoever rolled it can keep it once, and so can the GMs.
    kept_by: Mapped[list[Keeper]] = mapped_column(Validated(list[Keeper]), default=list)
    created_at: Mapped[datetime]
