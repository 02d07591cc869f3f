"""What each release stored and posted still works."""

import json
import sqlite3
from contextlib import closing

import pytest

from bot import create_bot
from tests.releases.restoring import RELEASES, open_release
from tests.support.dice import CRIMINAL_FOR_MURDER
from tests.support.saloon import is_refusal


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def folder(request):
    return request.param


@pytest.fixture
async def release(folder, empty_database):
    async with open_release(folder, empty_database) as release:
        yield release


def assert_accepts(new, old, path=""):
    """Whatever could be sent to the old command can be sent to the new one."""
    path = f"{path} {old['name']}"
    assert new["type"] == old["type"], path
    assert old.get("required") or not new.get("required"), path
    for lowest in ("min_value", "min_length"):
        assert lowest not in new or new[lowest] <= old[lowest], path
    for highest in ("max_value", "max_length"):
        assert highest not in new or new[highest] >= old[highest], path
    if "choices" in new:
        assert {one["value"] for one in old["choices"]} <= {one["value"] for one in new["choices"]}, path
    options = {option["name"]: option for option in new.get("options", ())}
    for option in old.get("options", ()):
        # The changelog tells of these, which gave way to a form.
        if not (path == " campaign import" and option["name"].startswith("part")):
            assert_accepts(options.pop(option["name"]), option, path)
    assert not [name for name, added in options.items() if added.get("required")], path


def test_every_command_and_option_is_still_there(folder):
    tree = create_bot("sqlite://").tree
    for old in json.loads((folder / "commands.json").read_bytes()):
        assert_accepts(tree.get_command(old["name"]).to_dict(tree), old)


async def make_up_the_pools(gm):
    """Seán has spent the points that his record gave, which stands in the way of undoing it."""
    for pool in ("Adventure pool", "Combat pool"):
        await gm("gm adjust", character="Seán", name=pool, amount=100, reason="in place of the record's")


async def test_every_posted_control_still_works(release):
    gm, clicks = release.people["gm"], json.loads(release.read("clicks.json"))
    (message,) = (await gm("roll dice", expression="d6")).public
    assert len(clicks) >= 65
    go_back = await release.checkpoint()
    for click in clicks.values():
        await go_back()
        release.saloon.die.reseed(7)
        seen = await release.people[click["by"]].use(message, click["id"], *click["values"])
        assert seen.messages or seen.result.modal, click
        if click["id"].startswith("heal-all:"):
            # It was offered before the fight that is going on.
            assert "Play has moved on" in seen.refusal
            continue
        if "already spent points" in seen.text:
            await make_up_the_pools(gm)
            seen = await release.people[click["by"]].use(message, click["id"], *click["values"])
        assert not any(map(is_refusal, seen.private)), (click, seen.text)


async def test_the_campaign_reads_as_it_was_left(release):
    gm, ann, bob, cat, dan = release.people.values()
    assert "Briefing for Adventure 3" in gm.last_dm
    expected = {
        (ann, "sheet"): ("Seán Ryan", "$500", "Murder", "Texas", "Memorize a face 30%", "Wounds 3/9", "$10.50"),
        (ann, "gear list"): ("Rope", "Stolen watch (back)", "Hideout derringer (back)"),
        (ann, "macro list"): ("1d100 <= {observe}",),
        (ann, "poster"): ("3 bounty hunters",),
        (bob, "sheet"): ("777798", "Fire 3", "At 18, served in the Army", "Earned a Decoration", "Shooting a bishop"),
        (bob, "character list"): ("Was taken by a fever in the tenements, aged 14",),
        (bob, "lifepath resume"): ("Bea",),
        (dan, "sheet"): ("Poker 50%",),
        (gm, "gm hunters"): ("After Seán Ryan (10% an adventure)", "(gone)", "After Cat (7% an adventure)"),
        (gm, "gm party"): ("Latecomer", "former bounty hunter", "recognized"),
        (gm, "npc list"): ("Sheriff", "Shade"),
        (gm, "table list"): ("Ambush · campaign, secret", "Pony Express", "Skills · campaign"),
        (cat, "campaign info"): ("Dry Fork", "D20 ties pass"),
        (gm, "shootout next"): ("Sheriff", "Seán Ryan", "Kit" if release.folder.name == "0.1.0" else "dying"),
    }
    for (person, command), facts in expected.items():
        shown = (await person(command)).text
        assert [fact for fact in facts if fact not in shown] == [], shown
    back = (await ann("sheet", side="back")).secret
    assert "Memorize a face 87%" in back and "Former bounty hunter" in back and "wanted as criminal" in back
    dice = (await ann.click(await ann("poster"), "Show the dice")).secret
    assert ("Category: 70" if release.folder.name == "0.1.0" else "70 gave Criminal") in dice
    assert "Meurtre" in (await gm("table show", name="Motives")).secret
    assert b"The GM's own note" in release.saloon.file((await gm("table export", name="numbers")).attachment)
    first = (await gm.pick(await gm("gm secrets"), "Cold Trail")).secret
    assert "Hunters come for" in first and "1 against 10%" in first and "The past catches up" in first


