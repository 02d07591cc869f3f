"""A turn, on the panel and by command."""

import pytest

from tests.support.gunfight import CHEST_FOR_9, HEAD_FOR_26, MISS, foe
from tests.support.saloon import controls_of, text_of


async def test_a_turn_is_two_taps_and_one_message_tells_it(fight):
    panel = await fight.panel(fight.ann)
    assert "Ann at Slick: 40% to hit per shot, about 7% to bring down" in panel.secret
    fight.die.script(*CHEST_FOR_9, MISS)
    shot = await fight.ann.click(panel, "Fire")
    news, board = map(text_of, shot.public)
    assert "Ann attacked Slick (revolver)" in news and "Chest for 9 · D100: 15, needed 40 or less" in news
    assert "Slick is badly hurt" in news and "/17" not in news
    assert "1. Ann · 17/17\n▶ Bob · 17/17\n── short range ──\n3. Slick · badly hurt" in board
    assert shot.pings == [{fight.bob.id}] and fight.channel.history()[-1].id == fight.board.id


async def test_the_panel_opens_on_the_best_weapon_and_keeps_the_players_own_choice(fight):
    ann, gm = fight.ann, fight.gm
    await ann("gear add", item="Bowie knife")
    await ann("gear add", item="Shotgun")
    panel = await fight.panel(ann)
    assert {"Weapon: Colt", "2 shots"} <= {*panel.labels} and "Bowie knife" not in str(controls_of(panel.private[0]))
    assert len(panel.private[0].components) <= 5
    panel = await ann.pick(panel, "Shotgun")
    fight.die.script(MISS)
    assert "(shotgun)" in (await ann.click(panel, "Fire")).table
    again = await gm.pick(await fight.desk(), "Ann")
    assert "1 of 2 loaded" in again.secret and "about" not in again.secret
    await fight.end()
    await gm("shootout start", foes="Slick", surprise="foes", range="long")
    assert "Colt" in (await gm.pick(await fight.desk(), "Ann")).secret
    await fight.place("Slick", "Short range")
    assert "Shotgun · 2 of 2" in (await gm.pick(await fight.desk(), "Ann")).secret


async def test_a_doubled_or_stale_click_has_one_effect(fight):
    for person in (fight.ann, fight.gm):
        panel, twin = await fight.panel(person), await fight.panel(person)
        fight.die.script(MISS, MISS)
        await person.click(panel, "Fire")
        fight.die.asked.clear()
        for label in ("Fire", "Aim", "Take cover"):
            assert "has acted since" in (await person.click(twin, label)).refusal
        assert not fight.die.asked
    assert "▶ Slick" in fight.text


@pytest.mark.parametrize(
    ("options", "refusal"),
    [
        ({"range": "point blank"}, "Slick is at short range, in the open"),
        ({"cover": True}, "only a GM can overrule"),
        ({"weapon": "Fists"}, "Out of range"),
        ({"shots": 4}, "only 3 shots fit"),
        ({"shots": 6}, "more than 5"),
        ({"weapon": "Winchester"}, "no weapon called"),
        ({"target": "Ann"}, "someone else"),
        ({"target": "Slack"}, "Did you mean Slick"),
        ({"target": "Doc"}, "not in the shootout"),
        ({"target": "Shade"}, "no character called"),
        ({"character": "Bob"}, "only for its player"),
    ],
)
async def test_a_refused_attack_spends_nothing(fight, options, refusal):
    for name in ("Doc", "Shade"):
        await fight.gm("npc create", name=name)
    await fight.gm("npc show", character="Doc", reveal="name")
    await fight.gm("shootout join", character="Shade")
    fight.die.asked.clear()
    assert refusal in (await fight.ann("attack", **{"target": "Slick"} | options)).refusal
    assert not fight.die.asked and "▶ Ann" in fight.text and "6 of 6" in (await fight.panel(fight.ann)).secret


async def test_a_player_waits_and_the_gm_need_not(fight):
    assert "Order left" in (await fight.bob("attack", target="Slick")).secret
    assert "Order left" in (await fight.bob.click(await fight.panel(fight.bob), "Fire")).secret
    shot = await fight.shoots(fight.gm, "Bob", *CHEST_FOR_9, character="Slick")
    assert "Bob is badly hurt · 8/17" in shot.table and "▶ Ann" in fight.text and not shot.pings
    assert "needed" not in shot.table and "15, needed 50" in text_of(shot.private[0]) and not fight.bob.dms
    assert "needed 35" in (await fight.bob("roll check", name="revolver")).table


