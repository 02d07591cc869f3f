"""Orders left out of turn, and holding an action, at a live table."""

import re

import pytest
from sqlalchemy import select

from bot.storage.models import Board
from tests.support.gunfight import CHEST_FOR_9, MISS, Gunfight, armed, foe, stored
from tests.support.saloon import controls_of


async def test_an_order_is_secret_until_its_turn_and_then_carried_out_once(fight):
    ann, bob = fight.ann, fight.bob
    panel = await fight.panel(bob)
    assert "left as an order" in panel.secret
    fight.die.asked.clear()
    assert "Order left: Attack Slick, Colt, 2 shots" in (await bob.click(panel, "Fire")).secret
    assert not fight.die.asked and "Attack Slick" in (await fight.desk()).secret
    assert "Order left" not in (await fight.panel(ann)).secret
    await fight.saloon.restart()
    shot = await fight.shoots(ann, "Slick", MISS, *CHEST_FOR_9, MISS)
    assert re.search("Ann attacked.*Bob attacked.*▶ Slick", shot.table, re.DOTALL)
    assert shot.pings == [{fight.gm.id}] and fight.channel.history()[-1].id == fight.board.id
    again = (await fight.panel(bob)).secret
    assert "Order left" not in again and "4 of 6" in again


async def test_an_order_is_replaced_or_withdrawn(fight):
    bob = fight.bob
    assert "Attack Slick" in (await bob("attack", target="Slick")).secret
    left = await fight.moves(bob, "Dodge")
    assert "Order left: Dodge" in (await fight.panel(bob)).secret
    assert "withdrawn" in (await bob.click(left, "Withdraw")).secret
    assert (await fight.ann("shootout next")).pings == [{bob.id}] and "▶ Bob" in fight.text


async def test_an_order_that_could_not_be_carried_out_now_is_refused(fight):
    assert "Out of range" in (await fight.bob("attack", target="Slick", weapon="Fists")).refusal
    assert "only for enemies" in (await fight.bob("attack", target="Ann")).refusal
    assert "📜" not in (await fight.desk()).secret


async def test_an_order_goes_by_the_range_of_its_own_turn(fight):
    await fight.bob("attack", target="Slick", range="short")
    await fight.place("Slick", "Point blank")
    fight.die.script(99)
    assert "point blank" in (await fight.ann("shootout next")).table.partition("Bob attacked")[2].partition("💨")[0]


@pytest.mark.parametrize("fate", ["dead", "surrendered"])
async def test_an_order_against_someone_who_is_out_spends_nothing_and_pings(fight, fate):
    await foe(fight.saloon, "Tex")
    await fight.gm("npc show", character="Tex", reveal="name")
    fight.die.script(1)
    await fight.gm("shootout join", character="Tex")
    await fight.bob("attack", target="Slick")
    await (fight.heal("Slick", -40) if fate == "dead" else fight.place("Slick", state="Surrendered"))
    fight.die.asked.clear()
    passed = await fight.ann("shootout next")
    assert passed.pings == [{fight.bob.id}] and "order" not in passed.table and not fight.die.asked
    panel = (await fight.panel(fight.bob)).secret
    assert "no longer fits" in panel and "Bob at Tex" in panel and "6 of 6" in panel


async def test_an_order_to_fall_back_does_not_turn_into_flight(fight):
    await fight.moves(fight.bob, "Fall back")
    await fight.place("Slick", "Far range")
    assert (await fight.ann("shootout next")).pings == [{fight.bob.id}]
    assert "would now mean fleeing" in (await fight.panel(fight.bob)).secret


async def test_an_undone_order_gives_the_turn_back_and_is_not_fired_again(fight):
    await fight.bob("attack", target="Slick")
    await fight.shoots(fight.ann, "Slick", MISS, *CHEST_FOR_9)
    await fight.bob("attack", target="Slick")
    undone = await fight.gm.click(await fight.desk(), "Undo the attack")
    assert undone.pings == [{fight.bob.id}] and "▶ Bob" in fight.text
    assert (await stored(fight.saloon, "Slick")).sheet.wounds == 0
    assert "6 of 6" in (await fight.panel(fight.bob)).secret


async def test_a_step_back_through_an_order_leaves_it_for_its_turn(fight):
    await fight.ann("shootout next")
    await fight.bob("shootout next")
    await fight.moves(fight.bob, "Aim")
    for name in ("Bob", "Ann"):
        await fight.gm.click(await fight.desk(), "Step back")
        assert f"▶ {name}" in fight.text and "aiming" not in fight.text
    assert "Bob took aim" in (await fight.ann("shootout next")).table


