"""What people write down about a campaign."""

from datetime import datetime

from sqlalchemy.orm import Mapped, mapped_column, relationship

from bot.storage.columns import Validated
from bot.storage.models.base import Identified, part_of, points_to
from bot.storage.models.campaigns import Campaign
from bot.storage.models.characters import Character
from rules.story.newspaper import Letter
from rules.words.names import fold, key_of, spellings
from rules.words.stock import Word


class Note(Identified):
    __tablename__ = "notes"

    campaign_id: Mapped[str] = part_of("campaigns")
    # The order of writing. It is never shown.
    number: Mapped[int]
    author_id: Mapped[int] = mapped_column(index=True)
    # Then it stays with the campaign's GMs, whoever they become.
    by_a_gm: Mapped[bool]
    written_at: Mapped[datetime]
    text: Mapped[str]
    # A place, a character's name as it was, or anything else.
    subject: Mapped[Word | None] = mapped_column(Validated(Word))
    character_id: Mapped[str | None] = points_to("characters")
    # None while only its writer and the GMs can see it.
    shared_at: Mapped[datetime | None]
    # The adventure that was running then.
    shared_in: Mapped[str | None] = points_to("adventures")
    # What that adventure's newspaper has of it.
    printed: Mapped[Letter | None] = mapped_column(Validated(Letter))
    # These two come from `search_columns`.
    subject_key: Mapped[str | None]
    searchable: Mapped[str]

    campaign: Mapped[Campaign] = relationship()
    character: Mapped[Character | None] = relationship()


def as_searched(text: str) -> str:
    """Without case, accents or colons. A search travels in a button, where a colon parts the fields."""
    return fold(text.replace(":", " "))


def search_columns(subject: Word | None, text: str) -> dict[str, str | None]:
    """The columns by which a note is found."""
    if subject is None:
        return {"subject_key": None, "searchable": as_searched(text)}
    return {"subject_key": key_of(subject), "searchable": as_searched(" ".join([*sorted(spellings(subject)), text]))}
