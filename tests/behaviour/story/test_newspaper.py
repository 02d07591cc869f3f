"""The front page with which an adventure ends."""

import pytest

from tests.support.dice import OUTLAW_FOR_ARSON
from tests.support.files import downloaded, imported
from tests.support.gunfight import HEAD_FOR_26, Gunfight
from tests.support.saloon import open_saloon


@pytest.fixture
async def gm(saloon):
    """An adventure has begun. Ann is wanted for $200, and Bob is honest."""
    await saloon.ann.make("Ann")
    await saloon.bob.make("Bob")
    saloon.die.script(*OUTLAW_FOR_ARSON)
    await saloon.ann("roll outlaw", character="Ann")
    await saloon.gm("adventure start", title="Cold Trail")
    return saloon.gm


def picture(seen):
    (page,) = [file for message in seen.messages for file in message.attachments if file.filename.endswith(".jpg")]
    return page


async def latest_issue(person):
    return await person.click(await person("campaign info"), "Newspaper")


async def test_the_jail_break_leads_and_the_capture_outlasts_any_trivia(saloon, gm):
    await gm.click(await gm("gm capture", character="Ann", by="Bob"), "Escape")
    await gm("gm travel", place="Kansas", town="Abilene")
    for _ in range(16):
        await saloon.bob("gear buy", item="Matches")
    await saloon.bob("note", text="The sheriff limps.", share=True)
    ended = await gm("adventure end")
    assert ended.table.splitlines()[1:5] == [
        "Adventure 1: Cold Trail has ended",
        "Ann breaks jail!",
        "• Ann has escaped from jail, and left no address.",
        "• The law has laid hands on Ann. The reward of $200 goes to Bob.",
    ]
    for fact in ("Abilene Clarion", "“Ann breaks jail!”", "laid hands on Ann", "Rewards offered: Ann $", "limps"):
        assert fact in picture(ended).description


async def test_a_capture_after_the_escape_leads_and_takes_the_reward_off_the_page(gm):
    await gm.click(await gm("gm capture", character="Ann"), "Escape")
    await gm("gm capture", character="Ann")
    page = picture(await gm("adventure end")).description
    assert "“Ann captured!”" in page and "escaped" in page and "Rewards offered" not in page


async def test_murder_is_never_the_crime_that_is_cut(gm):
    await gm("gm wanted", character="Bob", motives="Arson, Burglary, Desertion, Murder", places="Texas", hunters=1)
    assert "about murder, arson and burglary." in (await gm("adventure end")).table


async def test_what_was_undone_or_taken_back_leaves_a_quiet_page(gm):
    await gm("gm capture", character="Ann", by="Bob")
    await gm.undo(character="Ann")
    await gm("gm kill", character="Bob")
    await gm("gm kill", character="Bob", revive=True)
    begun = await gm("adventure start", title="Next")
    assert "Previously, in Adventure 1: Cold Trail\nNot a shot fired" in begun.table
    assert "Bob" not in picture(begun).description and "Ann $200" in picture(begun).description


@pytest.mark.parametrize(
    ("ends", "told"),
    [(True, "Gunfight leaves one dead\n• A quarrel came to a fight. Slick was killed."), (False, "Slick is dead")],
)
async def test_a_death_in_a_gunfight_is_told_once_whether_or_not_the_fight_has_ended(saloon, ends, told):
    fight = await Gunfight.begun(saloon)
    await fight.gm("adventure start")
    await fight.shoots(fight.ann, "Slick", *HEAD_FOR_26)
    await fight.gm("gm kill", character="Slick")
    if ends:
        await fight.end()
    table = (await fight.gm("adventure end")).table
    assert told in table and table.count("death") + table.count("killed") == 1


async def test_a_fight_with_no_attack_is_not_called_a_gunfight(saloon):
    fight = await Gunfight.begun(saloon)
    await fight.gm("adventure start")
    await fight.place("Slick", state="Surrendered")
    await fight.end()
    assert "Weapons were drawn, but not used. Slick had to give in." in (await fight.gm("adventure end")).table


