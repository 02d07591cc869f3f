"""A name finds what it names, and a near miss is offered but never acted on."""

import re

import pytest

from bot.storage.columns import ID_LENGTH
from tests.support.dice import OUTLAW_FOR_ARSON
from tests.support.files import imported, sheet_of
from tests.support.saloon import is_refusal

AN_ID = re.compile(rf"\b[a-z]{{{ID_LENGTH}}}\b")
SLIPS = {"healing": "Hearing", "hiding": "Riding", "trapping": "Tracking"}
TAKING_A_SKILL = {
    "roll check": ("ann", "name", {}),
    "odds": ("ann", "check", {}),
    "skill spend": ("ann", "skill", {"points": 5}),
    "character hide": ("ann", "skill", {}),
    "gm adjust": ("gm", "name", {"character": "Ann", "amount": 1, "reason": "luck"}),
    "gm call": ("gm", "name", {}),
}


async def value_sent_for(person, command, option, label):
    choices = await person.actor.autocomplete(person.channel, command, option, "")
    return next(choice["value"] for choice in choices if choice["name"] == label)


@pytest.mark.parametrize("command", TAKING_A_SKILL)
async def test_a_near_miss_of_a_skill_is_only_offered(saloon, command):
    who, option, others = TAKING_A_SKILL[command]
    person = getattr(saloon, who)
    await saloon.ann.make("Ann")
    before = await sheet_of(saloon.ann, "Ann")
    saloon.die.asked.clear()
    for typed, close in SLIPS.items():
        asked = await person(command, **{option: typed}, **others)
        assert typed in asked.refusal
        # Hearing is a characteristic, which takes no points.
        assert close in asked.labels or (option, close) == ("skill", "Hearing")
    assert saloon.die.asked == [] and await sheet_of(saloon.ann, "Ann") == before

    done = await person.click(asked, "Tracking")
    assert "Tracking" in done.text and not any(map(is_refusal, done.messages))
    assert "has been done" in (await person.click(asked, "Tracking")).refusal


async def test_a_near_miss_in_a_form_or_a_macro_is_not_used(saloon):
    ann = saloon.ann
    panel = await ann.make("Ann", finish=False)
    answer = await ann.fill(await ann.click(panel, "Type points"), "hiding 60, trapping 40")
    assert "Riding" in answer.secret and "Tracking" in answer.secret
    assert "Hearing" in (await ann("macro save", name="Mend", expression="1d20 < {healing}")).refusal
    sheet = await sheet_of(ann, "Ann")
    assert not sheet["bought"] and not sheet["macros"]


async def test_a_name_an_alias_or_a_beginning_of_its_own_is_enough(saloon):
    await saloon.ann.make("Ann")
    for typed, meant in (("TRACKING", "Tracking"), ("träck", "Tracking"), ("hability", "Dexterity")):
        assert meant in (await saloon.ann("roll check", name=typed)).table
    assert {"Riding", "Rifle"} <= {*(await saloon.ann("roll check", name="ri")).labels}


async def test_a_mistyped_place_does_not_halve_the_chance(saloon):
    gm, die = saloon.gm, saloon.die
    await saloon.ann.make("Ann")
    die.script(*OUTLAW_FOR_ARSON)
    await saloon.ann("roll outlaw", character="Ann")
    die.asked.clear()
    asked = await gm("gm recognize", character="Ann", place="Texsa")
    assert "Texas" in asked.refusal and "no place" in (await gm("gm recognize", character="Ann", place="Qqq")).refusal
    assert die.asked == []
    assert "10%" in (await gm.click(asked, "Texas")).secret
    for elsewhere in ("Kansas", '"Mexico"'):
        assert "5%" in (await gm("gm recognize", character="Ann", place=elsewhere)).secret


async def test_a_slip_in_a_written_record_is_asked_about(saloon):
    gm = saloon.gm
    await saloon.ann.make("Ann")
    asked = await gm("gm wanted", character="Ann", motives="arson", places="Kansas, Texsa")
    assert "Texas" in asked.refusal and (await sheet_of(gm, "Ann"))["wanted"] is None
    poster = (await gm.click(asked, "Texas")).table
    assert "Kansas" in poster and "Texas" in poster


