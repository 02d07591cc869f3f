import asyncio
from datetime import timedelta
from functools import partial

import pytest

from benchmarks.standin.payloads import seat
from bot.actions import (
    adventures,
    belongings,
    calls,
    campaigns,
    counters,
    deliveries,
    lifepaths,
    shootouts,
    wanted,
    workbench,
)
from bot.commands.clicks import CLICKS
from bot.storage.database import AlreadyDone
from bot.storage.models import Adventure, Board, Campaign, Character, Delivery, Event, SecretRoll
from bot.views import draw
from rules.checks import Circumstances
from rules.errors import Refusal
from tests.storage.backstage import ANN, BOB, GM
from tests.support.dice import CRIMINAL_FOR_MURDER


def button(result, verb, at=0):
    offer = [one for one in draw(result).offers if one.verb == verb][at]
    return CLICKS[verb](*offer.arguments)


async def test_100_writes_all_apply(backstage):
    assert len(await backstage.at_once([(ANN, belongings.change_money("1", 1, None, None))] * 100)) == 100
    assert (await backstage.character("Ann")).sheet.cents == 100_00
    assert len(await backstage.rows(Event, Event.kind == "money")) == 100


async def test_100_prepares_roll_once(backstage):
    backstage.die.script(*CRIMINAL_FOR_MURDER)
    await backstage.do(ANN, wanted.roll("Ann"))
    backstage.die.script(77)
    replies = await backstage.at_once([(GM, adventures.prepare(None, None))] * 100)
    assert sum("Nothing was rerolled" in reply.caller.text for reply in replies) == 99
    assert [roll.face for roll in await backstage.rows(SecretRoll)] == [77]
    assert len(await backstage.rows(Adventure)) == len(await backstage.rows(Delivery)) == 1


async def test_100_spends_stop_at_the_skills_maximum(backstage):
    confirmed = await backstage.at_once([(ANN, workbench.spend("Observe", 1, None))] * 100)
    sheet = (await backstage.character("Ann")).sheet
    (observe,) = [skill for skill in sheet.skills if skill.key == "observe"]
    assert len(confirmed) == sheet.bought["observe"] == observe.maximum - observe.base < 100


async def test_100_gifts_give_only_what_there_is(backstage):
    await backstage.do(ANN, belongings.change_money("30", 1, None, None))
    await backstage.do(BOB, belongings.add_gear("Rope", 1, False, None))
    both_ways = [(ANN, belongings.give_money("1", "Bob", None)), (BOB, belongings.give_gear("Rope", "Ann", 1, None))]
    assert len(await backstage.at_once(both_ways * 50)) == 31
    ann, bob = [(await backstage.character(name)).sheet for name in ("Ann", "Bob")]
    assert (ann.cents, bob.cents, [item.count for item in ann.gear], bob.gear) == (0, 30_00, [1], ())


async def test_100_clicks_on_a_counter_count_once(backstage):
    panel = await backstage.do(ANN, counters.put("Wounds", 3, None, None))
    assert len(await backstage.at_once([(ANN, button(panel.caller, "count", 1))] * 100)) == 100
    assert (await backstage.character("Ann")).sheet.counters[0].value == 4


async def test_100_answers_to_a_call_roll_once_each(backstage):
    call = await backstage.do(GM, calls.call("Observe", Circumstances(), None, "open", None))
    backstage.die.asked.clear()
    assert len(await backstage.at_once([(who, button(call.board.shows, "answer")) for who in (ANN, BOB)] * 50)) == 2
    (board,) = await backstage.rows(Board)
    assert backstage.die.asked == [100, 100] and all(board.state["answers"].values())


async def test_100_clicks_on_next_pass_one_turn(backstage):
    await backstage.do(GM, shootouts.start(None))
    for who in (ANN, BOB):
        await backstage.do(who, shootouts.join(None))
    before = (await backstage.do(GM, shootouts.next_turn())).board.shows
    replies = await backstage.at_once([(GM, button(before, "next"))] * 100)
    (after,) = {reply.board.shows for reply in replies}
    assert len(replies) == 100 and (after.round, after.step) == (1, before.step + 1)
    assert [fighter.acting for fighter in after.fighters] == [False, True]


async def test_100_clicks_on_a_term_live_it_once(backstage):
    crossroads = await backstage.do(ANN, lifepaths.start("Kit"))
    assert len(await backstage.at_once([(ANN, button(crossroads.caller, "term"))] * 100)) == 100
    assert len((await backstage.character("Kit")).sheet.terms) == 1


async def test_on_a_new_server_one_campaign_gets_the_channel_and_one_character_the_name(backstage):
    rivals = [(seat(1, person), campaigns.create(f"Number {person}")) for person in range(50)]
    assert len(await backstage.at_once(rivals + [(seat(1, 0), workbench.create("Kid", None))] * 50)) == 2
    assert len(await backstage.rows(Campaign)) == 2 and len(await backstage.rows(Character)) == 3


async def test_an_interaction_delivered_twice_acts_once(backstage):
    job = belongings.change_money("1", 1, None, None)
    outcomes = await asyncio.gather(*(backstage.do(ANN, job, 2**63 - 1) for _ in range(10)), return_exceptions=True)
    assert sum(isinstance(outcome, AlreadyDone) for outcome in outcomes) == 9
    assert (await backstage.character("Ann")).sheet.cents == 1_00


async def test_a_gift_refused_half_way_changes_nothing(backstage):
    def half_a_gift(session):
        session.get(Character, ann.id).sheet = ann.sheet.but(cents=5)
        session.flush()
        raise Refusal("No.")

    ann, before = await backstage.character("Ann"), await backstage.counts()
    with pytest.raises(Refusal):
        await backstage.database.write(half_a_gift, ANN.server_id, (999, backstage.now))
    assert (await backstage.character("Ann")).sheet == ann.sheet and await backstage.counts() == before


async def test_an_overdue_dm_is_claimed_once_a_lease_and_then_given_up(backstage):
    async def claims():
        claim = partial(deliveries.claim_next, now=backstage.now)
        # With a server each, they do not queue inside one process.
        made = await asyncio.gather(*(stage.database.write(claim, n) for stage in backstage.stages for n in range(10)))
        backstage.now += timedelta(minutes=2)
        return sum(one is not None for one in made)

    await backstage.do(GM, adventures.prepare(None, None))
    assert [await claims() for _ in range(7)] == [0, 1, 1, 1, 1, 1, 0]
    assert not await backstage.rows(Delivery)
