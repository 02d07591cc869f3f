"""Exporting a campaign, deleting it and importing it again."""

import json

import pytest

from bot.storage import queries
from bot.storage.models import Character
from tests.support.files import downloaded


@pytest.fixture
async def file(saloon):
    await saloon.ann.make("Ann")
    await saloon.ann("gear add", item="Rope")
    await saloon.gm("roll check", name="hearing", character="Ann")
    return "dust.json", await downloaded(saloon.gm, "campaign export")


async def delete(person):
    assert "has been deleted" in (await person.fill(await person("campaign delete"), "Dust and Silver")).text


async def how_many(saloon):
    return await saloon.env.bot.runner.database.read(lambda session: queries.count(session, Character.name != ""))


async def history(saloon):
    return [event["facts"] for event in json.loads(await downloaded(saloon.ann, "character export"))["history"]]


async def test_the_import_takes_the_leftover_back_and_its_old_panel_works(saloon, file):
    gm, ann = saloon.gm, saloon.ann
    panel = await ann("counter set", name="Luck", value=3)
    file = ("dust.json", await downloaded(gm, "campaign export"))
    for _ in range(2):
        before = await history(saloon)
        await delete(gm)
        await gm("campaign import", file=file)
        after = await history(saloon)
        assert await how_many(saloon) == 1 and after[:-2] == before
        assert [facts["kind"] for facts in after[-2:]] == ["campaign deleted", "taken back"]
    await ann.click(panel, panel.labels[1])
    assert "Luck 4" in (await gm("sheet", character="Ann")).table
    assert "Ann" in (await gm("campaign info")).secret
    assert "Hearing" in (await gm("character history", character="Ann")).secret


async def test_an_older_file_restores_the_sheet_and_loses_no_line(saloon, file):
    await saloon.ann("gear add", item="Lantern")
    before = await history(saloon)
    await delete(saloon.gm)
    await saloon.gm("campaign import", file=file)
    assert "Lantern" not in (await saloon.ann("gear list")).secret
    assert (await history(saloon))[:-2] == before and await how_many(saloon) == 1


async def test_what_a_player_changed_since_the_deletion_is_kept(saloon, file):
    await delete(saloon.gm)
    await saloon.ann("gear add", item="Lantern")
    await saloon.ann("character rename", name="Annie")
    await saloon.gm("campaign import", file=file)
    assert "Lantern" in (await saloon.gm("sheet", character="Annie")).table and await how_many(saloon) == 1


async def test_nobody_else_can_take_a_leftover_with_a_file(saloon, file):
    await delete(saloon.gm)
    await saloon.ann("gear add", item="Derringer", back=True)
    await saloon.bob("campaign import", file=file)
    assert await how_many(saloon) == 2 and b"Derringer" not in await downloaded(saloon.bob, "campaign export")


async def test_a_leftover_that_has_moved_on_is_not_taken_back(saloon, file):
    await delete(saloon.gm)
    channel = saloon.new_channel("other")
    await saloon.bob.at(channel)("campaign create", name="Other")
    await saloon.ann.at(channel)("campaign join")
    await saloon.gm("campaign import", file=file)
    assert await how_many(saloon) == 2 and "Ann" in (await saloon.bob.at(channel)("gm party")).secret
