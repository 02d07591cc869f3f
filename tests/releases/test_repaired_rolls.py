"""Until 0.2.0, what came of a hit could rewrite it. An upgrade and an import both put it back."""

import json
from pathlib import Path

import pytest

from migrations.upgrades import version_2
from tests.releases.restoring import open_release

FOLDER = Path(__file__).with_name("0.2.0")
TWO_GRAVES, IRONS = 0, 1


@pytest.fixture(params=["upgraded", "imported"])
async def gm(request, empty_database):
    async with open_release(FOLDER, empty_database) as release:
        gm = release.sequel.trail.gm
        if request.param == "imported":
            (gm,) = release.saloon.elsewhere(gm)
            await gm("campaign import", file=("trail.json", release.read("long-trail.json").encode()))
        yield gm


async def test_hits_are_put_back_and_the_running_adventure_is_fixed(gm):
    graves = await gm.pick(await gm("gm secrets"), "Two Graves")
    log = gm.saloon.file((await gm.click(graves, "Log")).attachment).decode().replace("*", "")
    for told in (graves.secret, log):
        assert "Fay, bounty hunters: 3 against 5%, hit (came, and both were killed)" in told
        assert told.count("Shooting") == 2
    irons = await gm.pick(await gm("gm secrets"), "Irons")
    revealed = await gm.click(await gm.click(irons, "Reveal the rolls…"), "Reveal all of this")
    assert "Gus, bounty hunters: 4 against 5%, hit (came · Gus was captured)" in revealed.table
    assert "Fay, a new hunter: 99 against 1%, miss" in revealed.table

    await gm("gm kill", character="Lucinda Burdette")
    assert "Sundown" in gm.last_dm and "6 was a hit at 10%, and is a miss at 1%" in gm.last_dm
    assert "2 against 10%, hit (the one who was to come was killed)" in (await gm("gm secrets")).secret


@pytest.fixture
def file():
    return json.loads((FOLDER / "long-trail.json").read_bytes())


def rolls_of(file, adventure):
    rolls = version_2.campaign_file(file)["adventures"][adventure]["rolls"]
    return [(roll["reason"], roll["face"], roll["chance"], roll.get("void"), len(roll["visitors"])) for roll in rolls]


def without_events(file, adventure):
    return file | {"events": [event for event in file["events"] if event["adventure"] != adventure]}


def test_with_no_sign_of_the_hunters_a_verdict_stays_as_it_was_told(file):
    assert rolls_of(without_events(file, TWO_GRAVES), TWO_GRAVES) == [("replacement", 3, 1, None, 0)]
    assert rolls_of(without_events(file, IRONS), IRONS)[1] == ("hunters", 4, 5, "jailed", 0)


@pytest.mark.parametrize(("face", "roll"), [(8, ("hunters", 8, 10, None, 2)), (60, ("replacement", 60, 1, None, 0))])
def test_a_die_that_missed_as_thrown_is_a_hit_only_under_the_worse_records_chance(file, face, roll):
    file["secret_rolls"][0]["face"] = file["adventures"][TWO_GRAVES]["settled"][0]["face"] = face
    assert rolls_of(file, TWO_GRAVES) == [roll]


def running(file, adventure):
    file["adventures"][adventure] |= {"phase": "running", "settled": None}
    return file


def test_a_running_adventure_keeps_a_hit_that_its_own_events_overtook(file):
    assert rolls_of(running(file, TWO_GRAVES), TWO_GRAVES) == [("hunters", 3, 5, None, 2)]
    assert rolls_of(running(file, IRONS), IRONS)[1] == ("hunters", 4, 5, None, 1)


def test_a_running_adventure_does_not_get_back_a_hit_that_was_off_before_it_began(file):
    assert rolls_of(without_events(running(file, IRONS), IRONS), IRONS)[1] == ("hunters", 4, 5, "jailed", 0)
    for visitor in file["visitors"]:
        visitor["gone"] = True
    assert rolls_of(without_events(running(file, TWO_GRAVES), TWO_GRAVES), TWO_GRAVES) == [
        ("replacement", 3, 1, None, 0)
    ]
