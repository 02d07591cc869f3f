"""Starting a fight, and what the table learns of the GM's people."""

import re

import pytest

from tests.support.gunfight import CHEST_FOR_9, MISS, Gunfight, armed, end_the_fight, foe
from tests.support.saloon import controls_of, text_of


@pytest.fixture
async def party(saloon):
    await armed(saloon.ann, "Ann")
    await armed(saloon.bob, "Bob")
    return Gunfight(saloon)


async def test_one_command_sets_the_party_against_three_lawmen(party):
    started = await party.gm("shootout start", foes="3 lawmen", surprise="foes")
    assert "lawm" not in started.table and party.text.count("unhurt · surprised") == 3
    assert re.search("▶ (Ann|Bob)", party.text) and len(started.pings) == 1
    for _ in range(2):
        assert "round 1" in party.text
        await party.gm("shootout next")
    assert "round 2" in party.text and "surprised" not in party.text
    assert "already going on" in (await party.gm("shootout start", foes="3 lawmen")).refusal
    assert (await party.gm("npc list")).secret.count("western") == 3


async def test_the_board_does_the_same_in_three_actions(party):
    gm = party.gm
    await gm("shootout start")
    twin = await gm.click(await party.desk(), "Add foes…")
    await gm.fill(await gm.click(party.board, "Set up…"), "2 deadly gunslingers, doctor", "Green", "The party", True)
    assert party.text.count("17/17 · surprised") == 2 and party.text.count("unhurt") == 3
    assert "added none" in (await gm.fill(twin, "3 lawmen", "Green", "Nobody", True)).refusal
    acting = [
        (await gm.pick(await party.desk(), name)).secret for name in re.findall(r" (\w[^·\n]+) · unhurt", party.text)
    ]
    assert sorted(re.search(r"(?:Revolver|Shotgun) (\d+)%", panel)[1] for panel in acting) == ["35", "75", "75"]


@pytest.mark.parametrize(
    ("foes", "refusal"),
    [
        ("3 lawyers", "no archetype"),
        ("30 lawmen", "holds 24"),
        ("23 lawmen", "holds 24"),
        ("0 scouts", "at least one"),
        ("1 scout, Nobody", "no character"),
    ],
)
async def test_a_refused_set_up_leaves_nothing(party, foes, refusal):
    assert refusal in (await party.gm("shootout start", foes=foes)).refusal
    assert not party.boards and "western" not in (await party.gm("npc list")).secret


async def test_foes_are_suggested_to_the_gm_alone(party):
    await party.gm("npc create", name="Slick")
    assert await party.gm.suggestions("shootout start", "foes", "2 law") == ["2 lawmen"]
    assert await party.gm.suggestions("shootout start", "foes", "2 lawmen, sl") == [
        "2 lawmen, 3 gunslingers",
        "2 lawmen, Slick",
    ]
    assert await party.ann.suggestions("shootout start", "foes") == []


async def test_shown_by_name_is_a_name_a_face_and_a_poster_and_no_figure(party):
    gm, ann = party.gm, party.ann
    await gm("npc create", name="Slick", wanted=True)
    await gm("npc create", name="Doc", archetype="doctor")
    poster = await gm("npc show", character="Slick", reveal="name")
    assert (
        "Wanted: Slick" in poster.table
        and poster.attachment
        and "Slick" in (await ann("poster", character="Slick")).table
    )
    assert (await gm("npc show", character="Doc", reveal="name")).table == "Doc\nUnhurt"
    for format in ("chat", "image", "pdf"):
        assert (await ann("sheet", character="Doc", format=format)).text == "Doc\nUnhurt"
    for command in ("gear list", "character history"):
        assert "only by name" in (await ann(command, character="Doc")).refusal
    assert "Medicine" in (await gm("sheet", character="Doc")).secret
    assert "Doc · Observe: rolled in private" in (await ann("roll opposed", name="observe", against="Doc")).table
    assert "Medicine" in (await gm("npc show", character="Doc")).table