async def test_an_empty_gun_is_reloaded_with_one_tap(fight):
    for _ in range(2):
        await fight.shoots(fight.gm, "Slick", MISS, MISS, MISS, character="Bob", shots=3)
    await fight.ann("shootout next")
    assert "is empty" in (await fight.bob("attack", target="Slick")).refusal
    panel = await fight.panel(fight.bob)
    assert panel.labels[-3] == "Reload" and "Bob reloaded" in (await fight.bob.click(panel, "Reload")).table
    assert "6 of 6" in (await fight.panel(fight.bob)).secret and "▶ Slick" in fight.text


async def test_aim_and_dodge_last_until_the_next_action(fight):
    await fight.ann.click(await fight.panel(fight.ann), "Aim")
    await fight.moves(fight.bob, "Dodge")
    assert "Ann · 17/17 · 🎯 aiming" in fight.text and "Bob · 17/17 · dodging" in fight.text
    panel = await fight.gm.pick(await fight.panel(fight.gm), "Bob")
    assert "Slick at Bob: 30% to hit" in panel.secret
    fight.die.script(5, 20, 1)
    await fight.gm("shootout next")
    assert "round 2" in fight.text and "▶ Bob" in fight.text and "55% to hit" in (await fight.panel(fight.ann)).secret
    await fight.bob("shootout next")
    await fight.shoots(fight.ann, "Slick", MISS)
    assert "aiming" not in fight.text and "dodging" not in fight.text


async def test_a_target_who_fell_meanwhile_costs_nothing(fight):
    panel = await fight.panel(fight.ann)
    await fight.shoots(fight.gm, "Slick", *HEAD_FOR_26, character="Bob")
    assert "Nobody in sight still stands against Ann and Bob" in fight.text and "Slick~~ · down" in fight.text
    fight.die.asked.clear()
    assert "nothing was spent" in (await fight.ann.click(panel, "Fire")).secret and not fight.die.asked
    assert "Slick is dead" in (await fight.shoots(fight.ann, "Slick", *CHEST_FOR_9)).table
    assert "Slick is dead" in (await fight.bob("attack", target="Slick")).refusal


async def test_a_players_character_dies_only_on_the_gms_click(fight):
    await fight.shoots(fight.gm, "Ann", *CHEST_FOR_9, character="Slick")
    shot = await fight.shoots(fight.gm, "Ann", *HEAD_FOR_26, character="Slick")
    assert "Ann is dying · −18/17" in shot.table and "▶ Bob" in fight.text and shot.pings == [{fight.bob.id}]
    assert "is dying" in (await fight.gm("attack", target="Slick", character="Ann")).refusal
    assert "only for a GM" in (await fight.bob.click(shot, "GM: let Ann die")).refusal
    await fight.heal("Ann", 9)
    assert "no longer dying" in (await fight.gm.click(shot, "GM: let Ann die")).refusal
    await fight.heal("Ann", -1)
    assert "Ann is dead" in (await fight.gm.click(shot, "GM: let Ann die")).table


async def test_the_foes_turns_run_in_one_click(fight):
    gm = fight.gm
    await foe(fight.saloon, "Rattler")
    fight.die.script(1)
    await gm.fill(await gm.click(await fight.desk(), "Add foes…"), "Rattler")
    await gm("shootout next")
    await gm("shootout next")
    board = fight.board
    assert "Only a GM" in (await fight.ann.click(board, "Run the foes")).refusal
    fight.die.script(2, *CHEST_FOR_9, MISS, 1, MISS, MISS, 20, 10, 1, 1)
    ran = await gm.click(board, "Run the foes")
    news = text_of(ran.public[0])
    assert "Slick attacked Bob" in news and "Rattler attacked Ann" in news and "D100" not in news
    assert "round 2" in fight.text and "▶ Ann" in fight.text and ran.pings == [{fight.ann.id}]


async def test_a_restart_loses_nothing(fight):
    await fight.shoots(fight.ann, "Slick", *CHEST_FOR_9, MISS, shots=2)
    panel, before = await fight.panel(fight.bob), fight.text
    await fight.saloon.restart()
    assert fight.text == before and "4 of 6" in (await fight.panel(fight.ann)).secret
    fight.die.script(*CHEST_FOR_9, MISS)
    assert "Slick is down" in (await fight.bob.click(panel, "Fire")).table


async def test_where_the_bot_cannot_post_the_board_is_edited(fight):
    board = fight.board
    fight.saloon.env.inject_error("POST", f"/channels/{fight.channel.id}/messages", status=403, code=50013, times=None)
    await fight.shoots(fight.ann, "Slick", MISS)
    assert fight.board.id == board.id and "▶ Bob" in fight.text
