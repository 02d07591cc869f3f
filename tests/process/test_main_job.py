"""CI also runs this against copies installed from the wheel and from a git URL."""

from io import BytesIO

import pytest
from PIL import Image

from tests.support.direct import ANN, BOB, GM
from tests.support.standin.payloads import APPLICATION_ID, EPHEMERAL
from tests.support.standin.server import TOKEN, text_of, until

WORDS = {
    "en-GB": ("runs Dust", "is finished", "Wanted: Ann", "Nothing was rerolled"),
    "fr": ("mène «\u00a0Dust", "est terminée", "On recherche\u00a0: Ann", "Aucun dé n’a été relancé"),
}


def posters(discord, exchange):
    return [body for body in (*exchange.messages, *(body for _, body in discord.posts)) if body.get("files")]


@pytest.mark.parametrize("locale", WORDS)
async def test_a_campaign_runs_in_its_creators_language_and_is_there_after_a_restart(discord, start, locale):
    created, finished, wanted, kept = WORDS[locale]
    async with start() as bot:
        discord.locale = locale
        assert created in await discord.hear(GM, "campaign create", name="Dust")
        discord.locale = "de"
        await discord.ask(ANN, "character create", name="Ann")
        asked = (await discord.ask(ANN, "character finish")).messages[0]
        yes = asked["components"][0]["components"][1]["label"]
        assert finished in text_of((await (await discord.click(ANN, asked, yes)).answer()).messages[0])
        outlaw = await discord.ask(ANN, "roll outlaw", character="Ann")
        # The private answer goes first.
        await until(lambda: posters(discord, outlaw))
        (poster,) = posters(discord, outlaw)
        assert wanted in text_of(poster)
        assert Image.open(BytesIO(poster["files"][0])).width > 500
        front = await discord.hear(BOB, "sheet", character="Ann")

        prepared = await discord.ask(GM, "adventure prepare", title="Ambush at Dry Fork")
        assert prepared.messages[0]["flags"] == EPHEMERAL
        await until(lambda: discord.dms_to(GM))
        assert "Ambush at Dry Fork" in text_of(discord.dms_to(GM)[0]) and "Ann" in text_of(discord.dms_to(GM)[0])
        assert await bot.stop() == 0

    greeting, link = bot.output.splitlines()
    assert "Invite it" in greeting and TOKEN not in bot.output
    assert f"client_id={APPLICATION_ID}&" in link and "permissions=274877959168" in link

    async with start():
        assert await discord.hear(BOB, "sheet", character="Ann") == front
        assert kept in await discord.hear(GM, "adventure prepare")
