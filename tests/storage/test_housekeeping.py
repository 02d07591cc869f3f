from datetime import timedelta
from functools import partial

from sqlalchemy import select

from bot import limits
from bot.actions import belongings, calls, characters, rolls, shootouts
from bot.storage import housekeeping
from bot.storage.models import Board, Character, Event, Receipt, Server
from rules.checks import Circumstances
from tests.storage.backstage import ANN, GM, open_backstage
from tests.storage.record_schema import populate

A_MINUTE = timedelta(minutes=1)


async def erase_the_long_gone(backstage, now):
    for server_id in await backstage.database.read(partial(housekeeping.long_gone, now=now)):
        await backstage.database.write(partial(housekeeping.erase_server, server_id=server_id, now=now), server_id)


async def mark(backstage, server_id, when):
    await backstage.database.write(partial(housekeeping.mark_removed, server_ids=[server_id], when=when))


async def test_all_of_a_servers_data_goes_30_days_after_removal_and_nobody_elses(database_url):
    async with open_backstage(database_url) as backstage:
        await backstage.campaign()
        others = await backstage.counts()
        await populate(database_url)
        await mark(backstage, GM.server_id, None)
        (server,) = await backstage.rows(Server, Server.id != GM.server_id)
        await mark(backstage, server.id, backstage.now)
        everything = await backstage.counts()
        assert all(everything.values())

        await erase_the_long_gone(backstage, backstage.now + timedelta(days=30) - A_MINUTE)
        assert await backstage.counts() == everything
        await erase_the_long_gone(backstage, backstage.now + timedelta(days=30) + A_MINUTE)
        assert await backstage.counts() == others | {name: everything[name] for name in ("receipts", "facts")}


async def test_a_server_invited_back_at_the_last_moment_is_kept(backstage):
    await mark(backstage, GM.server_id, backstage.now - 2 * limits.GRACE)
    assert await backstage.database.read(partial(housekeeping.long_gone, now=backstage.now)) == [GM.server_id]
    before = await backstage.counts()
    await mark(backstage, GM.server_id, None)
    await backstage.database.write(partial(housekeeping.erase_server, server_id=GM.server_id, now=backstage.now))
    assert await backstage.counts() == before


async def test_deleted_characters_old_calls_and_receipts_go_and_an_open_shootout_stays(backstage):
    await backstage.do(GM, calls.call("Observe", Circumstances(), None, "open", None))
    await backstage.do(GM, shootouts.start(None))
    await backstage.do(ANN, characters.delete("Ann"))
    ann, before = await backstage.character("Ann"), await backstage.counts()

    await backstage.database.write(partial(housekeeping.sweep, now=backstage.now + 15 * A_MINUTE))
    assert await backstage.counts() == before
    await backstage.database.write(partial(housekeeping.sweep, now=backstage.now + limits.GRACE - A_MINUTE))
    assert await backstage.character("Ann") and not await backstage.rows(Receipt)
    await backstage.database.write(partial(housekeeping.sweep, now=backstage.now + limits.GRACE + A_MINUTE))
    assert [one.name for one in await backstage.rows(Character)] == ["Bob"]
    assert not await backstage.rows(Event, Event.character_id == ann.id)
    assert [board.kind for board in await backstage.rows(Board)] == ["shootout"]


async def test_history_keeps_the_latest_of_each_audience(backstage, monkeypatch):
    async def summaries(*conditions):
        query = select(Event.summary).where(*conditions).order_by(Event.id)
        return await backstage.database.read(lambda session: session.scalars(query).all())

    monkeypatch.setattr(limits, "EVENTS_KEPT", 3)
    for number in range(1, 6):
        await backstage.do(ANN, belongings.change_money(str(number), 1, None, None))
        await backstage.do(GM, rolls.dice_for_gm("1d6", f"secret {number}"))
    earned, secret = await summaries(Event.kind == "money"), await summaries(Event.audience == "gm")
    rest = await summaries(Event.kind != "money", Event.audience != "gm")

    for history in await backstage.database.read(housekeeping.overgrown_histories):
        await backstage.database.write(partial(housekeeping.trim_history, history=history))
    assert await summaries(Event.kind == "money") == earned[2:]
    assert await summaries(Event.audience == "gm") == secret[2:]
    assert await summaries(Event.kind != "money", Event.audience != "gm") == [s for s in rest if s != "Ann rode in"]
