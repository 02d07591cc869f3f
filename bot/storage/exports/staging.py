"""An import is written in short transactions under a server that does not exist, and moved in one at the end.

That server has a negative id, and counts as long removed, so housekeeping erases whatever a crash leaves on it.
"""

import pickle
import secrets
from collections.abc import Iterator
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any

from sqlalchemy import ColumnElement, delete, insert, select
from sqlalchemy.orm import Session

from bot import limits
from bot.limits import BATCH_ROWS
from bot.storage.columns import Validated, serialized
from bot.storage.models import Adventure, Base, Campaign, Character, Event, SecretRoll, Server, Visitor
from rules.words.errors import Refusal
from rules.words.messages import say

Batch = tuple[str, list[dict[str, Any]]]

_BATCH_BYTES = 300_000
# Each is validated in one stretch whenever it is read.
_LARGEST_VALUE = 2_500_000
# For a row's other columns and its place in the indexes.
_ROW_BYTES = 150
_LEFT_FOR = timedelta(hours=2)


def new_stage() -> int:
    return -1 - secrets.randbelow(2**62)


class Spool:
    """Rows that are ready to insert, in batches on disk. The worker fills it, and the bot reads it."""

    def __init__(self, path: Path) -> None:
        self.path, self.size = path, 0
        self._table, self._flushed = "", 0
        self._rows: list[dict[str, Any]] = []

    def add(self, model: type[Base], **row: Any) -> None:
        table = model.__tablename__
        if table != self._table or len(self._rows) >= BATCH_ROWS or self.size - self._flushed >= _BATCH_BYTES:
            self.flush()
        for name, value in row.items():
            if value is not None and isinstance((column := model.__table__.c[name]).type, Validated):
                row[name] = serialized(column, value)
                if len(row[name]) > _LARGEST_VALUE:
                    raise Refusal(say("Nothing was imported, as one entry in the file is larger than play can make."))
        self._table = table
        self._rows.append(row)
        self.size += _ROW_BYTES + sum(len(value) for value in row.values() if isinstance(value, str | bytes))

    def flush(self) -> None:
        if self._rows:
            with self.path.open("ab") as file:
                pickle.dump((self._table, self._rows), file)
        self._rows, self._flushed = [], self.size

    def batches(self) -> Iterator[Batch]:
        with self.path.open("rb") as file:
            while file.peek(1):
                yield pickle.load(file)


def open_stage(session: Session, stage: int, now: datetime) -> None:
    session.add(Server(id=stage, removed_at=now - limits.GRACE + _LEFT_FOR))


def insert_batch(session: Session, batch: Batch) -> None:
    session.connection().execute(insert(Base.metadata.tables[batch[0]]), batch[1])


def _delete_some(session: Session, model: type[Base], *conditions: ColumnElement[bool], most: int = BATCH_ROWS) -> bool:
    """Whether there were any."""
    key = model.__table__.c.id
    some = session.scalars(select(key).where(*conditions).limit(most)).all()
    if some:
        session.connection().execute(delete(model).where(key.in_(some)))
    return bool(some)


def clear_some(session: Session, stage: int) -> bool:
    """Erase a little of a stage, and say whether there is more."""
    campaigns = select(Campaign.id).where(Campaign.server_id == stage)
    characters = select(Character.id).where(Character.server_id == stage)
    return (
        _delete_some(session, Event, Event.campaign_id.in_(campaigns))
        or _delete_some(session, Event, Event.character_id.in_(characters))
        or _delete_some(session, SecretRoll, SecretRoll.character_id.in_(characters))
        or _delete_some(session, Visitor, Visitor.campaign_id.in_(campaigns))
        or _delete_some(session, Adventure, Adventure.campaign_id.in_(campaigns), most=20)
        or _delete_some(session, Character, Character.server_id == stage, most=20)
        or _delete_some(session, Server, Server.id == stage)
    )


def not_staged() -> tuple[ColumnElement[bool], ...]:
    """For a query of events that does not start from a server."""
    campaign = select(Campaign.id).where(Campaign.id == Event.campaign_id, Campaign.server_id < 0)
    character = select(Character.id).where(Character.id == Event.character_id, Character.server_id < 0)
    return ~campaign.exists(), ~character.exists()
