import shutil
import sqlite3
from contextlib import closing
from importlib.resources import files
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import select, text
from sqlalchemy.orm import undefer

from bot.storage.engines import parse_url
from bot.storage.migrate import alembic_config, migrate
from bot.storage.models import Adventure, Base
from rules.words.errors import Refusal
from tests.releases.restoring import RELEASES, load_sqlite
from tests.support.direct import open_direct

SCRIPTS = ScriptDirectory.from_config(alembic_config())
HEAD = SCRIPTS.get_current_head()
RENAMED = {"facts": "applications"}


def dump(file):
    with closing(sqlite3.connect(file)) as connection:
        return list(connection.iterdump())


def count_rows(file):
    with closing(sqlite3.connect(file)) as connection:
        tables = [name for (name,) in connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
        return {name: connection.execute(f"SELECT count(*) FROM {name}").fetchone()[0] for name in tables}


def restore(release, folder):
    file = folder / "old.db"
    load_sqlite((release / "database.sql").read_text(encoding="utf-8"), file)
    return file, f"sqlite:///{file}"


async def up_to_date(folder):
    file, url = restore(RELEASES[-1], folder)
    await migrate(parse_url(url))
    for backup in folder.glob("*.before-*"):
        backup.unlink()
    return file, url


def with_later_migration(folder, *lines):
    scripts = shutil.copytree(str(files("migrations")), folder / "migrations")
    head = f"import sqlalchemy as sa\nfrom alembic import op\nrevision, down_revision = '0999', {HEAD!r}\n"
    (scripts / "versions/0999_later.py").write_text(head + "\n    ".join(("def upgrade():", *lines)))
    return str(scripts)


async def test_the_migrations_make_the_models(direct):
    def differences(session):
        return compare_metadata(MigrationContext.configure(session.connection()), Base.metadata)

    assert await direct.database.read(differences) == []


@pytest.mark.sqlite
@pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)
async def test_a_database_of_each_release_loads_row_for_row(release, tmp_path):
    def load_everything(session):
        models = [mapper.class_ for mapper in Base.registry.mappers]
        return {m.__tablename__: len(session.scalars(select(m).options(undefer("*"))).all()) for m in models}

    file, url = restore(release, tmp_path)
    before = {RENAMED.get(table, table): rows for table, rows in count_rows(file).items()}
    async with open_direct(url) as old:
        loaded = await old.database.read(load_everything) | {"alembic_version": 1}
        rolls = await old.database.read(lambda session: session.scalars(select(Adventure.rolls)).all())
        loaded["secret_rolls"] = sum(map(len, rolls))
        assert all(before.values()) and before.items() <= loaded.items()


@pytest.mark.sqlite
async def test_a_migration_that_rebuilds_tables_keeps_their_children_and_is_backed_up_first(tmp_path):
    file, url = await up_to_date(tmp_path)
    rows, before = count_rows(file), dump(file)
    scripts = with_later_migration(
        tmp_path,
        "for table in ('servers', 'campaigns', 'characters'):",
        "    with op.batch_alter_table(table, recreate='always') as batch:",
        "        batch.add_column(sa.Column('motto', sa.Text()))",
    )
    for _ in range(2):
        await migrate(parse_url(url), scripts)
    (backup,) = tmp_path.glob("old.db.before-0999-*")
    assert count_rows(file) == rows and "motto" in "".join(dump(file))
    assert dump(backup) == before


@pytest.mark.sqlite
@pytest.mark.parametrize(("slip", "told"), [("DELETE FROM servers", "broken links"), ("DROP TABLE none", "no such")])
async def test_a_migration_that_goes_wrong_is_rolled_back(tmp_path, slip, told):
    file, url = await up_to_date(tmp_path)
    before = dump(file)
    with pytest.raises(Refusal, match=told):
        await migrate(
            parse_url(url), with_later_migration(tmp_path, "op.drop_table('receipts')", f"op.execute({slip!r})")
        )
    assert dump(file) == before


async def test_a_newer_database_is_refused(direct, tmp_path):
    await migrate(direct.database.url, with_later_migration(tmp_path, "op.execute('DELETE FROM receipts')"))
    with pytest.raises(Refusal, match="from a newer Tinstar"):
        await migrate(direct.database.url)
    revision = await direct.database.read(lambda session: session.scalar(text("SELECT * FROM alembic_version")))
    assert revision == "0999"


@pytest.mark.sqlite
async def test_a_newer_file_is_left_untouched(tmp_path):
    file, url = await up_to_date(tmp_path)
    with closing(sqlite3.connect(file)) as connection, connection:
        connection.execute("UPDATE alembic_version SET version_num = '9999'")
    before = file.read_bytes()
    with pytest.raises(Refusal, match="from a newer Tinstar"):
        await migrate(parse_url(url))
    assert file.read_bytes() == before and list(tmp_path.iterdir()) == [file]


def test_each_file_is_named_for_its_revision_in_order():
    scripts = list(SCRIPTS.walk_revisions())[::-1]
    assert [one.revision for one in scripts] == sorted(Path(one.path).name[:4] for one in scripts)
