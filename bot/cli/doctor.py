"""tinstar doctor: a check-up for the operator."""

import asyncio
import os
import re
import shutil
from collections.abc import Callable
from pathlib import Path

from sqlalchemy import URL, Connection

from bot.cli.findings import Findings
from bot.printing import font_faults
from bot.settings import load_settings
from bot.storage.backup import refuse_if_emptied
from bot.storage.engines import is_sqlite, operators_connection, parse_url
from bot.storage.migrate import revisions, try_writing
from bot.storage.ownership import require_owner
from rules.words.errors import Refusal
from rules.words.messages import Text, say

_LOW_DISK = 50_000_000


def _check_token() -> Text:
    token = load_settings().token
    if not token:
        raise Refusal(say("DISCORD_TOKEN is not set: copy .env.example to .env and put the bot's token in it."))
    if not re.fullmatch(r"[\w-]+\.[\w-]+\.[\w-]+", token):
        raise Refusal(
            say("DISCORD_TOKEN does not look like a bot token: copy it from the Developer Portal's Bot page.")
        )
    return say("a token is set (only --live asks Discord about it)")


def _inspect(connection: Connection) -> Text:
    current, head = revisions(connection)
    if connection.dialect.name == "sqlite" and (
        connection.exec_driver_sql("PRAGMA quick_check").scalar() != "ok"
        or connection.exec_driver_sql("PRAGMA foreign_key_check").first()
    ):
        raise Refusal(say("It is damaged: stop the bot and restore a backup."))
    try_writing(connection)
    return (
        say("schema {head}") if current == head else say("it will be migrated to schema {head} at the next start")
    ).filled(head=str(head))


async def _open(url: URL) -> Text:
    async with operators_connection(url) as connection:
        return await connection.run_sync(_inspect)


def _file_of(url: URL) -> Path:
    return Path(str(url.database)).absolute()


def _check_database() -> Text:
    url = parse_url(load_settings().database_url)
    if is_sqlite(url):
        if url.database in (None, "", ":memory:"):
            raise Refusal(say("DATABASE_URL names no file, so nothing would be kept: use sqlite:///tinstar.db."))
        file = _file_of(url)
        folder = next(parent for parent in file.parents if parent.exists())
        needed = (folder, file, Path(f"{file}-wal"), Path(f"{file}-shm"))
        if not folder.is_dir():
            raise Refusal(say("{file} is not a folder: change DATABASE_URL.", file=str(folder)))
        if barred := next((path for path in needed if os.path.lexists(path) and not os.access(path, os.W_OK)), None):
            raise Refusal(
                say("{file} is read-only to this user: mend its permissions, or change DATABASE_URL.", file=str(barred))
            )
        if shutil.disk_usage(folder).free < _LOW_DISK:
            raise Refusal(say("The disk of {file} is nearly full: free some space.", file=str(file)))
        if not file.exists():
            return say("{file} will be made at the first start", file=str(file))
        refuse_if_emptied(file)
    return asyncio.run(_open(url))


def _owner(connection: Connection, application_id: int) -> Text:
    current, head = revisions(connection)
    if current != head:
        return say("it will be compared with the database's at the next start")
    require_owner(connection, application_id, load_settings().move_to_application)
    return say("the database is this application's, or will be at the next start")


async def _check_owner(application_id: int) -> Text:
    url = parse_url(load_settings().database_url)
    if is_sqlite(url) and not _file_of(url).exists():
        return say("the database is this application's, or will be at the next start")
    async with operators_connection(url) as connection:
        return await connection.run_sync(_owner, application_id)


def _check_fonts() -> Text:
    if faults := font_faults():
        raise Refusal(*faults)
    return say("all present")


def doctor(channel_id: int | None = None, user_id: int | None = None) -> int:
    """Say how to mend each fault, and store nothing. Discord is contacted only if there is a channel to test in."""
    checks: dict[Text, Callable[[], Text]] = {
        say("Settings"): _check_token,
        say("Database"): _check_database,
        say("Fonts"): _check_fonts,
    }
    findings, passed = Findings(), set()
    for name, check in checks.items():
        try:
            findings.ok(name, check())
            passed.add(check)
        except Refusal as fault:
            findings.fault(name, fault.text)
    if channel_id and passed >= {_check_token, _check_fonts}:
        from bot.cli.live import try_discord

        check_owner = _check_owner if _check_database in passed else None
        asyncio.run(try_discord(load_settings().token, channel_id, user_id, findings, check_owner))
    elif channel_id:
        findings.skipped(say("Discord"))
    return 1 if findings.faults else 0
