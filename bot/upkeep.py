"""What an operator runs beside the bot: a backup, and a check-up."""

import asyncio
import os
import re
import shutil
from collections.abc import Callable
from pathlib import Path

from sqlalchemy import URL, Connection

from bot.printing import font_faults
from bot.settings import load_settings
from bot.storage.backup import back_up, backup_name
from bot.storage.engines import is_sqlite, operators_connection, parse_url
from bot.storage.migrate import alembic_config, revisions
from rules.errors import Refusal

_LOW_DISK = 50_000_000


def backup(copy: Path | None) -> int:
    url = parse_url(load_settings().database_url)
    if not is_sqlite(url):
        raise Refusal("This copies a SQLite file. For PostgreSQL, use pg_dump.")
    database = Path(url.database or "")
    copy = copy or backup_name(database)
    back_up(database, copy)
    print(f"Backed up to {copy}")
    return 0


def _check_token() -> str:
    token = load_settings().token
    if not token:
        raise Refusal("DISCORD_TOKEN is not set: copy .env.example to .env and put the bot's token in it.")
    if not re.fullmatch(r"[\w-]+\.[\w-]+\.[\w-]+", token):
        raise Refusal("DISCORD_TOKEN does not look like a bot token: copy it from the Developer Portal's Bot page.")
    return "a token is set (Discord is not asked about it)"


def _inspect(connection: Connection) -> str:
    current, head = revisions(connection, alembic_config())
    if connection.dialect.name == "sqlite" and (
        connection.exec_driver_sql("PRAGMA quick_check").scalar() != "ok"
        or connection.exec_driver_sql("PRAGMA foreign_key_check").first()
    ):
        raise Refusal("It is damaged: stop the bot and restore a backup.")
    return f"schema {current}" if current == head else f"it will be migrated to schema {head} at the next start"


async def _open(url: URL) -> str:
    async with operators_connection(url) as connection:
        return await connection.run_sync(_inspect)


def _check_database() -> str:
    url = parse_url(load_settings().database_url)
    if is_sqlite(url):
        if url.database in (None, "", ":memory:"):
            raise Refusal("DATABASE_URL names no file, so nothing would be kept: use sqlite:///tinstar.db.")
        file = Path(str(url.database)).absolute()
        folder = next(parent for parent in file.parents if parent.exists())
        if not folder.is_dir() or not all(os.access(path, os.W_OK) for path in (folder, file) if path.exists()):
            raise Refusal(f"{file} cannot be written: mend its permissions, or change DATABASE_URL.")
        if shutil.disk_usage(folder).free < _LOW_DISK:
            raise Refusal(f"The disk of {file} is nearly full: free some space.")
        if not file.exists():
            return f"{file} will be made at the first start"
    return asyncio.run(_open(url))


def _check_fonts() -> str:
    if faults := font_faults():
        raise Refusal(" ".join(faults))
    return "all present"


def doctor() -> int:
    """Change nothing, and say how to mend each fault."""
    checks: dict[str, Callable[[], str]] = {
        "Settings": _check_token,
        "Database": _check_database,
        "Fonts": _check_fonts,
    }
    faults = 0
    for name, check in checks.items():
        try:
            print(f"ok     {name}: {check()}")
        except Refusal as fault:
            print(f"FAULT  {name}: {fault}")
            faults += 1
    return 1 if faults else 0
