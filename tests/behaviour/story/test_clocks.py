"""Clocks, and the calls that move them."""

import pytest

from bot import limits
from rules.core.clocks import TICKS_KEPT, Track
from tests.support.files import downloaded
from tests.support.saloon import text_of

# For Observe, whoever rolls it.
CRITICAL, PASS, FAIL = 1, 12, 98


async def rolls(person, call, face):
    person.saloon.die.script(face)
    return await person.click(call.public[-1], "Roll")


async def undo_roll(gm, name):
    return await gm.pick(await gm("character undo", character=name, roll=True), "Observe")


@pytest.fixture
async def slick(gm):
    await gm("npc create", name="Slick")
    await gm("npc show", character="Slick", reveal="name")


async def test_a_gm_makes_moves_and_puts_away_a_clock(saloon, gm):
    made, twin = await gm("clock", name="Chase", size=6, by=1), await gm("clock", name="chase")
    assert "Chase 1/6" in made.table and "2/6" in (await gm.click(made, "+1")).table
    assert "did nothing" in (await gm.click(twin, "+1")).secret
    assert "6/6" in (await gm("clock", name="Chase", by=9)).table
    assert "Nothing changed" in (await gm("clock", name="Chase", by=1)).secret
    assert "6/8" in (await gm("clock", name="Chase", size=8)).table
    seen = await saloon.ann("clock")
    assert "Chase 6/8" in seen.secret and not seen.labels
    assert "Only a GM" in (await saloon.ann("clock", name="Chase", by=-1)).refusal
    asked = await gm.click(await gm.pick(await gm("clock"), "Chase"), "Put away")
    assert "put away" in (await gm.click(asked, "Put it away")).table
    assert "no longer there" in (await gm.click(twin, "+1")).refusal


async def test_a_secret_clock_leaves_no_trace_until_it_is_shown(saloon, gm, monkeypatch):
    monkeypatch.setattr(limits, "CLOCKS_A_CAMPAIGN", 1)
    ann = saloon.ann

    async def looks():
        asked = [await ann("clock", **options) for options in ({}, {"name": "Fuse"}, {"name": "Fus"})]
        return [one.text for one in asked], await ann.suggestions("clock", "name")

    before = await looks()
    made = await gm("clock", name="Fuse", size=4, secret=True)
    assert "1/4" in (await gm.click(made, "+1")).secret and "2/4" in (await gm("clock", name="Fuse", by=1)).secret
    assert "already a secret clock" in (await gm("clock", name="Fuse", size=6)).refusal
    assert await looks() == before
    assert "0/6" in (await gm("clock", name="Fuse", size=6, secret=False)).table
    assert "can keep 1" in (await gm("clock", name="Chase", size=6)).refusal
    assert await gm.suggestions("clock", "name") == ["Fuse", "Fuse (secret)"]
    assert "1/6" in (await gm("clock", name="Fuse", by=1)).table
    secret = await gm("clock", name="Fuse (secret)", by=1)
    assert "3/4" in secret.secret and "already sees" in (await gm.click(secret, "Show to the table")).refusal
    await gm.click(await gm.click(await gm("clock", name="Fuse"), "Put away"), "Put it away")
    asked = await gm.click(secret, "Show to the table")
    assert not asked.public and "Fuse 3/4" in (await gm.click(asked, "Show it")).table


async def test_an_undone_roll_leaves_the_clock_where_the_others_bring_it(saloon, gm):
    await gm("clock", name="Chase", size=6, by=5)
    call = await gm("gm call", name="observe", clock="Chase")
    await rolls(saloon.ann, call, PASS)
    assert "6/6" in (await rolls(saloon.bob, call, PASS)).table
    await undo_roll(gm, "Ann")
    assert "6/6" in (await gm("clock")).text
    assert "5/6" in (await undo_roll(gm, "Bob")).table


