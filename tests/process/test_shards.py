import asyncio
from contextlib import asynccontextmanager
from datetime import timedelta

import pytest
from sqlalchemy import update

from bot.actions.campaigns import adventures
from bot.storage.models import Server, Uptime
from tests.support.standin import payloads
from tests.support.standin.payloads import Seat, seat, server_id
from tests.support.standin.server import PATIENCE, text_of, until

pytestmark = pytest.mark.thorough


@asynccontextmanager
async def two_processes(discord, launch):
    async with launch(SHARD_COUNT="2", SHARD_IDS="0") as first, launch(SHARD_COUNT="2", SHARD_IDS="1") as second:
        await first.connected(discord, 0)
        await second.connected(discord, 1)
        yield
        assert [await bot.stop() for bot in (first, second)] == [0, 0]
    assert [len(bot.output.splitlines()) for bot in (first, second)] == [2, 2], first.output + second.output


@pytest.mark.postgres
async def test_one_migrates_and_syncs_and_a_click_in_a_dm_reaches_the_others_server(discord, launch):
    gm = seat(1, 0)
    async with two_processes(discord, launch):
        assert discord.syncs == 1
        await discord.ask(gm, "campaign create", name="Dust")
        await discord.ask(gm, "adventure prepare", title="Dry Fork")
        await until(lambda: discord.dms_to(gm))
        await (await discord.click(Seat(gm.user_id, None), discord.dms_to(gm)[0], "Start")).answer()
        channel_id, announcement = discord.posts[-1]
        assert channel_id == gm.channel_id and "Dry Fork begins" in text_of(announcement)
        assert "Dry Fork" in await discord.hear(gm, "campaign info")


@pytest.mark.postgres
async def test_each_overdue_dm_is_sent_by_one_process(discord, launch, direct):
    direct.now -= timedelta(hours=1)
    discord.server_ids = [server_id(number) for number in range(11)]
    for server in range(1, 11):
        await direct.campaign(server)
        await direct.do(seat(server, 0), adventures.prepare(None, None))
    # Held until both are sending, so that they race for the rest.
    discord.dms_flow.clear()
    async with two_processes(discord, launch):
        await until(lambda: discord.dms_asked_for >= 2)
        discord.dms_flow.set()
        await until(lambda: len(discord.posts) >= 10)
    assert [len(discord.dms_to(seat(server, 0))) for server in range(1, 11)] == [1] * 10


async def test_a_process_follows_the_comings_and_goings_of_its_own_servers_only(discord, launch, direct):
    async def settled(expected):
        for _ in range(PATIENCE * 10):
            found = {row.id: row.removed_at is not None for row in await direct.rows(Server)}
            if found == {server_id(number): removed for number, removed in expected.items()}:
                return True
            await asyncio.sleep(0.1)
        return False

    # Even numbers are on its shard.
    outage, back, long_gone, just_gone, kicked, anothers, anothers_long_gone = 0, 2, 4, 6, 8, 1, 3
    for number in (back, long_gone, just_gone, kicked, anothers, anothers_long_gone):
        await direct.campaign(number)
    expired = Server.id.in_(map(server_id, (back, long_gone, anothers_long_gone)))
    await direct.execute(update(Server).where(expired).values(removed_at=direct.now - timedelta(days=31)))
    await direct.was_running(direct.now - timedelta(days=31), direct.now)
    discord.server_ids = [server_id(number) for number in (outage, back, kicked)]
    removed = {outage: False, back: False, just_gone: True, kicked: False, anothers: False, anothers_long_gone: True}

    async with launch(SHARD_COUNT="2", SHARD_IDS="0"):
        assert await settled(removed)
        await discord.dispatch(None, "GUILD_DELETE", {"id": str(server_id(outage)), "unavailable": True})
        await discord.dispatch(None, "GUILD_DELETE", {"id": str(server_id(kicked))})
        assert await settled(removed | {kicked: True})
        await discord.dispatch(None, "GUILD_CREATE", payloads.server(server_id(kicked)) | {"unavailable": None})
        assert await settled(removed)
    assert [stretch.shard for stretch in await direct.rows(Uptime, Uptime.shard_count == 2)] == [0]
