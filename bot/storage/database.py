"""The one way to read and the one way to write.

Work is a plain function of a session. It cannot await, so no transaction is ever held across a call to Discord.
"""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager, nullcontext
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from time import monotonic
from typing import NamedTuple, TypeVar
from weakref import WeakValueDictionary

from sqlalchemy import text
from sqlalchemy.exc import IntegrityError
from sqlalchemy.ext.asyncio import AsyncEngine, AsyncSession
from sqlalchemy.orm import Session

from bot.storage import engines
from bot.storage.faults import BUSY, ERRORS, StorageFault, explain
from bot.storage.models import Receipt

T = TypeVar("T")

_START_UP_LOCK = text("SELECT pg_advisory_lock(1873)")
# On PostgreSQL the update also locks the row, which queues a server's writers behind each other.
_CLAIM_SERVER = text("INSERT INTO servers (id) VALUES (:id) ON CONFLICT (id) DO UPDATE SET id = excluded.id")
_RECEIPT = Receipt.metadata.tables["receipts"].insert()


class AlreadyDone(Exception):
    """This interaction has been delivered before."""


class Asked(NamedTuple):
    """The interaction that asked for a write."""

    interaction_id: int
    at: datetime
    # On the monotonic clock. Someone who has waited longer may have typed it again, and would pay twice.
    start_by: float


def claim_server(session: Session, server_id: int) -> None:
    session.connection().execute(_CLAIM_SERVER, {"id": server_id})


async def _run(engine: AsyncEngine, work: Callable[[Session], T]) -> T:
    def in_session(session: Session) -> T:
        with session:
            return work(session)

    try:
        return await AsyncSession(engine, expire_on_commit=False).run_sync(in_session)
    except ERRORS as error:
        if (trouble := explain(error)) is None:
            raise
        raise StorageFault(trouble) from error


class Database:
    def __init__(self, database_url: str) -> None:
        self.url = engines.parse_url(database_url)
        self.sqlite = engines.is_sqlite(self.url)
        if self.sqlite and self.url.database in (None, "", ":memory:"):
            # Readers and the writer have connections of their own, which memory could not share.
            self._scratch = TemporaryDirectory(prefix="tinstar-", ignore_cleanup_errors=True)
            self.url = self.url.set(database=str(Path(self._scratch.name) / "tinstar.db"))
        self._reader = engines.pooled_engine(self.url, writes=False)
        self._writer = engines.pooled_engine(self.url, writes=True)
        # A server's writers wait here first, so that one busy server cannot fill the pool or the writer's queue.
        self._turns: WeakValueDictionary[int | None, asyncio.Lock] = WeakValueDictionary()
        # The pool would let whoever has just written take its one connection again, ahead of those who wait.
        self._one_writer: AbstractAsyncContextManager[None] = asyncio.Lock() if self.sqlite else nullcontext()

    async def read(self, work: Callable[[Session], T], *, behind_writes: bool = False) -> T:
        """With `behind_writes` it takes its place in the queue of SQLite's one writer, instead of running beside it."""
        async with self._one_writer if behind_writes else nullcontext():
            return await _run(self._reader, work)

    @property
    def address(self) -> str:
        """By which another process can open it."""
        url = self.url.set(database=str(Path(str(self.url.database)).absolute())) if self.sqlite else self.url
        return url.render_as_string(hide_password=False)

    async def snapshot(self, work: Callable[[Session], T]) -> T:
        """Read everything as of one moment, while writers carry on."""

        def reading(session: Session) -> T:
            if not self.sqlite:
                session.connection(execution_options={"isolation_level": "REPEATABLE READ"})
                return work(session)
            connection = session.connection()
            connection.exec_driver_sql("BEGIN")
            try:
                return work(session)
            finally:
                connection.exec_driver_sql("ROLLBACK")

        return await _run(self._reader, reading)

    async def write(self, work: Callable[[Session], T], server_id: int | None = None, asked: Asked | None = None) -> T:
        """Do the work whole or not at all, alone among the server's writers.

        What an interaction asked for is done only once, and is refused if it cannot start in time.
        """

        def writing(session: Session) -> T:
            with session.begin():
                self._begin(session, server_id, asked)
                return work(session)

        async with AsyncExitStack() as locks:
            try:
                async with asyncio.timeout(asked.start_by - monotonic() if asked else None):
                    await locks.enter_async_context(self._turns.setdefault(server_id, asyncio.Lock()))
                    await locks.enter_async_context(self._one_writer)
            except TimeoutError:
                raise StorageFault(BUSY) from None
            return await _run(self._writer, writing)

    def _begin(self, session: Session, server_id: int | None, asked: Asked | None) -> None:
        """Takes the database's own lock, which another process may hold, and leaves the interaction's receipt."""
        connection = session.connection()
        # Before a receipt, SQLite's driver begins by itself, which saves a crossing to its thread.
        if self.sqlite and asked is None:
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        elif not self.sqlite and server_id is not None:
            claim_server(session, server_id)
        if asked is None:
            return
        try:
            connection.execute(_RECEIPT, {"interaction_id": asked.interaction_id, "at": asked.at})
        except IntegrityError:
            raise AlreadyDone from None
        if monotonic() > asked.start_by:
            raise StorageFault(BUSY)

    @asynccontextmanager
    async def starting_alone(self) -> AsyncIterator[None]:
        """Keep other processes waiting while this one migrates and syncs commands."""
        if self.sqlite:
            yield
            return
        # Closing the connection is what frees the lock.
        async with engines.operators_connection(self.url) as connection:
            await connection.execute(_START_UP_LOCK)
            await connection.commit()
            yield

    async def close(self) -> None:
        await self._reader.dispose()
        await self._writer.dispose()
