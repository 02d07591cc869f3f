"""Every state against every action, and what follows when the state changes under a fight."""

import pytest

from tests.support.dice import OUTLAW_FOR_ARSON
from tests.support.gunfight import CHEST_FOR_9, HEAD_FOR_26, MISS, Gunfight, stored
from tests.support.packs import applied, pack_of
from tests.support.saloon import controls_of, is_refusal

CHECKS = {"check", "opposed", "dice with a value", "macro", "call", "check on the panel"}
MOVES = {"attack", "fire", "aim", "first aid", "join another"}
HANDLING = {"add gear", "remove gear", "move gear", "give gear", "add money", "give money"}
EVERYTHING = CHECKS | MOVES | HANDLING | {"buy"}
# What is refused, and with which words.
STATES = {
    "free": (set(), ""),
    "down": (EVERYTHING, "is down"),
    "dying": (EVERYTHING, "is dying"),
    "surrendered": (EVERYTHING - CHECKS, "has surrendered"),
    "tied": (EVERYTHING - CHECKS, "is tied up"),
    "fled": (MOVES, "has fled"),
    # Outside a fight, first aid is a check like any other.
    "in jail": (MOVES - {"first aid"} | {"buy"}, "is in jail"),
    "dead": (EVERYTHING, "is dead"),
}


async def put_in(fight, state):
    if state in ("down", "dying"):
        await fight.heal("Ann", -17 if state == "down" else -27)
    elif state in ("surrendered", "tied", "fled"):
        await fight.place("Ann", state={"tied": "Tied up"}.get(state, state.capitalize()))
    elif state != "free":
        await fight.gm("gm capture" if state == "in jail" else "gm kill", character="Ann")


async def _ready_for_anything(fight):
    ann, gm = fight.ann, fight.gm
    fight.die.script(*OUTLAW_FOR_ARSON)
    await ann("roll outlaw", character="Ann")
    await ann("money add", amount="20")
    await ann("gear add", item="Rope", count=3)
    await ann("macro save", name="look", expression="1d100 <= {observe}")
    await fight.heal("Bob", -3)
    alley = fight.saloon.new_channel("alley")
    await gm.at(alley)("campaign link")
    await gm.at(alley)("shootout start")
    # Controls that were drawn while she was free.
    call, panel, play = await gm("gm call", name="tracking"), await fight.panel(ann), await ann("play")
    health = await ann.click(await ann("play"), "Health")
    own, her_id = {"character": "Ann"}, (await stored(fight.saloon, "Ann")).id
    return {
        "check": lambda: ann("roll check", name="climbing", **own),
        "opposed": lambda: ann("roll opposed", name="observe", against="Bob", **own),
        "macro": lambda: ann("roll macro", name="look", **own),
        "dice with a value": lambda: ann.use(call.public[0], f"dice::{her_id}:d20+{{luck}}:table"),
        "call": lambda: ann.use(call.public[0], f"answer-for::{_board_of(call)}:{her_id}"),
        "check on the panel": lambda: ann.pick(play, "Observe"),
        "add gear": lambda: ann("gear add", item="Hat", **own),
        "remove gear": lambda: ann("gear remove", item="Rope", **own),
        "give gear": lambda: ann("gear give", item="Rope", to="Bob", **own),
        "move gear": lambda: ann("gear move", item="Rope", **own),
        "add money": lambda: ann("money add", amount="1", **own),
        "give money": lambda: ann("money give", amount="1", to="Bob", **own),
        "buy": lambda: ann("gear buy", item="Mule", price="1", **own),
        "aim": lambda: ann.click(panel, "Aim"),
        "fire": lambda: ann.click(panel, "Fire"),
        "attack": lambda: ann("attack", target="Slick", **own),
        "first aid": lambda: ann.pick(health, "Bob"),
        "join another": lambda: ann.at(alley)("shootout join", **own),
    }


def _board_of(call):
    return controls_of(call.public[0])[0]["custom_id"].split(":")[2]


@pytest.mark.parametrize("state", STATES)
async def test_every_state_against_every_action(fight, state):
    actions = await _ready_for_anything(fight)
    assert actions.keys() == EVERYTHING
    await put_in(fight, state)
    barred, words = STATES[state]
    for name, action in actions.items():
        if state == "free" and name in MOVES - {"aim"}:
            # The first move takes her turn, and the rest have tests of their own.
            continue
        seen = await action()
        refused = any(map(is_refusal, seen.private))
        assert (name, refused) == (name, name in barred), seen.text
        assert not refused or words in seen.text, (name, seen.text)
    play = await fight.ann("play", character="Ann")
    assert ("Roll a skill…" in play.labels, "Money…" in play.labels) == (not barred & CHECKS, not barred & HANDLING)
    # Someone who is down still has a turn, for grit.
    assert ("Fight" in play.labels) == (state in ("free", "down"))


