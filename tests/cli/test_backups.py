"""Backups, by hand and daily."""

import shutil
import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from bot.storage import backup
from bot.storage.backup import back_up_daily
from rules.words.errors import Refusal

NOON = datetime(2026, 3, 1, 12, tzinfo=UTC)
HOUR, DAY = timedelta(hours=1), timedelta(days=1)


@pytest.mark.sqlite
async def test_a_backup_is_private_and_overwrites_nothing(tinstar, direct, tmp_path):
    status, told = await tinstar("backup")
    copy = Path(told.removeprefix("Backed up to ").strip())
    assert status == 0 and list(tmp_path.glob("*.backup-*")) == [copy]
    assert [file.stat().st_mode & 0o777 for file in tmp_path.glob(copy.name)] == [0o600]
    assert await tinstar("backup", copy.name) == (1, f"{copy.name} already exists. Name a new file.\n")
    assert "Check the folder" in (await tinstar("backup", "nowhere/copy.db"))[1]


async def test_a_backup_needs_a_sqlite_file(tinstar):
    assert "There is no database" in (await tinstar("backup", DATABASE_URL="sqlite:///absent.db"))[1]
    assert "pg_dump" in (await tinstar("backup", DATABASE_URL="postgresql://127.0.0.1/tinstar"))[1]


@pytest.fixture
def database(tmp_path):
    file = tmp_path / "odd [1]" / "tin[star].db"
    file.parent.mkdir()
    with closing(sqlite3.connect(file)) as connection, connection:
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("CREATE TABLE lines (text PRIMARY KEY)")
        connection.executemany("INSERT INTO lines VALUES (?)", [(f"line {at}",) for at in range(2000)])
    return file


def beside(database):
    return sorted(file for file in database.parent.iterdir() if file != database)


def days_kept(database):
    return [file.name.partition(".daily-2026")[2][:4] for file in beside(database)]


def test_one_is_made_a_day_and_a_week_of_them_is_kept(database):
    for hours in range(0, 10 * 24, 6):
        back_up_daily(database, NOON + hours * HOUR)
    assert days_kept(database) == ["0304", "0305", "0306", "0307", "0308", "0309", "0310"]
    assert {file.stat().st_mode & 0o777 for file in beside(database)} == {0o600}


def test_a_month_off_or_a_clock_that_was_ahead_costs_no_more_than_one_of_them(database):
    for day in range(7):
        back_up_daily(database, NOON + day * DAY)
    back_up_daily(database, NOON + 40 * DAY)
    assert days_kept(database) == ["0302", "0303", "0304", "0305", "0306", "0307", "0410"]
    back_up_daily(database, NOON - 10 * DAY)
    assert days_kept(database) == ["0219", "0303", "0304", "0305", "0306", "0307", "0410"]


def test_only_its_own_files_are_deleted_and_what_a_kill_left_goes_too(database):
    names = ("backup-20200101-000000-000000", "before-0002-20200101-000000-000000", "daily-keep-this")
    others = {database.with_name(f"{database.name}.{name}") for name in names}
    half_made = database.with_name(f"{database.name}.daily-20200101-000000-000000.partial")
    for file in (*others, half_made):
        file.touch()
    for day in range(9):
        back_up_daily(database, NOON + day * DAY)
    assert others <= set(beside(database)) and len(beside(database)) == 10 and not half_made.exists()


def test_a_damaged_database_never_pushes_out_a_sound_backup(database):
    back_up_daily(database, NOON)
    with database.open("r+b") as file:
        file.seek(5 * 4096)
        file.write(b"\xff" * 4096)
    for day in range(1, 9):
        with pytest.raises(Refusal, match="is damaged"):
            back_up_daily(database, NOON + day * DAY)
    assert days_kept(database) == ["0301"]


def test_a_backup_does_not_take_the_last_of_the_disk(database, monkeypatch):
    usage = shutil.disk_usage(".")._replace(free=database.stat().st_size + 1)
    monkeypatch.setattr(backup.shutil, "disk_usage", lambda _: usage)
    with pytest.raises(Refusal, match="nearly full"):
        back_up_daily(database, NOON)
    assert not beside(database)


@pytest.mark.sqlite
async def test_the_bot_backs_up_at_its_start_and_a_day_later_with_nothing_set(saloon, tmp_path):
    def names_in_each_backup():
        for file in sorted(tmp_path.glob("*.daily-*")):
            with closing(sqlite3.connect(file)) as connection:
                yield [name for (name,) in connection.execute("SELECT name FROM characters ORDER BY name")]

    await saloon.ann.make("Ann")
    await saloon.restart()
    await saloon.bob.make("Bob")
    await saloon.restart()
    assert list(names_in_each_backup()) == [["Ann"]]
    saloon.env.backend.advance_clock(DAY.total_seconds())
    await saloon.env.bot.upkeep.keep_house()
    assert list(names_in_each_backup()) == [["Ann"], ["Ann", "Bob"]]


@pytest.mark.sqlite
async def test_a_backup_that_fails_is_logged_and_the_bot_runs(saloon, monkeypatch, caplog):
    usage = shutil.disk_usage(".")._replace(free=0)
    monkeypatch.setattr(backup.shutil, "disk_usage", lambda _: usage)
    await saloon.restart()
    assert "backup was not made" in caplog.text and "free some space" in caplog.text
    assert "Dust and Silver" in (await saloon.gm("campaign info")).text
    caplog.clear()
