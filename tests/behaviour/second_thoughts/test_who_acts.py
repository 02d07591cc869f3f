"""Which of a player's characters a command means."""

import pytest

from tests.support.dice import OUTLAW_FOR_ARSON
from tests.support.files import downloaded, sheet_of

SEVENS = (3, 4) * 6
QUIET_CHILDHOOD = (1, 1, 1, 1, 3, 4)


@pytest.mark.parametrize("command", ["character create", "lifepath start"])
async def test_a_draft_does_not_displace_a_character_in_play(saloon, command):
    gm, ann = saloon.gm, saloon.ann
    await ann.make("Veteran")
    saloon.die.script(*OUTLAW_FOR_ARSON)
    await ann("roll outlaw", character="Veteran")
    assert "Veteran stays your active character" in (await ann(command, name="Spare")).secret
    await ann("character use", character="Spare")
    await gm("adventure prepare")
    for text in (
        gm.last_dm,
        (await gm("gm call", name="luck", mode="secret")).secret,
        (await ann.click(await gm("gm call", name="observe"), "Roll")).table,
        (await ann("roll check", name="observe")).table,
        (await ann("gear add", item="Rope")).table,
        (await ann.click(await gm("shootout start"), "Join")).table,
        (await ann("sheet")).table,
    ):
        assert "Veteran" in text and "Spare" not in text


async def test_commands_that_build_mean_the_draft(saloon):
    ann = saloon.ann
    await ann.make("Veteran")
    before = await sheet_of(ann, "Veteran")
    await ann.make_hunter("Spare", finish=False)
    await ann("skill spend", skill="observe", points=5)
    await ann("character hide", skill="lasso")
    await ann("skill auto")
    await ann("character rename", name="Kid")
    draft = await sheet_of(ann, "Kid")
    assert draft["trade"] == "bounty hunter" and draft["hidden_skills"] == ["lasso"] and len(draft["bought"]) > 1
    assert await sheet_of(ann, "Veteran") == before
    assert {"For Kid", "For Veteran"} <= {*(await ann("roll outlaw")).labels}
    assert "Kid is finished, and is now your active character" in (await ann.finish()).secret
    assert "Kid" in (await ann("roll check", name="observe")).table


async def test_a_resumed_life_becomes_active_when_it_is_finished(saloon):
    ann = saloon.ann
    saloon.die.script(*SEVENS, *QUIET_CHILDHOOD)
    await ann.click(await ann("lifepath start", name="Ada"), "Rural")
    await ann.make("Veteran")
    finished = await ann.click(await ann.click(await ann("lifepath resume"), "Stop here"), "Finish for good")
    assert "Ada is finished, and is now your active character" in finished.secret
    assert "Ada" in (await ann("roll check", name="fire")).table


async def test_finish_after_resuming_a_life_means_that_life(saloon):
    ann = saloon.ann
    saloon.die.script(*SEVENS, *QUIET_CHILDHOOD)
    await ann.click(await ann("lifepath start", name="Ada"), "Rural")
    await ann.make("Veteran")
    await ann("lifepath resume")
    assert "Ada is finished, and is now your active character" in (await ann.finish()).secret


async def test_a_reopened_draft_is_the_one_being_built(saloon):
    ann = saloon.ann
    await ann.make("Kid", finish=False)
    await ann.make("Veteran")
    await ann.click(await ann("character list"), "Keep working on Kid")
    await ann("skill spend", skill="observe", points=5)
    assert [(await sheet_of(ann, name))["bought"] for name in ("Kid", "Veteran")] == [{"observe": 5}, {}]
    assert "Veteran" in (await ann("roll check", name="observe")).table


async def test_a_gm_who_opens_a_draft_does_not_choose_it_for_the_player(saloon):
    ann = saloon.ann
    saloon.die.script(*SEVENS)
    await ann("lifepath start", name="Ada")
    await ann.make("Kid", finish=False)
    assert "Ada" in (await saloon.gm("lifepath resume", character="Ada")).secret
    assert "Kid is finished" in (await ann.finish()).secret


async def test_a_life_that_ends_in_the_making_displaces_nobody(saloon):
    ann = saloon.ann
    await ann.make("Veteran")
    saloon.die.script(*SEVENS, *[1] * 6)
    assert "Here lies Ada" in (await ann("lifepath quick", name="Ada", terms="urban")).secret
    assert "Veteran" in (await ann("roll check", name="observe")).table
    assert "Observe" in (await ann("skill spend", skill="observe", points=5)).secret


async def test_a_character_made_before_the_campaign_is_offered_a_seat(bare):
    gm, ann = bare.gm, bare.ann
    await ann.make("Early")
    assert "Bring my character" in (await gm("campaign create", name="Dust")).labels
    for command in ("sheet", "character list"):
        assert "Join Dust" in (await ann(command)).labels
    for command in ("gm party", "adventure prepare"):
        hint = await gm(command)
        assert "not in the party: Early" in hint.secret
    await ann.click(await gm.click(hint, "Invite them in"), "Bring my character")
    await gm.click(gm.dms[-1], "Admit")
    assert "Early" in (await gm("gm call", name="observe")).table
    assert "not in the party" not in (await gm("gm party")).secret


async def test_the_twin_left_by_another_gms_import_is_told_from_the_live_one(saloon):
    gm, ann = saloon.gm, saloon.ann
    await ann.make("Ann")
    file = await downloaded(gm, "campaign export")
    await gm.fill(await gm("campaign delete"), "Dust and Silver")
    # Only the GM who deleted a campaign takes its leftovers back.
    gm = saloon.bob
    await gm("campaign import", file=("c.json", file))
    await ann("gear add", item="New hat")
    for here, live in ((ann, "in this campaign"), (ann.at(saloon.new_channel("lobby")), "Dust and Silver")):
        labels = await here.suggestions("character delete", "character")
        assert sorted(labels) == sorted(["Ann (yours, in no campaign)", f"Ann (yours, {live})"])
    assert "Delete Ann, of Dust and Silver?" in (await ann("character delete", character="Ann")).secret
    await ann.click(await ann("character delete", character="Ann (yours, in no campaign)"), "Delete")
    assert "New hat" in (await ann("gear list")).secret and "Ann" in (await gm("gm call", name="observe")).table


async def test_the_newer_of_two_twins_is_the_one_made_later(saloon):
    ann, bob = saloon.ann, saloon.bob
    await bob.make("Ed")
    await saloon.person("cat").make("Ed")
    await bob("gear add", item="Old hat")
    older, newer = await ann.suggestions("gear list", "character")
    assert "newer" in newer and "newer" not in older
    assert "Old hat" in (await ann("gear list", character=older)).secret
    assert "Old hat" not in (await ann("gear list", character=newer)).secret
