"""How a visit ends is told beside its roll, and never in place of it."""

import re

import pytest

from tests.support.files import downloaded
from tests.support.gunfight import Gunfight, bring_them_in, end_the_fight
from tests.support.saloon import controls_of, text_of

HIT = "Ann, bounty hunters: 3 against 5%, hit"


async def hit(gm, command="adventure start"):
    """The hunters' names."""
    gm.saloon.die.script(3)
    await gm(command)
    return re.findall(r"^([\w' ]+): .*\nShooting", gm.last_dm, re.MULTILINE)


async def harm(gm, name, hit_points):
    panel = await gm.click(await gm("play", character=name), "Health")
    await gm.fill(await gm.click(panel, "Heal or harm…"), str(-hit_points))


async def hit_points(gm, name):
    now, whole = re.search(
        r"has (−?\d+)/(\d+) hit", (await gm.click(await gm("play", character=name), "Health")).secret
    ).groups()
    return int(now.replace("−", "-")), int(whole)


async def line_of(gm):
    (line,) = [line for line in (await gm("gm secrets")).secret.splitlines() if "3 against" in line]
    return line


async def assert_ends_as(gm, line, hunters):
    """In the briefing before and after the end, in the log, and in the reveal, which names no hunter."""
    assert await line_of(gm) == line
    ended = await gm("adventure end")
    log = gm.saloon.file(ended.log).decode().replace("*", "")
    shown = await gm("gm secrets")
    briefing = (shown if "Adventure 1" in shown.secret else await gm.pick(shown, "Adventure 1")).secret
    assert f"- {line}\n" in log and line in briefing.splitlines() and "Nobody turns up" not in briefing
    assert all(f"  - {name}: " in log and name in briefing for name in hunters)
    revealed = (await gm.click(await gm.click(ended, "Reveal the rolls…"), "Reveal all of this")).table
    assert line in revealed.splitlines() and not any(name in revealed for name in hunters)


async def test_they_come_and_are_killed(gm):
    first, second = await hit(gm)
    assert await line_of(gm) == HIT
    await bring_them_in(gm, await gm("gm secrets"))
    assert await line_of(gm) == f"{HIT} (came)"
    await gm("gm kill", character=first)
    assert await line_of(gm) == f"{HIT} (came, and 1 of 2 was killed)"
    await gm("gm kill", character=second)
    await gm.undo()
    assert await line_of(gm) == f"{HIT} (came, and 1 of 2 was killed)"
    await gm("gm kill", character=second)
    await assert_ends_as(gm, f"{HIT} (came, and both were killed)", (first, second))
    await gm("gm kill", character=first, revive=True)
    assert await line_of(gm) == f"{HIT} (came, and both were killed)"


async def test_they_come_and_capture_her(gm):
    hunters = await hit(gm)
    await bring_them_in(gm, await gm("gm secrets"))
    await gm("gm capture", character="Ann", by=hunters[0])
    await assert_ends_as(gm, f"{HIT} (came · Ann was captured)", hunters)


async def test_an_escape_brings_fresh_hunters_only_to_the_next_adventure(saloon, gm):
    hunters = await hit(gm)
    await hit(gm, "adventure prepare")
    jailed = await gm("gm capture", character="Ann")
    assert "This no longer stands: in jail" in gm.last_dm
    saloon.die.script(2)
    await gm.click(jailed, "Escape")
    assert "The roll stands again" in gm.last_dm and gm.last_dm.count("Shooting") == 4
    assert (await gm("gm secrets")).secret.count("Shooting") == 2
    await bring_them_in(gm, await gm("gm secrets"))
    assert await line_of(gm) == f"{HIT} (came)" and all(name in Gunfight(saloon).text for name in hunters)


async def test_a_death_in_this_adventure_changes_the_briefing_for_the_next(gm):
    first, second = await hit(gm)
    await hit(gm, "adventure prepare")
    await gm("gm kill", character=first)
    assert "Briefing for Adventure 2" in gm.last_dm and f"No longer coming: {first}" in gm.last_dm
    await gm("adventure start")
    told = (await gm("gm secrets")).secret
    assert second in told and first not in told and await line_of(gm) == HIT


async def test_those_who_came_in_one_adventure_have_not_yet_come_in_the_next(gm):
    await hit(gm)
    await bring_them_in(gm, await gm("gm secrets"))
    await end_the_fight(gm)
    await hit(gm)
    assert await line_of(gm) == HIT
    await bring_them_in(gm, await gm("gm secrets"))
    assert await line_of(gm) == f"{HIT} (came)"


