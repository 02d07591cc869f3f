import gzip
import json
from io import BytesIO

import pytest
from PIL import Image
from pypdf import PdfReader

from tests.support.dice import CRIMINAL_FOR_MURDER

BAD_NUMBERS = {"text": "[pursuit]\nreplacement = -1", "values": {"pursuit": {"replacement": -1}}}


def photograph():
    picture = BytesIO()
    Image.linear_gradient("L").save(picture, "PNG")
    return "face.png", picture.getvalue()


async def exported(saloon, person, command, **options):
    seen = await person(command, **options)
    assert seen.secret
    return saloon.file(seen.attachment)


async def busy_campaign(saloon):
    gm, ann, bob, die = saloon.gm, saloon.ann, saloon.bob, saloon.die
    await ann.make_hunter("Ann")
    await ann("character portrait", image=photograph())
    await ann("skill auto")
    await ann("macro save", name="look", expression="d100 <= {observe}")
    die.script(*CRIMINAL_FOR_MURDER)
    await ann("roll outlaw", character="Ann")
    await bob("lifepath quick", name="Bob")
    await bob.make("Drafty", finish=False)
    await gm.click(await gm("table import", name="Ambush", file=("a", b"1 Rocks\n2 Rifles"), secret=True), "Apply")
    await gm("campaign settings", ties="pass")
    die.script(1, 1, 2)
    await gm("adventure start", title="One")
    await gm("gm travel", place="Kansas")
    await gm.pick(await gm("gm hunters"), "is gone")
    await gm("npc create", name="Shade")
    await gm("note", text="Sells to both sides", about="Shade")
    await gm("clock", name="Fuse", size=4, secret=True)
    await gm("roll check", name="observe", character="Ann")
    await gm("shootout start")
    await ann("shootout join")
    await gm("shootout join", character="Shade")
    await gm("shootout next")
    await gm("adventure prepare")


async def test_a_character_travels_whole_without_the_gms_secrets(saloon):
    await busy_campaign(saloon)
    far_gm, far_ann = saloon.elsewhere(saloon.gm, saloon.ann)
    await far_gm("campaign create", name="Far")
    file = await exported(saloon, saloon.ann, "character export")
    assert file == await exported(saloon, saloon.gm, "character export", character="Ann")
    assert b'shooting"' not in file.replace(b"nstinctive shooting", b"") and b"Observe (D100" not in file
    assert "only for its player" in (await saloon.bob("character export", character="Ann")).refusal

    await far_ann("character import", file=("ann.json", file))
    before, after = json.loads(file), json.loads(await exported(saloon, far_ann, "character export"))
    assert after["character"] == before["character"] and after["history"][:-2] == before["history"]
    assert (
        "Waiting to join\nAnn" in (await far_gm("gm party")).secret and "imported" in (await far_gm("gm party")).secret
    )
    assert "no edit to undo" in (await far_ann("character undo")).refusal
    assert "Annie is imported" in (await far_ann("character import", file=("ann.json", file), name="Annie")).secret


async def test_an_import_gets_no_attempt_at_a_trade(saloon):
    await saloon.ann.make("Ann", "morality 1, experience 20, courage 20", finish=False)
    file = await exported(saloon, saloon.ann, "character export")
    await saloon.bob("character import", file=("ann.json", file.decode().encode("utf-16")))
    assert "imported character gets no attempt" in (await saloon.bob("roll bounty-hunter")).refusal


async def test_a_campaign_travels_whole(saloon):
    await busy_campaign(saloon)
    far_gm, far_ann, far_bob = saloon.elsewhere(saloon.gm, saloon.ann, saloon.bob)
    file = await exported(saloon, saloon.gm, "campaign export")
    await far_gm("campaign import", file=("dust.json.gz", gzip.compress(file)))
    before, after = json.loads(file), json.loads(await exported(saloon, far_gm, "campaign export"))
    assert after["events"].pop()["facts"]["kind"] == "import"
    assert after == before and all(before[part] for part in before.keys() - {"other_shootouts"})
    for command in ("gm secrets", "gm hunters", "table list", "npc list"):
        assert (await far_gm(command)).secret == (await saloon.gm(command)).secret
    assert "round 2" in (await far_ann("shootout next")).table
    assert "no character called" in (await far_ann("sheet", character="Drafty")).refusal
    assert "Drafty" in (await far_bob("sheet")).secret


