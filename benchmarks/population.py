"""Databases of many servers, each with one campaign, a party of finished, wanted characters, and a shootout."""

import re
import sqlite3
from collections.abc import Mapping
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from bot.actions.base.context import Caller
from bot.actions.base.jobs import Job
from bot.actions.campaigns import setup
from bot.actions.characters import creation, lifecycle, npcs, skills
from bot.actions.fights import shootouts, turns
from bot.actions.law import wanted
from bot.actions.running import Runner
from bot.results import Reply
from bot.results.fights import ShootoutShown
from bot.storage.columns import ID_LENGTH, new_id
from bot.storage.database import Database
from bot.storage.migrate import migrate
from rules.dice import seeded_die
from tests.support.standin.payloads import seat, server_id

NAMES = ("Edward", "Belle", "Josiah", "Dolores", "Ivan", "Wild Bill", "Alexander", "Kit", "Pearl", "Eli")
GM = len(NAMES)
# The foes who are attacked. The first never has the turn to begin with.
TARGETS = ("Ace", "Deuce")
TABLES = ("campaigns", "game_masters", "links", "characters", "events", "boards")
_DISCORD_IDS = ("server_id", "channel_id", "user_id", "owner_id", "created_by", "actor_id")
_AN_ID = re.compile(rf"\b[a-z]{{{ID_LENGTH}}}\b")
# Of the party, those who are in the shootout, and their foes.
FIGHTING, FOES = 4, 3


async def _first_server(url: str) -> None:
    runner = Runner(Database(url), seeded_die(1873), lambda: datetime.now(UTC))
    await migrate(runner.database.url)

    async def do(person: int, job: Job[Reply]) -> Reply:
        who = seat(0, person)
        return (await runner.run(job, Caller(who.user_id, who.server_id, who.channel_id, who.channel_id)))[0]

    await do(GM, setup.create("Dust and Silver"))
    await do(GM, shootouts.start(None))
    for person, name in enumerate(NAMES):
        await do(person, creation.create(name, None))
        await do(person, wanted.roll(name))
        await do(person, skills.spread(None, "gunslinger"))
        await do(person, lifecycle.finish(None))
        if person < FIGHTING:
            await do(person, shootouts.join(None))
    for number in range(FOES):
        name = TARGETS[number] if number < len(TARGETS) else f"Foe {number}"
        await do(GM, npcs.create("gunslinger", name, None, False, None))
        await do(GM, npcs.show_name(name))
        await do(GM, shootouts.join(None, name))
    while TARGETS[0] in _acting(await do(GM, turns.next_turn())):
        pass
    await runner.database.close()


def _acting(reply: Reply) -> list[str]:
    assert reply.board and isinstance(reply.board.shows, ShootoutShown)
    return [one.name for one in reply.board.shows.fighters if one.acting]


def _moved(row: sqlite3.Row, number: int, keys: Mapping[str, str]) -> list[Any]:
    """A row of the first server as it would be on another."""
    moved = dict(row)
    for column, value in moved.items():
        if column in ("id", "campaign_id", "character_id"):
            moved[column] = keys.get(value)
        elif column == "state":
            moved[column] = _AN_ID.sub(lambda found: keys.get(found[0], found[0]), value)
        elif column in _DISCORD_IDS and value is not None:
            moved[column] = value + server_id(number) - server_id(0)
    return list(moved.values())


def _copy_first_server(file: Path, servers: int) -> None:
    with closing(sqlite3.connect(file)) as connection, connection:
        connection.row_factory = sqlite3.Row
        connection.execute("PRAGMA journal_mode = OFF")
        originals = {table: connection.execute(f"SELECT * FROM {table}").fetchall() for table in TABLES}
        for number in range(1, servers):
            keys = {row["id"]: new_id() for table in ("campaigns", "characters", "boards") for row in originals[table]}
            connection.execute("INSERT INTO servers (id) VALUES (?)", (server_id(number),))
            for table, rows in originals.items():
                insert = f"INSERT INTO {table} VALUES ({', '.join('?' * len(rows[0]))})"
                connection.executemany(insert, [_moved(row, number, keys) for row in rows])


async def populate(file: Path, servers: int) -> str:
    """The first server is made by the real actions, and the rest are copies of it."""
    url = f"sqlite:///{file}"
    await _first_server(url)
    _copy_first_server(file, servers)
    return url
