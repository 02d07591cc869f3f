import pytest

from tests.support.dice import OUTLAW_FOR_ARSON


@pytest.fixture
async def gm(saloon):
    """Ann Banks is wanted in Texas for arson, with two hunters on her trail. Bob is honest."""
    await saloon.ann.make("Ann Banks")
    await saloon.bob.make("Bob")
    saloon.die.script(*OUTLAW_FOR_ARSON)
    await saloon.ann("roll outlaw", character="Ann")
    return saloon.gm