@pytest.mark.parametrize(
    ("damage", "reason"),
    [
        (lambda file: file.update(version=99), "newer Tinstar"),
        (lambda file: file.update(format="tinstar character"), "not a “tinstar campaign”"),
        (lambda file: file["characters"][0]["sheet"]["characteristics"].update(luck=30), "may pass 24"),
        (lambda file: file["characters"][0].update(portrait="AAAA"), "portrait"),
        (lambda file: file["events"][0].update(character=9), "not in it"),
        (lambda file: file.update(changes={"numbers": BAD_NUMBERS}), "pursuit.replacement"),
    ],
)
async def test_a_faulty_campaign_imports_nothing(saloon, damage, reason):
    await saloon.ann.make("Ann")
    file = json.loads(await exported(saloon, saloon.gm, "campaign export"))
    damage(file)
    (far_gm,) = saloon.elsewhere(saloon.gm)
    assert reason in (await far_gm("campaign import", file=("c.json", json.dumps(file).encode()))).refusal
    assert "no campaign" in (await far_gm("campaign info")).refusal


async def test_privacy_exports_and_deletes_on_every_server(saloon):
    ann = saloon.ann
    await busy_campaign(saloon)
    (far_ann,) = saloon.elsewhere(ann)
    await far_ann.make("Far")
    panel = await ann("privacy")
    assert "2 characters" in panel.secret
    mine = json.loads(saloon.file((await ann.click(panel, "Export my data")).attachment))
    assert {one["character"]["name"] for one in mine["characters"]} == {"Ann", "Far"}
    assert "Nothing was deleted" in (await ann.fill(await ann.click(panel, "Delete my data…"), "no")).refusal
    await ann.fill(await ann.click(panel, "Delete my data…"), "Delete")
    assert "no character here" in (await far_ann("sheet")).refusal
    assert str(ann.id).encode() not in await exported(saloon, saloon.gm, "campaign export")
    assert "0 characters" in (await ann.in_dm("privacy")).text


async def test_the_name_that_outlasts_my_data_is_owned_up_to(saloon):
    ann = saloon.ann
    await ann.make("Zebulon")
    await ann("roll outlaw", character="Zebulon")
    await saloon.gm("adventure start")
    panel = await ann("privacy")
    assert "name stays in its campaign's briefings" in panel.secret
    await ann.fill(await ann.click(panel, "Delete my data…"), "delete")
    assert "Zebulon" in (await saloon.gm("gm secrets")).secret


async def test_deleting_my_data_takes_my_revealed_rolls_and_nobody_elses(saloon):
    gm, ann = saloon.gm, saloon.ann
    await ann.click(await gm("campaign gm add", user=ann), "Accept")
    for person in (gm, ann):
        saloon.die.script(4)
        await person.click(await person("roll dice", expression="d6", label="Weather", to="gm"), "Reveal to the table")
    (far_gm,) = saloon.elsewhere(gm)
    await far_gm("campaign import", file=("c.json", await exported(saloon, gm, "campaign export")))
    await ann.fill(await ann.click(await ann("privacy"), "Delete my data…"), "delete")
    for person in (gm, far_gm):
        events = json.loads(await exported(saloon, person, "campaign export"))["events"]
        roll, reveal = (event for event in events if "Weather" in str(event["facts"]))
        assert roll["actor_id"] == gm.id and events[reveal["roll"]] is roll


async def test_history_is_filtered_by_audience(saloon):
    gm, ann, bob = saloon.gm, saloon.ann, saloon.bob
    await ann.make("Ann")
    await ann("gear add", item="Rope")
    await ann("gear add", item="Derringer", back=True)
    await gm("roll check", name="hearing", character="Ann")
    seen = [(await person("character history", character="Ann")).secret for person in (bob, ann, gm)]
    assert [[word in text for word in ("Rope", "Derringer", "Hearing")] for text in seen] == [
        [True, False, False],
        [True, True, False],
        [True] * 3,
    ]


