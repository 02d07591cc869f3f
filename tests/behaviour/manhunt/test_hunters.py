import re
import threading

import pytest

from bot import limits
from bot.actions.law import estimates
from tests.support.files import downloaded
from tests.support.gunfight import HEAD_FOR_26, Gunfight, bring_them_in
from tests.support.saloon import text_of


async def hit(gm, command="adventure start"):
    """The briefing's message, and the hunters' names."""
    gm.saloon.die.script(3)
    await gm(command)
    return gm.dms[-1], re.findall(r"^([\w' ]+): .*\nShooting", gm.last_dm, re.MULTILINE)


async def account(gm):
    return (await gm("gm hunters")).secret


async def test_a_hunter_is_armed_and_can_be_rolled_at_once_even_on_a_miss(saloon, gm):
    saloon.die.script(99)
    await gm("adventure prepare")
    listed = (await gm("npc list")).secret
    name, tracking, weapon = re.search(r"\n([\w' ]+): .*\n.*Tracking (\d+)%.* · ([\w ]+)", await account(gm)).groups()
    assert name in listed and weapon in (await gm("sheet", character=name)).secret
    assert f"{tracking} or less" in (await gm("roll check", name="tracking", character=name)).secret
    assert "no character called" in (await saloon.ann("sheet", character=name)).refusal


async def test_an_old_acquaintance_has_a_sheet_and_is_not_brought_in(saloon):
    await saloon.ann.make_hunter("Ann")
    saloon.die.script(1, 1)
    await saloon.gm("adventure start")
    (name,) = re.findall(r"^([\w' ]+): .*\nShooting", saloon.gm.last_dm, re.MULTILINE)
    assert "Weapons" in (await saloon.gm("sheet", character=name)).secret
    shown = await saloon.gm("gm secrets")
    assert "Bring them in" not in shown.labels and "Estimate" not in shown.text


async def test_the_estimate_uses_its_own_die_and_thread_and_follows_the_party(saloon, gm, monkeypatch):
    threads, rehearsals = [], estimates.rehearsals
    monkeypatch.setattr(
        estimates, "rehearsals", lambda *sides: threads.append(threading.current_thread()) or rehearsals(*sides)
    )
    await hit(gm)
    assert re.search("hardly ever wins|wins about [12]0%", gm.last_dm)
    assert "With no weapon in sight: Ann and Bob" in gm.last_dm
    for name in ("Ann", "Bob"):
        await gm("gear add", item="Colt", character=name)
        await gm("gm adjust", character=name, name="revolver", amount=75, reason="practice")
    saloon.die.asked.clear()
    told = (await gm("gm secrets")).secret
    assert re.search(r"wins about [6-9]0%|nearly always wins", told) and "no weapon" not in told
    assert (await gm("gm secrets")).secret == told and saloon.die.asked == []
    assert threads and threading.main_thread() not in threads
    await gm("adventure end")
    ended = await gm("gm secrets")
    assert "Estimate" not in ended.secret and "Bring them in" not in ended.labels


async def test_the_estimate_is_worked_out_again_only_when_the_rules_change(gm, monkeypatch):
    ties_passed, rehearsals = [], estimates.rehearsals

    def watched(party, foes, rules, die):
        ties_passed.append(rules.d20_ties_pass)
        return rehearsals(party, foes, rules, die)

    monkeypatch.setattr(estimates, "rehearsals", watched)
    monkeypatch.setattr(estimates, "_KEPT", {})
    await hit(gm)
    await gm("gm secrets")
    await gm("campaign settings", ties="pass")
    await gm("gm secrets")
    assert ties_passed == [False, True]


async def test_with_nobody_wanted_the_briefing_has_only_leads(saloon):
    await saloon.ann.make("Ann")
    await saloon.gm("adventure prepare")
    assert "Nobody turns up. 3 leads" in saloon.gm.last_dm and not re.search(r"\d against \d", saloon.gm.last_dm)
    assert "begins" in (await saloon.gm.click(saloon.gm.dms[-1], "Start")).table


async def test_bringing_them_in_waits_for_the_adventure_and_happens_once(saloon, gm):
    briefing, names = await hit(gm, "adventure prepare")
    early = await bring_them_in(gm, briefing)
    assert "has not begun" in early.refusal
    await gm.click(early, "Start")
    await bring_them_in(gm, briefing)
    assert "already begun" in (await bring_them_in(gm, briefing)).refusal
    board = Gunfight(saloon).text
    assert all(name in board for name in ("Ann", "Bob", *names))
    assert "%" not in (await saloon.bob("sheet", character=names[0])).table


async def test_hunters_join_a_fight_that_is_going_on(saloon, gm):
    briefing, names = await hit(gm)
    await gm("shootout start", foes="1 lawman")
    await gm.pick(await gm("gm hunters"), "is gone")
    await bring_them_in(gm, briefing)
    assert names[0] not in Gunfight(saloon).text and names[1] in Gunfight(saloon).text


@pytest.mark.parametrize("command", ["gm pardon", "gm capture", "gm kill"])
async def test_an_old_briefing_brings_nobody_once_the_hit_is_void(saloon, gm, command):
    briefing, _ = await hit(gm)
    await gm(command, character="Ann")
    assert "no longer coming" in (await bring_them_in(gm, briefing)).refusal
    assert not Gunfight(saloon).boards


