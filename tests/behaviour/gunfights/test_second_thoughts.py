"""Stepping back, undoing and healing."""

from tests.support.gunfight import CHEST_FOR_9, HEAD_FOR_26, MISS
from tests.support.saloon import controls_of


async def test_an_attack_is_undone_whole(fight):
    gm = fight.gm
    await fight.shoots(fight.ann, "Slick", *HEAD_FOR_26, *CHEST_FOR_9, shots=2)
    assert "Slick~~ · dead" in fight.text
    desk, twin = await fight.desk(), await fight.desk()
    undone = await gm.click(desk, "Undo the attack")
    assert "Undone: Ann attacked Slick" in undone.table and undone.pings == [{fight.ann.id}]
    assert "▶ Ann · 17/17\n2. Bob · 17/17\n── short range ──\n3. Slick · unhurt" in fight.text
    assert "6 of 6" in (await fight.panel(fight.ann)).secret
    assert "already undone" in (await gm.click(twin, "Undo the attack")).refusal


async def test_an_earlier_attack_is_undone_from_either_side_and_later_ones_stand(fight):
    await fight.shoots(fight.ann, "Slick", *CHEST_FOR_9)
    await fight.shoots(fight.bob, "Slick", MISS)
    await fight.gm.pick(await fight.gm("character undo", character="Ann", roll=True), "against Slick")
    assert "▶ 20: Slick · 17/17" in (await fight.desk()).secret
    assert "6 of 6" in (await fight.panel(fight.ann)).secret and "5 of 6" in (await fight.panel(fight.bob)).secret


async def test_undoing_a_foes_attack_shows_no_die(fight):
    await fight.shoots(fight.gm, "Ann", *CHEST_FOR_9, character="Slick")
    undone = await fight.gm.click(await fight.desk(), "Undo the attack")
    assert "Undone: Slick attacked Ann" in undone.table and "needed" not in undone.table and "Ann · 17/17" in fight.text
    assert "needed" not in (await fight.ann("character history")).secret


async def test_stepping_back_crosses_a_round_and_keeps_what_was_done(fight):
    gm = fight.gm
    assert "Step back" not in (await fight.desk()).labels
    await fight.shoots(fight.ann, "Slick", *CHEST_FOR_9)
    await gm("shootout next")
    fight.die.script(1, 20, 10)
    await gm("shootout next")
    assert "round 2" in fight.text and "▶ Bob · 17/17\n3. Ann · 17/17\n── short range ──\n2. Slick" in fight.text
    desk, twin = await fight.desk(), await fight.desk()
    await gm.click(desk, "Step back")
    assert "already passed" in (await gm.click(twin, "Step back")).secret
    assert (
        "round 1" in fight.text
        and "1. Ann · 17/17\n2. Bob · 17/17\n── short range ──\n▶ Slick · badly hurt" in fight.text
    )


async def first_aid(fight, healer, patient, *faces):
    screen = await healer.click(await healer("play"), "Health")
    fight.die.script(*faces)
    return screen, await healer.pick(screen, patient)


async def test_first_aid_is_one_try_for_each_fight(fight):
    gm, ann, bob = fight.gm, fight.ann, fight.bob
    await fight.shoots(gm, "Bob", *CHEST_FOR_9, character="Slick")
    _, given = await first_aid(fight, ann, "Bob", 15, 4)
    assert "Ann patched up Bob, for 4 hit points" in given.table and "▶ Bob · 12/17" in fight.text
    await fight.shoots(gm, "Bob", 15, 80, 1, 1, character="Slick")
    await fight.end()
    assert "Nobody is waiting" in (await ann.click(await ann("play"), "Health")).secret

    await gm("shootout start", foes="Slick")
    await fight.shoots(gm, "Bob", 15, 80, 1, 1, character="Slick")
    await fight.end()
    twin = await bob.click(await bob("play"), "Health")
    assert "could do nothing" in (await first_aid(fight, ann, "Bob", MISS))[1].table
    assert "can do no more" in (await bob.pick(twin, "Bob")).refusal


async def test_the_gm_heals_and_takes_it_back(fight):
    await fight.heal("Ann", -12)
    assert "Ann · 5/17, badly hurt" in fight.text and "Hit points 5/17" in (await fight.ann("sheet")).table
    assert "Ann got back 12" in (await fight.heal("Ann")).table
    assert "change nothing" in (await fight.heal("Ann", 3)).refusal
    assert "not a whole number" in (await fight.heal("Ann", "lots")).refusal
    await fight.gm.undo()
    assert "Ann · 5/17" in fight.text
    await fight.heal("Slick", -1)
    assert (await fight.heal("Slick", -1)).secret and "Slick · hurt" in fight.text


async def test_the_end_gives_an_account_and_the_adventures_end_offers_healing(fight):
    gm = fight.gm
    await gm("adventure start")
    await fight.shoots(gm, "Bob", *CHEST_FOR_9, character="Slick")
    await fight.shoots(fight.ann, "Slick", *HEAD_FOR_26)
    account = (await gm.click(fight.board, "End")).table
    assert "- Ann · 17/17\n- Bob · 8/17, badly hurt\n- Slick · down" in account and not fight.boards
    ended = await gm("adventure end")
    assert "Slick was laid low" in ended.table
    log = fight.saloon.file(ended.log).decode()
    assert "A shootout of 1 round, with Ann, Bob and Slick; down: Slick" in log
    assert "Slick rolled Revolver against Bob: passed (D100: 15" in log and "head for 26" in log
    assert "Only a GM" in (await fight.ann.use(fight.channel.history()[0], _heal_all(ended))).refusal
    assert "healed" in (await gm.click(ended, "Heal all")).table
    assert "Nobody in the party is hurt" in (await gm.click(ended, "Heal all")).refusal


def _heal_all(seen):
    return next(c["custom_id"] for c in controls_of(seen.private[0]) if c.get("label") == "Heal all")
