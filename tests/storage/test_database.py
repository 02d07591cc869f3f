import asyncio
from functools import partial

import pytest
from sqlalchemy import delete, insert, make_url, select, text
from sqlalchemy.exc import DBAPIError, IntegrityError

from bot import limits
from bot.actions import boards
from bot.actions.base.context import Caller
from bot.actions.base.jobs import Job
from bot.actions.campaigns import setup
from bot.actions.characters import sheets
from bot.actions.play import gear
from bot.actions.transfer import campaign_files, campaign_imports
from bot.printing import check_portrait
from bot.storage.engines import parse_url
from bot.storage.faults import BUSY, StorageFault
from bot.storage.models import Campaign, GameMaster, Link, Portrait, Receipt
from rules.words.errors import Refusal
from tests.support.direct import ANN, GM, open_direct
from tests.support.standin.payloads import Seat, seat

EARN = gear.change_money("1", 1, None, None)


def wait_for(event, session):
    """Holds a transaction open, as a slow statement would."""
    return session.connection().connection.dbapi_connection.run_async(lambda _: event.wait())


async def test_ids_have_64_bits(direct):
    who = Seat(2**63 - 1, 2**63 - 3)
    await direct.do(who, setup.create("Far"))
    (campaign,) = await direct.rows(Campaign, Campaign.name == "Far")
    (link,) = await direct.rows(Link, Link.campaign_id == campaign.id)
    assert (campaign.created_by, link.channel_id, campaign.server_id) == (2**63 - 1, 2**63 - 2, 2**63 - 3)


async def test_foreign_keys_refuse_and_cascade(direct):
    with pytest.raises(IntegrityError):
        await direct.execute(insert(GameMaster).values(campaign_id="nowhere", user_id=1))
    await direct.execute(delete(Campaign))
    assert not await direct.rows(GameMaster) and (await direct.character("Ann")).campaign_id is None


@pytest.mark.sqlite
async def test_the_file_is_private_and_every_commit_reaches_the_disk(direct, tmp_path):
    def pragmas(session):
        return [session.scalar(text(f"PRAGMA {name}")) for name in ("journal_mode", "synchronous", "secure_delete")]

    assert await direct.database.write(pragmas) == ["wal", 2, 1]
    assert {file.stat().st_mode & 0o777 for file in tmp_path.iterdir()} == {0o600}


async def test_a_mistake_in_a_query_is_not_taken_for_an_outage(direct):
    with pytest.raises(DBAPIError) as raised:
        await direct.database.read(lambda session: session.execute(text("SELECT :x FROM nowhere"), {"x": "hush"}))
    assert "hush" not in str(raised.value)


@pytest.mark.sqlite
async def test_a_full_disk_saves_nothing_says_so_and_recovers(saloon):
    async def hold_to(pages):
        await saloon.env.bot.runner.database.write(lambda s: s.scalar(text(f"PRAGMA max_page_count = {pages}")))

    # It cannot be made smaller than it is, and a few characters may fit in pages that are free.
    await hold_to(1)
    told = [(await saloon.bob("character create", name=f"Bob {number}")).secret for number in range(20)]
    refused = sum("disk is full, so nothing was saved" in one for one in told)
    assert refused and len(await saloon.bob.suggestions("character use", "character")) == 20 - refused
    await hold_to(1_000_000)
    assert "Finish" in (await saloon.bob("character create", name="Bob 19")).labels


async def test_a_fault_after_the_save_is_not_reported_as_a_failure(saloon, monkeypatch):
    def busy(_):
        raise StorageFault(BUSY)

    monkeypatch.setattr(boards, "remember", lambda *_: Job("writing", busy, (), {}))
    started = await saloon.gm("shootout start")
    assert "brewing" in started.table and not started.private


@pytest.mark.postgres
@pytest.mark.parametrize(("state", "told"), [("disk_full", "disk is full"), ("deadlock_detected", "is busy")])
async def test_postgresqls_troubles_are_named(direct, state, told):
    with pytest.raises(StorageFault, match=told):
        await direct.execute(text(f"DO $$ BEGIN RAISE {state}; END $$"))


@pytest.mark.postgres
async def test_dropped_connections_are_replaced_unnoticed(direct):
    others = "FROM pg_stat_activity WHERE datname = current_database() AND pid != pg_backend_pid()"
    await direct.execute(text(f"SELECT pg_terminate_backend(pid, 60000) {others}"))
    assert len(await direct.at_once([(ANN, EARN), (ANN, sheets.show(None))] * 2)) == 4


