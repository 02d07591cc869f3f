"""An undo leaves what the remaining events would have made, or is refused with the reason."""

from datetime import timedelta
from functools import partial

import pytest

from bot.storage import housekeeping
from tests.support.gunfight import CHEST_FOR_9, HEAD_FOR_26, Gunfight


@pytest.fixture
async def fight(saloon):
    return await Gunfight.begun(saloon)


async def undo_roll(gm, name, label):
    return await gm.pick(await gm("character undo", character=name, roll=True), label)


async def test_a_hit_waits_for_the_healing_and_the_hit_that_came_after_it(fight):
    gm = fight.gm
    await fight.shoots(gm, "Ann", *CHEST_FOR_9, character="Slick")
    await fight.heal("Ann")
    assert "“Ann got back 9 hit points” came after it" in (await undo_roll(gm, "Ann", "for 9")).refusal
    await fight.shoots(gm, "Ann", 15, 20, 6, 6, character="Slick")
    assert "chest for 13" in (await undo_roll(gm, "Ann", "for 9")).refusal
    assert "4/17" in (await fight.ann("sheet")).table

    await undo_roll(gm, "Ann", "for 13")
    await gm.undo(character="Ann")
    assert "8/17" in (await fight.ann("sheet")).table
    await undo_roll(gm, "Ann", "for 9")
    assert "17/17" in (await fight.ann("sheet")).table


async def test_a_hit_waits_for_the_shot_that_killed(fight):
    await fight.shoots(fight.ann, "Slick", *CHEST_FOR_9)
    await fight.shoots(fight.bob, "Slick", *HEAD_FOR_26)
    assert "Slick is dead” came after it" in (await undo_roll(fight.gm, "Slick", "for 9")).refusal


async def bring_in_dead(fight):
    await fight.gm("gm wanted", character="Slick", category="criminal", motives="murder", places="Texas", reward=100)
    await fight.shoots(fight.ann, "Slick", *HEAD_FOR_26, *CHEST_FOR_9, shots=2)
    assert "brought in dead" in (await fight.gm("gm capture", character="Slick")).table


async def test_a_killing_shot_waits_for_the_capture_and_its_reward(fight):
    gm = fight.gm
    await bring_in_dead(fight)
    assert "is brought in dead" in (await undo_roll(gm, "Slick", "for 26")).refusal
    await gm.undo(character="Slick")
    assert "Undone: Ann attacked Slick" in (await undo_roll(gm, "Slick", "for 26")).table
    assert "dead" not in (await gm("bounties")).table.replace("dead or alive", "")
    assert "$50" not in (await fight.ann("sheet")).table


async def test_a_body_that_is_revived_is_in_jail(fight):
    await bring_in_dead(fight)
    await fight.gm("gm kill", character="Slick", revive=True)
    wall = (await fight.gm("bounties")).table
    assert "in jail" in wall and "brought in dead" not in wall
    assert "0/17" in (await fight.gm("sheet", character="Slick")).secret


async def test_a_thing_that_went_and_came_back_is_not_taken_for_the_first_one(saloon):
    gm, ann = saloon.gm, saloon.ann
    await ann.make("Ann")
    await gm("gear add", item="Rope", character="Ann")
    await ann("gear remove", item="Rope")
    await ann("gear add", item="Rope")
    assert "“Ann got Rope” came after it" in (await gm.undo()).refusal


async def test_money_that_paid_for_something_stays_though_the_purse_is_full_again(saloon):
    gm, ann = saloon.gm, saloon.ann
    await ann.make("Ann")
    await gm("money add", amount="10", character="Ann")
    await ann("money remove", amount="8")
    await ann("money add", amount="20")
    assert "has spent that money" in (await gm.undo()).refusal


async def test_a_log_keeps_a_foe_who_was_removed_long_ago(saloon):
    gm = saloon.gm
    await gm("adventure start")
    fight = await Gunfight.begun(saloon)
    await fight.shoots(fight.ann, "Slick", *CHEST_FOR_9)
    await gm("npc remove", character="Slick")
    await gm("adventure end")

    async def log():
        return saloon.file((await gm.click(await gm("gm secrets"), "Log")).attachment).decode()

    before, runner = await log(), saloon.env.bot.runner
    await runner.database.write(partial(housekeeping.sweep, now=runner.clock() + timedelta(days=31)))
    assert "no character called" in (await gm("character undo", character="Slick")).refusal
    assert await log() == before and "Ann attacked Slick" in before