async def test_later_play_does_not_change_an_issue(saloon, gm):
    await gm("gm capture", character="Ann", by="Bob")
    note = await saloon.bob("note", text="The sheriff limps.", about="Ann", share=True)
    printed = saloon.file(picture(await gm("adventure end")))
    await gm.undo(character="Ann")
    await gm("adventure start")
    await saloon.ann("character rename", name="Belle")
    await gm("gm travel", place="Kansas", town="Abilene")
    await saloon.bob.fill(await saloon.bob.click(note, "Edit…"), "He does not.", "")
    await gm("adventure end")
    second = await latest_issue(saloon.bob)
    assert "Adventure 2" in second.secret and "Reword the headline" not in second.labels
    assert saloon.file(picture(await saloon.bob.pick(second, "Cold Trail"))) == printed


async def test_a_writer_who_is_forgotten_is_gone_from_the_paper(saloon, gm):
    await saloon.bob("note", text="The sheriff limps.", share=True)
    assert "limps" in picture(await gm("adventure end")).description
    await saloon.bob.fill(await saloon.bob.click(await saloon.bob("privacy"), "Delete my data…"), "delete")
    assert "limps" not in picture(await latest_issue(gm)).description
    assert "limps" not in (await downloaded(gm, "campaign export")).decode()


async def test_a_gm_rewords_the_headline_and_it_travels_in_an_export(saloon, gm):
    await saloon.bob("note", text="The sheriff limps.", share=True)
    ended = await gm("adventure end")
    reprint = await gm.fill(await gm.click(ended, "Reword the headline"), "  Mayor: **bites** @everyone ")
    assert "late edition" in reprint.table and "“Mayor: **bites** @everyone”" in picture(reprint).description
    exported = (await gm("campaign export")).attachment
    (far,) = saloon.elsewhere(gm)
    await far("campaign import", file=(exported.filename, saloon.file(exported)))
    assert saloon.file(picture(await latest_issue(far))) == saloon.file(picture(reprint))

    restored = await gm.fill(await gm.click(ended, "Reword the headline"), "")
    assert saloon.file(picture(restored)) == saloon.file(picture(ended))
    assert "stays as it was" in (await gm.fill(await gm.click(ended, "Reword the headline"), "")).secret


async def test_nobody_reads_a_running_adventure_and_only_a_gm_rewords(saloon, gm):
    begun = await gm("adventure start", title="Next")
    campaign = begun.public[0].components[0].children[1].custom_id.split(":")[2]
    assert "Only a GM" in (await saloon.bob.use(begun.public[0], f"headline::{campaign}:1:Mine")).refusal
    for custom_id in (f"newspaper::{campaign}:2", f"headline::{campaign}:2:Soon"):
        assert "when an adventure ends" in (await gm.use(begun.public[0], custom_id)).refusal


async def test_a_secret_changes_no_byte(new_database, template):
    async def paper(*, secrets):
        async with open_saloon(await new_database(template)) as saloon:
            gm, bob = saloon.gm, saloon.bob
            await gm("campaign create", name="Dust")
            await bob.make("Bob")
            await gm("adventure start")
            await gm("gm wanted", character="Bob", motives="arson", places="Utah", reward=100)
            await bob("note", text="The sheriff limps.", share=True)
            if secrets:
                await gm("npc create", name="Shade")
                await gm("gm wanted", character="Shade", motives="murder", places="Utah", reward=900)
                await gm("npc create", name="Ghost")
                await gm("gm kill", character="Ghost")
                await gm("note", text="The sheriff is Shade.")
                await bob("note", text="I did it.")
                await bob("gear add", item="Derringer")
                await bob("gear move", item="Derringer")
                saloon.die.script(1)
                await bob("roll check", name="observe", to="gm")
            ended = await gm("adventure end")
            return ended.table, picture(ended).description, saloon.file(picture(ended))

    assert await paper(secrets=True) == await paper(secrets=False)


async def test_the_numbers_make_every_print_plain(saloon, gm):
    async def prints():
        sheets = [await saloon.ann("sheet", format="image", side=side) for side in ("front", "back")]
        others = (await saloon.ann("poster"), await latest_issue(gm))
        return [seen.attachment for seen in (*sheets, *others)]

    await gm("adventure end")
    frontier = [saloon.file(file) for file in await prints()]
    await imported(gm, "numbers", '[printing]\nlook = "plain"')
    plain = await prints()
    assert not set(frontier) & {saloon.file(file) for file in plain}
    assert "no photograph" in plain[2].description and "The Daily News" in plain[3].description