async def test_a_gm_appointed_in_mid_adventure_reads_the_same_and_can_end_it(saloon, gm):
    hunters = await hit(gm)
    await bring_them_in(gm, await gm("gm secrets"))
    cat = saloon.person("cat")
    await cat.click(await gm("campaign gm add", user=cat), "Accept")
    await cat("gm kill", character=hunters[0])
    await gm.pick(await gm("gm hunters"), f"{hunters[1]} is gone")
    await assert_ends_as(cat, f"{HIT} (came, and 1 of 2 was killed, 1 was jailed or driven off)", hunters)


async def test_an_adventure_goes_on_after_an_export_and_an_import(saloon, gm):
    first, second = await hit(gm)
    await hit(gm, "adventure prepare")
    await bring_them_in(gm, await gm("gm secrets"))
    await gm("gm kill", character=first)
    (far,) = saloon.elsewhere(gm)
    file, sent = await downloaded(gm, "campaign export"), len(gm.dms)
    await far("campaign import", file=("c.json", file))
    assert len(gm.dms) == sent and (await far("gm secrets")).secret == (await gm("gm secrets")).secret
    await far("gm kill", character=second)
    assert "3 was a hit at 5%, and is a miss at 1%" in far.last_dm
    await assert_ends_as(far, f"{HIT} (came, and both were killed)", (first, second))
    assert await line_of(gm) == f"{HIT} (came, and 1 of 2 was killed)"


@pytest.mark.parametrize("adventures", [1, pytest.param(36, marks=pytest.mark.thorough)])
async def test_a_hunter_left_down_arrives_whole(saloon, gm, adventures):
    first, _ = await hit(gm)
    await bring_them_in(gm, await gm("gm secrets"))
    _, whole = await hit_points(gm, first)
    await harm(gm, first, whole + 4)
    await end_the_fight(gm)
    assert await hit_points(gm, first) == (-4, whole)
    for _ in range(adventures - 1):
        saloon.die.script(99)
        await gm("adventure start")
        await gm("adventure end")
    await hit(gm)
    assert f"Briefing for Adventure {adventures + 1}" in gm.last_dm and await hit_points(gm, first) == (whole, whole)
    await bring_them_in(gm, await gm("gm secrets"))
    assert first in Gunfight(saloon).text and "down" not in Gunfight(saloon).text
    shown = await gm("gm secrets")
    if adventures > 25:
        shown = await gm.pick(shown, "Adventure 12")
    menu = next(
        one for message in shown.messages for one in controls_of(message) if "Another" in one.get("placeholder", "")
    )
    (oldest,) = [option["value"] for option in menu["options"] if option["label"] == "Adventure 1"]
    assert f"{HIT} (came)" in (await gm.use(shown.messages[-1], menu["custom_id"], oldest)).secret


async def test_only_the_gms_living_characters_recover_and_not_in_mid_fight(saloon, gm):
    first, second = await hit(gm)
    await gm("npc create", name="Sheriff")
    await bring_them_in(gm, await gm("gm secrets"))
    for name in (first, "Sheriff", "Ann"):
        await harm(gm, name, 3)
    await gm("gm kill", character=second)
    await hit(gm)
    for name, lost in ((first, 3), ("Sheriff", 0), ("Ann", 3)):
        now, whole = await hit_points(gm, name)
        assert now == whole - lost
    assert f"~~{second}~~ (gone)" in (await gm("gm hunters")).secret
    await end_the_fight(gm)
    await bring_them_in(gm, await gm("gm secrets"))
    now, whole = await hit_points(gm, first)
    assert now == whole


async def test_each_step_of_an_adventure_has_a_button_for_the_next(saloon, gm):
    prepared = await gm.click(await gm("gm secrets"), "Prepare the next adventure")
    begun = await gm.click(prepared, "Start")
    assert "Bob" in (await saloon.bob.click(begun, "Play")).secret
    assert "Adventure 1 begins" in text_of(begun.public[0])
    ended = await gm("adventure end")
    assert "Adventure 2 is prepared" in (await gm.click(ended, "Prepare the next adventure")).secret
    written = await gm("gm wanted", character="Bob", motives="arson", places="Utah")
    assert "After Bob" in (await gm.click(written, "Hunters")).secret