async def test_an_open_call_gathers_the_rest(release):
    click = json.loads(release.read("clicks.json"))["answer"]
    (message,) = (await release.people["gm"]("roll dice", expression="d6")).public
    release.saloon.die.script(99)
    board = (await release.people["ann"].use(message, click["id"])).table
    assert "✅ Cat passed (D100: 20, needed 30 or less)" in board and "❌ Seán Ryan" in board and "Kit" in board


async def test_a_request_for_a_trade_still_waits(release):
    click = json.loads(release.read("clicks.json"))["deny-trade"]
    gm = release.people["gm"]
    (message,) = (await gm("roll dice", expression="d6")).public
    assert "said no" in (await gm.use(message, click["id"])).secret
    assert "already been answered" in (await gm.use(message, click["id"])).refusal


async def test_edits_and_rolls_can_still_be_undone(release):
    gm, ann, *_ = release.people.values()
    for undone in ("now goes by Seán Ryan", "Wounds 3/9", "parted with Rope"):
        assert undone in (await ann("character undo")).text
    sheet = (await ann("sheet")).table
    assert "Seán O’Malley" in sheet and "Wounds 1/9" in sheet and "Rope × 2" in sheet
    rolls = await gm("character undo", character="Seán", roll=True)
    assert "already spent points" in (await gm.pick(rolls, "is wanted")).refusal
    await make_up_the_pools(gm)
    await gm.pick(rolls, "is wanted")
    assert "does not want" in (await ann("poster")).refusal
    assert "wanted as criminal" not in (await ann("sheet", side="back")).secret


async def test_the_readmes_five_commands_work_on_its_database(release):
    saloon, channel = release.saloon, release.saloon.new_channel("new-table")
    gm, ann, bob, *_ = (person.at(channel) for person in release.people.values())
    # The old campaign has the README's name.
    assert "already has" in (await gm("campaign create", name="Dust and Silver")).refusal
    assert "runs Dust and Gold" in (await gm("campaign create", name="Dust and Gold")).table
    assert "Edward Lawrence" in (await ann("character create", name="Edward Lawrence")).secret
    question = await ann("roll outlaw")
    saloon.die.script(*CRIMINAL_FOR_MURDER)
    poster = await ann.click(question, "For Edward Lawrence")
    assert "Wanted: Edward Lawrence" in poster.table and "$500" in poster.table and saloon.file(poster.attachment)
    await ann.click(await ann.click(await ann("sheet"), "Finish"), "Finish anyway")
    front = (await ann("sheet")).table
    assert "Edward Lawrence" in front and "Education" in front and "Morality" not in front
    others = len(ann.dms) + len(bob.dms)
    saloon.die.script(10)
    assert "by DM" in (await gm("adventure prepare")).secret
    assert "Hunters come for Edward Lawrence" in gm.last_dm and "Seán" not in gm.last_dm
    assert len(ann.dms) + len(bob.dms) == others
    assert "Seán Ryan" in (await ann.at(saloon.channel)("sheet")).table


def without_the_last_event(file):
    return file | {"events": file["events"][:-1]}


async def test_the_database_and_the_campaign_file_export_alike(release):
    saloon, gm = release.saloon, release.people["gm"]
    stored = json.loads(saloon.file((await gm("campaign export")).attachment))
    (far,) = saloon.elsewhere(gm)
    await far("campaign import", file=("dust.json", release.read("campaign.json").encode()))
    imported = json.loads(saloon.file((await far("campaign export")).attachment))
    assert without_the_last_event(imported) == stored

    old = json.loads(release.read("campaign.json"))
    for part in ("characters", "adventures", "visitors", "events"):
        assert len(stored[part]) == len(old[part]) > 0
    faces = [roll["face"] for adventure in stored["adventures"] for roll in adventure["rolls"]]
    assert sorted(faces) == sorted(roll["face"] for roll in old["secret_rolls"])


async def test_the_database_and_the_character_file_export_alike(release):
    saloon, ann = release.saloon, release.people["ann"]
    stored = json.loads(saloon.file((await ann("character export")).attachment))
    (far,) = saloon.elsewhere(ann)
    await far("character import", file=("sean.json", release.read("character.json").encode()))
    imported = json.loads(saloon.file((await far("character export")).attachment))
    assert imported | {"history": imported["history"][:-1]} == stored and stored["character"]["portrait"]


async def test_every_sentence_of_the_first_release_is_kept(empty_database):
    async with open_release(RELEASES[0], empty_database) as release:
        exported = release.saloon.file((await release.people["gm"]("campaign export")).attachment).decode()
        with closing(sqlite3.connect(":memory:")) as old:
            old.executescript(release.read("database.sql"))
            events = old.execute("SELECT summary, reveal FROM events WHERE campaign_id IS NOT NULL").fetchall()
    sentences = [json.dumps(told, ensure_ascii=False) for event in events for told in event if told]
    assert len(sentences) > 60 and [told for told in sentences if told not in exported] == []
