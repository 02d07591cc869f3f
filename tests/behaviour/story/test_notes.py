import json
import re

from bot import limits
from tests.support.files import downloaded


async def test_a_note_is_its_writers_and_the_gms_until_it_is_shared(saloon, gm):
    ann, bob = saloon.ann, saloon.bob
    sheet = (await bob("sheet")).table
    written = await ann("note", text="Owes me **$5** @everyone", about="bob")
    await gm("note", text="Is the sheriff's son", about="Bob")
    assert "Bob\nOwes me **$5** @everyone" in written.secret
    assert "Nothing is written" in (await bob("note")).secret
    assert "Owes me" in (await gm("note")).secret and "sheriff" not in (await ann("note")).secret
    for person in (ann, gm):
        shown = await person("sheet", character="Bob")
        assert shown.table == sheet and not shown.private
    assert "sheriff's son" in (await gm.click(shown, "Notes")).secret
    assert "sheriff's son" in (await gm("sheet", character="Bob", side="back")).secret
    assert "sheriff" not in (await bob("sheet", side="back")).secret

    shared = await ann.click(written, "Share with the table")
    assert "Owes me **$5** @everyone" in shared.table and not shared.pings
    await bob("character rename", name="Robert")
    assert "Owes me" in (await bob("sheet")).table
    listed = await bob.click(await bob("play"), "Notes")
    assert "Robert: Owes me" in listed.secret
    assert (await bob.pick(listed, "Owes me")).labels == ["All notes"]
    await gm.click(await gm.pick(await gm("note"), "Owes me"), "Stop sharing")
    assert "Owes me" not in (await bob("sheet")).table


async def test_a_note_is_edited_and_deleted_and_an_old_button_refuses(saloon, gm):
    first = await gm("note", text="Honest", about="bank")
    assert "Ann Banks" not in first.secret
    form = await gm.click(await gm.pick(await gm("note"), "Honest"), "Edit…")
    assert [box["component"]["value"] for box in form.result.modal["components"]] == ["Honest", "bank"]
    edited = await gm.fill(form, "Robbed it\n\n# herself", "Ann")
    assert "Ann Banks\nRobbed it\n# herself" in edited.secret
    assert "has been changed since" in (await gm.click(first, "Share with the table")).refusal
    asked = await gm.click(edited, "Delete")
    assert "Robbed it" in (await gm("note")).secret
    assert "Nothing is written" in (await gm.click(asked, "Delete")).secret
    assert "no longer there" in (await gm.click(first, "Edit…")).refusal


async def test_a_search_ignores_case_and_accents_and_turns_its_pages(saloon):
    gm = saloon.gm
    for number in range(9):
        await gm("note", text=f"Clé {number} opens at 9:30", about="Arizona")
    await gm("note", text="100% sure")
    found = await gm("note", about="9:30 CLE")
    assert "Arizona Territory: Clé 8" in found.secret and "Clé 0" not in found.secret
    assert re.findall(r"Clé \d|sure", (await gm.click(found, "More")).secret) == ["Clé 0"]
    assert "Clé" not in (await gm("note", about="%")).secret
    assert (await gm.suggestions("note", "about"))[0] == "Arizona Territory"


async def test_past_a_limit_the_text_is_handed_back(saloon, monkeypatch):
    gm = saloon.gm
    assert (await gm("note", text="_" * 1999 + "!")).secret.count("_") == 1999
    too_long = (await gm("note", text="x" * 2000 + "!")).refusal
    assert "can have 2,000 characters" in too_long and "x" * 2000 + "!" in too_long
    monkeypatch.setattr(limits, "NOTES_A_WRITER", 1)
    full = (await gm("note", text="One more")).refusal
    assert "can keep 1 notes" in full and "One more" in full
    assert "Saved" in (await saloon.ann("note", text="Mine")).secret


async def test_notes_turn_up_on_arrival_and_for_whoever_comes(saloon, gm):
    await gm("note", text="The judge is bought", about="waco")
    await saloon.ann("note", text="My aunt lives here", about="Texas")
    await gm("gm travel", place="Texas", town="Waco")
    assert all(words in gm.last_dm for words in ("D100", "judge is bought", "My aunt"))
    await gm("gm travel", place="Texas", town="Austin")
    assert "My aunt" in gm.last_dm and "judge" not in gm.last_dm and "recognized" not in gm.last_dm
    saloon.die.script(1)
    await gm("adventure prepare")
    hunter = (await gm.suggestions("npc show", "character"))[0]
    await gm("note", text="Afraid of dogs", about=hunter)
    assert f"{hunter}: Afraid of dogs" in (await gm("gm secrets")).secret
    await gm("adventure start")
    await gm("adventure end")
    as_it_ended = (await gm("gm secrets")).secret
    await gm("note", text="Has bought a dog", about=hunter)
    assert (await gm("gm secrets")).secret == as_it_ended


async def test_notes_travel_with_a_campaign_and_go_with_their_writer(saloon, gm):
    ann = saloon.ann
    await gm("adventure start")
    await ann("note", text="Snores", about="Bob", share=True)
    await ann("note", text="I did it")
    await gm("note", text="She did not")
    far_gm, far_bob = saloon.elsewhere(gm, saloon.bob)
    await far_gm("campaign import", file=("c.json", await downloaded(gm, "campaign export")))
    assert "I did it" in (await far_gm("note", about="did")).secret
    assert "Snores" in (await far_bob("sheet")).table and "did" not in (await far_bob("note")).secret

    privacy = await ann("privacy")
    mine = json.loads(saloon.file((await ann.click(privacy, privacy.labels[0])).attachment))
    assert sorted(note["text"] for note in mine["notes"]) == ["I did it", "I did it", "Snores", "Snores"]
    await ann.fill(await ann.click(privacy, privacy.labels[1]), "delete")
    left = (await gm("note")).secret
    assert "She did not" in left and "I did it" not in left and "Snores" not in left


async def test_a_sheet_shows_the_latest_three_and_counts_only_what_the_table_may_read(saloon, gm):
    await gm("note", text="A secret", about="Ann")
    for number in range(1, 6):
        await gm("note", text=f"Rumour {number}", about="Ann", share=True)
    sheet = (await saloon.ann("sheet")).table
    assert "Rumour 3" in sheet and "Rumour 2" not in sheet and "…and 2 more." in sheet
