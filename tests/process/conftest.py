from functools import partial

import pytest

from benchmarks.standin.child import running
from benchmarks.standin.server import stand_in


@pytest.fixture
async def discord():
    async with stand_in() as server:
        yield server


@pytest.fixture
def start(discord, tmp_path, database_url):
    return partial(running, discord, tmp_path, DATABASE_URL=database_url)


@pytest.fixture
async def bot(start):
    async with start() as child:
        yield child
        assert "Traceback" not in child.output and "failed with" not in child.output.replace("failed with status", "")
