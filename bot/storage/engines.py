"""How each kind of database is reached."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from importlib.util import find_spec
from typing import Any

from sqlalchemy import URL, NullPool, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

from bot.storage.faults import ERRORS, cannot_open
from rules.words.errors import Refusal
from rules.words.messages import Text, say

PATIENCE_SECONDS = 10
_CONNECT_SECONDS = 10
_DRIVERS = {"sqlite": "sqlite+aiosqlite", "postgresql": "postgresql+asyncpg", "postgres": "postgresql+asyncpg"}
_WRITER_PRAGMAS = ("foreign_keys = ON", "synchronous = FULL", "secure_delete = ON")


def is_sqlite(url: URL) -> bool:
    return url.get_backend_name() == "sqlite"


def parse_url(database_url: str, name: Text = "DATABASE_URL") -> URL:
    """`name` is what a refusal calls it."""
    try:
        url = make_url(database_url)
        url = url.set(drivername=_DRIVERS[url.get_backend_name()])
    except (ArgumentError, KeyError, ValueError):
        raise Refusal(
            say("{url} must look like sqlite:///tinstar.db or postgresql://user:password@host/name.", url=name)
        ) from None
    if not is_sqlite(url) and find_spec("asyncpg") is None:
        raise Refusal(say('PostgreSQL needs its driver. Install it with: pip install ".[postgres]"'))
    # Hosts hand out URLs in libpq's spelling.
    url = url.set(query={"ssl" if key == "sslmode" else key: value for key, value in url.query.items()})
    if unknown := sorted(set(url.query) - (set() if is_sqlite(url) else {"ssl", "host", "port"})):
        raise Refusal(
            say("{url} has an option that Tinstar does not take: remove {option}.", url=name, option=unknown[0])
        )
    return url


def _sqlite(url: URL, options: dict[str, Any], *, writes: bool) -> AsyncEngine:
    # SQLite has one writer at a time, and its own polling is not fair to those who wait.
    arguments = {"timeout": PATIENCE_SECONDS, "isolation_level": "IMMEDIATE" if writes else None}
    engine = create_async_engine(url, pool_size=1 if writes else 3, connect_args=arguments, **options)

    @event.listens_for(engine.sync_engine, "connect")
    def set_pragmas(connection: Any, _: object) -> None:
        with closing(connection.cursor()) as cursor:
            for pragma in _WRITER_PRAGMAS if writes else ("query_only = ON",):
                cursor.execute(f"PRAGMA {pragma}")

    return engine


def pooled_engine(url: URL, *, writes: bool) -> AsyncEngine:
    # Parameters hold secrets, and errors are logged.
    options: dict[str, Any] = {"hide_parameters": True, "max_overflow": 0, "pool_timeout": PATIENCE_SECONDS}
    if not writes:
        options |= {"isolation_level": "AUTOCOMMIT", "skip_autocommit_rollback": True}
    if is_sqlite(url):
        return _sqlite(url, options, writes=writes)
    patience = {
        "timeout": _CONNECT_SECONDS,
        "command_timeout": 6 * PATIENCE_SECONDS,
        # A process that vanishes without closing its socket must not keep a server's row locked.
        "server_settings": {"lock_timeout": f"{PATIENCE_SECONDS}s", "idle_in_transaction_session_timeout": "2min"},
    }
    return create_async_engine(url, pool_size=8, pool_pre_ping=True, connect_args=patience, **options)


@asynccontextmanager
async def operators_connection(url: URL, name: Text = "DATABASE_URL") -> AsyncIterator[AsyncConnection]:
    """A connection of its own, for starting up and checking. What goes wrong is said in one sentence."""
    arguments = (
        {"isolation_level": None, "timeout": PATIENCE_SECONDS} if is_sqlite(url) else {"timeout": _CONNECT_SECONDS}
    )
    engine = create_async_engine(url, poolclass=NullPool, connect_args=arguments, hide_parameters=True)
    try:
        try:
            connection = await engine.connect()
        except ERRORS as error:
            raise cannot_open(error, name) from None
        try:
            yield connection
        except DBAPIError as error:
            raise cannot_open(error, name) from None
        finally:
            await connection.close()
    finally:
        await engine.dispose()
