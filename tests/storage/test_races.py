import asyncio
from datetime import timedelta
from functools import partial
from math import inf

import pytest
from sqlalchemy import select

from bot.actions import deliveries
from bot.actions.campaigns import adventures, setup
from bot.actions.characters import creation, skills
from bot.actions.fights import shootouts, turns
from bot.actions.law import wanted
from bot.actions.lifepath import living
from bot.actions.play import calling, counters, gear
from bot.commands.clicks import ACTIONS
from bot.events.belongings import MoneyChanged
from bot.storage.database import AlreadyDone, Asked
from bot.storage.models import Adventure, Board, Campaign, Character, Delivery, Event
from bot.views import draw
from rules.core.checks import Circumstances
from rules.words.errors import Refusal
from tests.support.dice import CRIMINAL_FOR_MURDER
from tests.support.direct import ANN, BOB, GM
from tests.support.standin.payloads import seat


def button(result, verb, at=0):
    click = [one.click for one in draw(result).controls if one.click.verb == verb][at]
    return ACTIONS[type(click)](click)


async def test_100_writes_all_apply(direct):
    assert len(await direct.at_once([(ANN, gear.change_money("1", 1, None, None))] * 100)) == 100
    assert (await direct.character("Ann")).sheet.cents == 100_00
    assert len(await direct.rows(Event, Event.kind == MoneyChanged.kind)) == 100


async def test_100_prepares_roll_once(direct):
    direct.die.script(*CRIMINAL_FOR_MURDER)
    await direct.do(ANN, wanted.roll("Ann"))
    direct.die.script(77)
    replies = await direct.at_once([(GM, adventures.prepare(None, None))] * 100)
    assert sum(reply.private.news for reply in replies) == 1
    rolls = await direct.database.read(lambda session: session.scalar(select(Adventure.rolls)))
    assert [roll.face for roll in rolls] == [77]
    assert len(await direct.rows(Adventure)) == len(await direct.rows(Delivery)) == 1


async def test_100_spends_stop_at_the_skills_maximum(direct):
    confirmed = await direct.at_once([(ANN, skills.spend("Observe", 1, None))] * 100)
    sheet = (await direct.character("Ann")).sheet
    (observe,) = [skill for skill in sheet.skills if skill.key == "observe"]
    assert len(confirmed) == sheet.bought["observe"] == observe.maximum - observe.base < 100


async def test_100_gifts_give_only_what_there_is(direct):
    await direct.do(ANN, gear.change_money("30", 1, None, None))
    await direct.do(BOB, gear.add_gear("Rope", 1, False, None))
    both_ways = [(ANN, gear.give_money("1", "Bob", None)), (BOB, gear.give_gear("Rope", "Ann", 1, None))]
    assert len(await direct.at_once(both_ways * 50)) == 31
    ann, bob = [(await direct.character(name)).sheet for name in ("Ann", "Bob")]
    assert (ann.cents, bob.cents, [item.count for item in ann.gear], bob.gear) == (0, 30_00, [1], ())


async def test_100_clicks_on_a_counter_count_once(direct):
    panel = await direct.do(ANN, counters.put("Wounds", 3, None, None))
    assert len(await direct.at_once([(ANN, button(panel.private, "count", 1))] * 100)) == 100
    assert (await direct.character("Ann")).sheet.counters[0].value == 4


async def test_100_answers_to_a_call_roll_once_each(direct):
    call = await direct.do(GM, calling.call("Observe", Circumstances(), None, "open", None))
    direct.die.asked.clear()
    assert len(await direct.at_once([(who, button(call.board.shows, "answer")) for who in (ANN, BOB)] * 50)) == 2
    (board,) = await direct.rows(Board)
    assert direct.die.asked == [100, 100] and all(board.call.answers.values())


async def test_100_clicks_on_next_pass_one_turn(direct):
    await direct.do(GM, shootouts.start(None))
    for who in (ANN, BOB):
        await direct.do(who, shootouts.join(None))
    before = (await direct.do(GM, turns.next_turn())).board.shows
    replies = await direct.at_once([(GM, button(before, "next"))] * 100)
    (after,) = {reply.board.shows for reply in replies}
    assert len(replies) == 100 and (after.round, after.step) == (1, before.step + 1)
    assert [fighter.acting for fighter in after.fighters] == [False, True]


async def test_100_clicks_on_a_term_live_it_once(direct):
    panel = await direct.do(ANN, living.start("Kit"))
    assert len(await direct.at_once([(ANN, button(panel.private, "term"))] * 100)) == 100
    assert len((await direct.character("Kit")).sheet.terms) == 1


async def test_on_a_new_server_one_campaign_gets_the_channel_and_one_character_the_name(direct):
    rivals = [(seat(1, person), setup.create(f"Number {person}")) for person in range(50)]
    assert len(await direct.at_once(rivals + [(seat(1, 0), creation.create("Kid", None))] * 50)) == 2
    assert len(await direct.rows(Campaign)) == 2 and len(await direct.rows(Character)) == 3


async def test_an_interaction_delivered_twice_acts_once(direct):
    job = gear.change_money("1", 1, None, None)
    outcomes = await asyncio.gather(*(direct.do(ANN, job, 2**63 - 1) for _ in range(10)), return_exceptions=True)
    assert sum(isinstance(outcome, AlreadyDone) for outcome in outcomes) == 9
    assert (await direct.character("Ann")).sheet.cents == 1_00


async def test_a_gift_refused_half_way_changes_nothing(direct):
    def half_a_gift(session):
        session.get(Character, ann.id).sheet = ann.sheet.but(cents=5)
        session.flush()
        raise Refusal("No.")

    ann, before = await direct.character("Ann"), await direct.counts()
    with pytest.raises(Refusal):
        await direct.database.write(half_a_gift, ANN.server_id, Asked(999, direct.now, inf))
    assert (await direct.character("Ann")).sheet == ann.sheet and await direct.counts() == before


async def test_an_overdue_dm_is_claimed_once_a_lease_and_then_given_up(direct):
    async def claims():
        claim = partial(deliveries.claim_next, now=direct.now)
        # With a server each, they do not queue inside one process.
        made = await asyncio.gather(*(runner.database.write(claim, n) for runner in direct.runners for n in range(10)))
        direct.now += timedelta(minutes=2)
        return sum(one is not None for one in made)

    await direct.do(GM, adventures.prepare(None, None))
    assert [await claims() for _ in range(7)] == [0, 1, 1, 1, 1, 1, 0]
    assert not await direct.rows(Delivery)
