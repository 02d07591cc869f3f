import asyncio
import shutil
import socket
import sqlite3
from contextlib import closing
from pathlib import Path

import asyncpg
import pytest
from sqlalchemy import make_url, text

from bot.actions.play import gear
from bot.cli import doctor
from bot.storage.engines import parse_url
from bot.storage.faults import StorageFault
from bot.storage.migrate import migrate
from rules.words.errors import Refusal
from tests.support.direct import ANN


async def test_the_doctor_passes_a_sound_installation(tinstar, direct):
    status, told = await tinstar("doctor")
    assert status == 0 and [line[:2] for line in told.splitlines()] == ["ok"] * 3 and "Database: schema" in told


async def test_the_doctor_makes_no_file(tinstar, tmp_path):
    status, told = await tinstar("doctor", DATABASE_URL="sqlite:///new/tinstar.db")
    assert status == 0 and "will be made" in told and not (tmp_path / "new").exists()


@pytest.mark.parametrize(
    ("settings", "mend"),
    [
        ({"DISCORD_TOKEN": ""}, "copy .env.example"),
        ({"DISCORD_TOKEN": "hush"}, "Developer Portal"),
        ({"DATABASE_URL": "hush"}, "must look like"),
        ({"DATABASE_URL": "sqlite://"}, "nothing would be kept"),
        ({"DATABASE_URL": "sqlite:///notes.txt"}, "restore a backup"),
        ({"DATABASE_URL": "sqlite:///notes.txt/tinstar.db"}, "change DATABASE_URL"),
        ({"SHARD_IDS": "2", "SHARD_COUNT": "2"}, "above its highest"),
        ({"SHARD_COUNT": "many"}, "see .env.example"),
    ],
)
async def test_the_doctor_says_how_to_mend_a_setting(tinstar, tmp_path, settings, mend):
    (tmp_path / "notes.txt").write_text("Not a database. " * 20)
    status, told = await tinstar("doctor", **settings)
    assert status == 1 and mend in told and "hush" not in told and len(told.splitlines()) == 3


async def test_the_doctor_reports_a_server_that_is_down(tinstar):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        status, told = await tinstar("doctor", DATABASE_URL=f"postgres://u:hush@127.0.0.1:{closed.getsockname()[1]}/n")
    assert status == 1 and "cannot be opened" in told and "hush" not in told


@pytest.mark.postgres
async def test_the_doctor_reports_a_database_that_is_not_there(tinstar, empty_database):
    status, told = await tinstar("doctor", DATABASE_URL=f"{empty_database}_not")
    assert status == 1 and "does not exist" in told


async def test_the_doctor_reports_a_newer_database_and_a_missing_font(tinstar, direct, monkeypatch):
    await direct.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    monkeypatch.setattr("bot.printing.fonts.PACKAGES", ("fontpkg-absent",))
    status, told = await tinstar("doctor")
    assert status == 1 and "from a newer Tinstar" in told and "--force-reinstall fontpkg-absent" in told


@pytest.mark.sqlite
async def test_the_doctor_reports_damage_and_a_full_disk(tinstar, direct, monkeypatch):
    with closing(sqlite3.connect(direct.database.url.database)) as connection, connection:
        connection.execute("DELETE FROM servers")
    assert "It is damaged" in (await tinstar("doctor"))[1]
    usage = shutil.disk_usage(".")._replace(free=0)
    monkeypatch.setattr(doctor.shutil, "disk_usage", lambda _: usage)
    assert "free some space" in (await tinstar("doctor"))[1]


@pytest.mark.parametrize("name", ["kept.db", "kept.db-wal", "kept.db-shm", ""])
async def test_the_doctor_names_the_file_that_may_not_be_written(tinstar, tmp_path, monkeypatch, name):
    for made in ("kept.db", "kept.db-wal", "kept.db-shm"):
        (tmp_path / made).write_text("x")
    # Permissions do not bind root, which CI runs as.
    monkeypatch.setattr(doctor.os, "access", lambda path, _: path != tmp_path / name)
    assert f"{tmp_path / name} is read-only" in (await tinstar("doctor", DATABASE_URL="sqlite:///kept.db"))[1]


