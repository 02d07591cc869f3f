"""Foes who act by themselves, nudges, deadlines and the pause."""

import asyncio
import re

import pytest

from bot.actions import deadlines
from bot.actions.base.context import NOBODY, Caller
from bot.actions.running import Runner
from bot.storage.database import Database
from tests.support.calendar import Calendar
from tests.support.gunfight import CHEST_FOR_9, MISS, Gunfight, armed, stored
from tests.support.saloon import controls_of, text_of


@pytest.fixture
async def calendar(fight):
    calendar = Calendar(fight.saloon)
    assert "By post: 24 hours to act" in (await fight.gm("campaign settings", pace="post")).text
    return calendar


async def test_a_live_table_has_no_deadline(fight, calendar):
    assert "24 hours to act" in fight.text
    assert "only with" in (await fight.gm("campaign settings", pace="live", hours=2)).text
    assert not (await calendar.passes(100)).public and "to act" not in fight.text
    await fight.ann("shootout next")
    assert (await fight.bob("shootout next")).pings == [{fight.gm.id}] and "▶ Slick" in fight.text


async def test_a_foe_acts_by_itself_and_its_dice_reach_no_player(fight, calendar):
    await fight.ann("shootout next")
    await fight.place("Slick", cover="In cover")
    fight.die.script(1, *CHEST_FOR_9, MISS, 20, 15, 10)
    seen = await fight.bob("shootout next")
    assert "Slick attacked Ann" in seen.table and "needed" not in seen.text
    assert seen.pings == [{fight.ann.id}] and "round 2" in fight.text
    assert "Slick" not in (await fight.bob("character history")).secret
    undone = await fight.gm.click(await fight.desk(), "Undo the attack")
    assert undone.table.count("attacked") == 1 and "▶ Slick" in fight.text
    assert (await calendar.passes(12)).pings == [{fight.gm.id}] and "Ann · 17/17" in fight.text
    assert "Slick attacked" in (await calendar.passes(12)).table


async def test_one_nudge_at_half_time_and_cover_at_the_deadline(fight, calendar):
    assert not (await calendar.passes(11.9)).public
    nudge = await calendar.passes(0.1)
    assert nudge.pings == [{fight.ann.id}] and "Time runs out" in nudge.table and "Act" in nudge.labels
    stale = await fight.panel(fight.ann)
    assert not (await calendar.passes(11.9)).public
    fight.die.asked.clear()
    late = await calendar.passes(0.1)
    assert "Ann ran out of time\n\nAnn took cover" in late.table and late.pings == [{fight.bob.id}]
    assert "▶ Bob" in fight.text and fight.channel.history()[-1].id == fight.board.id and not fight.die.asked
    assert "has acted since" in (await fight.ann.click(stale, "Fire")).refusal
    assert not (await calendar.passes(11)).public


@pytest.mark.unhurried
async def test_the_running_bot_keeps_the_time_itself(fight):
    await fight.gm("campaign settings", pace="post", hours=1)
    await fight.saloon.env.advance_time(59 * 60)
    assert "Time runs out" in text_of(fight.channel.history()[-1]) and "▶ Ann" in fight.text
    await fight.saloon.env.advance_time(3 * 60)
    assert "▶ Bob" in fight.text


async def test_time_does_not_count_while_the_bot_is_off(fight, calendar):
    await calendar.passes(10)
    await calendar.restart(off_for=100)
    assert not (await calendar.passes(1)).public
    assert (await calendar.passes(1)).pings == [{fight.ann.id}]
    await calendar.restart(off_for=100)
    assert not (await calendar.passes(11)).public
    assert "ran out of time" in (await calendar.passes(1)).table


async def test_of_two_processes_only_one_acts(fight, calendar):
    own = fight.saloon.env.bot.runner
    other = Runner(Database(fight.saloon.url), fight.die, own.clock)
    for expected in ((1, 0), (0, 1)):
        await calendar.skip(12)
        (due,) = await own.database.read(lambda session: deadlines.due(session, calendar.now))
        done = await asyncio.gather(*(one.run(due.job, Caller(NOBODY, due.server_id)) for one in (own, other)))
        assert (sum(len(after.pings) for _, after in done), sum(bool(reply.public) for reply, _ in done)) == expected
    await other.database.close()


async def test_a_turn_that_plays_itself_outlasts_a_stop_before_it(fight, calendar, monkeypatch):
    async def stopped(unprompted):
        pass

    await fight.moves(fight.bob, "Aim")
    monkeypatch.setattr(fight.saloon.env.bot.dispatcher, "_act", stopped)
    await fight.ann("shootout next")
    assert "▶ Bob" in fight.text
    await calendar.restart()
    assert "Bob took aim" in (await calendar.passes(0.02)).table


