"""Column types."""

import secrets
import string
from datetime import UTC, datetime
from typing import Any, Generic, TypeVar, cast

from pydantic import TypeAdapter
from sqlalchemy import DateTime, Dialect, Text, TypeDecorator
from sqlalchemy.orm import InstrumentedAttribute

from rules.words.values import BRIEFLY

T = TypeVar("T")

ID_LENGTH = 14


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


def serialized(column: Any, value: object) -> Serialized:
    return Serialized(column.type.adapter.dump_json(value, context=BRIEFLY).decode())


def deserialized(column: InstrumentedAttribute[T], stored: str) -> T:
    return cast(Validated[T], column.type).adapter.validate_json(stored)