@pytest.mark.parametrize("held_by", [0, 1], ids=["this process", "another"])
async def test_a_write_that_cannot_start_in_time_is_refused_unsaved(direct, monkeypatch, held_by):
    monkeypatch.setattr(limits, "WRITE_WAIT_SECONDS", 0.05)
    begun, gate = asyncio.Event(), asyncio.Event()

    def hold(session):
        begun.set()
        wait_for(gate, session)

    held = asyncio.create_task(direct.runners[held_by].database.write(hold, ANN.server_id))
    await begun.wait()
    asyncio.get_running_loop().call_later(0.2, gate.set)
    caller = Caller(ANN.user_id, ANN.server_id, ANN.channel_id, ANN.channel_id, 999)
    with pytest.raises(StorageFault, match="busy, so nothing was saved"):
        await direct.runners[0].run(EARN, caller)
    await held
    assert (await direct.character("Ann")).sheet.cents == 0
    assert not await direct.rows(Receipt, Receipt.interaction_id == 999)


@pytest.mark.sqlite
async def test_a_flood_from_one_server_holds_up_neither_readers_nor_other_servers(direct):
    order, gate = [], asyncio.Event()

    def write(server):
        return direct.database.write(lambda session: wait_for(gate, session) and order.append(server), server)

    writes = asyncio.gather(*map(write, [1] * 50 + [2]))
    assert not await direct.database.read(lambda session: session.scalar(select(Portrait)))
    assert not order
    gate.set()
    await writes
    assert order.index(2) == 1


@pytest.mark.sqlite
async def test_reads_that_one_person_has_queued_go_behind_the_waiting_writes(direct):
    order, gate, (runner, _) = [], asyncio.Event(), direct.runners

    def read(who, name):
        def action(context):
            context.session.scalar(select(Portrait))
            order.append(name)

        caller = Caller(who.user_id, who.server_id, who.channel_id, who.channel_id, None)
        return runner.run(Job("reading", action, (), {}), caller)

    def write(session):
        wait_for(gate, session)
        order.append("the write")

    held = asyncio.create_task(runner.database.write(write, 1))
    first, second = (asyncio.create_task(read(ANN, name)) for name in ("Ann's first", "Ann's second"))
    await first
    await read(GM, "a lone read")
    gate.set()
    await asyncio.gather(held, second)
    assert order == ["Ann's first", "a lone read", "the write", "Ann's second"]


async def test_a_campaign_crosses_from_sqlite_by_export_and_import(direct, tmp_path):
    async with open_direct(f"sqlite:///{tmp_path / 'old.db'}") as old:
        await old.campaign(server=1)
        await old.do(seat(1, 1), EARN)
        file = (await old.do(seat(1, 0), campaign_files.export(None))).private
        before = (await old.do(seat(1, 1), sheets.show(None))).public.front
    await direct.do(
        seat(1, 0), campaign_imports.import_file(partial(asyncio.sleep, 0, file.data), None, check_portrait)
    )
    assert (await direct.do(seat(1, 1), sheets.show(None))).public.front == before
    assert (await direct.do(GM, sheets.show("Ann"))).public.front != before


def test_urls_are_taken_as_hosts_write_them():
    assert parse_url("postgres://u:p@db/n?sslmode=require") == make_url("postgresql+asyncpg://u:p@db/n?ssl=require")
    assert parse_url("sqlite+aiosqlite:///a.db") == parse_url("sqlite:///a.db")


@pytest.mark.parametrize("url", ["a.db", "mysql://u:hush@db/n", "postgres://u:hush@db:x/n", "postgres://u:hush@db?a=b"])
def test_other_urls_are_refused_without_their_password(url):
    with pytest.raises(Refusal, match="DATABASE_URL") as refusal:
        parse_url(url)
    assert "hush" not in str(refusal.value)


@pytest.mark.sqlite
async def test_a_long_run_of_writes_lets_another_in_between(direct):
    done = []

    async def many():
        for _ in range(20):
            await direct.database.write(lambda session: done.append("one of many"))

    async def one():
        await direct.database.write(lambda session: done.append("the other"), ANN.server_id)

    await asyncio.gather(many(), one())
    assert done.index("the other") == 1


@pytest.mark.postgres
async def test_a_write_in_progress_holds_up_no_other_server(direct):
    begun, other_done = asyncio.Event(), asyncio.Event()

    def slow(session):
        begun.set()
        wait_for(other_done, session)

    held = asyncio.create_task(direct.database.write(slow, 1))
    await begun.wait()
    try:
        async with asyncio.timeout(120):
            await direct.do(ANN, EARN)
        assert not held.done()
    finally:
        other_done.set()
        await held