async def test_new_hours_start_the_wait_again(fight, calendar):
    await calendar.passes(10)
    await fight.gm("campaign settings", hours=4)
    assert not (await calendar.passes(1)).public
    assert (await calendar.passes(1)).pings == [{fight.ann.id}]


async def test_a_deadline_rolls_no_grit_and_spends_nothing(fight, calendar):
    await fight.heal("Ann", -18)
    before = await stored(fight.saloon, "Ann")
    fight.die.asked.clear()
    late = await calendar.passes(24)
    assert "Ann ran out of time" in late.table and "cover" not in late.table and not fight.die.asked
    after = await stored(fight.saloon, "Ann")
    assert (after.sheet, after.status) == (before.sheet, before.status)


async def test_a_round_with_no_player_pauses_the_fight_and_tells_the_gm(fight, calendar):
    await calendar.passes(24)
    fight.die.script(1, 1, 1, 20)
    paused = await calendar.passes(24)
    assert paused.pings == [{fight.gm.id}] and "paused" in fight.text and "▶ Slick" in fight.text
    await fight.moves(fight.ann, "Aim")
    assert not (await calendar.passes(500)).public
    assert "nobody in this" in (await fight.saloon.person("cat").click(fight.board, "Carry on")).refusal
    resumed = await fight.gm.click(fight.board, "Carry on")
    assert "Slick" in resumed.table and "Ann took aim" in resumed.table and resumed.pings == [{fight.bob.id}]
    assert "ran out of time" in (await calendar.passes(24)).table and "paused" not in fight.text


async def test_a_round_lost_to_surprise_is_no_pause(saloon):
    await saloon.gm("campaign settings", pace="post")
    fight = await Gunfight.begun(saloon, surprise="party")
    assert "round 2" in fight.text and "It is the turn of" in fight.text and "▶ Slick" not in fight.text


async def test_nothing_is_played_where_the_table_cannot_see_it(fight, calendar):
    await fight.saloon.env.bot.upkeep.forget_channel(fight.saloon.server.id, fight.channel.id)
    assert not (await calendar.passes(100)).public and "▶ 30: Ann" in (await fight.desk()).secret


async def test_a_call_is_nudged_and_closed_with_nobody_rolled_for(saloon):
    calendar = Calendar(saloon)
    await saloon.ann.make("Ann")
    await saloon.bob.make("Bob")
    await saloon.gm("campaign settings", pace="post", hours=10, language="fr")
    call = await saloon.gm("gm call", name="observe")
    await calendar.passes(4)
    await saloon.ann.use(call.public[0], controls_of(call.public[0])[0]["custom_id"])
    saloon.die.asked.clear()
    assert (await calendar.passes(1)).pings == [{saloon.bob.id}]
    await calendar.restart(off_for=50)
    closed = await calendar.passes(5)
    assert "Le temps est écoulé" in closed.table and "➖ Bob" in closed.table and closed.pings == [{saloon.gm.id}]
    assert not saloon.die.asked and not (await calendar.passes(50)).public


async def test_a_fight_by_post_runs_to_its_end_with_a_restart_in_the_middle(saloon):
    """Ann looks in twice a day, Bob never does, and the GM only starts and ends it."""
    calendar, ann, fight = Calendar(saloon), saloon.ann, Gunfight(saloon)
    await armed(ann, "Ann")
    await armed(saloon.bob, "Bob")
    await saloon.gm("campaign settings", pace="post")
    saloon.die.reseed(4)
    await saloon.gm("shootout start", foes="2 green lawmen")
    for half_days in range(60):
        if "It is the turn of" not in fight.text:
            break
        panel = await fight.panel(ann)
        if buttons := [c["label"] for c in controls_of(panel.private[0]) if "label" in c]:
            await ann.click(panel, "Best move" if "Best move" in buttons else buttons[0])
        if half_days == 2:
            await calendar.restart(off_for=30)
        await calendar.passes(12)
    story = "\n".join(map(text_of, saloon.channel.history()))
    assert half_days > 3 and "still stands against" in fight.text
    assert "Bob ran out of time" in story and "Bob attacked" not in story and re.search("attacked (Ann|Bob)", story)
    assert not (await calendar.passes(100)).public
    assert "is over" in (await fight.end()).table
    assert (await saloon.gm("campaign export")).attachment