async def test_a_race_ranks_the_gms_character_and_never_shows_their_die(saloon, gm, slick):
    await gm("clock", name="Chase", size=6, by=3)
    saloon.die.script(CRITICAL)
    call = await gm("gm call", name="observe", players="the party, Slick", clock="Chase", ticks="race")
    assert "Slick passed\n" in call.table and "2/6" in call.table and "D100" not in call.table
    assert "D100: 1," in text_of(call.private[0])
    await rolls(saloon.ann, call, FAIL)
    lines = (await rolls(saloon.bob, call, PASS)).table.splitlines()
    assert lines[1] == "No. 1 ✅ Slick passed" and lines[2].startswith("No. 2 ✅ Bob")
    assert lines[3].startswith("❌ Ann") and "3/6" in lines[4]


async def test_a_call_looks_the_same_with_a_secret_clock(saloon, gm):
    await gm("clock", name="Alarm", size=2, secret=True)

    async def played(**options):
        call = await gm("gm call", name="observe", **options)
        assert call.result.response.flags.ephemeral
        return [call.table] + [(await rolls(one, call, FAIL)).text for one in (saloon.ann, saloon.bob)]

    assert await played() == await played(clock="Alarm", ticks="each failure")
    assert "“Alarm” is full" in gm.last_dm
    mine = await saloon.bob.click(await saloon.bob("privacy"), "Export my data")
    assert b"Alarm" not in saloon.file(mine.attachment)
    assert "Alarm" not in (await undo_roll(gm, "Bob")).table and "Alarm 1/2" in (await gm("clock")).text


async def test_a_hidden_roll_moves_an_open_clock_only_if_the_gm_shows_outcomes(saloon, gm):
    await gm("clock", name="Pot", size=6)
    await saloon.ann("character hide", skill="observe")
    for mode in ("blind", "secret"):
        assert "give the results away" in (await gm("gm call", name="observe", clock="Pot", mode=mode)).refusal
    quiet = await rolls(saloon.ann, await gm("gm call", name="observe", clock="Pot"), PASS)
    assert "0/6" in quiet.table and "does not move the clock" in quiet.table
    shown = await rolls(saloon.ann, await gm("gm call", name="observe", clock="Pot", opposed=True), PASS)
    assert "1/6" in shown.table and "Ann Banks passed\n" in shown.table and "D100" not in shown.table


async def test_clocks_travel_with_the_rolls_that_moved_them(saloon, gm):
    await gm("clock", name="Chase", size=6, by=2)
    await gm("clock", name="Fuse", size=4, secret=True)
    saloon.die.script(PASS, CRITICAL)
    rolled = await gm("gm call", name="observe", mode="secret", clock="Fuse")
    assert "No. 1 Bob" in rolled.secret and "2/4" in rolled.secret
    there, ann = saloon.elsewhere(gm, saloon.ann)
    await there("campaign import", file=("c.json", await downloaded(gm, "campaign export")))
    seen = (await ann("clock")).text
    assert "Chase 2/6" in seen and "Fuse" not in seen
    await undo_roll(there, "Bob")
    assert "Fuse 1/4" in (await there("clock")).text and "Fuse 2/4" in (await gm("clock")).text


def test_a_long_used_track_keeps_its_place_in_little_room():
    track = Track(size=6).moved(2)
    for by in (1, -1) * TICKS_KEPT:
        track = track.moved(by)
    assert (track.filled, len(track.ticks)) == (2, TICKS_KEPT)


async def test_the_list_has_the_latest_and_an_older_clock_answers_to_its_name(saloon):
    for evening in range(1, 15):
        await saloon.gm("clock", name=f"Chase {evening}", size=4)
    listed = (await saloon.gm("clock")).secret
    assert listed.index("Chase 14") < listed.index("Chase 3") and "Chase 2" not in listed and "2 older ones" in listed
    assert "Chase 2 1/4" in (await saloon.gm("clock", name="Chase 2", by=1)).table
