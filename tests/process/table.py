"""A campaign with two players, set up through the stand-in."""

from benchmarks.standin.payloads import seat

GM, ANN, BOB = (seat(0, person) for person in range(3))


async def set_up(discord, gm=GM, players=((ANN, "Ann"), (BOB, "Bob"))):
    assert "runs Dust" in (await discord.ask(gm, "campaign create", name="Dust")).text
    for player, name in players:
        await discord.ask(player, "character create", name=name)
        assert "is finished" in (await discord.ask(player, "character finish")).text
