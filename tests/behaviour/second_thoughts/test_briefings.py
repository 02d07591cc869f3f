"""A secret die is judged against the chance of the moment, until its adventure starts."""

import re

import pytest
from sqlalchemy import select

from bot.storage.models import Adventure
from tests.support.dice import CRIMINAL_FOR_MURDER, OUTLAW_FOR_ARSON
from tests.support.files import downloaded, imported
from tests.support.saloon import text_of


@pytest.fixture
async def gm(saloon):
    """With Ann an outlaw, and two hunters on her trail."""
    await saloon.ann.make("Ann")
    saloon.die.script(*OUTLAW_FOR_ARSON)
    await saloon.ann("roll outlaw", character="Ann")
    return saloon.gm


async def rolled(gm, command, *faces):
    gm.saloon.die.script(*faces)
    await gm(command)


async def briefing(gm):
    return (await gm("gm secrets")).secret


async def log_of(gm):
    return gm.saloon.file((await gm.click(await gm("gm secrets"), "Log")).attachment).decode()


async def lose_the_hunters(gm):
    await gm.pick(await gm("gm hunters"), "is gone", "is gone")


async def bench(gm):
    await gm.click(await gm.pick(await gm("gm party"), "Ann"), "Bench")


async def forget(gm):
    ann = gm.saloon.ann
    await ann.fill(await ann.click(await ann("privacy"), "Delete my data…"), "delete")


CHANGES = {
    "a worse category": lambda gm: gm("gm wanted", character="Ann", category="dangerous criminal", hunters=4),
    "a pardon": lambda gm: gm("gm pardon", character="Ann"),
    "a death": lambda gm: gm("gm kill", character="Ann"),
    "a new name": lambda gm: gm.saloon.ann("character rename", name="Belle"),
    "leaving": lambda gm: gm.saloon.ann("campaign leave"),
    "hunters gone": lose_the_hunters,
    "new numbers": lambda gm: imported(gm, "numbers", "[categories.outlaw]\nchance = 1"),
    "a capture": lambda gm: gm("gm capture", character="Ann"),
    "the bench": bench,
    "retiring": lambda gm: gm.saloon.ann("character retire"),
    "another character": lambda gm: gm.saloon.ann.make("Belle"),
    "deleting her data": forget,
}


async def test_a_chance_that_an_upgrade_raised_is_noticed_when_the_briefing_is_opened(gm):
    def judged_at_one_percent(session):
        adventure = session.scalar(select(Adventure))
        adventure.rolls = tuple(roll.but(face=3, chance=1) for roll in adventure.rolls)

    await rolled(gm, "adventure prepare", 12)
    await gm.saloon.env.bot.runner.database.write(judged_at_one_percent)
    shown = await briefing(gm)
    for told in (shown, gm.last_dm):
        assert "3 was a miss at 1%, and is a hit at 5%" in told and "Hunters come for Ann" in told


async def test_a_miss_becomes_a_hit_when_the_category_rises(gm):
    await rolled(gm, "adventure prepare", 12)
    assert "12 against 5%, miss" in gm.last_dm
    await gm("gm wanted", character="Ann", category="dangerous criminal")
    for told in (gm.last_dm, await briefing(gm)):
        assert "12 against 15%, hit" in told and "12 was a miss at 5%, and is a hit at 15%" in told
        assert "Hunters come for Ann" in told and "Now coming:" in told and "Estimate" in told
    assert "(15% an adventure)" in (await gm("gm hunters")).secret
    await gm.undo()
    assert "12 was a hit at 15%, and is a miss at 5%" in gm.last_dm and "Nobody turns up" in gm.last_dm


NOBODY_COMES = {
    "a pardon": "pardoned since the roll",
    "a death": "dead since the roll",
    "leaving": "no longer in the party",
    "hunters gone": "3 was a hit at 5%, and is a miss at 1%",
    "new numbers": "3 was a hit at 5%, and is a miss at 1%",
    "a capture": "in jail",
    "the bench": "no longer in the party",
    "retiring": "no longer in the party",
    "another character": "no longer in the party",
    "deleting her data": "no longer in the party",
}


