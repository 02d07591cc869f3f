"""Connections, and the one way to read and the one way to write.

Work is a plain function of a session. It cannot await, so no transaction is ever held across a call to Discord.
"""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, nullcontext
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, TypeVar

from sqlalchemy import URL, event, make_url, text
from sqlalchemy.exc import ArgumentError, DBAPIError, IntegrityError
from sqlalchemy.exc import TimeoutError as PoolTimeout
from sqlalchemy.ext.asyncio import AsyncEngine, AsyncSession, create_async_engine
from sqlalchemy.orm import Session

from bot.storage.models import Receipt
from rules.errors import Refusal

T = TypeVar("T")

PATIENCE_SECONDS = 20
_DRIVERS = {"sqlite": "sqlite+aiosqlite", "postgresql": "postgresql+asyncpg", "postgres": "postgresql+asyncpg"}
_START_UP_LOCK = 1873
# On PostgreSQL the update also locks the row, which queues a server's writers behind each other.
_CLAIM_SERVER = text("INSERT INTO servers (id) VALUES (:id) ON CONFLICT (id) DO UPDATE SET id = excluded.id")
_RECEIPT = Receipt.metadata.tables["receipts"].insert()


class AlreadyDone(Exception):
    """This interaction has been delivered before."""


class StorageFault(Refusal):
    """The database could not do its part."""


def parse_url(database_url: str) -> URL:
    try:
        url = make_url(database_url)
        return url.set(drivername=_DRIVERS[url.get_backend_name()])
    except (ArgumentError, KeyError, ValueError):
        raise Refusal(
            "DATABASE_URL must look like sqlite:///tinstar.db or postgresql://user:password@host/name."
        ) from None


def claim_server(session: Session, server_id: int) -> None:
    session.connection().execute(_CLAIM_SERVER, {"id": server_id})


def _fault(error: Exception) -> StorageFault:
    cause = str(getattr(error, "orig", error)).lower()
    if "full" in cause or "no space" in cause:
        return StorageFault("The bot's disk is full, so nothing was saved. Tell whoever hosts it.")
    if isinstance(error, TimeoutError | PoolTimeout) or "lock" in cause:
        return StorageFault("The database is busy, so nothing was saved. Try again in a minute.")
    return StorageFault("The database is not answering. Check whether that took effect, then try again.")


class Database:
    def __init__(self, database_url: str) -> None:
        self.url = parse_url(database_url)
        self.sqlite = self.url.get_backend_name() == "sqlite"
        if self.sqlite and self.url.database in (None, "", ":memory:"):
            # Readers and the writer have connections of their own, which memory could not share.
            self._scratch = TemporaryDirectory(prefix="tinstar-", ignore_cleanup_errors=True)
            self.url = self.url.set(database=str(Path(self._scratch.name) / "tinstar.db"))
        self._reader = self._engine(writes=False)
        self._writer = self._engine(writes=True)
        # SQLite has one writer at a time. Queueing here is fair, and its own polling is not.
        self._turn = asyncio.Lock() if self.sqlite else nullcontext()

    def _engine(self, *, writes: bool) -> AsyncEngine:
        # Parameters hold secrets, and errors are logged.
        options: dict[str, Any] = {"hide_parameters": True, "max_overflow": 0, "pool_timeout": PATIENCE_SECONDS}
        if not writes:
            options |= {"isolation_level": "AUTOCOMMIT", "skip_autocommit_rollback": True}
        if not self.sqlite:
            patience = {"timeout": 10, "server_settings": {"lock_timeout": f"{PATIENCE_SECONDS}s"}}
            try:
                return create_async_engine(self.url, pool_size=8, pool_pre_ping=True, connect_args=patience, **options)
            except ImportError:
                raise Refusal('PostgreSQL needs its driver. Install it with: pip install ".[postgres]"') from None
        connect = {"timeout": PATIENCE_SECONDS, "isolation_level": None}
        engine = create_async_engine(self.url, pool_size=1 if writes else 4, connect_args=connect, **options)
        pragmas = ("foreign_keys = ON", "synchronous = FULL", "secure_delete = ON") if writes else ("query_only = ON",)

        @event.listens_for(engine.sync_engine, "connect")
        def prepare(connection: Any, _: object) -> None:
            cursor = connection.cursor()
            for pragma in pragmas:
                cursor.execute(f"PRAGMA {pragma}")
            cursor.close()

        return engine

    async def read(self, work: Callable[[Session], T]) -> T:
        def reading(session: Session) -> T:
            with session:
                return work(session)

        return await self._run(self._reader, reading)

    async def write(
        self, work: Callable[[Session], T], server_id: int | None = None, receipt: tuple[int, datetime] | None = None
    ) -> T:
        """Do the work whole or not at all, alone among the server's writers, and once for an interaction's id."""

        def writing(session: Session) -> T:
            with session, session.begin():
                connection = session.connection()
                if self.sqlite:
                    connection.exec_driver_sql("BEGIN IMMEDIATE")
                elif server_id is not None:
                    claim_server(session, server_id)
                if receipt is not None:
                    try:
                        connection.execute(_RECEIPT, {"interaction_id": receipt[0], "at": receipt[1]})
                    except IntegrityError:
                        raise AlreadyDone from None
                return work(session)

        queued = asyncio.get_running_loop().time()
        async with self._turn:
            if asyncio.get_running_loop().time() - queued > 3 * PATIENCE_SECONDS:
                raise _fault(TimeoutError())
            return await self._run(self._writer, writing)

    async def _run(self, engine: AsyncEngine, work: Callable[[Session], T]) -> T:
        try:
            return await AsyncSession(engine, expire_on_commit=False).run_sync(work)
        except IntegrityError:
            raise
        except (DBAPIError, PoolTimeout, OSError) as error:
            raise _fault(error) from error

    @asynccontextmanager
    async def starting_alone(self) -> AsyncIterator[None]:
        """Keep other processes waiting while this one migrates and syncs commands."""
        if self.sqlite:
            yield
            return
        async with self._reader.connect() as connection:
            await connection.execute(text("SET lock_timeout = '10min'"))
            await connection.execute(text("SELECT pg_advisory_lock(:key)"), {"key": _START_UP_LOCK})
            try:
                yield
            finally:
                # Closing the connection is what frees the lock.
                await connection.invalidate()

    async def close(self) -> None:
        await self._reader.dispose()
        await self._writer.dispose()