@pytest.mark.parametrize("undone", [False, True])
async def test_the_dead_follow_no_order_unless_the_death_is_undone(fight, undone):
    await fight.moves(fight.bob, "Aim")
    await fight.heal("Bob", -40)
    await fight.gm.click(await fight.desk(), "GM: let Bob die")
    assert (await stored(fight.saloon, "Bob")).status == "dead"
    for _ in range(2 * undone):
        await fight.gm.undo(character="Bob")
    assert ("Bob took aim" in (await fight.ann("shootout next")).table) == undone
    assert "▶ Slick" in fight.text


async def test_a_prisoners_order_is_not_carried_out_even_once_they_are_back(fight):
    gm, bob = fight.gm, fight.bob
    await bob("roll outlaw", character="Bob")
    await fight.moves(bob, "Aim")
    await gm("gm capture", character="Bob")
    assert "took aim" not in (await fight.ann("shootout next")).table and "▶ Slick" in fight.text
    await gm.click(await gm("gm capture", character="Bob"), "Escape")
    await bob("shootout join")
    assert "Order left" not in (await fight.panel(bob)).secret


async def test_a_held_action_comes_last_in_its_round_and_can_be_an_order(fight):
    ann = fight.ann
    held = await fight.moves(ann, "Hold your action")
    assert "Ann held back" in held.table and "▶ Bob" in fight.text and "3. Ann" in fight.text
    await fight.gm.click(await fight.desk(), "Step back")
    assert "▶ Ann" in fight.text and "2. Bob" in fight.text
    await ann.pick(await fight.moves(ann, "Hold your action"), "Take cover")
    await fight.bob("shootout next")
    fight.die.script(20, 15, 10)
    assert "Ann took cover" in (await fight.gm("shootout next")).table
    assert "round 2" in fight.text and "▶ Ann" in fight.text and "2. Bob" in fight.text


async def test_a_turn_is_held_once_and_not_by_whoever_is_last(fight):
    await fight.moves(fight.ann, "Hold your action")
    await fight.moves(fight.bob, "Hold your action")
    await fight.gm("shootout next")
    for person in (fight.ann, fight.bob):
        with pytest.raises(AssertionError, match="no such control"):
            await fight.moves(person, "Hold your action")
        assert "round 1" in fight.text
        await person("shootout next")


async def test_pace_hours_and_orders_travel_with_the_campaign(fight):
    saloon = fight.saloon
    await fight.gm("campaign settings", pace="post", hours=48)
    await fight.bob("attack", target="Slick")
    file = (await fight.gm("campaign export")).attachment
    gm, ann, _ = saloon.elsewhere(fight.gm, fight.ann, fight.bob)
    await gm("campaign import", file=(file.filename, saloon.file(file)))
    assert "48 hours" in (await gm("campaign info")).secret
    assert "Bob attacked Slick" in (await ann("shootout next")).table


async def test_an_order_is_in_its_players_data_and_is_deleted_with_it(fight):
    saloon, bob = fight.saloon, fight.bob
    await bob.fill(await fight.moves(bob, "Something else"), "whistles for the mule")
    for person in (bob, fight.ann):
        summary = await person("privacy")
        data = saloon.file((await person.click(summary, "Export my data")).attachment)
        assert "orders" in summary.secret and (b"for the mule" in data) == (person is bob)
    await bob.fill(await bob.click(await bob("privacy"), "Delete my data…"), "delete")
    states = await saloon.env.bot.runner.database.read(lambda s: s.scalars(select(Board.state)).all())
    assert [state.orders for state in states] == [{}]


def first_button(panel):
    return next(control["label"] for control in controls_of(panel.private[0]) if "label" in control)


async def test_with_orders_left_four_against_three_waits_at_most_once_a_round(saloon):
    players = {"Ann": saloon.ann, "Bob": saloon.bob, "Cat": saloon.person("cat"), "Dan": saloon.person("dan")}
    for name, person in players.items():
        await armed(person, name)
    await saloon.gm("campaign settings", pace="post")
    saloon.die.reseed(5)
    await saloon.gm("shootout start", foes="3 lawmen", nerve=False)
    fight, waits = Gunfight(saloon), []
    while waited_for := re.search(r"round (\d+)\nIt is the turn of (\w+)", fight.text):
        waits.append(int(waited_for[1]))
        # Everyone looks in once, and whoever is waited for does so last.
        for name in sorted(players, key=lambda one: one == waited_for[2]):
            panel = await fight.panel(players[name])
            if name == waited_for[2]:
                done = await players[name].click(panel, first_button(panel))
                if "Leave an order…" not in done.labels:
                    continue
                panel = await fight.panel(players[name])
            if "left as an order" in panel.secret:
                await players[name].click(panel, first_button(panel))
    assert "still stands against" in fight.text
    assert len(waits) > 1 and len(waits) == len(set(waits))
