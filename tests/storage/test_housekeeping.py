from datetime import timedelta
from functools import partial

import pytest
from sqlalchemy import select, update

from bot import limits
from bot.actions.characters import lifecycle
from bot.actions.fights import shootouts
from bot.actions.play import calls, gear, rolls
from bot.events.characters import Finished
from bot.events.play import MoneyChanged
from bot.storage import housekeeping
from bot.storage.models import Board, Character, Event, Link, Receipt, Server
from rules.core.checks import Circumstances
from tests.releases import story
from tests.support.direct import ANN, GM, open_direct
from tests.support.saloon import open_saloon
from tests.support.standin.payloads import seat

A_MINUTE = timedelta(minutes=1)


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
        everything = await direct.counts()
        # Who has turned pings off belongs to no server.
        assert all(count for name, count in everything.items() if name != "quiet_people")

        await erase_the_long_gone(direct, direct.now + timedelta(days=30) - A_MINUTE)
        assert await direct.counts() == everything
        await erase_the_long_gone(direct, direct.now + timedelta(days=30) + A_MINUTE)
        assert await direct.counts() == others | {name: everything[name] for name in ("receipts", "facts", "strangers")}


async def test_a_server_invited_back_at_the_last_moment_is_kept(direct):
    await mark(direct, GM.server_id, direct.now - 2 * limits.GRACE)
    assert await direct.database.read(partial(housekeeping.long_gone, now=direct.now)) == [GM.server_id]
    before = await direct.counts()
    await mark(direct, GM.server_id, None)
    await direct.database.write(partial(housekeeping.erase_server, server_id=GM.server_id, now=direct.now))
    assert await direct.counts() == before


async def test_deleted_characters_old_calls_and_receipts_go_and_an_open_shootout_stays(direct):
    await direct.do(GM, calls.call("Observe", Circumstances(), None, "open", None))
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


async def test_history_keeps_the_latest_of_each_audience(direct, monkeypatch):
    async def facts(*conditions):
        query = select(Event.facts).where(*conditions).order_by(Event.id)
        return await direct.database.read(lambda session: session.scalars(query).all())

    monkeypatch.setattr(limits, "EVENTS_KEPT", 3)
    for number in range(1, 6):
        await direct.do(ANN, gear.change_money(str(number), 1, None, None))
        await direct.do(GM, rolls.dice_for_gm("1d6", f"secret {number}"))
    earned, secret = await facts(Event.kind == MoneyChanged.kind), await facts(Event.audience == "gm")
    rest = await facts(Event.kind != MoneyChanged.kind, Event.audience != "gm")

    for history in await direct.database.read(housekeeping.overgrown_histories):
        await direct.database.write(partial(housekeeping.trim_history, history=history))
    assert await facts(Event.kind == MoneyChanged.kind) == earned[2:]
    assert await facts(Event.audience == "gm") == secret[2:]
    assert await facts(Event.kind != MoneyChanged.kind, Event.audience != "gm") == [
        s for s in rest if s != Finished(who="Ann")
    ]
