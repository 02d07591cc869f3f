import asyncio
import json
import os
import shutil
import signal
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path
from random import Random

import pytest
from sqlalchemy import select, text

from benchmarks import worst
from benchmarks.heavy_user import HeavyUser, serving_uploads
from bot.actions.campaigns import setup
from bot.actions.law import wanted
from bot.actions.play import gear
from bot.actions.transfer import campaign_files, campaign_imports
from bot.printing import check_portrait
from bot.storage import queries
from bot.storage.engines import operators_connection
from bot.storage.models import Adventure, Delivery, Event, Receipt
from tests.support.direct import ANN, GM, open_direct
from tests.support.standin.server import text_of, until

pytestmark = pytest.mark.thorough

KILLS = int(os.environ.get("TINSTAR_TEST_KILLS", "3"))
FORTUNE = 100_000


@asynccontextmanager
async def locked(direct):
    async with operators_connection(direct.database.url) as connection:
        if direct.database.sqlite:
            await connection.exec_driver_sql("BEGIN IMMEDIATE")
        await connection.exec_driver_sql("UPDATE servers SET removed_at = NULL")
        yield


@pytest.fixture
async def rich(direct):
    await direct.do(ANN, gear.change_money(str(FORTUNE), 1, None, None))
    return direct


async def give_away(discord, gifts):
    """Each gift changes two sheets, and leaves two events and a receipt."""
    return [await discord.send(ANN, "money give", amount="1", to="Bob") for _ in range(gifts)]


