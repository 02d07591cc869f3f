"""Position, nerve, and what comes after a fight."""

import pytest

from tests.support.dice import OUTLAW_FOR_ARSON
from tests.support.gunfight import CHEST_FOR_9, HEAD_FOR_26, MISS, Gunfight, armed, foe, stored
from tests.support.packs import applied, pack_of
from tests.support.saloon import controls_of, text_of

BREAKS, HOLDS = 20, 1


@pytest.fixture
async def shaky(saloon):
    """Slick can lose his nerve."""
    return await Gunfight.begun(saloon, nerve=True)


def offered(panel):
    (menu,) = (one for one in controls_of(panel.private[0]) if one["custom_id"].startswith("move:"))
    return {option["label"]: option.get("description") for option in menu["options"]}


async def test_the_board_shows_who_stands_where_and_the_panel_what_can_be_done(saloon):
    fight = await Gunfight.begun(saloon, range="long", cover="foes")
    await fight.gm("gm adjust", character="Bob", name="revolver", amount=-10, reason="whiskey", temporary=True)
    await fight.gm("gm adjust", character="Bob", name="speed", amount=-1, reason="whiskey", temporary=True)
    assert "2. Bob · 17/17 · Revolver -10\n── long range ──\n3. Slick · unhurt · 🪨 in cover" in fight.text
    panel = await fight.panel(fight.ann)
    assert "15% to hit" in panel.secret and panel.labels[-3:] == ["Aim", "Fire", "Take cover"]
    assert offered(panel) == {
        "Close in": "to short range, -20% to be shot",
        "Aim": "45% to hit next turn",
        "Take cover": "-20% to be hit, until you move",
        "Fall back": "to far range, -20% to be shot",
        "Dodge": "-20% to be hit, until your next turn",
        "Hold your action": "act at the end of this round",
        "Surrender": "out of the fight, until the GM frees you",
        "Something else": "say what, and the GM rules",
    }
    stale = await fight.panel(fight.bob)
    assert "Ann closed in on Slick" in (await fight.ann.pick(panel, "Close in")).table
    assert (
        "▶ Bob · 17/17 · Revolver -10\n── short range ──\n1. Ann · 17/17 · on the move\n── short range ──" in fight.text
    )
    await fight.place("All the foes", "Point blank", "In the open")
    assert "⚔ point blank\n1. Ann · 17/17 · on the move\n3. 🔻 Slick · unhurt" in fight.text
    assert "nothing was spent" in (await fight.bob.click(stale, "Fire")).secret and "▶ Bob" in fight.text


async def test_a_gm_overrules_range_and_cover_and_a_player_may_only_repeat_them(fight):
    assert "needed 55" in (await fight.shoots(fight.ann, "Slick", MISS, range="short", cover=False)).table
    assert "needed 15" in (await fight.shoots(fight.gm, "Slick", MISS, range="long", cover=True)).table


async def test_something_else_is_said_to_the_table(fight):
    form = await fight.moves(fight.ann, "Something else")
    assert "Ann: shoots out the *lamp*" in (await fight.ann.fill(form, "shoots out the *lamp*")).table
    assert "▶ Bob" in fight.text


async def test_a_foe_loses_his_nerve_and_the_undo_gives_it_back(shaky):
    shot = await shaky.shoots(shaky.ann, "Slick", *CHEST_FOR_9, BREAKS)
    assert "Slick lost all nerve, and surrendered" in shot.table and "Courage" not in shot.text
    assert "Slick~~ · badly hurt · surrendered" in shaky.text and shot.pings == [{shaky.gm.id}]
    undone = await shaky.gm.click(await shaky.desk(), "Undo the attack")
    assert "Courage" not in undone.table and "▶ Ann" in shaky.text and "3. Slick · unhurt" in shaky.text
    held = await shaky.shoots(shaky.ann, "Slick", *CHEST_FOR_9, HOLDS)
    assert "nerve" not in held.text and not shaky.die.faces


async def test_an_undo_gives_back_an_aim_unless_a_later_move_rests_on_the_attack(shaky):
    gm = shaky.gm
    await shaky.moves(shaky.ann, "Aim")
    await shaky.shoots(gm, "Slick", *CHEST_FOR_9, BREAKS, character="Ann")
    older = await shaky.desk()
    await shaky.shoots(gm, "Bob", MISS, character="Ann")
    question = await gm.click(older, "Undo the attack")
    assert "no longer the last attack" in question.secret and "surrendered" in shaky.text
    assert "Later moves in the shootout rest on it" in (await gm.click(question, "Undo it")).refusal
    for _ in range(2):
        await gm.click(await shaky.desk(), "Undo the attack")
    assert "Ann · 17/17 · 🎯 aiming" in shaky.text and "6 of 6" in (await shaky.panel(shaky.ann)).secret


