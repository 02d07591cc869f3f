"""A database belongs to one Discord application."""

import pytest
from sqlalchemy import update

from bot.actions.fights import shootouts
from bot.storage.models import Application, Board, Server
from tests.releases.restoring import RELEASES, restore
from tests.support.direct import GM, open_direct
from tests.support.standin.payloads import APPLICATION_ID

pytestmark = pytest.mark.thorough

ANOTHER = 2_000_000_000_000_000_002


async def refused(launching):
    async with launching as bot:
        assert await bot.ended() == 1
    (sentence,) = bot.output.splitlines()
    return sentence


async def test_another_applications_token_is_refused_until_the_move_is_asked_for(discord, start, launch, direct):
    await direct.do(GM, shootouts.start(None))
    await direct.execute(update(Board).values(message_id=5))
    async with start():
        pass
    discord.about["id"], discord.server_ids = str(ANOTHER), []
    for settings in ({}, {"MOVE_TO_APPLICATION": "3"}):
        told = await refused(launch(**settings))
        assert f"belongs to Discord application {APPLICATION_ID}" in told and f"MOVE_TO_APPLICATION={ANOTHER}" in told
    assert discord.syncs == discord.identified == 1 and not await direct.rows(Server, Server.removed_at.is_not(None))
    assert [board.message_id for board in await direct.rows(Board)] == [5]

    async with start(MOVE_TO_APPLICATION=str(ANOTHER)) as bot:
        assert f"now belongs to application {ANOTHER}" in bot.output and discord.syncs == 2
    assert [board.message_id for board in await direct.rows(Board)] == [None]
    async with start() as bot:
        assert "now belongs" not in bot.output
    # A setting that was left in place lets nobody else in.
    discord.about["id"] = str(APPLICATION_ID)
    assert f"belongs to Discord application {ANOTHER}" in await refused(launch(MOVE_TO_APPLICATION=str(ANOTHER)))


@pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)
async def test_a_releases_database_already_knows_its_application(launch, release, empty_database):
    await restore((release / "database.sql").read_text(encoding="utf-8"), empty_database)
    assert "belongs to Discord application 1456074443980800000" in await refused(launch(DATABASE_URL=empty_database))


async def test_of_two_that_ran_on_a_releases_database_the_next_to_start_keeps_it(start, empty_database):
    dump = (RELEASES[0] / "database.sql").read_text(encoding="utf-8")
    await restore(f"{dump}INSERT INTO facts VALUES ('commands of {APPLICATION_ID}', '');", empty_database)
    async with start(DATABASE_URL=empty_database), open_direct(empty_database) as direct:
        assert [owner.id for owner in await direct.rows(Application)] == [APPLICATION_ID]