@pytest.mark.parametrize(
    ("command", "options", "close"),
    [
        ("macro remove", {"name": "Attack 2"}, "Attack 1"),
        ("macro remove", {"name": "Attack"}, "Attack 1"),
        ("roll macro", {"name": "Attack 2"}, "Attack 1"),
        ("gear give", {"item": "Horse", "to": "Bob"}, "Horse blanket"),
        ("gear remove", {"item": "Horse"}, "Horse blanket"),
        ("gear move", {"item": "blanket"}, "Horse blanket"),
        ("counter change", {"name": "Shells", "by": -1}, "Shells left"),
        ("counter remove", {"name": "Shells"}, "Shells left"),
    ],
)
async def test_belongings_need_their_whole_name(saloon, command, options, close):
    ann = saloon.ann
    await ann.make("Ann")
    await saloon.bob.make("Bob")
    await ann("macro save", name="Attack 1", expression="1d20")
    await ann("gear add", item="Horse blanket")
    await ann("counter set", name="Shells left", value=2)
    before = await sheet_of(ann, "Ann")
    asked = await ann(command, **options)
    assert close in asked.refusal and await sheet_of(ann, "Ann") == before
    done = await ann.click(asked, close)
    assert not any(map(is_refusal, done.messages))
    assert done.public or await sheet_of(ann, "Ann") != before


async def test_a_table_needs_its_whole_name(saloon):
    await imported(saloon.gm, "Ambush 1", "1 Rocks\n2 Rifles")
    for command in ("roll table", "table show", "table export", "table reset"):
        for typed in ("Ambush", "Ambush 2"):
            asked = await saloon.gm(command, name=typed)
            assert "no table called" in asked.refusal and asked.labels == ["Ambush 1"]


async def test_a_front_item_cannot_shadow_one_on_the_back(saloon):
    ann = saloon.ann
    await ann.make("Ann")
    await ann("gear add", item="rope", back=True)
    await ann("gear add", item="rope (back)")
    labels = await ann.suggestions("gear remove", "item")
    assert len(set(labels)) == 2
    left = []
    for label in labels:
        await ann("gear remove", item=label)
        left += [item["back"] for item in (await sheet_of(ann, "Ann"))["gear"]]
        await ann.undo()
    assert sorted(left) == [False, True]


@pytest.mark.parametrize("name", ["Martha Cannary", "marthacannarys"])
async def test_a_name_as_long_as_an_id_is_a_name(saloon, name):
    assert len(name) == ID_LENGTH
    other = saloon.new_channel("other")
    await saloon.gm.at(other)("campaign create", name="Other")
    await saloon.bob.at(other).make(name)
    assert (await saloon.gm("gm kill", character=name)).refusal
    await saloon.ann.make(name)
    assert (await saloon.gm("gm kill", character=name)).public[0].channel.id == saloon.channel.id
    assert "dead" in (await saloon.ann("character list")).secret
    assert "dead" not in (await saloon.bob.at(other)("character list")).secret


async def test_a_character_picked_from_another_campaign_is_the_one_picked(saloon):
    other = saloon.new_channel("other")
    await saloon.gm.at(other)("campaign create", name="Other")
    await saloon.bob.at(other).make("Ed")
    await saloon.ann.make("Ed")
    picked = await value_sent_for(saloon.gm, "gm kill", "character", "Ed (Other)")
    assert (await saloon.gm("gm kill", character=picked)).public[0].channel.id == other.id


async def test_no_refusal_shows_an_id(saloon):
    gm, ann = saloon.gm, saloon.ann
    await ann.make("Ann")
    picked = await value_sent_for(ann, "sheet", "character", "Ann")
    assert AN_ID.fullmatch(picked)
    await gm("adventure prepare")
    panels = [await gm("gm secrets"), await gm("gm party")]
    await imported(gm, "Ambush", "1 Rocks\n2 Rifles")
    reset = await gm("table reset", name="Ambush")
    await ann.click(await ann("character delete"), "Delete")
    refused = [await ann("sheet", character=picked), await gm("gm kill", character=picked)]
    await gm.fill(await gm("campaign delete"), "Dust and Silver")
    refused += [await gm.click(panels[0], label) for label in ("Hunters", "Private rolls", "Start")]
    refused += [await gm.pick(panels[1], "Ann"), await gm.click(reset, "Reset")]
    assert not [seen.refusal for seen in refused if AN_ID.search(seen.refusal)]


async def test_every_autocomplete_label_works_in_place_of_its_value(saloon):
    ann, gm = saloon.ann, saloon.gm
    await ann.make("Ed")
    await saloon.bob.make("Ed")
    await saloon.person("cat").make("Ed")
    await gm("npc create", name="Ed")
    for person in (ann, gm):
        labels = await person.suggestions("sheet", "character", "Ed")
        assert len(set(labels)) == (4 if person is gm else 3)
        for label in labels:
            by_value = await person("sheet", character=await value_sent_for(person, "sheet", "character", label))
            assert (await person("sheet", character=label)).text == by_value.text
    assert (await ann("sheet", character="Ed (yours)")).table == (await ann("sheet")).table


