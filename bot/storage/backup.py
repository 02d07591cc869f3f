"""Consistent copies of a SQLite database, safe to take while the bot runs."""

import glob
import shutil
import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path

from rules.words.errors import Refusal
from rules.words.messages import say

DAILY_BACKUPS_KEPT = 7
# The time in a backup's name, so that names sort from the oldest to the newest.
_TIME = "%Y%m%d-%H%M%S-%f"
_ANY_TIME = "????????-??????-??????"


def backup_name(database: Path, why: str = "backup", when: datetime | None = None) -> Path:
    when = when or datetime.now(UTC)
    return database.with_name(f"{database.name}.{why}-{when.astimezone(UTC):{_TIME}}")


def refuse_if_emptied(database: Path) -> None:
    """Refuse a file of no bytes, as a failed copy or a full disk leaves. SQLite would take it for a new database."""
    if database.is_file() and database.stat().st_size == 0:
        raise Refusal(say("{file} is empty: restore a backup, or delete it to start afresh.", file=str(database)))


def require_database(database: Path) -> None:
    if not database.is_file():
        raise Refusal(say("There is no database at {file}. Check DATABASE_URL.", file=str(database)))
    refuse_if_emptied(database)


def _copy(database: Path, copy: Path) -> bool:
    """Copy it, and say whether the copy is sound."""
    copy.unlink(missing_ok=True)
    copy.touch(mode=0o600)
    with closing(sqlite3.connect(database)) as source, closing(sqlite3.connect(copy)) as target:
        source.backup(target)
        return target.execute("PRAGMA quick_check(1)").fetchall() == [("ok",)]


def back_up(database: Path, copy: Path) -> None:
    """Make a copy that only its owner can read. It gets its name once it is whole."""
    require_database(database)
    if copy.exists():
        raise Refusal(say("{file} already exists. Name a new file.", file=str(copy)))
    partial = copy.with_name(copy.name + ".partial")
    try:
        if not _copy(database, partial):
            raise Refusal(say("{file} is damaged, so it was not backed up: restore a backup.", file=str(database)))
        partial.rename(copy)
    except (OSError, sqlite3.Error) as error:
        raise Refusal(
            say(
                "The backup to {file} failed ({cause}). Check the folder and its free space.",
                file=str(copy),
                cause=str(error),
            )
        ) from None
    finally:
        if partial.is_file():
            partial.unlink()


def _daily_backups(database: Path, ending: str = "") -> list[Path]:
    return sorted(database.parent.glob(f"{glob.escape(database.name)}.daily-{_ANY_TIME}{ending}"))


def back_up_daily(database: Path, now: datetime) -> None:
    """Make a backup unless there is one from the last day, and then delete those beyond a week's worth.

    They go by number and not by age, so that a bot that was off for a month still has those from before.
    """
    earlier = _daily_backups(database)
    yesterdays = backup_name(database, "daily", now - timedelta(days=1))
    todays = backup_name(database, "daily", now)
    if any(yesterdays < one <= todays for one in earlier):
        return
    for left_by_a_kill in _daily_backups(database, ".partial*"):
        left_by_a_kill.unlink()
    if shutil.disk_usage(database.parent).free < 2 * database.stat().st_size:
        raise Refusal(say("The disk of {file} is nearly full: free some space.", file=str(database)))
    back_up(database, todays)
    for old in earlier[: 1 - DAILY_BACKUPS_KEPT]:
        old.unlink()
