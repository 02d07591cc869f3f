from functools import partial

import pytest

from benchmarks.standin.child import launched, running
from benchmarks.standin.server import stand_in
from tests.storage.backstage import open_backstage


@pytest.fixture
async def discord():
    async with stand_in() as server:
        yield server


@pytest.fixture
def launch(discord, tmp_path, database_url):
    """Starts the bot, and does not wait for it."""
    return partial(launched, discord.address, tmp_path, DATABASE_URL=database_url)


@pytest.fixture
def start(discord, tmp_path, database_url):
    return partial(running, discord, tmp_path, DATABASE_URL=database_url)


@pytest.fixture
async def backstage(database_url):
    """The test's own way into the bot's database, where Ann and Bob are already in a campaign."""
    async with open_backstage(database_url) as backstage:
        await backstage.campaign()
        yield backstage
