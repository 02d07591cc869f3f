"""Putting a release's database back, on SQLite or PostgreSQL, for today's bot to find."""

import json
import sqlite3
from contextlib import asynccontextmanager, closing
from pathlib import Path
from tempfile import TemporaryDirectory

from alembic import command
from sqlalchemy import MetaData, create_engine, text

from bot.storage.database import Database
from bot.storage.engines import is_sqlite, operators_connection, parse_url
from bot.storage.migrate import alembic_config
from bot.storage.models import Base
from tests.releases import sequel, side_stories, story
from tests.support.saloon import open_saloon

RELEASES = sorted(folder for folder in Path(__file__).parent.iterdir() if (folder / "database.sql").exists())
WITH_A_SEQUEL = [folder for folder in RELEASES if (folder / "long-trail.json").exists()]


def load_sqlite(dump, file):
    with closing(sqlite3.connect(file)) as connection:
        connection.executescript(dump)


def _copy(target, file):
    """The release's own migrations make the tables, and its rows go in untouched."""
    engine, tables = create_engine(f"sqlite:///{file}"), MetaData()
    with engine.connect() as source:
        config = alembic_config()
        config.attributes["connection"] = target
        command.upgrade(config, source.scalar(text("SELECT * FROM alembic_version")))
        tables.reflect(source)
        for table in tables.sorted_tables:
            rows = [dict(row) for row in source.execute(table.select()).mappings()]
            if rows and table.name != "alembic_version":
                target.execute(table.insert(), rows)
    engine.dispose()
    target.execute(text("SELECT setval('events_id_seq', (SELECT max(id) FROM events))"))
    target.commit()


async def restore(dump, database_url):
    url = parse_url(database_url)
    if is_sqlite(url):
        load_sqlite(dump, url.database)
        return
    with TemporaryDirectory() as folder:
        load_sqlite(dump, Path(folder) / "old.db")
        async with operators_connection(url) as connection:
            await connection.run_sync(_copy, Path(folder) / "old.db")


class Release:
    """A release's files, with its server, channel and people renumbered as the saloon's."""

    def __init__(self, folder, saloon):
        self.folder, self.saloon, self.people = folder, saloon, story.cast(saloon)
        now = {
            name: one.id for name, one in {"server": saloon.server, "channel": saloon.channel, **self.people}.items()
        }
        then = json.loads((folder / "ids.json").read_bytes())
        if folder in WITH_A_SEQUEL:
            self.sequel = sequel.Sequel(saloon)
            now |= self.sequel.ids
        if then.keys() >= set(side_stories.CHANNELS):
            now |= {name: channel.id for name, channel in side_stories.channels_in(saloon).items()}
        self._ids = {str(then[name]): str(now[name]) for name in then}

    def read(self, name):
        contents = (self.folder / name).read_text(encoding="utf-8")
        for at, old in enumerate(self._ids):
            contents = contents.replace(old, f"\0{at}\0")
        for at, new in enumerate(self._ids.values()):
            contents = contents.replace(f"\0{at}\0", new)
        return contents

    async def checkpoint(self):
        """Returns a function that takes the database back to how it is now."""
        database = Database(self.saloon.url)
        tables = Base.metadata.sorted_tables
        rows = await database.read(lambda session: [session.execute(t.select()).mappings().all() for t in tables])
        await database.close()

        def put_back(session):
            for table in reversed(tables):
                session.execute(table.delete())
            for table, kept in zip(tables, rows, strict=True):
                if kept:
                    session.execute(table.insert(), list(map(dict, kept)))

        async def go_back():
            await database.write(put_back)
            await database.close()

        return go_back


@asynccontextmanager
async def open_release(folder, database_url):
    async with open_saloon("sqlite://") as saloon:
        release = Release(folder, saloon)
        await restore(release.read("database.sql"), database_url)
        # The simulator's ids come from its clock, and an interaction's id counts only once.
        saloon.env.backend.advance_clock(600)
        saloon.url = database_url
        await saloon.restart()
        yield release