@pytest.mark.unhurried
async def test_undo_takes_back_edits_in_turn_and_passes_over_the_rest(saloon):
    gm, ann = saloon.gm, saloon.ann
    await ann.make("Ann")
    await ann("gear add", item="Rope")
    await ann("character rename", name="Annie")
    await ann("roll outlaw", character="Annie")
    await gm("gm adjust", character="Annie", name="education", amount=2, reason="books")
    await ann.click(await ann("character delete"), "Delete")
    await saloon.env.advance_time(60)
    for undone in ("was deleted", "now goes by Annie", "got Rope"):
        assert undone in (await ann.undo()).text
    assert "no edit to undo" in (await ann("character undo")).refusal
    sheet = (await ann("sheet")).table
    assert sheet.startswith("Ann\n") and "Wanted" in sheet and "Education 8" in sheet and "Rope" not in sheet
    assert "Education +2" in (await gm("character undo")).secret


async def test_undo_refuses_what_no_longer_holds(saloon):
    ann, bob = saloon.ann, saloon.bob
    await bob.make("Bob", finish=False)
    await bob("skill spend", skill="observe", points=5)
    await bob.finish()
    assert "no longer be undone" in (await bob("character undo")).refusal
    await ann.make("Ann")
    await ann("skill spend", skill="observe", points=50)
    await ann("roll check", name="observe")
    assert "no longer be undone" in (await ann("character undo")).refusal
    await ann("money add", amount="5")
    await ann("money give", amount="5", to="Bob")
    assert "no longer be undone" in (await ann("character undo")).refusal
    await ann.click(await ann("character delete"), "Delete")
    await ann.make("Ann")
    assert "already have" in (await ann("character undo")).refusal


async def test_only_a_gm_undoes_a_roll(saloon):
    gm, ann = saloon.gm, saloon.ann
    await ann.make("Ann")
    back = (await ann("sheet", side="back")).secret
    await ann("roll outlaw", character="Ann")
    assert "stays rolled" in (await ann("character undo", roll=True)).refusal
    rolls = await gm("character undo", character="Ann", roll=True)
    await gm.pick(rolls, "is wanted")
    assert "already undone" in (await gm.pick(rolls, "is wanted")).refusal
    assert (await ann("sheet", side="back")).secret == back
    assert "Undone: Ann is wanted" in (await saloon.bob("character history", character="Ann")).secret


async def test_pictures_and_the_two_sided_sheet(saloon):
    ann = saloon.ann
    await ann.make_hunter("Ann")
    await ann("roll outlaw", character="Ann")
    faceless = saloon.file((await ann("poster")).attachment)
    assert (await ann("character portrait", image=("face.png", b"not a picture"))).refusal
    await ann("character portrait", image=photograph())
    assert saloon.file((await ann("poster")).attachment) != faceless
    await ann("character portrait", remove=True)
    assert saloon.file((await ann("poster")).attachment) == faceless

    own, others = await ann("sheet", format="pdf"), await saloon.bob("sheet", character="Ann", format="pdf")
    assert own.secret and others.public
    both, front = (
        [page.extract_text() for page in PdfReader(BytesIO(saloon.file(seen.attachment))).pages]
        for seen in (own, others)
    )
    assert "87%" in both[1] and "87%" not in both[0]
    assert len(front) == 1 and "87%" not in front[0]
    assert "Ann" in (await ann("sheet", format="image")).attachment.description


async def test_the_text_goes_out_when_drawing_fails(saloon, monkeypatch):
    monkeypatch.setattr("bot.printing.results.draw_poster", lambda *_: 1 / 0)
    shown = await saloon.ann("roll outlaw")
    assert "Wanted: a stranger" in shown.table and "could not be drawn" in shown.table


async def test_a_script_that_the_fonts_lack_is_explained(saloon):
    await saloon.ann.make("侍")
    assert "Latin, Greek and Cyrillic" in (await saloon.ann("roll outlaw", character="侍")).table


async def test_odds(saloon):
    ann = saloon.ann
    shown = await ann("odds", expression="2d6>=8")
    assert "41.67% (5/12) to pass" in shown.table and "7 16.7%" in shown.table and shown.attachment.description
    assert "The middle half: 5 to 9" in shown.table
    assert "Likeliest: 17, at" in (await ann("odds", expression="5d6")).table
    assert "Each total: 25%" in (await ann("odds", expression="d4")).table
    assert (await ann("odds", expression="1000d10000")).refusal
    assert "Give a check" in (await ann("odds")).refusal
    await ann.make("Ann")
    assert "45% to pass Observe" in (await ann("odds", check="observe", difficulty="easy")).secret