@pytest.mark.parametrize("change", NOBODY_COMES)
async def test_every_gm_gets_the_briefing_again_when_a_hit_is_called_off(saloon, gm, change):
    cat = saloon.person("cat")
    await cat.click(await gm("campaign gm add", user=cat), "Accept")
    await rolled(gm, "adventure prepare", 3)
    await CHANGES[change](gm)
    for one in (gm, cat):
        assert "What changed" in one.last_dm and NOBODY_COMES[change] in one.last_dm
        assert "Nobody turns up" in one.last_dm and "No longer coming:" in one.last_dm
    assert not any("Briefing" in text_of(message) for message in saloon.ann.dms)
    sent = len(gm.dms)
    await gm("adventure start")
    assert len(gm.dms) == sent and "Nobody turns up" in await briefing(gm)


@pytest.mark.parametrize(("face", "change"), [(50, "a pardon"), (50, "a worse category"), (3, "a new name")])
async def test_a_change_that_leaves_who_comes_alone_sends_nothing(gm, face, change):
    await rolled(gm, "adventure prepare", face)
    sent = len(gm.dms)
    await CHANGES[change](gm)
    assert len(gm.dms) == sent


async def test_a_player_whose_action_changes_the_briefing_sees_the_same_as_on_a_miss(saloon, gm):
    await saloon.ann.make("Belle")
    seen = []
    for face in (3, 50):
        await saloon.ann("character use", character="Ann")
        await rolled(gm, "adventure prepare", face)
        sent = len(gm.dms)
        seen.append((await saloon.ann("character use", character="Belle")).text)
        assert len(gm.dms) == sent + (face == 3)
        await gm("adventure start")
    assert seen[0] == seen[1] and not saloon.ann.dms


@pytest.mark.parametrize("started", [False, True])
async def test_undoing_back_to_the_first_record_brings_back_its_roll_and_its_hunters(saloon, gm, started):
    await rolled(gm, "adventure start" if started else "adventure prepare", 3)
    hunters = re.findall(r"^([\w' ]+): .*\nShooting", gm.last_dm, re.MULTILINE)
    await gm("gm pardon", character="Ann")
    written = await gm("gm wanted", character="Ann", motives="arson", places="Utah", hunters=1)
    saloon.die.script(77)
    await (gm.click(written, "Roll what is missing") if started else gm("adventure prepare"))
    assert "77 against 5%, miss" in gm.last_dm and ("3 against 5%, hit" in gm.last_dm) == started
    await gm.undo()
    await gm.undo()
    saloon.die.asked.clear()
    shown = await gm("gm secrets")
    for told in (shown.secret, (await gm("gm hunters")).secret, *([] if started else [gm.last_dm])):
        assert len(hunters) == 2 and all(name in told for name in hunters)
    assert "3 against 5%, hit\n" in shown.secret and ("77 against" in shown.secret) == started
    assert "Bring them in" in shown.labels and "Not rolled for" not in shown.secret and saloon.die.asked == []
    assert "Reward" in (await gm.click(await gm("poster", character="Ann"), "Show the dice")).secret.title()


async def test_a_record_written_after_an_undone_one_has_its_own_roll_and_hunters(gm):
    await gm("gm pardon", character="Ann")
    await gm("gm wanted", character="Ann", motives="arson", places="Utah", hunters=1)
    await rolled(gm, "adventure prepare", 3)
    (hunter,) = re.findall(r"^([\w' ]+): .*\nShooting", gm.last_dm, re.MULTILINE)
    await gm.undo()
    assert "the record was undone" in gm.last_dm
    await gm("gm wanted", character="Ann", motives="arson", places="Utah", hunters=1)
    await rolled(gm, "adventure prepare", 4)
    assert "4 against 5%, hit" in gm.last_dm and hunter not in gm.last_dm


async def test_a_die_that_was_void_at_the_start_is_not_thrown_again(saloon, gm):
    await rolled(gm, "adventure prepare", 3)
    await gm("gm pardon", character="Ann")
    await gm("adventure start")
    await gm.undo(character="Ann")
    saloon.die.asked.clear()
    told = (await gm.click(await gm("gm secrets"), "Roll what is missing")).secret
    assert "3 against 5%, void" in told and "3 against 5%, hit" in told and saloon.die.asked == []