def ask_for_a_newer_writer(database):
    """SQLite then only reads the file, even for root."""
    with database.open("r+b") as file:
        file.seek(18)
        file.write(b"\x03")


async def make_read_only(direct):
    url = direct.database.url
    if not direct.database.sqlite:
        await direct.execute(text(f"ALTER DATABASE {url.database} SET default_transaction_read_only = on"))
    for runner in direct.runners:
        await runner.database.close()
    if direct.database.sqlite:
        await asyncio.to_thread(ask_for_a_newer_writer, Path(url.database))


async def test_a_read_only_database_is_named_by_the_doctor_at_start_up_and_in_a_reply(tinstar, direct):
    await make_read_only(direct)
    mend = "Let the bot's user write" if direct.database.sqlite else "Name the primary server"
    status, told = await tinstar("doctor")
    assert status == 1 and "The database is read-only" in told and mend in told
    with pytest.raises(Refusal, match=f"The database is read-only .* {mend}"):
        await migrate(direct.database.url)
    with pytest.raises(StorageFault, match="read-only, so nothing was saved"):
        await direct.do(ANN, gear.change_money("1", 1, None, None))


@pytest.mark.postgres
async def test_the_doctor_tries_a_new_database_for_writing_and_leaves_it_empty(tinstar, empty_database):
    connection = await asyncpg.connect(empty_database)
    try:
        assert (await tinstar("doctor"))[0] == 0
        assert not await connection.fetch("SELECT * FROM pg_tables WHERE schemaname = 'public'")
        await connection.execute(
            f"ALTER DATABASE {make_url(empty_database).database} SET default_transaction_read_only = on"
        )
    finally:
        await connection.close()
    assert "The database is read-only" in (await tinstar("doctor"))[1]


@pytest.mark.parametrize(("flags", "mend"), [(["--live"], "add --channel"), (["--user", "7"], "add --live")])
async def test_the_live_flags_go_together(tinstar, flags, mend):
    status, told = await tinstar("doctor", *flags, DISCORD_TOKEN="")
    assert status == 1 and mend in told


async def test_settings_come_from_a_file_that_notepad_saved(tinstar, tmp_path):
    (tmp_path / ".env").write_bytes(b"\xef\xbb\xbfDISCORD_TOKEN=a.b.c \r\n")
    assert (await tinstar("doctor", DISCORD_TOKEN=""))[0] == 0
    (tmp_path / ".env").write_text("DISCORD_TOKEN=a.b.c", encoding="utf-16")
    assert "save it again as UTF-8" in (await tinstar("doctor"))[1]


async def test_a_windows_path_is_taken_as_typed_or_refused_for_its_quotes(tinstar, tmp_path):
    url = r"sqlite:///C:\tinstar\new.db"
    for typed in (url, f"'{url}'"):
        (tmp_path / ".env").write_text(f"DATABASE_URL={typed}\n")
        status, told = await tinstar("doctor", DATABASE_URL="")
        assert status == 0 and r"C:\tinstar\new.db will be made" in told
    (tmp_path / ".env").write_text(f'DATABASE_URL="{url}"\n')
    for verb in ("doctor", "run", "backup"):
        status, told = await tinstar(verb, DATABASE_URL="")
        assert status == 1 and "backslashes" in told and "remove the quotes" in told


async def test_the_bot_does_not_start_on_an_empty_file_and_leaves_it_for_the_doctor(tinstar, tmp_path):
    (tmp_path / "cut.db").touch()
    (tmp_path / "cut.db-wal").write_text("All that is left")
    with pytest.raises(Refusal, match=r"cut\.db is empty: restore a backup"):
        await migrate(parse_url("sqlite:///cut.db"))
    for verb in (["doctor"], ["backup"], ["copy", "sqlite:///new.db"]):
        status, told = await tinstar(*verb, DATABASE_URL="sqlite:///cut.db")
        assert status == 1 and "cut.db is empty: restore a backup" in told
    assert (tmp_path / "cut.db-wal").read_text() == "All that is left"