async def test_a_gm_may_roll_and_handle_gear_for_someone_who_is_down(fight):
    await put_in(fight, "dying")
    assert "Climbing" in (await fight.gm("roll check", name="climbing", character="Ann")).secret
    assert "gave Colt" in (await fight.gm("gear give", item="Colt", to="Bob", character="Ann")).table
    assert "Give first aid to…" not in (await fight.ann.click(await fight.ann("play"), "Health")).labels
    assert "Left out, being down: Ann" in (await _again(fight)).text


async def _again(fight):
    await fight.end()
    return await fight.gm("shootout start", foes="Slick")


async def test_capture_takes_someone_out_of_the_fight_and_only_its_undo_brings_them_back(fight):
    fight.die.script(*OUTLAW_FOR_ARSON)
    await fight.ann("roll outlaw", character="Ann")
    await put_in(fight, "in jail")
    assert "Ann" not in fight.text and "▶ Bob" in fight.text
    assert "is in jail" in (await fight.gm("attack", target="Ann", character="Slick")).refusal
    await fight.gm.undo()
    assert "Ann · 17/17" in fight.text
    await fight.gm.click(await fight.gm("gm capture", character="Ann"), "Escape")
    assert "Ann" not in fight.text


async def test_a_pack_that_lowers_hit_points_redraws_the_board(fight):
    await fight.heal("Slick", -12)
    for _ in range(2):
        await fight.gm("shootout next")
    book = await pack_of(fight.gm)
    book.set("Numbers", ("Western fighter", "Hit points"), "Value", 1)
    await applied(fight.gm, book)
    assert "Ann · 12/12" in fight.text and "Slick~~ · down" in fight.text
    assert "is down" in (await fight.gm("attack", target="Ann", character="Slick")).refusal


async def test_a_call_ends_with_its_adventure(fight):
    gm, ann = fight.gm, fight.ann
    await gm("adventure start")
    call = await gm("gm call", name="observe")
    await ann.click(call, "Roll")
    assert "Bob did not roll" in (await gm("adventure end")).table
    await gm.pick(await gm("character undo", character="Ann", roll=True), "Observe")
    assert "call is over" in (await fight.bob.click(call, "Roll")).refusal


async def test_when_the_last_foe_falls_the_panel_offers_no_friend(fight):
    await fight.shoots(fight.ann, "Slick", *HEAD_FOR_26)
    panel = await fight.panel(fight.bob)
    assert "nobody left to attack" in panel.secret and not {"Fire", "Strike"} & {*panel.labels}


async def test_a_gun_keeps_its_load_whoever_holds_it(fight):
    ann, bob = fight.ann, fight.bob
    await fight.shoots(ann, "Slick", MISS, MISS, shots=2)
    for _ in range(2):
        await ann("gear move", item="Colt")
    assert "4 of 6" in (await fight.panel(ann)).secret
    await ann("gear give", item="Colt", to="Bob")
    assert "10 of 12" in (await fight.panel(bob)).secret
    await fight.gm.undo(character="Ann")
    assert "4 of 6" in (await fight.panel(ann)).secret and "6 of 6" in (await fight.panel(bob)).secret


async def test_last_adventures_heal_all_refuses_once_play_has_moved_on_and_is_undone_as_one(saloon):
    gm = saloon.gm
    await gm("adventure start")
    fight = await Gunfight.begun(saloon)
    for name in ("Ann", "Bob"):
        await fight.shoots(gm, name, *CHEST_FOR_9, character="Slick")
    await fight.end()
    ended = await gm("adventure end")
    await gm.click(ended, "Heal all")
    await gm.undo()
    assert [(await stored(saloon, name)).sheet.wounds for name in ("Ann", "Bob")] == [9, 9]
    await gm("shootout start", foes="Slick")
    assert "Play has moved on" in (await gm.click(ended, "Heal all")).refusal
    await fight.shoots(gm, "Ann", MISS, character="Slick")
    await fight.end()
    assert "Play has moved on" in (await gm.click(ended, "Heal all")).refusal

    health = await gm.click(await gm("play", character="Ann"), "Health")
    twin = await gm.click(await gm("play", character="Ann"), "Health")
    assert "Bob got back 2" in (await gm.click(health, "A day's rest")).table
    assert "nobody has rested" in (await gm.click(twin, "A day's rest")).secret
    assert "A day's rest" not in (await saloon.ann.click(await saloon.ann("play"), "Health")).labels