async def test_a_milder_category_rolls_nothing(saloon, gm):
    await gm("gm wanted", character="Ann", category="dangerous criminal", hunters=4, reward=60)
    saloon.die.asked.clear()
    seen = await gm("gm wanted", character="Ann", category="outlaw")
    assert saloon.die.asked == [] and "4 bounty hunters" in seen.table and "$60" in seen.table
    assert "more hunter" not in seen.text and "The reward" not in seen.text


async def test_a_new_record_after_a_pardon_is_rolled_for_once(saloon, gm):
    await rolled(gm, "adventure prepare", 50)
    await gm("gm pardon", character="Ann", reroll=True)
    saloon.die.script(*CRIMINAL_FOR_MURDER)
    await saloon.ann("roll outlaw", character="Ann")
    assert "Not rolled for yet: Ann" in await briefing(gm)
    await rolled(gm, "adventure prepare", 7)
    assert "7 against 10%, hit" in gm.last_dm and "50 against" not in gm.last_dm
    saloon.die.asked.clear()
    assert "Nothing was rerolled" in (await gm("adventure prepare")).secret and saloon.die.asked == []


async def test_with_all_hunters_gone_the_chance_is_that_of_a_new_one(gm):
    await rolled(gm, "adventure prepare", 3)
    await lose_the_hunters(gm)
    told = await briefing(gm)
    assert "3 against 1%, miss" in told and "Nobody turns up" in told and "anyone is visited: 1%" in told
    await gm.pick(await gm("gm hunters"), "is back")
    assert "3 against 5%, hit" in await briefing(gm)


async def test_a_1_brings_a_new_hunter_once_the_others_are_gone(gm):
    await rolled(gm, "adventure prepare", 1)
    await lose_the_hunters(gm)
    told = await briefing(gm)
    assert "A new hunter takes up the trail of Ann" in told and told.count("Shooting") == 1
    assert await briefing(gm) == told
    assert (await gm("gm hunters")).secret.count("Shooting") == 3
    (newcomer,) = re.findall(r"^([\w' ]+): .*\nShooting", told, re.MULTILINE)
    await gm.pick(await gm("gm hunters"), "is back")
    assert "Hunters come for Ann" in gm.last_dm and f"No longer coming: {newcomer}" in gm.last_dm
    assert newcomer not in (await gm("gm hunters")).secret
    await gm.pick(await gm("gm hunters"), "is gone")
    assert f"Now coming: {newcomer}" in gm.last_dm


@pytest.mark.parametrize("change", ["a pardon", "a death", "leaving"])
async def test_a_void_roll_is_no_part_of_the_total_chance(saloon, gm, change):
    await saloon.bob.make("Bob")
    saloon.die.script(*CRIMINAL_FOR_MURDER)
    await saloon.bob("roll outlaw", character="Bob")
    await rolled(gm, "adventure prepare", 50, 50)
    assert "anyone is visited: 14.5%" in gm.last_dm
    await CHANGES[change](gm)
    assert "anyone is visited: 10%" in await briefing(gm)


TOLD_BESIDE = {
    "a worse category": "hit",
    "new numbers": "hit",
    "a pardon": "hit (Ann was pardoned before they arrived)",
    "a death": "hit (Ann died before they arrived)",
    "a capture": "hit (Ann was jailed before they arrived)",
    "leaving": "hit (Ann left the party before they arrived)",
    "hunters gone": "hit (2 were jailed or driven off)",
}


@pytest.mark.parametrize("change", TOLD_BESIDE)
async def test_the_start_fixes_a_hit_and_what_follows_is_told_beside_it(saloon, gm, change):
    await rolled(gm, "adventure start", 3)
    await CHANGES[change](gm)
    line = f"Ann, bounty hunters: 3 against 5%, {TOLD_BESIDE[change]}"
    told = await briefing(gm)
    assert ("to work into the plot" in told) == (TOLD_BESIDE[change] == "hit")
    assert line in told.splitlines() and told.count("Shooting") == 2
    assert sum("Briefing for" in text_of(message) for message in gm.dms) == 1
    ended = await gm("adventure end")
    log = saloon.file(ended.log).decode().replace("*", "")
    assert f"- {line}" in log.splitlines() and log.count("Shooting") == 2
    revealed = await gm.click(await gm.click(ended, "Reveal the rolls…"), "Reveal all of this")
    assert line in revealed.table.splitlines()


