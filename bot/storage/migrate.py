"""Bringing a database up to this version's schema."""

from importlib.resources import files
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection, NullPool, inspect
from sqlalchemy.exc import DBAPIError
from sqlalchemy.ext.asyncio import create_async_engine

from bot.storage.backup import back_up, backup_name
from rules.errors import Refusal


def alembic_config(scripts: str | None = None) -> Config:
    config = Config()
    config.set_main_option("script_location", (scripts or str(files("migrations"))).replace("%", "%%"))
    return config


def revisions(connection: Connection, config: Config) -> tuple[str | None, str | None]:
    """The database's revision and the newest one. A database that this version does not know is refused."""
    scripts = ScriptDirectory.from_config(config)
    current = MigrationContext.configure(connection).get_current_revision()
    if current is not None and current not in {script.revision for script in scripts.walk_revisions()}:
        raise Refusal("This database is from a newer Tinstar and was left untouched: upgrade, or restore a backup.")
    return current, scripts.get_current_head()


def _upgrade(connection: Connection, config: Config) -> None:
    current, head = revisions(connection, config)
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
    config.attributes["connection"] = connection
    command.upgrade(config, "head")
    if sqlite and connection.exec_driver_sql("PRAGMA foreign_key_check").first():
        raise Refusal("The migration would have broken links in the database, so it was rolled back.")
    connection.commit()


async def migrate(url: URL, scripts: str | None = None) -> None:
    sqlite = url.get_backend_name() == "sqlite"
    engine = create_async_engine(url, poolclass=NullPool, connect_args={"isolation_level": None} if sqlite else {})
    try:
        if sqlite:
            _make_private(Path(str(url.database)))
        async with engine.connect() as connection:
            await connection.run_sync(_upgrade, alembic_config(scripts))
    except (DBAPIError, OSError) as error:
        raise Refusal(f"The database cannot be opened ({getattr(error, 'orig', error)}): check DATABASE_URL.") from None
    finally:
        await engine.dispose()


def _make_private(database: Path) -> None:
    if not database.exists():
        database.parent.mkdir(parents=True, exist_ok=True)
        database.touch(mode=0o600)
