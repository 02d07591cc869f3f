"""A campaign's rows to its file, and back. What travels is declared in `campaign_shapes`."""

from collections.abc import Iterator, Sequence
from typing import Any

from sqlalchemy import func, select
from sqlalchemy.orm import Session

from bot import limits
from bot.storage import queries
from bot.storage.columns import new_id
from bot.storage.exports import files
from bot.storage.exports.campaign_shapes import CAMPAIGN_LISTS, CampaignHeading, Row
from bot.storage.exports.links import Ids, Positions
from bot.storage.models import Campaign, Character


def _rows(session: Session, shape: type[Row], campaign: Campaign, positions: Positions) -> Iterator[Row]:
    for stored in queries.streamed(session, shape.query(campaign.id)):
        yield shape.of(session, stored, positions)


def exported(session: Session, campaign: Campaign, name: str) -> list[files.File]:
    positions: Positions = {one: shape.positions(session, campaign.id) for one, shape in CAMPAIGN_LISTS.items()}
    lists = {one: _rows(session, shape, campaign, positions) for one, shape in CAMPAIGN_LISTS.items()}
    return files.packed_in_parts(CampaignHeading.of(session, campaign, positions), lists, name)


def fits_an_import(session: Session, campaign: Campaign, parts: Sequence[files.File]) -> bool:
    counts = {
        name: session.scalars(select(func.count()).select_from(shape.query(campaign.id).subquery())).one()
        for name, shape in CAMPAIGN_LISTS.items()
    }
    return (
        queries.count(session, Character.campaign_id == campaign.id, queries.COUNTS_TOWARD_LIMITS)
        <= limits.CHARACTERS_MADE
        and counts["characters"] <= limits.IMPORT_CHARACTERS
        and max(counts.values()) <= limits.IMPORT_ROWS
        and sum(map(files.unpacked_size, parts)) <= limits.IMPORT_BYTES
    )


class CampaignFile:
    """A campaign's file, or all its parts, opened. Its rows are checked as they are read."""

    def __init__(self, uploads: Sequence[bytes]) -> None:
        file = files.unpacked(uploads, "tinstar campaign")
        for name, shape in CAMPAIGN_LISTS.items():
            if shape.optional:
                file.setdefault(name, [])
        self._lists = {name: files.take_list(file, name) for name in CAMPAIGN_LISTS}
        self.heading = files.validated(CampaignHeading, file)
        self.ids = Ids({name: [new_id() for _ in rows] for name, rows in self._lists.items()})

    def rows(self, name: str) -> Iterator[tuple[int, Any]]:
        """Each row of a list with its position. The file lets go of them, so this can be done once."""
        shape: type[Row] = CAMPAIGN_LISTS[name]
        for position, data in enumerate(self._lists.pop(name)):
            yield position, files.validated(shape, data, f"{name}.{position}")
