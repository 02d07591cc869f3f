"""Bringing a database up to this version's schema."""

from importlib.resources import files
from pathlib import Path
from typing import TYPE_CHECKING

from sqlalchemy import URL, Connection, inspect

from bot.storage.backup import back_up, backup_name, refuse_if_emptied
from bot.storage.engines import is_sqlite, operators_connection
from bot.storage.faults import cannot_open
from rules.words.errors import Refusal
from rules.words.messages import Text, say

if TYPE_CHECKING:
    from alembic.config import Config

SCRIPTS = Path(str(files("migrations")))


def _released(scripts: Path) -> list[str]:
    """Each migration's file begins with its revision."""
    return sorted(file.name.partition("_")[0] for file in (scripts / "versions").glob("[0-9]*.py"))


def revisions(connection: Connection, scripts: Path = SCRIPTS) -> tuple[str | None, str]:
    """The database's revision and the newest one. A database that this version does not know is refused."""
    stamped, known = inspect(connection).has_table("alembic_version"), _released(scripts)
    current = connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar() if stamped else None
    if current is not None and current not in known:
        raise Refusal(
            say("This database is from a newer Tinstar and was left untouched: upgrade, or restore a backup.")
        )
    return current, known[-1]


def alembic_config(scripts: Path = SCRIPTS) -> "Config":
    # Alembic is imported late, since it would take 12 MB from every start that has nothing to migrate.
    from alembic.config import Config

    config = Config()
    config.set_main_option("script_location", str(scripts).replace("%", "%%"))
    return config


def run_migrations(connection: Connection, revision: str, scripts: Path) -> None:
    from alembic import command

    config = alembic_config(scripts)
    config.attributes["connection"] = connection
    command.upgrade(config, revision)


def try_writing(connection: Connection) -> None:
    """Fail as a write would, and change nothing. A read-only database opens and reads like any other."""
    if inspect(connection).has_table("alembic_version"):
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = version_num WHERE 1 = 0")
    elif connection.dialect.name != "sqlite":
        with connection.begin_nested() as trial:
            connection.exec_driver_sql("CREATE TABLE alembic_version ()")
            trial.rollback()


def _upgrade(connection: Connection, scripts: Path) -> None:
    current, head = revisions(connection, scripts)
    try_writing(connection)
    sqlite = connection.dialect.name == "sqlite"
    if sqlite:
        connection.exec_driver_sql("PRAGMA journal_mode = WAL")
    if current == head:
        return
    if sqlite:
        if inspect(connection).get_table_names():
            database = Path(str(connection.engine.url.database))
            back_up(database, backup_name(database, f"before-{head}"))
        # With foreign keys on, Alembic's copy-and-drop of a table would empty the tables that cascade from it.
        connection.exec_driver_sql("PRAGMA foreign_keys = OFF")
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    run_migrations(connection, head, scripts)
    if sqlite and connection.exec_driver_sql("PRAGMA foreign_key_check").first():
        raise Refusal(say("The migration would have broken links in the database, so it was rolled back."))
    connection.commit()


async def migrate(url: URL, scripts: str | None = None) -> None:
    if is_sqlite(url):
        database = Path(str(url.database))
        refuse_if_emptied(database)
        make_private_file(database)
    async with operators_connection(url) as connection:
        await connection.run_sync(_upgrade, Path(scripts) if scripts else SCRIPTS)


def make_private_file(database: Path, url_name: Text = "DATABASE_URL") -> None:
    """Unless there is one. SQLite would let anyone read it."""
    try:
        if not database.exists():
            database.parent.mkdir(parents=True, exist_ok=True)
            database.touch(mode=0o600)
    except OSError as error:
        raise cannot_open(error, url_name) from None
