from datetime import timedelta
from functools import partial

import discord
import pytest

from bot.storage.faults import BUSY, StorageFault
from bot.storage.models import Campaign
from bot.storage.uptime import running_time
from bot.upkeep import Upkeep
from tests.support.direct import GM


class OnNoServer(discord.Client):
    def is_ready(self):
        return True


@pytest.fixture
def upkeep(direct):
    return Upkeep(OnNoServer(intents=discord.Intents.none()), direct.runners[0])


@pytest.fixture
def writes(direct, monkeypatch):
    made, write = [], direct.database.write
    monkeypatch.setattr(direct.database, "write", lambda *arguments: made.append(arguments) or write(*arguments))
    return made


async def runs_for(direct, upkeep, days):
    await direct.was_running(direct.now, direct.now + timedelta(days=days))
    direct.now += timedelta(days=days)
    await upkeep.keep_house()


async def test_a_server_with_no_bot_member_is_kept_until_30_days_after_its_last_use(direct, upkeep):
    await upkeep.keep_house()
    for _ in range(3):
        await upkeep.heard_from(GM.server_id)
        await runs_for(direct, upkeep, days=29)
    assert await direct.rows(Campaign)
    await runs_for(direct, upkeep, days=2)
    assert not await direct.rows(Campaign)


async def test_time_off_does_not_count_and_the_countdown_and_the_erasure_are_logged(direct, upkeep, caplog):
    await upkeep.keep_house()
    assert f"not on server {GM.server_id}" in caplog.text
    await runs_for(direct, upkeep, days=20)
    direct.now += timedelta(days=365)
    await upkeep.note_running()
    await runs_for(direct, upkeep, days=9)
    assert await direct.rows(Campaign) and "was erased" not in caplog.text
    await runs_for(direct, upkeep, days=2)
    await upkeep.keep_house()
    assert not await direct.rows(Campaign) and caplog.text.count(f"Server {GM.server_id} was erased") == 1


@pytest.mark.unhurried
async def test_the_clock_runs_while_the_gateway_is_up(bare):
    bot, start = bare.env.bot, bare.env.now()

    async def minutes_after(minutes):
        for _ in range(minutes):
            await bare.env.advance_time(60)
        counted = partial(running_time, server_id=bare.server.id, start=start, end=bare.env.now())
        return round(await bot.runner.database.read(counted) / timedelta(minutes=1))

    assert await minutes_after(5) == 5
    bot.dispatch("disconnect")
    assert await minutes_after(10) == 5
    bot.dispatch("resumed")
    assert await minutes_after(3) == 7


async def test_use_costs_one_write_an_hour(direct, upkeep, writes):
    for _ in range(120):
        await upkeep.heard_from(GM.server_id)
        direct.now += timedelta(seconds=59)
    assert len(writes) == 2


async def test_use_costs_no_write_where_the_bot_is_a_member(bare, monkeypatch):
    monkeypatch.setattr(bare.env.bot.runner.database, "write", lambda *_: pytest.fail("it wrote"))
    await bare.env.bot.upkeep.heard_from(bare.server.id)


async def test_use_that_could_not_be_stored_is_stored_the_next_time(direct, upkeep, writes, monkeypatch):
    async def busy(_):
        raise StorageFault(BUSY)

    with monkeypatch.context() as meanwhile, pytest.raises(StorageFault):
        meanwhile.setattr(direct.database, "write", busy)
        await upkeep.heard_from(GM.server_id)
    await upkeep.heard_from(GM.server_id)
    assert len(writes) == 1