async def test_preparing_offers_no_start_that_would_end_the_running_adventure(gm):
    await gm.click(await gm("adventure prepare"), "Start")
    assert "Start" not in (await gm("adventure prepare")).labels


async def test_the_start_fixes_a_miss(gm):
    await rolled(gm, "adventure start", 12)
    await gm("gm wanted", character="Ann", category="dangerous criminal")
    assert "12 against 5%, miss" in await briefing(gm)


@pytest.mark.parametrize("change", CHANGES)
async def test_an_ended_briefing_never_changes(gm, change):
    await rolled(gm, "adventure start", 3)
    await gm("adventure end")
    before = await briefing(gm), await log_of(gm)
    assert "Hunters come for Ann" in before[0]
    await CHANGES[change](gm)
    assert (await briefing(gm), await log_of(gm)) == before


@pytest.mark.parametrize("ended", [True, False])
async def test_an_export_keeps_the_rolls_of_those_who_left(saloon, gm, ended):
    await rolled(gm, "adventure start", 3)
    if ended:
        await gm("adventure end")
    await saloon.ann("campaign leave")
    (line,) = [line for line in (await briefing(gm)).splitlines() if "3 against" in line]
    (far,) = saloon.elsewhere(gm)
    await far("campaign import", file=("c.json", await downloaded(gm, "campaign export")))
    assert (await briefing(far)).count(line) == 1
    if not ended:
        await far("adventure end")
    assert (await briefing(far)).count(line) == 1


async def test_hunters_written_after_the_first_are_gone_take_up_the_trail(gm):
    await lose_the_hunters(gm)
    await gm("gm wanted", character="Ann", hunters=2)
    account = (await gm("gm hunters")).secret
    assert account.count("Shooting") == 4 and account.count("(gone)") == 2 and "(5% an adventure)" in account
    await gm.undo()
    account = (await gm("gm hunters")).secret
    assert account.count("Shooting") == account.count("(gone)") == 2 and "(1% an adventure)" in account


async def test_a_poster_states_no_chance(saloon, gm):
    """The true one would show whether the hunters are gone, which is the GM's secret."""
    await lose_the_hunters(gm)
    for person, command, options in (
        (saloon.bob, "poster", {}),
        (saloon.bob, "roll outlaw", {}),
        (gm, "gm wanted", {"reward": 900}),
    ):
        shown = (await person(command, character="Ann", **options)).table
        assert "Arson" in shown and "%" not in shown


async def test_the_running_adventure_comes_first_once_the_next_is_prepared(gm):
    await rolled(gm, "adventure start", 3)
    await rolled(gm, "adventure prepare", 77)
    shown = await gm("gm secrets")
    assert "3 against 5%, hit" in shown.secret
    assert "77 against 5%, miss" in (await gm.click(shown, "The next adventure")).secret


@pytest.mark.parametrize("options", [{}, {"title": "High Noon"}])
async def test_a_doubled_start_uses_up_no_adventure(saloon, gm, options):
    await gm("adventure start", **options)
    saloon.die.asked.clear()
    asked = await gm("adventure start", **options)
    assert "already begun" in asked.secret and saloon.die.asked == []
    assert "Adventure 1" in (await gm("campaign info")).secret
    assert "Adventure 2 begins" in (await gm.click(asked, "Start the next one")).table
    assert "already ended" in (await gm.click(asked, "Start the next one")).refusal


async def test_a_doubled_click_on_start_uses_up_no_adventure(gm):
    await gm("adventure prepare")
    shown = await gm("gm secrets")
    await gm.click(shown, "Start")
    assert "already begun" in (await gm.click(shown, "Start")).refusal


async def test_revealing_the_rolls_warns_of_a_drafts_name(saloon, gm):
    await saloon.bob.make_hunter("Unseen", finish=False)
    await gm("adventure start")
    preview = (await gm.click(await gm("adventure end"), "Reveal the rolls…")).secret
    (warning,) = [line for line in preview.splitlines() if "names a draft" in line]
    assert "Unseen" in warning and "Ann" not in warning