async def whole_gifts(direct, *other_writes):
    ann, bob = [(await direct.character(name)).sheet.cents // 100 for name in ("Ann", "Bob")]
    events = await direct.rows(Event, Event.nature == "transfer")
    receipts = {row.interaction_id for row in await direct.rows(Receipt, Receipt.interaction_id > 2**60)}
    receipts -= {int(one.payload["id"]) for one in other_writes}
    assert ann + bob == FORTUNE and len(events) == 2 * bob and len(receipts) == bob
    return receipts


def confirmed(exchanges):
    return {int(one.payload["id"]) for one in exchanges if "gave $1.00" in one.text or "Posted." in one.text}


async def test_kills_in_mid_write_lose_nothing_confirmed_and_leave_nothing_half_made(discord, start, rich):
    random, sent = Random(1873), []
    for _ in range(KILLS):
        async with start() as bot:
            sent += await give_away(discord, 40)
            await sent[-random.randint(25, 40)].answer()
            await asyncio.sleep(random.uniform(0, 0.01))
            await bot.kill()
    async with start():
        saved = await whole_gifts(rich)
        assert len(confirmed(sent)) >= KILLS and confirmed(sent) <= saved
        print(f"{KILLS} kills: {len(sent)} gifts sent, {len(saved)} saved, {len(confirmed(sent))} confirmed")


async def killed_in_mid_write(bot, direct, send):
    """A long transaction spills into the write-ahead log well before it commits."""
    await direct.database.read(lambda session: session.execute(text("PRAGMA wal_checkpoint(TRUNCATE)")).all())
    log = Path(f"{direct.database.url.database}-wal")
    exchange = await send()
    await until(lambda: log.stat().st_size > 1_000_000)
    await bot.kill()
    assert not exchange.messages


@pytest.mark.sqlite
@pytest.mark.parametrize("what", ["campaign delete", "delete my data", "campaign import"])
async def test_a_kill_during_a_long_write_leaves_all_as_it_was_and_no_file(discord, start, direct, tmp_path, what):
    await direct.do(ANN, wanted.roll("Ann"))
    small = json.loads((await direct.do(GM, campaign_files.export(None))).private.data)
    file = worst.zipped(worst.with_history(worst.with_party(small, 2, GM.user_id), 50_000, GM.user_id))
    await direct.do(GM, setup.unlink())
    if what != "campaign import":
        await direct.do(GM, campaign_imports.import_file(partial(asyncio.sleep, 0, file), "Long", check_portrait))
    (scratch := tmp_path / "scratch").mkdir()

    async def stored():
        named = await direct.database.read(lambda session: queries.count(session, Event.actor_id == GM.user_id))
        counts = await direct.counts()
        return [counts[table] for table in ("campaigns", "game_masters", "adventures", "characters", "events")], named

    async with serving_uploads() as uploads, start(TMPDIR=str(scratch)) as bot:
        gm = HeavyUser(discord, uploads, GM)
        if what == "campaign import":
            send = gm.command("campaign import", file=file, name="Long")
        elif what == "campaign delete":
            send = gm.fill(await gm.does("campaign delete"), "Long")
        else:
            form = await gm.click(await gm.does("privacy"), "Delete my data…")()
            send = gm.fill(await form.answer(), "delete")
        before = await stored()
        await killed_in_mid_write(bot, direct, send)
    assert await stored() == before and not list(scratch.iterdir())


async def test_a_briefing_that_had_not_gone_out_is_sent_after_a_kill(discord, start, direct):
    await direct.do(ANN, wanted.roll("Ann"))
    discord.dms_flow.clear()
    async with start() as bot:
        await discord.ask(GM, "adventure prepare")
        await until(lambda: discord.dms_asked_for)
        await bot.kill()
    (roll,) = await direct.database.read(lambda session: session.scalar(select(Adventure.rolls)))
    assert not discord.dms_to(GM)
    discord.dms_flow.set()
    async with start():
        await until(lambda: discord.dms_to(GM))
    (briefing,) = discord.dms_to(GM)
    assert f"{roll.face} against {roll.chance}%" in text_of(briefing)


async def test_a_database_busy_for_four_seconds_gives_one_result(discord, start, rich):
    async with start():
        async with locked(rich):
            (gift,) = await give_away(discord, 1)
            await discord.dispatch(ANN.server_id, "INTERACTION_CREATE", gift.payload)
            assert "Ann" in (await discord.ask(ANN, "gear list")).text
            await asyncio.sleep(4)
            assert gift.deferred and gift.acknowledged_in < 3 and not gift.messages
        await gift.answer()
    assert len(gift.messages) == len(await whole_gifts(rich)) == 1
    assert sum("gave $1.00" in text_of(body) for _, body in discord.posts) == 1


async def test_an_interaction_delivered_again_after_a_restart_acts_once(discord, start, rich):
    async with start():
        gift = await (await give_away(discord, 1))[0].answer()
    async with start():
        await discord.dispatch(ANN.server_id, "INTERACTION_CREATE", gift.payload)
        await (await give_away(discord, 1))[0].answer()
    assert len(await whole_gifts(rich)) == 2 and len(gift.messages) == 1


async def test_sigterm_finishes_what_is_in_flight_and_turns_the_rest_away(discord, start, rich):
    async with start() as bot:
        async with locked(rich):
            gifts, prepare = await give_away(discord, 5), await discord.send(GM, "adventure prepare")
            await until(lambda: prepare.deferred)
            bot.process.send_signal(signal.SIGTERM)
            told = [await discord.hear(GM, "roll dice", expression="d6") for _ in range(20)]
            assert "restarting, and did nothing" in told[-1]
        assert await bot.ended() == 0
    assert confirmed(gifts) == await whole_gifts(rich, prepare) and len(confirmed(gifts)) == 5
    assert len(discord.dms_to(GM)) == 1 and not await rich.rows(Delivery)
    assert len(bot.output.splitlines()) == 2


@pytest.mark.sqlite
async def test_a_backup_taken_under_load_is_whole_and_can_be_restored(discord, start, launch, rich, tmp_path):
    async with start():
        before = confirmed([await gift.answer() for gift in await give_away(discord, 5)])
        async with launch(("bot", "backup", "copy.db")) as backup:
            for _ in range(200):
                if backup.process.returncode is None:
                    await (await give_away(discord, 1))[0].answer()
                    await asyncio.sleep(0.01)
            assert await backup.ended() == 0
        await discord.ask(ANN, "character rename", name="Too late")
    async with open_direct(f"sqlite:///{shutil.copy(tmp_path / 'copy.db', tmp_path / 'look.db')}") as copy:
        saved = await whole_gifts(copy)
    assert before <= saved

    # As docs/hosting.md gives it.
    for runner in rich.runners:
        await runner.database.close()
    live = Path(rich.database.url.database)
    for file in tmp_path.glob(f"{live.name}*"):
        file.rename(tmp_path / f"aside-{file.name}")
    shutil.copy(tmp_path / "copy.db", live)
    async with start():
        assert f"Ann has ${FORTUNE - len(saved):,}.00" in (await discord.ask(ANN, "gear list")).text
