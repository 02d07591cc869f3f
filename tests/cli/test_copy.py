"""tinstar copy. With TINSTAR_TEST_POSTGRES, `new_database` is on PostgreSQL and the files are SQLite's."""

import shutil
import socket
from importlib.resources import files

import pytest
from sqlalchemy import MetaData, text

from bot.actions.play import gear
from bot.storage import migrate
from bot.storage.copying import copy_database
from bot.storage.engines import operators_connection, parse_url
from tests.releases.restoring import RELEASES, open_release, restore
from tests.support.direct import ANN, open_direct


async def contents(url):
    """Every row of every table, the schema's revision included."""

    def read(connection):
        metadata = MetaData()
        metadata.reflect(connection)
        return {name: set(map(tuple, connection.execute(table.select()))) for name, table in metadata.tables.items()}

    async with operators_connection(parse_url(url)) as connection:
        return await connection.run_sync(read)


@pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)
async def test_a_releases_database_goes_there_and_back_row_for_row(tinstar, release, empty_database, tmp_path):
    first, last = "sqlite:///first.db", "sqlite:///new/last.db"
    await restore((release / "database.sql").read_text(encoding="utf-8"), first)
    before = await contents(first)
    status, told = await tinstar("copy", empty_database, DATABASE_URL=first)
    assert status == 0 and f"Copied {sum(map(len, before.values())) - 1} rows" in told
    assert (await tinstar("copy", last, DATABASE_URL=empty_database))[0] == 0
    assert await contents(first) == await contents(empty_database) == await contents(last) == before
    assert (tmp_path / "new/last.db").stat().st_mode & 0o777 == 0o600


async def test_play_goes_on_in_the_copy_with_its_undo_and_new_events(tinstar, empty_database):
    async with open_release(RELEASES[-1], "sqlite:///old.db") as release:
        saloon, ann = release.saloon, release.people["ann"]
        assert (await tinstar("copy", empty_database, DATABASE_URL="sqlite:///old.db"))[0] == 0
        saloon.url = empty_database
        await saloon.restart()
        assert "now goes by Seán Ryan" in (await ann("character undo")).text
        await ann("gear add", item="Lantern")
        assert "Lantern" in (await ann("character undo")).text


async def test_a_table_that_a_later_version_adds_is_copied_with_its_sequence(direct, new_database, tmp_path):
    scripts = shutil.copytree(str(files("migrations")), tmp_path / "migrations")
    head = await direct.database.read(lambda session: session.scalar(text("SELECT * FROM alembic_version")))
    (scripts / "versions/0999_later.py").write_text(
        f"import sqlalchemy as sa\nfrom alembic import op\nrevision, down_revision = '0999', {head!r}\n"
        "columns = sa.Column('id', sa.Integer, primary_key=True), sa.Column('mark', sa.Text)\n"
        "def upgrade(): op.create_table('brands', *columns)"
    )
    await migrate.migrate(direct.database.url, str(scripts))
    await direct.execute(text("INSERT INTO brands VALUES (1, 'Lazy S'), (7, 'Bar None')"))
    target = parse_url(await new_database())

    await copy_database(direct.database.url, target, scripts)
    async with operators_connection(target) as connection:
        await connection.execute(text("INSERT INTO brands (mark) VALUES ('Rocking R')"))
        assert list(await connection.scalars(text("SELECT id FROM brands ORDER BY id"))) == [1, 7, 8]


async def test_a_database_in_use_is_not_copied_into(tinstar, direct, empty_database):
    async with open_direct(empty_database) as other:
        await other.campaign(1)
    before = await contents(empty_database)
    for target in (empty_database, direct.url):
        status, told = await tinstar("copy", target)
        assert status == 1 and "is not empty" in told and "Nothing was copied" in told
    assert await contents(empty_database) == before
    await direct.do(ANN, gear.change_money("1", 1, None, None))


async def test_tables_with_no_rows_count_as_empty(tinstar, direct, new_database, template):
    target = await new_database(template)
    assert (await tinstar("copy", target))[0] == 0
    assert await contents(target) == await contents(direct.url)


async def test_a_copy_that_fails_half_way_leaves_the_target_empty(tinstar, empty_database):
    dump = (RELEASES[-1] / "database.sql").read_text(encoding="utf-8")
    await restore(
        dump.replace("kind TEXT NOT NULL", "kind TEXT") + "UPDATE events SET kind = NULL;", "sqlite:///bad.db"
    )
    status, told = await tinstar("copy", empty_database, DATABASE_URL="sqlite:///bad.db")
    assert status == 1 and "table events failed" in told and "Seán" not in told
    assert await contents(empty_database) == {}


async def test_each_wrong_url_is_named_and_no_password_is_printed(tinstar, tmp_path):
    (tmp_path / "notes.txt").write_text("Not a database. " * 20)
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        down = f"postgresql://u:hush@127.0.0.1:{closed.getsockname()[1]}/n"
        for target, settings, mend in (
            ("hush", {}, "The copy's URL must look like"),
            ("sqlite://", {}, "names no file"),
            (down, {}, "check the copy's URL"),
            ("sqlite:///a.db", {"DATABASE_URL": down}, "check DATABASE_URL"),
            ("sqlite:///b.db", {"DATABASE_URL": "sqlite:///absent.db"}, "There is no database"),
            ("sqlite:///b.db", {"DATABASE_URL": "sqlite:///notes.txt"}, "check DATABASE_URL"),
        ):
            status, told = await tinstar("copy", target, **settings)
            assert status == 1 and mend in told and "hush" not in told
    assert not [name for name in ("absent.db", "a.db", "b.db") if (tmp_path / name).exists()]
