"""The tracks that a GM keeps for a campaign."""

from sqlalchemy.orm import Mapped, mapped_column, relationship

from bot.storage.columns import Validated
from bot.storage.models.base import Identified, part_of
from bot.storage.models.campaigns import Campaign
from rules.core.clocks import Track


class Clock(Identified):
    __tablename__ = "clocks"

    campaign_id: Mapped[str] = part_of("campaigns")
    # In the order of making.
    number: Mapped[int]
    # An open clock and a secret one can share it.
    name: Mapped[str]
    secret: Mapped[bool]
    track: Mapped[Track] = mapped_column(Validated(Track))

    campaign: Mapped[Campaign] = relationship()
