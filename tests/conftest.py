import asyncio
import logging
import os
import secrets
import shutil
from concurrent.futures import ThreadPoolExecutor

import asyncpg
import pytest
from sqlalchemy import make_url

from bot.storage.engines import parse_url
from bot.storage.migrate import migrate
from tests.support import hurry
from tests.support.direct import open_direct
from tests.support.saloon import open_saloon

# The URL of a PostgreSQL server whose user may create databases. With it, each test gets a new one there.
POSTGRES = os.environ.get("TINSTAR_TEST_POSTGRES")


def pytest_addoption(parser):
    parser.addoption("--thorough", action="store_true", help="also run the tests that are marked thorough")


def pytest_collection_modifyitems(config, items):
    if not config.getoption("thorough"):
        config.hook.pytest_deselected(items=[item for item in items if item.get_closest_marker("thorough")])
        items[:] = [item for item in items if not item.get_closest_marker("thorough")]


def pytest_collection_finish():
    hurry.spare_the_collector()
    hurry.compile_each_query_once()
    hurry.translate_each_command_once()


def pytest_runtest_setup(item):
    if item.get_closest_marker("postgres") and not POSTGRES:
        pytest.skip("TINSTAR_TEST_POSTGRES names no server")
    if item.get_closest_marker("sqlite") and POSTGRES:
        pytest.skip("only for SQLite")


@pytest.fixture(autouse=True)
def no_error_is_logged(caplog):
    """A test that means to cause one clears the log."""
    yield
    assert not [record.getMessage() for record in caplog.get_records("call") if record.levelno >= logging.ERROR]


@pytest.fixture(autouse=True)
def in_a_hurry(request, monkeypatch):
    """The tests of the machinery never hurry, and in the thorough run only the longest do."""
    folder, thorough = request.path.parent.name, request.config.getoption("thorough")
    if folder in ("storage", "gateway", "heavy", "printing", "process") or request.node.get_closest_marker("unhurried"):
        return
    if thorough and folder not in ("secrecy", "long_campaign"):
        return
    hurry.query_without_a_thread(monkeypatch)
    hurry.commit_without_the_disk(monkeypatch)
    hurry.sync_by_version_alone(monkeypatch)
    hurry.draw_each_picture_once(monkeypatch)
    if not thorough:
        hurry.do_background_work_once(monkeypatch)
        hurry.work_without_a_process(monkeypatch)
        hurry.print_blank_bills(monkeypatch)
        hurry.estimate_from_few_fights(monkeypatch)


async def _on_server(statement):
    connection = await asyncpg.connect(POSTGRES)
    try:
        await connection.execute(statement)
    finally:
        await connection.close()


def _postgres_url(name):
    return make_url(POSTGRES).set(database=name).render_as_string(hide_password=False)


@pytest.fixture(scope="session")
def template(tmp_path_factory):
    """A migrated database, since copying one is much quicker than migrating."""
    name = f"tinstar_{secrets.token_hex(8)}"
    file = tmp_path_factory.mktemp("template") / "tinstar.db"

    def run(work):
        # A test's event loop may be running in this thread.
        with ThreadPoolExecutor(1) as thread:
            thread.submit(asyncio.run, work).result()

    if POSTGRES:
        run(_on_server(f"CREATE DATABASE {name}"))
    run(migrate(parse_url(_postgres_url(name) if POSTGRES else f"sqlite:///{file}")))
    yield name if POSTGRES else file
    if POSTGRES:
        run(_on_server(f"DROP DATABASE {name} WITH (FORCE)"))


@pytest.fixture
async def new_database(tmp_path):
    """Makes a database, empty unless it is a copy, and returns its URL."""
    made = []

    async def make(copy_of=None):
        name = f"tinstar_{secrets.token_hex(8)}"
        if not POSTGRES:
            if copy_of:
                shutil.copy(copy_of, tmp_path / f"{name}.db")
            return f"sqlite:///{tmp_path / name}.db"
        await _on_server(f"CREATE DATABASE {name} TEMPLATE {copy_of or 'template1'}")
        made.append(name)
        return _postgres_url(name)

    yield make
    for name in made:
        await _on_server(f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture
async def empty_database(new_database):
    return await new_database()


@pytest.fixture
async def database_url(new_database, template):
    return await new_database(template)


@pytest.fixture
async def bare(database_url):
    """A server with no campaign."""
    async with open_saloon(database_url) as saloon:
        yield saloon


@pytest.fixture
async def saloon(bare):
    await bare.gm("campaign create", name="Dust and Silver")
    return bare


@pytest.fixture
async def direct(database_url):
    """The test's own way into the bot's database, where Ann and Bob are already in a campaign."""
    async with open_direct(database_url) as direct:
        await direct.campaign()
        yield direct