async def test_the_gm_overrules_a_flight(saloon):
    fight = await Gunfight.begun(saloon, nerve=True, range="long")
    assert "and ran" in (await fight.shoots(fight.ann, "Slick", *CHEST_FOR_9, BREAKS)).table
    assert "has fled" in (await fight.bob("attack", target="Slick")).refusal
    assert "Loot…" not in str(fight.board.components)
    await fight.place("Slick", state="Fighting")
    assert "── long range ──\n3. Slick · badly hurt" in fight.text and "It is the turn of Bob" in fight.text
    assert "rest on it" in (await fight.gm.click(await fight.desk(), "Undo the attack")).refusal


async def test_hands_up_takes_a_foe_and_asks_a_player(shaky):
    asked = await shaky.moves(shaky.gm, "Hands up!", 1, 20, of="Slick")
    assert "has the drop on Ann" in asked.table and "D100" not in asked.table and "▶ Ann · 17/17" in shaky.text
    assert "only for its player" in (await shaky.bob.click(asked, "Ann: surrender")).refusal
    assert "Ann surrendered" in (await shaky.ann.click(asked, "Ann: surrender")).table
    assert "has surrendered" in (await shaky.ann("shootout remove")).refusal
    taken = await shaky.moves(shaky.bob, "Hands up!", 15, 20)
    assert "and Slick surrendered" in taken.table and "D100: 15" in taken.table and "Courage" not in taken.text


async def test_a_player_who_is_down_keeps_a_turn_for_grit(fight):
    await fight.heal("Ann", -20)
    panel = await fight.panel(fight.ann)
    assert panel.labels == ["Grit"] and "30% to pass" in panel.secret
    fight.die.script(6)
    assert "Ann showed grit" in (await fight.ann.click(panel, "Grit")).table and "Ann · 1/17" in fight.text


async def test_a_hidden_dodge_keeps_the_die_from_the_attacker(fight):
    await fight.gm("gm adjust", character="Slick", name="dodge", amount=40, reason="nimble")
    await fight.moves(fight.gm, "Dodge", of="Slick")
    assert "about 20% to hit" in (await fight.panel(fight.ann)).secret
    shot = await fight.shoots(fight.ann, "Slick", 30)
    assert "Miss" in shot.table and "needed" not in shot.text + (await fight.ann("character history")).secret


async def test_dynamite_is_used_up_and_undone_whole(fight):
    await foe(fight.saloon, "Tex")
    await fight.gm.fill(await fight.gm.click(await fight.desk(), "Add foes…"), "Tex")
    await fight.ann("gear add", item="Stick of dynamite")
    assert "It also strikes Tex" in (await fight.ann.pick(await fight.panel(fight.ann), "dynamite")).secret
    blast = await fight.shoots(fight.ann, "Slick", 15, 20, 3, 3, 3, 20, 6, 6, 6, weapon="dynamite")
    assert "Slick is badly hurt" in blast.table and "Tex is down" in blast.table
    assert "dynamite" not in (await fight.ann("gear list")).secret
    await fight.gm.click(await fight.desk(), "Undo the attack")
    assert fight.text.count("unhurt") == 2 and "dynamite" in (await fight.ann("gear list")).secret


async def test_ending_asks_first_while_both_sides_fight(fight):
    for question in (await fight.gm("shootout end"), await fight.gm.click(fight.board, "End")):
        assert "still fighting" in question.secret and fight.boards
    assert "is over" in (await fight.gm.click(question, "End it")).table and not fight.boards


async def test_a_man_wanted_alive_is_wounded_and_handed_over(fight):
    gm = fight.gm
    await gm("gm wanted", character="Slick", motives="arson", places="Utah", reward=300)
    assert "to wound -20" in (await fight.panel(fight.ann)).secret
    await fight.heal("Slick", -5)
    assert "Slick is down" in (await fight.shoots(fight.ann, "Slick", *HEAD_FOR_26)).table
    board = fight.board
    assert "Only a GM" in (await fight.ann.click(board, "Hand them over")).refusal
    paid = await gm.click(board, "Hand them over")
    assert "Ann gets $150" in paid.table and "Slick" not in fight.text and "still stands against" in fight.text
    assert "Things have changed" in (await gm.click(board, "Hand them over")).refusal
    assert "Slick · down · in jail" in (await fight.end()).table


