"""Column types."""

import json
import secrets
import string
from datetime import UTC, datetime
from functools import lru_cache
from typing import Any, Generic, TypeVar, cast

from pydantic import TypeAdapter
from sqlalchemy import DateTime, Dialect, Text, TypeDecorator
from sqlalchemy.orm import InstrumentedAttribute

from bot.storage.shapes import RULES
from rules.tables.table import Row
from rules.words.values import BRIEFLY

T = TypeVar("T")

ID_LENGTH = 14
_REMEMBERED, _LONGEST_REMEMBERED = 200, 12_000
_ROW = TypeAdapter(Row)


def new_id() -> str:
    """Ids appear in buttons, so they are random: a serial number would count secret events."""
    number = secrets.randbelow(26**ID_LENGTH)
    return "".join(string.ascii_lowercase[number // 26**place % 26] for place in range(ID_LENGTH))


class Moment(TypeDecorator[datetime]):
    """A time in UTC. SQLite would forget the zone."""

    impl = DateTime
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.astimezone(UTC).replace(tzinfo=None)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.replace(tzinfo=UTC)


class Serialized(str):
    """JSON that the worker has validated and written, to be stored as it is."""


class Validated(TypeDecorator[T], Generic[T]):
    """A value kept as JSON text and validated as it is read."""

    impl = Text
    cache_ok = True

    def __init__(self, shape: Any) -> None:
        super().__init__()
        self.adapter: TypeAdapter[T] = TypeAdapter(shape)

    def process_bind_param(self, value: T | None, dialect: Dialect) -> str | None:
        if isinstance(value, Serialized):
            return str.__str__(value)
        return None if value is None else self.adapter.dump_json(value, context=BRIEFLY).decode()

    def process_result_value(self, value: Any, dialect: Dialect) -> T | None:
        if value is None:
            return None
        return self.adapter.validate_json(value)


class Remembered(Validated[T]):
    """For frozen values that are read again and again. They are known by their text, so none can go stale."""

    cache_ok = True

    def __init__(self, shape: Any) -> None:
        super().__init__(shape)
        self._read = lru_cache(_REMEMBERED)(self.adapter.validate_json)

    def process_result_value(self, value: Any, dialect: Dialect) -> T | None:
        if value is None or len(value) > _LONGEST_REMEMBERED:
            return super().process_result_value(value, dialect)
        return self._read(value)


class TableByTable(Validated[Any]):
    """A campaign's own rules, which can be too many to validate in one stretch."""

    cache_ok = True

    def process_result_value(self, value: Any, dialect: Dialect) -> Any:
        if value is None:
            return None
        stored, tables = json.loads(value), dict[str, Any]()
        stamp = {"version": stored.get("version", 1)}
        for key, table in stored.pop("tables", {}).items():
            # Older rows must reach their upgrader as JSON.
            if stamp["version"] == RULES.version:
                table["rows"] = [_ROW.validate_python(row) for row in table["rows"]]
            tables |= self.adapter.validate_python(stamp | {"tables": {key: table}}).tables
        return self.adapter.validate_python(stored).but(tables=tables)


def serialized(column: Any, value: object) -> Serialized:
    return Serialized(column.type.adapter.dump_json(value, context=BRIEFLY).decode())


def deserialized(column: InstrumentedAttribute[T], stored: str) -> T:
    return cast(Validated[T], column.type).adapter.validate_json(stored)
