"""Copying a whole database into an empty one, of either kind.

The source is only read. The target gets the source's schema from the migrations, and then the rows of every table that
it finds itself with, as they are stored. So nothing here names a table.
"""

from pathlib import Path

from sqlalchemy import URL, Connection, MetaData, Table, func, inspect, select
from sqlalchemy.exc import DBAPIError

from bot.storage.backup import require_database
from bot.storage.engines import is_sqlite, operators_connection
from bot.storage.migrate import SCRIPTS, make_private_file, revisions, run_migrations
from rules.words.errors import Refusal
from rules.words.messages import say

# Rows can hold a portrait each.
_ROWS_AT_ONCE = 200
_TARGET = say("the copy's URL")


def _tables(connection: Connection) -> list[Table]:
    """Each comes after those that it refers to."""
    metadata = MetaData()
    metadata.reflect(connection)
    return [table for table in metadata.sorted_tables if table.name != "alembic_version"]


def _is_empty(target: Connection, revision: str, scripts: Path) -> bool:
    if revisions(target, scripts)[0] not in (None, revision):
        return False
    return not any(target.execute(table.select().limit(1)).first() for table in _tables(target))


def _copy_rows(table: Table, source: Connection, target: Connection) -> int:
    copied = 0
    rows = table.select().order_by(*table.primary_key).execution_options(yield_per=_ROWS_AT_ONCE)
    with source.execute(rows) as result:
        for batch in result.mappings().partitions():
            target.execute(table.insert(), [dict(row) for row in batch])
            copied += len(batch)
    return copied


def _move_sequence_on(table: Table, target: Connection) -> None:
    """PostgreSQL would number new rows from 1 again. SQLite goes on from the highest by itself."""
    column = table.autoincrement_column
    if target.dialect.name == "postgresql" and column is not None:
        sequence = func.pg_get_serial_sequence(table.name, column.name)
        target.execute(select(func.setval(sequence, func.max(column))))


def _begin_reading(source: Connection, scripts: Path) -> str:
    """Hold the source as of one moment, and return its revision."""
    if source.dialect.name == "sqlite":
        source.exec_driver_sql("BEGIN")
    else:
        source.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
    revision, _ = revisions(source, scripts)
    if revision is None:
        raise Refusal(say("DATABASE_URL holds no Tinstar database. It names the one to copy from."))
    return revision


def _copy(source: Connection, target: Connection, revision: str, scripts: Path) -> int:
    """Write the target in one transaction."""
    if target.dialect.name == "sqlite":
        target.exec_driver_sql("BEGIN IMMEDIATE")
    if not _is_empty(target, revision, scripts):
        raise Refusal(say("The database to copy into is not empty. Name a new one."))
    run_migrations(target, revision, scripts)
    copied = 0
    in_the_source = inspect(source).get_table_names()
    for table in _tables(target):
        if table.name not in in_the_source:
            continue
        try:
            copied += _copy_rows(table, source, target)
        except DBAPIError as error:
            # Its later lines may quote a row.
            cause = str(error.orig).partition("\n")[0]
            raise Refusal(say("Copying the table {table} failed ({cause}).", table=table.name, cause=cause)) from None
        _move_sequence_on(table, target)
    target.commit()
    return copied


async def copy_database(source_url: URL, target_url: URL, scripts: Path = SCRIPTS) -> int:
    """Copy everything, and return the number of rows."""
    if is_sqlite(source_url):
        require_database(Path(source_url.database or ""))
    if is_sqlite(target_url) and target_url.database in (None, "", ":memory:"):
        raise Refusal(say("The copy's URL names no file. Use one such as sqlite:///copy.db."))
    async with operators_connection(source_url) as source:
        revision = await source.run_sync(_begin_reading, scripts)
        if is_sqlite(target_url):
            make_private_file(Path(str(target_url.database)), _TARGET)
        async with operators_connection(target_url, _TARGET) as target:
            assert target.sync_connection
            return await source.run_sync(_copy, target.sync_connection, revision, scripts)