async def test_hunters_who_win_take_their_man_in_after_the_end(fight):
    fight.die.script(*OUTLAW_FOR_ARSON)
    await fight.ann("roll outlaw", character="Ann")
    await fight.place("The whole party", state="Surrendered")
    account = await fight.gm.click(fight.board, "End")
    assert "Ann · 17/17 · surrendered" in account.table
    taken = await fight.gm.click(account, "Take them in")
    assert "Escape" in taken.labels and (await stored(fight.saloon, "Ann")).sheet.wanted.custody == "jail"


async def test_loot_shows_only_what_changes_hands(fight):
    gm = fight.gm
    await gm("money add", amount="12", character="Slick")
    await gm("gear add", item="Map of the mine", back=True, character="Slick")
    await fight.shoots(gm, "Bob", MISS, character="Slick")
    await fight.shoots(fight.ann, "Slick", *HEAD_FOR_26)
    assert "Only a GM" in (await fight.ann.click(fight.board, "Loot…")).refusal
    form, twin = [await gm.pick(await gm.click(fight.board, "Loot…"), "Slick") for _ in range(2)]
    taken = await gm.fill(form, "Revolver", "Bob")
    assert taken.table.endswith("Bob took Revolver from Slick.") and "Map" not in taken.table
    assert "5 of 6" in str(controls_of((await gm.pick(await _with_a_foe(fight), "Bob")).private[0]))
    assert "nothing was taken" in (await gm.fill(twin, "Everything", "Ann")).refusal
    rest = await gm.fill(await gm.pick(taken, "Slick"), "Everything", "Ann")
    assert "Ann took Knife, Map of the mine and $12.00 from Slick" in rest.table
    assert "$12" in (await fight.ann("gear list")).secret
    await gm.undo()
    assert (await stored(fight.saloon, "Slick")).sheet.cents == 1200


async def _with_a_foe(fight):
    await fight.gm.fill(await fight.gm.click(await fight.desk(), "Add foes…"), "gambler")
    return await fight.desk()


async def test_a_duel_names_its_winner(saloon):
    await armed(saloon.ann, "Ann")
    await armed(saloon.bob, "Bob")
    fight = Gunfight(saloon)
    await saloon.gm("shootout start", duel="Ann", against="Bob")
    await fight.shoots(saloon.gm, "Ann", *HEAD_FOR_26, character="Bob")
    assert "still stands against Bob" in fight.text and "party" not in fight.text


async def test_the_reply_says_what_gear_counts_as(saloon):
    ann = saloon.ann
    await ann.make("Ann")
    assert "counts as: repeating rifle" in (await ann("gear add", item="Winchester 73")).table
    for plain in ("Colt holster", "Revolver"):
        assert "ounts as" not in str((added := await ann("gear add", item=plain)).labels) + added.table
    doubt = await ann("gear add", item="Colt Thunderer")
    assert "counts as no weapon" in doubt.table
    assert "only for its player" in (await saloon.bob.pick(doubt, "Revolver")).refusal
    assert "counts as: revolver" in (await ann.pick(doubt, "Revolver")).table
    assert "counts as: shotgun" in (await ann("gear add", item="Old Betsy", **{"counts-as": "scattergun"})).table
    assert "Did you mean Shotgun" in (await ann("gear add", item="Bess", **{"counts-as": "shotgn"})).refusal
    await ann("gear add", item="Club", **{"counts-as": "nothing"})
    await ann("money add", amount="200")
    await ann("gear buy", item="Poncho", price="1", **{"counts-as": "breastplate"})
    book = await pack_of(saloon.gm)
    book.set("Prices", "Derringer", "Shown as", "Stingy gun")
    await applied(saloon.gm, book)
    assert "counts as: derringer" in (await ann("gear buy", item="Stingy gun")).table
    sheet = text_of((await ann("sheet")).public[0])
    arms = ("Winchester 73 2D6+2", "Colt Thunderer 2D6+1", "Old Betsy 3D6+3", "Stingy gun 1D6+2", "Poncho stops 4")
    assert [one for one in arms if one not in sheet] == [] and "Club 1D6" not in sheet


async def test_a_rolled_foe_has_no_players_first_name_and_no_number(saloon):
    gm, die = saloon.gm, saloon.die

    async def rolled():
        die.script(1, 1)
        return text_of((await gm("npc create")).private[0]).splitlines()[0]

    first = await rolled()
    await gm("npc remove", character=first)
    await saloon.ann.make(f"{first.split()[0]} Smith")
    second = await rolled()
    assert second.split()[0] != first.split()[0]
    # Enough others that it is no longer among the latest few.
    for number in "abcdefghijkl":
        await gm("npc create", name=f"Z{number}")
    third = await rolled()
    assert third != second and not third[-1].isdigit()
