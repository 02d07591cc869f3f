"""The manhunt, the French campaign and their files, which releases hold since 0.2.0."""

import json

import pytest

from tests.releases.restoring import WITH_A_SEQUEL, open_release
from tests.support.files import downloaded, log_at_the_end, send_parts
from tests.support.gunfight import CHEST_FOR_9, Gunfight

pytestmark = pytest.mark.parametrize("folder", WITH_A_SEQUEL, ids=lambda folder: folder.name)


@pytest.fixture
async def release(folder, empty_database):
    async with open_release(folder, empty_database) as release:
        yield release


def upload(folder, name):
    return name, (folder / name).read_bytes()


async def exported(gm):
    return json.loads(await downloaded(gm, "campaign export"))


def without_the_import(file):
    return file | {"events": file["events"][:-1]}


def assert_says(text, *facts):
    assert [fact for fact in facts if fact not in text] == [], text


async def test_the_fight_goes_on_where_it_was_left(release):
    table = release.sequel.trail
    fight = Gunfight(table)
    # The simulated server does not have the old board, so the shot posts a new one.
    await fight.shoots(table.ann, "Slick", *CHEST_FOR_9)
    assert_says(fight.text, "round 2", "turn of Slick", "aiming", "Tex", "down")
    assert_says((await fight.desk()).secret, "8/17", "−1/17")
    assert "3 of 6" in (await fight.panel(table.ann)).secret


async def test_the_manhunt_reads_as_it_was_left(release):
    gm, fay = release.sequel.trail.gm, release.sequel.trail.ann
    assert_says((await fay("bounties")).text, "$500 dead or alive", "$300 alive", "in jail")
    assert (await gm("gm hunters")).secret.count("(gone)") == 2
    assert_says((await gm("gm secrets")).secret, "High Noon", "Hunters come for Fay", "2 against 10%, hit")
    for title, roll in (("Two Graves", "3 against"), ("Irons", "4 against 5%"), ("Sundown", "6 against 10%, hit")):
        assert roll in (await gm.pick(await gm("gm secrets"), title)).secret


async def test_the_log_keeps_a_revealed_roll_and_a_shot_at_someone_removed(release):
    gm = release.sequel.trail.gm
    assert "Drover" not in (await gm("npc list")).secret
    log = await log_at_the_end(gm)
    assert_says(log, "Fay attacked Drover", "Fay attacked Tex", "Slick took aim")
    assert len([line for line in log.splitlines() if "behind the screen" in line and "secret" not in line]) == 1


@pytest.mark.parametrize(("table", "name"), [("trail", "long-trail.json"), ("french", "french.json")])
async def test_the_database_and_the_campaign_file_export_alike(release, table, name):
    gm = getattr(release.sequel, table).gm
    (far,) = release.saloon.elsewhere(gm)
    await far("campaign import", file=(name, release.read(name).encode()))
    assert without_the_import(await exported(far)) == await exported(gm)


async def test_the_parts_import_as_the_whole_file_does(bare, folder):
    first, second, third = (upload(folder, part.name) for part in sorted(folder.glob("long-trail.part-*")))
    await send_parts(bare.gm, third, first, second)
    (far,) = bare.elsewhere(bare.gm)
    await far("campaign import", file=upload(folder, "long-trail.json"))
    from_parts = without_the_import(await exported(bare.gm))
    assert from_parts == without_the_import(await exported(far))
    assert len(from_parts["events"]) == len(json.loads((folder / "long-trail.json").read_bytes())["events"])


async def test_the_french_campaign_keeps_its_language_and_its_pack(release):
    gm, fay = release.sequel.french.gm, release.sequel.french.ann
    assert "Incendie" in (await fay("poster")).table
    assert "4,50" in (await fay("gear buy", item="Banjo")).table
    await fay("gear add", item="Colt")
    assert "3D6" in (await fay("sheet")).table
    release.saloon.die.script(1)
    assert "Grêle" in (await fay("roll table", name="Météo")).table
    assert "La note du MJ" in (await downloaded(gm, "table export", name="numbers")).decode()
    briefing = (await gm("gm secrets")).secret
    assert "L’Été des cendres" in briefing and "7 contre 8" in briefing


async def assert_plays_by_the_numbers(saloon):
    await saloon.ann.make("Ann")
    await saloon.ann("money add", amount="20")
    assert "for $12" in (await saloon.ann("gear buy", item="Mule")).table
    assert "for $4.50" in (await saloon.ann("gear buy", item="Banjo")).table
    await saloon.ann("gear add", item="Colt")
    assert "3D6" in (await saloon.ann("sheet")).table
    await saloon.gm("gm wanted", character="Ann", motives="arson", places="Utah", hunters=1)
    assert "8% an adventure" in (await saloon.gm("gm hunters")).secret


async def test_the_pack_still_applies(saloon, folder):
    await saloon.gm.click(await saloon.gm("table pack", file=upload(folder, "pack.xlsx")), "Apply")
    await assert_plays_by_the_numbers(saloon)
    saloon.die.script(1)
    assert "Grêle" in (await saloon.ann("roll table", name="Météo")).table


async def test_the_numbers_file_still_applies(saloon, folder):
    await saloon.gm.click(await saloon.gm("table import", name="numbers", file=upload(folder, "numbers.toml")), "Apply")
    await assert_plays_by_the_numbers(saloon)
