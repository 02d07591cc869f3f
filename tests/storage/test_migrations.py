import shutil
import sqlite3
from contextlib import closing
from importlib.resources import files
from types import SimpleNamespace

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import select, text
from sqlalchemy.orm import undefer

from bot.actions import (
    adventures,
    belongings,
    boards,
    campaign_files,
    deliveries,
    history,
    rolls,
    sheets,
    table_imports,
)
from bot.storage.engines import parse_url
from bot.storage.migrate import alembic_config, migrate
from bot.storage.models import Base, Board, Campaign, Delivery, Link, Pending
from bot.views import draw
from rules.errors import Refusal
from tests.storage.backstage import open_backstage
from tests.storage.record_schema import SCHEMAS

SCRIPTS = ScriptDirectory.from_config(alembic_config())
HEAD = SCRIPTS.get_current_head()


def dump(file):
    with closing(sqlite3.connect(file)) as connection:
        return list(connection.iterdump())


def count_rows(file):
    with closing(sqlite3.connect(file)) as connection:
        tables = [name for (name,) in connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
        return {name: connection.execute(f"SELECT count(*) FROM {name}").fetchone()[0] for name in tables}


def restore(revision, folder):
    file = folder / "old.db"
    with closing(sqlite3.connect(file)) as connection:
        connection.executescript((SCHEMAS / f"{revision}.sql").read_text(encoding="utf-8"))
    return file, f"sqlite:///{file}"


def with_later_migration(folder, *lines):
    scripts = shutil.copytree(str(files("migrations")), folder / "migrations")
    head = f"import sqlalchemy as sa\nfrom alembic import op\nrevision, down_revision = 'later', {HEAD!r}\n"
    (scripts / "versions/later.py").write_text(head + "\n    ".join(("def upgrade():", *lines)))
    return str(scripts)


async def test_the_migrations_make_the_models(backstage):
    def differences(session):
        return compare_metadata(MigrationContext.configure(session.connection()), Base.metadata)

    assert await backstage.database.read(differences) == []


@pytest.mark.sqlite
@pytest.mark.parametrize("revision", [script.revision for script in SCRIPTS.walk_revisions()])
async def test_a_database_of_each_schema_opens_whole(revision, tmp_path):
    def load_everything(session):
        models = [mapper.class_ for mapper in Base.registry.mappers]
        return {m.__tablename__: len(session.scalars(select(m).options(undefer("*"))).all()) for m in models}

    file, url = restore(revision, tmp_path)
    before = count_rows(file)
    async with open_backstage(url) as old:
        loaded = await old.database.read(load_everything) | {"alembic_version": 1}
        assert all(before.values()) and before.items() <= loaded.items()

        (campaign,), (link,), (owed,) = [await old.rows(model) for model in (Campaign, Link, Delivery)]
        gm = SimpleNamespace(user_id=campaign.created_by, server_id=campaign.server_id, channel_id=link.channel_id)
        back = draw((await old.do(gm, sheets.show("Seán", "back"))).caller)
        assert "87%" in str(back) and "Former bounty hunter" in str(back)
        assert "Hunters come for Seán" in str(draw((await old.do(gm, adventures.secrets(None))).caller))
        assert "$4.50" in (await old.do(gm, belongings.change_money("1", 1, None, "Seán"))).table.next
        assert "Rope" in str((await old.do(gm, history.history("Seán"))).caller)
        assert (await old.do(gm, rolls.on_table("Weather", None, None))).table
        (upload,) = await old.rows(Pending, Pending.kind == "import")
        assert "Ambush" in (await old.do(gm, table_imports.apply(upload.id, "0"))).caller.text
        for board in await old.rows(Board):
            assert "Seán" in str(await old.do(gm, boards.current(board.id)))
        assert await old.database.read(lambda session: deliveries.write_letter(session, owed.id, old.die, old.now))
        assert b"Sheriff" in (await old.do(gm, campaign_files.export(None))).caller.pack()[1]


@pytest.mark.sqlite
async def test_a_migration_that_rebuilds_tables_keeps_their_children_and_is_backed_up_first(tmp_path):
    file, url = restore(HEAD, tmp_path)
    rows, before = count_rows(file), dump(file)
    scripts = with_later_migration(
        tmp_path,
        "for table in ('servers', 'campaigns', 'characters'):",
        "    with op.batch_alter_table(table, recreate='always') as batch:",
        "        batch.add_column(sa.Column('motto', sa.Text()))",
    )
    for _ in range(2):
        await migrate(parse_url(url), scripts)
    (backup,) = tmp_path.glob("old.db.before-later-*")
    assert count_rows(file) == rows and "motto" in "".join(dump(file))
    assert dump(backup) == before


@pytest.mark.sqlite
@pytest.mark.parametrize(("slip", "told"), [("DELETE FROM servers", "broken links"), ("DROP TABLE none", "no such")])
async def test_a_migration_that_goes_wrong_is_rolled_back(tmp_path, slip, told):
    file, url = restore(HEAD, tmp_path)
    before = dump(file)
    with pytest.raises(Refusal, match=told):
        await migrate(parse_url(url), with_later_migration(tmp_path, "op.drop_table('facts')", f"op.execute({slip!r})"))
    assert dump(file) == before


async def test_a_newer_database_is_refused(backstage, tmp_path):
    await migrate(backstage.database.url, with_later_migration(tmp_path, "op.execute('DELETE FROM receipts')"))
    with pytest.raises(Refusal, match="from a newer Tinstar"):
        await migrate(backstage.database.url)
    revision = await backstage.database.read(lambda session: session.scalar(text("SELECT * FROM alembic_version")))
    assert revision == "later"


@pytest.mark.sqlite
async def test_a_newer_file_is_left_untouched(tmp_path):
    file, url = restore(HEAD, tmp_path)
    with closing(sqlite3.connect(file)) as connection, connection:
        connection.execute("UPDATE alembic_version SET version_num = '9999'")
    before = file.read_bytes()
    with pytest.raises(Refusal, match="from a newer Tinstar"):
        await migrate(parse_url(url))
    assert file.read_bytes() == before and list(tmp_path.iterdir()) == [file]