async def test_players_can_be_listed_as_people_write_lists(saloon):
    gm, ann, bob = saloon.gm, saloon.ann, saloon.bob
    await ann.make("Annie")
    await bob.make("Bobby")
    await saloon.person("cat").make("Salt and Pepper")
    for players in (f"<@{ann.id}> and <@{bob.id}>", f"<@{ann.id}>, & Bobby", "annie and bobby", "Annie, and Bobby"):
        call = (await gm("gm call", name="observe", players=players)).table
        assert "Annie" in call and "Bobby" in call and "Salt" not in call
    call = (await gm("gm call", name="observe", players="Salt and Pepper, Annie")).table
    assert "Salt and Pepper" in call and "Annie" in call and "Bobby" not in call


@pytest.mark.parametrize("blank", ["\u3164", "\u2800", "\u2800 \u3164\u200d", "\uffa0\u115f", "\ufe0f\u034f"])
async def test_an_invisible_name_is_refused(saloon, blank):
    ann, gm = saloon.ann, saloon.gm
    await ann.make("Ann")
    for person, command, options in (
        (ann, "character create", {"name": blank}),
        (ann, "character rename", {"name": blank}),
        (ann, "lifepath start", {"name": blank}),
        (ann, "gear add", {"item": blank}),
        (ann, "counter set", {"name": blank}),
        (ann, "macro save", {"name": blank, "expression": "1d6"}),
        (gm, "npc create", {"name": blank}),
        (gm, "adventure start", {"title": blank}),
        (gm, "table import", {"name": blank, "file": ("t.csv", b"1 Rocks\n2 Rifles")}),
        (gm.at(saloon.new_channel("free")), "campaign create", {"name": blank}),
    ):
        assert "empty" in (await person(command, **options)).refusal, command


async def test_a_skill_that_grows_when_folded_can_be_used(saloon):
    gm, ann, skill = saloon.gm, saloon.ann, "ß" * 60
    await imported(gm, "Rural", f"1 {skill}\n2 Riding")
    saloon.die.script(*[3, 4] * 6, 1, 2, 6, 6)
    await ann("lifepath quick", name="Ada", terms="rural")
    assert skill in (await gm("gm adjust", character="Ada", name=skill, amount=1, reason="practice")).secret
    assert f"{skill} +2" in (await ann("odds", check=skill)).secret
    assert skill in (await ann.click(await gm("gm call", name=skill), "Roll")).table

    await imported(gm, "Skills", f"Skill,Category,Base\n{skill[:40]},Combat,10\n")
    await saloon.bob.make("Bob")
    await gm("gm adjust", character="Bob", name=skill[:40], amount=5, reason="practice")
    assert "15%" in (await saloon.bob("odds", check=skill[:40])).secret


async def test_a_name_typed_with_no_space_is_not_taken_for_an_id(saloon):
    await saloon.ann.make("Edward Lawrence")
    await saloon.gm.at(saloon.new_channel("other"))("campaign create", name="Snow and Whisky")
    asked = await saloon.bob("sheet", character="edwardlawrence")
    assert "Did you mean Edward Lawrence?" in asked.refusal
    assert "Edward Lawrence" in (await saloon.bob.click(asked, "Edward Lawrence")).table
    assert "Did you mean Snow and Whisky?" in (await saloon.bob("campaign info", campaign="snowandwhiskey")).refusal
    assert "no such character" in (await saloon.bob("sheet", character="buffalobillkid")).refusal


async def test_of_two_options_that_read_the_same_only_the_one_at_fault_is_corrected(saloon):
    ann, gm = saloon.ann, saloon.gm
    await ann.make("Ann")
    await saloon.bob.make("Bob")
    await gm.click(await gm("gm adjust", character="Ann", name="trapping", amount=1, reason="trapping"), "Tracking")
    (adjustment,) = (await sheet_of(ann, "Ann"))["adjustments"]
    assert (adjustment["target"], adjustment["reason"]) == ("tracking", "trapping")
    asked = await ann("roll opposed", name="trapping", against="Bob", **{"their-skill": "trapping"})
    assert "Bob · Tracking" in (await ann.click(await ann.click(asked, "Tracking"), "Tracking")).table
