import pytest

from tests.storage.backstage import open_backstage


@pytest.fixture
async def backstage(database_url):
    """A campaign with two finished characters, Ann and Bob."""
    async with open_backstage(database_url) as backstage:
        await backstage.campaign()
        yield backstage
