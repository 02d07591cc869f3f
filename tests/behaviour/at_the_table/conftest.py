import pytest


@pytest.fixture
async def party(saloon):
    """The GM, and two players whose characters have Observe at 60% and 50%."""
    for person, name, observe in ((saloon.ann, "Ann", 60), (saloon.bob, "Bob", 50)):
        panel = await person.make(name, finish=False)
        await person.fill(await person.click(panel, "Type points"), f"observe {observe}")
        await person.finish()
    return saloon.gm, saloon.ann, saloon.bob
