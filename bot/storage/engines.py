"""How each kind of database is reached, and where work on it runs."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from importlib.util import find_spec
from typing import Any, TypeVar

from sqlalchemy import URL, NullPool, create_engine, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncSession, create_async_engine
from sqlalchemy.orm import Session

from bot.storage.faults import ERRORS, cannot_open
from rules.errors import Refusal

T = TypeVar("T")

PATIENCE_SECONDS = 20
_CONNECT_SECONDS = 10
_DRIVERS = {"sqlite": "sqlite+aiosqlite", "postgresql": "postgresql+asyncpg", "postgres": "postgresql+asyncpg"}
_WRITER_PRAGMAS = ("foreign_keys = ON", "synchronous = FULL", "secure_delete = ON")


def is_sqlite(url: URL) -> bool:
    return url.get_backend_name() == "sqlite"


def parse_url(database_url: str) -> URL:
    try:
        url = make_url(database_url)
        url = url.set(drivername=_DRIVERS[url.get_backend_name()])
    except (ArgumentError, KeyError, ValueError):
        raise Refusal(
            "DATABASE_URL must look like sqlite:///tinstar.db or postgresql://user:password@host/name."
        ) from None
    if not is_sqlite(url) and find_spec("asyncpg") is None:
        raise Refusal('PostgreSQL needs its driver. Install it with: pip install ".[postgres]"')
    # Hosts hand out URLs in libpq's spelling.
    url = url.set(query={"ssl" if name == "sslmode" else name: value for name, value in url.query.items()})
    if unknown := sorted(set(url.query) - (set() if is_sqlite(url) else {"ssl", "host", "port"})):
        raise Refusal(f"DATABASE_URL has an option that Tinstar does not take: remove {unknown[0]}.")
    return url


def _pooled(size: int, *, writes: bool) -> dict[str, Any]:
    # Parameters hold secrets, and errors are logged.
    options = {"hide_parameters": True, "pool_size": size, "max_overflow": 0, "pool_timeout": PATIENCE_SECONDS}
    return options if writes else {**options, "isolation_level": "AUTOCOMMIT", "skip_autocommit_rollback": True}


class SQLite:
    """Each piece of work goes to a thread whole. aiosqlite would cross over for every step, 15 times for one check."""

    def __init__(self, url: URL, *, writes: bool) -> None:
        def connect() -> sqlite3.Connection:
            file = str(url.database)
            connection = sqlite3.connect(file, PATIENCE_SECONDS, isolation_level=None, check_same_thread=False)
            for pragma in _WRITER_PRAGMAS if writes else ("query_only = ON",):
                connection.execute(f"PRAGMA {pragma}")
            return connection

        # SQLite has one writer at a time. Queueing for one thread is fair, and its own polling is not.
        size = 1 if writes else 3
        self._engine = create_engine(url.set(drivername="sqlite"), creator=connect, **_pooled(size, writes=writes))
        self._threads = ThreadPoolExecutor(size, "writer" if writes else "reader")

    def _in_session(self, work: Callable[[Session], T]) -> T:
        with Session(self._engine, expire_on_commit=False) as session:
            return work(session)

    async def run(self, work: Callable[[Session], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._threads, self._in_session, work)

    async def close(self) -> None:
        await asyncio.to_thread(self._threads.shutdown, cancel_futures=True)
        self._engine.dispose()


class PostgreSQL:
    def __init__(self, url: URL, *, writes: bool) -> None:
        patience = {
            "timeout": _CONNECT_SECONDS,
            "command_timeout": 3 * PATIENCE_SECONDS,
            # A process that vanishes without closing its socket must not keep a server's row locked.
            "server_settings": {"lock_timeout": f"{PATIENCE_SECONDS}s", "idle_in_transaction_session_timeout": "2min"},
        }
        self._engine = create_async_engine(url, pool_pre_ping=True, connect_args=patience, **_pooled(8, writes=writes))

    async def run(self, work: Callable[[Session], T]) -> T:
        def in_session(session: Session) -> T:
            with session:
                return work(session)

        return await AsyncSession(self._engine, expire_on_commit=False).run_sync(in_session)

    async def close(self) -> None:
        await self._engine.dispose()


@asynccontextmanager
async def operators_connection(url: URL) -> AsyncIterator[AsyncConnection]:
    """A connection of its own, for starting up and checking. What goes wrong is said in one sentence."""
    arguments = (
        {"isolation_level": None, "timeout": PATIENCE_SECONDS} if is_sqlite(url) else {"timeout": _CONNECT_SECONDS}
    )
    engine = create_async_engine(url, poolclass=NullPool, connect_args=arguments, hide_parameters=True)
    try:
        try:
            connection = await engine.connect()
        except ERRORS as error:
            raise cannot_open(error) from None
        try:
            yield connection
        except DBAPIError as error:
            raise cannot_open(error) from None
        finally:
            await connection.close()
    finally:
        await engine.dispose()
