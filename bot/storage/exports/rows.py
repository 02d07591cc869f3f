"""An import's rows, which the worker makes ready and the bot inserts in one write."""

import pickle
import zlib
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from sqlalchemy import insert
from sqlalchemy.exc import IntegrityError
from sqlalchemy.orm import Session

from bot.storage.columns import Validated, serialized
from bot.storage.exports.files import TWICE, faulty
from bot.storage.models import Base
from rules.words.errors import Refusal
from rules.words.messages import say

_ROWS_A_STATEMENT = 500
# A stored value is validated in one stretch whenever it is read.
_LARGEST_VALUE = 2_500_000


class Rows:
    """Rows by table. They are held compressed, since 100,000 events take over 100 MB as objects."""

    def __init__(self) -> None:
        self._packed: defaultdict[str, list[bytes]] = defaultdict(list)
        self._loose: defaultdict[str, list[dict[str, Any]]] = defaultdict(list)

    def add(self, model: type[Base], **row: Any) -> None:
        for name, value in row.items():
            column = model.__table__.c[name]
            if value is not None and isinstance(column.type, Validated):
                row[name] = serialized(column, value)
                if len(row[name]) > _LARGEST_VALUE:
                    raise Refusal(say("Nothing was imported, as one entry in the file is larger than play can make."))
        table = model.__tablename__
        self._loose[table].append(row)
        if len(self._loose[table]) == _ROWS_A_STATEMENT:
            self._packed[table].append(zlib.compress(pickle.dumps(self._loose.pop(table)), 1))

    def insert(self, session: Session) -> None:
        """Inserts them all, each table after those that it refers to."""
        connection = session.connection()
        for table in Base.metadata.sorted_tables:
            for rows in self._batches(table.name):
                try:
                    connection.execute(insert(table), rows)
                except IntegrityError:
                    # Links have been checked, which leaves what the database holds to be unique.
                    raise faulty(TWICE, table.name) from None

    def _batches(self, table: str) -> Iterator[list[dict[str, Any]]]:
        for packed in self._packed[table]:
            yield pickle.loads(zlib.decompress(packed))
        if self._loose[table]:
            yield self._loose[table]
