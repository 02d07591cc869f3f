"""The databases that are measured."""

import asyncio
import os
import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from datetime import UTC, datetime, timedelta
from pathlib import Path

from sqlalchemy import delete

from benchmarks.campaigns import Table
from bot.actions.running import Runner
from bot.storage.database import Database
from bot.storage.migrate import migrate
from bot.storage.models import Delivery
from rules.dice import seeded_die
from rules.words.languages import load_catalogues

SERVERS, EVENINGS = 100, 100
# By their numbers. One server in four is between adventures, and one in ten plays in French.
BETWEEN_ADVENTURES = range(3, SERVERS, 4)
IN_AN_ADVENTURE = [server for server in range(SERVERS) if server not in BETWEEN_ADVENTURES]
_IN_FRENCH = range(9, SERVERS, 10)


def url_of(file: Path) -> str:
    return f"sqlite:///{file}"


def copied(file: Path, name: str) -> Path:
    copy = file.with_stem(name)
    with closing(sqlite3.connect(file)) as source, closing(sqlite3.connect(copy)) as target:
        source.backup(target)
    # Or the disk would still be writing it out while commits are timed.
    os.sync()
    return copy


@asynccontextmanager
async def playing_in(file: Path, seed: int = 1873, days_ago: int = 0) -> AsyncIterator[Runner]:
    """The DMs that the play leaves owing count as sent."""
    load_catalogues()
    runner = Runner(Database(url_of(file)), seeded_die(seed), lambda: datetime.now(UTC) - timedelta(days=days_ago))
    try:
        yield runner
        await runner.database.write(lambda session: session.execute(delete(Delivery)).close())
    finally:
        await runner.database.close()


async def _servers(file: Path) -> None:
    async with playing_in(file) as runner:
        await migrate(runner.database.url)
        for server in range(SERVERS):
            table = Table(runner, server)
            await table.gather("fr" if server in _IN_FRENCH else "en")
            if server in IN_AN_ADVENTURE:
                await table.begin_adventure()
            for _ in range(server % 5):
                await table.write_note()
            await table.begin_fight()


def make_servers(file: Path) -> None:
    """Each has a party, notes and a shootout of its own."""
    asyncio.run(_servers(file))


async def _long_campaign(first: Path, last: Path) -> None:
    async with playing_in(last, days_ago=EVENINGS) as runner:
        await migrate(runner.database.url)
        table = Table(runner, 0)
        await table.gather()
    copied(last, first.stem)
    for evening in range(1, EVENINGS):
        async with playing_in(last, seed=evening, days_ago=EVENINGS - evening) as table.runner:
            await table.play_an_evening()
    for file in (first, last):
        async with playing_in(file) as table.runner:
            await table.begin_adventure()
            await table.begin_fight()


def make_long_campaign(first: Path, last: Path) -> None:
    """One campaign that plays every day, as it is in a shootout on its first evening and on its hundredth."""
    asyncio.run(_long_campaign(first, last))
