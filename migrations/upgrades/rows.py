"""Rewriting a column's JSON, for migrations."""

import json
from collections.abc import Callable
from typing import Any

import sqlalchemy as sa
from alembic import op

_BATCH = 2_000


def rewrite(table_name: str, column_name: str, upgrade: Callable[[Any], Any]) -> None:
    """Put every value that is not null through `upgrade`. The table's key must be its `id`."""
    key, column = sa.column("id", sa.types.NullType()), sa.column(column_name, sa.Text())
    table, connection = sa.table(table_name, key, column), op.get_bind()
    batch = sa.select(key, column).where(column.is_not(None)).order_by(key).limit(_BATCH)
    update = table.update().where(key == sa.bindparam("key")).values({column: sa.bindparam("json")})
    rows = connection.execute(batch).all()
    while rows:
        connection.execute(update, [{"key": at, "json": _compact(upgrade(json.loads(old)))} for at, old in rows])
        rows = connection.execute(batch.where(key > sa.bindparam("last")), {"last": rows[-1].id}).all()


def _compact(value: Any) -> str:
    """As the bot writes it, since some queries look for a piece of the text."""
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
