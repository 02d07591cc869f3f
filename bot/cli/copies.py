"""tinstar backup and tinstar copy."""

import asyncio
from pathlib import Path

from bot.settings import load_settings
from bot.storage.backup import back_up, backup_name
from bot.storage.copying import copy_database
from bot.storage.engines import is_sqlite, parse_url
from rules.words.errors import Refusal
from rules.words.messages import english, say


def backup(file: Path | None) -> None:
    url = parse_url(load_settings().database_url)
    if not is_sqlite(url):
        raise Refusal(say("This copies a SQLite file. For PostgreSQL, use pg_dump."))
    database = Path(url.database or "")
    file = file or backup_name(database)
    back_up(database, file)
    print(english(say("Backed up to {file}", file=str(file))))


def copy(target_url: str) -> None:
    source = parse_url(load_settings().database_url)
    try:
        rows = asyncio.run(copy_database(source, parse_url(target_url, say("The copy's URL"))))
    except Refusal as refusal:
        raise Refusal(refusal.text, say("Nothing was copied.")) from None
    print(english(say("Copied {rows} rows. To use the copy, name it in DATABASE_URL and start the bot.", rows=rows)))
