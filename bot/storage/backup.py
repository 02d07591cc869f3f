"""Consistent copies of a SQLite database, safe to take while the bot runs."""

import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

from rules.errors import Refusal


def backup_name(database: Path, why: str = "backup") -> Path:
    return database.with_name(f"{database.name}.{why}-{datetime.now(UTC):%Y%m%d-%H%M%S-%f}")


def back_up(database: Path, copy: Path) -> None:
    if not database.is_file():
        raise Refusal(f"There is no database at {database}. Check DATABASE_URL.")
    if copy.exists():
        raise Refusal(f"{copy} already exists. Name a new file.")
    partial = copy.with_name(copy.name + ".partial")
    try:
        partial.unlink(missing_ok=True)
        partial.touch(mode=0o600)
        with closing(sqlite3.connect(database)) as source, closing(sqlite3.connect(partial)) as target:
            source.backup(target)
        partial.rename(copy)
    except (OSError, sqlite3.Error) as error:
        if partial.is_file():
            partial.unlink()
        raise Refusal(f"The backup to {copy} failed ({error}). Check the folder and its free space.") from None
