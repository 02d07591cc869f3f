import logging

import pytest

from tests.support.saloon import open_saloon


@pytest.fixture(autouse=True)
def no_error_is_logged(caplog):
    """A test that means to cause one clears the log."""
    yield
    assert not [record.getMessage() for record in caplog.get_records("call") if record.levelno >= logging.ERROR]


@pytest.fixture
def database_url(tmp_path):
    return f"sqlite:///{tmp_path / 'tinstar.db'}"


@pytest.fixture
async def bare(database_url):
    """A server with no campaign."""
    async with open_saloon(database_url) as saloon:
        yield saloon


@pytest.fixture
async def saloon(bare):
    await bare.gm("campaign create", name="Dust and Silver")
    return bare