async def test_with_two_hits_the_gm_picks_whose_hunters_come(saloon, gm):
    await gm("gm wanted", character="Bob", motives="arson", places="Utah", hunters=1)
    saloon.die.script(3, 3)
    await gm("adventure start")
    *anns, bobs = re.findall(r"^([\w' ]+): .*\nShooting", gm.last_dm, re.MULTILINE)
    assert gm.last_dm.count("Estimate") == 2
    await gm.click(await gm.pick(gm.dms[-1], "After Bob"), "Long range")
    assert "long range" in Gunfight(saloon).text
    assert bobs in Gunfight(saloon).text and anns[0] not in Gunfight(saloon).text


async def test_a_posse_too_large_for_a_shootout_comes_as_far_as_there_is_room(saloon, gm):
    for name in ("Cat", "Dan", "Eve"):
        await saloon.person(name.lower()).make(name)
    await gm("gm wanted", character="Ann", hunters=20)
    await hit(gm)
    shown = await gm("gm secrets")
    assert "of the 19 against it" in shown.secret
    assert "no room yet for" in (await bring_them_in(gm, shown)).text


async def test_deaths_reach_the_account_and_leave_it_with_an_undo(saloon, gm):
    _, (first, second) = await hit(gm)
    await gm("gm kill", character=first)
    assert f"~~{first}~~ (gone)" in await account(gm) and "last hunter" not in gm.last_dm
    assert "is dead" in (await gm.pick(await gm("gm hunters"), "is back")).refusal
    assert (await gm("gm kill", character=second)).secret
    assert "is now 1%" in gm.last_dm and "(1% an adventure)" in await account(gm)
    assert f"Undone: {second}" in (await gm("character undo")).text
    assert "(5% an adventure)" in await account(gm)
    assert "is now 1%" in (await gm.pick(await gm("gm hunters"), "is gone")).secret
    await gm("gm kill", character=first, revive=True)
    assert f"~~{first}~~ (gone)" not in await account(gm)


async def test_a_hunter_who_was_driven_off_stays_gone_when_a_death_is_undone(gm):
    _, (first, _) = await hit(gm)
    await gm.pick(await gm("gm hunters"), f"{first} is gone")
    await gm("gm kill", character=first)
    await gm.undo()
    assert f"~~{first}~~ (gone)" in await account(gm)


async def test_a_player_who_kills_the_last_hunter_learns_nothing_of_the_account(saloon, gm):
    await gm("gear add", item="Colt", character="Ann")
    for name, amount in (("revolver", 40), ("speed", 30)):
        await gm("gm adjust", character="Ann", name=name, amount=amount, reason="practice", temporary=True)
    briefing, (first, second) = await hit(gm)
    await gm("gm kill", character=first)
    saloon.die.script(20, 1, 1)
    await bring_them_in(gm, briefing)
    fight, had = Gunfight(saloon), len(saloon.ann.dms)
    shot = await fight.shoots(saloon.ann, second, *HEAD_FOR_26, *HEAD_FOR_26, shots=2)
    assert "dead" in shot.table and "hunter" not in shot.text and "is now 1%" in gm.last_dm
    assert len(saloon.ann.dms) == had and "hunter" not in (await saloon.ann("character history")).text
    mine = saloon.file((await saloon.ann.click(await saloon.ann("privacy"), "Export my data")).attachment).decode()
    assert "trail cold" not in mine and '"kind": "hunter"' not in mine
    await gm.click(await fight.desk(), "Undo the attack")
    assert "(5% an adventure)" in await account(gm)


async def test_hunters_are_the_same_people_after_an_export(saloon, gm):
    _, (first, _) = await hit(gm)
    (far,) = saloon.elsewhere(gm)
    await far("campaign import", file=("c.json", await downloaded(gm, "campaign export")))
    assert await account(far) == await account(gm)
    await far("gm kill", character=first)
    assert f"~~{first}~~ (gone)" in await account(far) and "(gone)" not in await account(gm)


async def test_hunters_take_none_of_the_gms_room_for_characters(saloon, gm, monkeypatch):
    monkeypatch.setattr(limits, "NPCS_A_CAMPAIGN", 1)
    monkeypatch.setattr(limits, "CHARACTERS_MADE", 1)
    briefing, (first, second) = await hit(gm)
    assert "Estimate" in text_of(briefing)
    assert "Sheriff" in (await gm("npc create", name="Sheriff")).secret
    assert "The limit is 1" in (await gm("npc create", name="Deputy")).refusal
    await gm("npc remove", character=first)
    await bring_them_in(gm, briefing)
    assert first in Gunfight(saloon).text and second in Gunfight(saloon).text


async def test_past_the_bound_a_hunter_gets_a_sheet_when_called_for(saloon, gm, monkeypatch):
    monkeypatch.setattr(limits, "VISITORS_WITH_SHEETS", 1)
    briefing, (first, second) = await hit(gm)
    listed = (await gm("npc list")).secret
    assert first in listed and second not in listed and "Estimate" not in text_of(briefing)
    await bring_them_in(gm, briefing)
    assert first in Gunfight(saloon).text and second in Gunfight(saloon).text