async def test_a_hidden_sniper_shoots_without_being_named(fight):
    await foe(fight.saloon, "Shade")
    fight.die.script(17)
    await fight.gm("shootout join", character="Shade")
    await fight.heal("Bob", -1)
    panel = await fight.gm.pick(await fight.desk(), "Shade")
    assert "First aid" not in str(controls_of(panel.private[0])) and (await fight.gm.click(panel, "Aim")).secret
    shot = await fight.shoots(fight.gm, "Ann", *CHEST_FOR_9, character="Shade")
    assert "Someone unseen attacked Ann" in shot.table and shot.private
    told = shot.table + (await fight.ann("character history")).secret
    assert not re.search("Shade|revolver|aim|D100", told)
    assert "Shade" not in await fight.ann.suggestions("attack", "target")
    refused = await fight.gm("attack", target="Shade", character="Ann")
    await fight.gm.click(refused, "Show by name")
    assert "Shade · unhurt" in fight.text


async def test_a_skill_or_a_weapon_on_the_back_stays_there(fight):
    await fight.ann("character hide", skill="revolver")
    await fight.ann("gear add", item="Hideout derringer", back=True)
    assert "Weapon: Colt" in (await fight.panel(fight.ann)).labels
    shot = await fight.shoots(fight.ann, "Slick", 15, 20, 3, weapon="hideout")
    assert "Ann attacked Slick (derringer)" in shot.table and not re.search("55|15|Hideout", shot.table)
    assert "15, needed 55" in text_of(shot.private[0])


async def test_each_thread_has_its_own_fight(fight):
    saloon, cat = fight.saloon, fight.saloon.person("cat")
    await armed(cat, "Cat")
    alley = saloon.new_channel("alley")
    await fight.gm.at(alley)("campaign link")
    started = await fight.gm.at(alley)("shootout start", foes="gambler", surprise="foes")
    other = Gunfight(saloon, alley)
    assert "another shootout: Ann and Bob" in started.text and "▶ Cat" in other.text
    assert "another shootout" in (await fight.ann.at(alley)("shootout join")).refusal
    assert "not in the shootout" in (await cat.at(alley)("attack", target="Slick")).refusal
    await fight.shoots(fight.ann.at(alley), "Slick", MISS)
    assert "▶ Bob" in fight.text and "▶ Cat" in other.text

    file = saloon.file((await fight.gm("campaign export")).attachment)
    await end_the_fight(fight.gm.at(alley))
    assert fight.boards and not other.boards
    gm, ann, cat = saloon.elsewhere(fight.gm, fight.ann, cat)
    await gm("campaign import", file=("campaign.json", file))
    assert "5 of 6" in (await ann.click(await ann("play"), "Fight")).secret
    assert "to hit" in (await cat.click(await cat("play"), "Fight")).secret
    assert (await ann("sheet", character="Slick")).text == "Slick\nUnhurt"


async def test_a_duel_is_one_command(party):
    await foe(party.saloon, "Slick")
    assert "two names" in (await party.gm("shootout start", duel="Ann")).refusal
    party.die.script(1, 20, 5, MISS)
    duel = await party.gm("shootout start", duel="Ann", against="Slick")
    assert "Ann beat Slick" in duel.table and "Slick · Quick draw: rolled in private" in duel.table
    assert (
        "▶ Ann · 17/17\n── short range ──\n2. Slick" in party.text
        and "Bob" not in party.text
        and duel.pings == [{party.ann.id}]
    )


async def test_lifepath_and_western_characters_fight_to_the_end(party):
    gm = party.gm
    await gm("npc create", name="Jed", kind="lifepath", grade="deadly")
    await gm("shootout start", foes="Jed, 2 green cowhands")
    for _ in range(60):
        if "still stands against" in party.text:
            break
        if "Run the foes" in str(party.board.components):
            await gm.click(party.board, "Run the foes")
        else:
            player = party.ann if "▶ Ann" in party.text else party.bob
            panel = await party.panel(player)
            first_button = next(one for one in controls_of(panel.private[0]) if "label" in one)
            await player.click(panel, first_button["label"])
    assert re.search("down|dying|dead|surrendered", (await gm.click(party.board, "End")).table)
