from datetime import timedelta
from functools import partial

import pytest
from sqlalchemy import func, select, update

from bot import limits
from bot.actions.characters import lifecycle
from bot.actions.fights import shootouts
from bot.actions.play import calling
from bot.storage import housekeeping
from bot.storage.models import Board, Character, Event, Link, Receipt, Server
from rules.core.checks import Circumstances
from tests.releases import story
from tests.support.direct import ANN, GM, open_direct
from tests.support.saloon import open_saloon
from tests.support.standin.payloads import seat

A_MINUTE = timedelta(minutes=1)
NO_SERVERS_OWN = ("applications", "quiet_people", "receipts", "strangers", "uptime")


async def erase_the_long_gone(direct, now):
    for server_id in await direct.database.read(partial(housekeeping.long_gone, now=now)):
        await direct.database.write(partial(housekeeping.erase_server, server_id=server_id, now=now), server_id)


async def mark(direct, server_id, when):
    await direct.database.write(partial(housekeeping.mark_removed, server_ids=[server_id], when=when))


@pytest.mark.thorough
async def test_all_of_a_servers_data_goes_30_days_after_removal_and_nobody_elses(database_url):
    async with open_direct(database_url) as direct:
        await direct.campaign()
        others = await direct.counts()
        async with open_saloon(database_url) as saloon:
            await story.play(saloon, story.cast(saloon))
        await mark(direct, GM.server_id, None)
        (server,) = await direct.rows(Server, Server.id != GM.server_id)
        await mark(direct, server.id, direct.now)
        await direct.was_running(direct.now, direct.now + 2 * limits.GRACE)
        everything = await direct.counts()
        # Who has turned pings off belongs to no server.
        assert all(count for name, count in everything.items() if name != "quiet_people")

        await erase_the_long_gone(direct, direct.now + timedelta(days=30) - A_MINUTE)
        assert await direct.counts() == everything
        await erase_the_long_gone(direct, direct.now + timedelta(days=30) + A_MINUTE)
        assert await direct.counts() == others | {name: everything[name] for name in NO_SERVERS_OWN}


async def test_a_server_invited_back_at_the_last_moment_is_kept(direct):
    await mark(direct, GM.server_id, direct.now - 2 * limits.GRACE)
    await direct.was_running(direct.now - 2 * limits.GRACE, direct.now)
    assert await direct.database.read(partial(housekeeping.long_gone, now=direct.now)) == [GM.server_id]
    before = await direct.counts()
    await mark(direct, GM.server_id, None)
    await direct.database.write(partial(housekeeping.erase_server, server_id=GM.server_id, now=direct.now))
    assert await direct.counts() == before


async def test_deleted_characters_old_calls_and_receipts_go_and_an_open_shootout_stays(direct):
    await direct.do(GM, calling.call("Observe", Circumstances(), None, "open", None))
    await direct.do(GM, shootouts.start(None))
    await direct.do(ANN, lifecycle.delete("Ann"))
    ann, before = await direct.character("Ann"), await direct.counts()

    await direct.database.write(partial(housekeeping.sweep, now=direct.now + 15 * A_MINUTE))
    assert await direct.counts() == before
    await direct.database.write(partial(housekeeping.sweep, now=direct.now + limits.GRACE - A_MINUTE))
    assert await direct.character("Ann") and not await direct.rows(Receipt)
    await direct.database.write(partial(housekeeping.sweep, now=direct.now + limits.GRACE + A_MINUTE))
    assert [one.name for one in await direct.rows(Character)] == ["Bob"]
    assert not await direct.rows(Event, Event.character_id == ann.id)
    assert [board.kind for board in await direct.rows(Board)] == ["shootout"]


async def test_a_forgotten_channel_takes_its_link_and_its_boards_messages_and_no_others(direct):
    other = seat(1, 0)
    await direct.campaign(1)
    for gm in (GM, other):
        await direct.do(gm, shootouts.start(None))
    await direct.execute(update(Board).values(message_id=5))
    await direct.database.write(partial(housekeeping.forget_channel, channel_id=GM.channel_id))
    assert [link.channel_id for link in await direct.rows(Link)] == [other.channel_id]
    boards = {board.channel_id: (board.open, board.message_id) for board in await direct.rows(Board)}
    assert boards == {GM.channel_id: (True, None), other.channel_id: (True, 5)}


async def test_the_hourly_housekeeping_leaves_a_long_history_whole(saloon):
    await saloon.ann.make("Ann")
    await saloon.ann("money add", amount="1")
    database = saloon.env.bot.runner.database

    def repeat_the_last_event(session):
        last = session.execute(select(Event.__table__).order_by(Event.id.desc())).mappings().first()
        row = {column: value for column, value in last.items() if column != "id"}
        session.execute(Event.__table__.insert(), [row] * 5_100)
        return count_events(session)

    def count_events(session):
        return session.scalar(select(func.count(Event.id)))

    before = await database.write(repeat_the_last_event)
    await saloon.env.bot.upkeep.keep_house()
    assert await database.read(count_events) == before > 5_100
