"""Sequences of ordinary commands that must neither cheat the GM nor strand the player."""

from tests.support.dice import CRIMINAL_FOR_MURDER, OUTLAW_FOR_ARSON
from tests.support.saloon import HUNTER


async def test_a_deleted_character_can_be_reached_past_any_later_edit(saloon):
    ann = saloon.ann
    await ann.make("Old")
    await ann.click(await ann("character delete"), "Delete")
    await ann.make("New", finish=False)
    await ann("skill auto")
    await ann.finish()
    assert "Undo “Old was deleted”?" in (await ann("character undo")).secret
    assert await ann.suggestions("character undo", "character") == ["New", "Old (deleted)"]
    assert "no character called" in (await saloon.bob("character undo", character="Old")).refusal
    await ann.undo(character="old")
    assert "Old" in (await saloon.bob("sheet", character="Old")).table


async def test_points_used_in_a_blind_roll_stay_spent(saloon):
    await saloon.ann.make("Ann")
    call = await saloon.gm("gm call", name="observe", mode="blind")
    await saloon.ann("skill spend", skill="observe", points=50)
    await saloon.ann.click(call, "Roll")
    assert "no longer be undone" in (await saloon.ann("character undo")).refusal


async def test_a_spare_draft_neither_dodges_the_hunters_nor_takes_an_award(saloon):
    gm, ann = saloon.gm, saloon.ann
    await ann.make("Ann")
    await ann("roll outlaw", character="Ann")
    await ann.make("Spare", finish=False)
    saloon.die.script(2)
    await gm("adventure start")
    assert "Ann, bounty hunters: 2 against" in gm.last_dm and "Spare" not in gm.last_dm
    assert "Awarded to Ann." in (await gm("gm award", points=5)).text


async def test_a_newcomer_to_a_running_adventure_is_rolled_for_once(saloon):
    gm, ann = saloon.gm, saloon.ann
    await gm("adventure start")
    await ann.make("Ann")
    await ann("roll outlaw", character="Ann")
    briefing = await gm("gm secrets")
    assert "Not rolled for yet: Ann" in briefing.secret and "Nothing to roll" not in briefing.secret
    saloon.die.script(2)
    for _ in range(2):
        assert "Ann, bounty hunters: 2 against" in (await gm.click(briefing, "Roll what is missing")).secret


async def test_a_detour_through_ones_own_campaign_shows(saloon):
    gm, ann = saloon.gm, saloon.ann
    await ann.make("Ann", HUNTER, finish=False)
    saloon.die.script(1, 1, 1)
    await ann("roll bounty-hunter")
    await gm("gm adjust", character="Ann", name="observe", amount=-20, reason="sand", temporary=True)
    await ann("campaign leave")
    assert "lifted temporary effects" in gm.last_dm
    own = ann.at(saloon.new_channel("own"))
    await own("campaign create", name="Mine")
    await own("campaign join")
    await own.click(await own.pick(await own("gm party"), "Ann"), "Admit")
    assert "no roll to undo" in (await own("character undo", character="Ann", roll=True)).refusal
    await own("gm award", points=500)
    await own.fill(await own("campaign delete"), "Mine")
    await ann("campaign join")
    assert "ruled on in another campaign" in gm.last_dm


async def test_an_undone_record_leaves_its_hunters_behind(saloon):
    gm, ann, die = saloon.gm, saloon.ann, saloon.die
    await ann.make("Ann")
    die.script(*CRIMINAL_FOR_MURDER)
    await ann("roll outlaw", character="Ann")
    await ann("skill auto")
    await gm.pick(await gm("gm hunters"), *["is gone"] * 3)
    rolls = await gm("character undo", character="Ann", roll=True)
    assert "already spent points" in (await gm.pick(rolls, "is wanted")).refusal
    await ann.undo()
    assert "Undone: Ann is wanted" in (await gm.pick(rolls, "is wanted")).table
    die.script(*OUTLAW_FOR_ARSON)
    await ann("roll outlaw", character="Ann")
    assert "(5% an adventure)" in (await gm("gm hunters")).secret


async def test_an_imported_roll_is_not_said_to_be_undone(saloon):
    await saloon.ann.make("Ann")
    await saloon.ann("roll outlaw", character="Ann")
    (far,) = saloon.elsewhere(saloon.gm)
    await far("campaign import", file=("c.json", saloon.file((await saloon.gm("campaign export")).attachment)))
    assert (
        "imported file"
        in (await far.pick(await far("character undo", character="Ann", roll=True), "is wanted")).refusal
    )


async def test_the_table_hears_when_what_it_saw_is_undone(saloon):
    await saloon.ann.make("Ann")
    await saloon.ann.click(await saloon.gm("shootout start"), "Join")
    await saloon.ann("counter set", name="Wounds", value=4)
    assert "Wounds 4/10" in (await saloon.ann("counter set", name="Wounds", maximum=10)).table
    undone = (await saloon.ann("character undo")).table
    assert "Undone: Ann: Wounds 4/10" in undone and "1. Ann · 14/14 · Wounds 4\n" in undone


async def test_a_gms_undo_takes_a_whole_award_and_a_grant(saloon):
    gm = saloon.gm
    await saloon.ann.make("Ann", finish=False)
    await saloon.bob.make("Bob")
    await gm("gm grant", character="Ann")
    await gm("gm award", points=5)
    assert (await gm("character undo")).secret.count("was awarded") == 2
    assert "Undone: Ann is a former bounty hunter" in (await gm("character undo")).secret


async def test_revealing_a_macro_on_the_back_shows_no_number(saloon):
    await saloon.ann.make_hunter("Ann")
    await saloon.ann("macro save", name="margin", expression="{memorize a face} - 1d20")
    revealed = await saloon.gm.click(
        await saloon.gm("roll macro", name="margin", character="Ann"), "Reveal to the table"
    )
    assert not any(map(str.isdigit, revealed.public[0].embeds[0].description))


async def test_a_gm_works_from_another_channel(saloon):
    gm = saloon.gm.at(saloon.new_channel("prep"))
    await gm.click(await gm("table import", name="Ambush", file=("a", b"1 Rocks\n2 Rifles")), "Apply")
    assert "Rifles" in (await gm("table show", name="Ambush")).secret
    assert "Ambush" in (await gm("roll table", name="Ambush", to="gm")).secret
    await saloon.ann.make("Ann")
    assert (await gm("roll outlaw", character="Ann")).public[0].channel.id == saloon.channel.id
    assert "Observe" in await saloon.gm.suggestions("roll check", "name", "obs")


async def test_the_longest_pop_up_fits_in_a_dm(saloon):
    gm = saloon.gm
    await saloon.ann.at(saloon.new_channel("lobby")).make("Ann")
    await saloon.ann("campaign join")
    picker = await gm.pick(await gm.click(await gm.click(gm.dms[-1], "See the back"), "Spend points"), "Adventure")
    form = await gm.pick(picker, "Observe", "Orientation", "Climbing", "Riding", "Lasso")
    assert len(form.result.modal["components"]) == 5
