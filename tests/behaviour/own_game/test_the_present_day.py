import re
from pathlib import Path

import pytest

from tests.support.files import downloaded, imported
from tests.support.gunfight import Gunfight, stored
from tests.support.packs import applied, pack_of, previewed
from tests.support.saloon import Person, controls_of, text_of

RELEASED = Path(__file__).parents[2] / "releases" / "0.2.0"
OF_1873 = re.compile(
    r"1873|rode in|sheriff|saloon|horse|mule|stagecoach|territory|frontier|gallows|western|gunslinger|lawm[ae]n"
    r"|cowboy|\bmap\b|dead or alive|/character create|make a character…",
    re.IGNORECASE,
)


@pytest.fixture
async def today(saloon):
    """The GM and two players, in a modern campaign."""
    channel = saloon.new_channel("today")
    people = [person.at(channel) for person in (saloon.gm, saloon.ann, saloon.bob)]
    await people[0]("campaign create", name="Night Shift", setting="modern")
    return people


@pytest.fixture
def shown(monkeypatch):
    """Every text and label that a command or a click brings up."""
    texts, watch = [], Person._watch

    async def noting(person, act):
        seen = await watch(person, act)
        texts.extend((seen.text, *seen.labels))
        return seen

    monkeypatch.setattr(Person, "_watch", noting)
    return texts


async def lived(person, name, *terms):
    """With every die a 5, so that each term is survived."""
    die = person.saloon.die
    die.script(*[5] * 12)
    panel = await person("lifepath start", name=name)
    for term, dice in terms:
        die.script(*[5] * dice)
        panel = await person.click(panel, term)
    return await person.finish()


def best_move(panel):
    return next(control["label"] for control in controls_of(panel.private[0]) if "label" in control)


def programmer(person):
    return lived(person, "Sam", ("Urban", 6), ("School", 8), ("Programmer", 8))


async def test_from_a_first_life_to_the_end_of_an_adventure(saloon, shown, today):
    gm, ann, bob = today
    finished = (await programmer(ann)).secret
    assert "Kit: Laptop, Drone, Bicycle, Smartphone." in finished and "Savings: $3,500" in finished
    await lived(bob, "Kim", ("Rural", 6), ("School", 8), ("Army", 10))
    await gm("adventure prepare")
    await gm("adventure start")
    await gm("gm travel", place="Arizona", town="Phoenix")

    saloon.die.script(4, 3)
    assert "Computers +1" in (await ann("roll check", name="computers")).table
    assert "for $500" in (await ann("gear buy", item="Kevlar vest")).text
    await ann("gear add", item="Glock 17")
    assert (await stored(saloon, "Sam")).sheet.cents == 300_000
    assert "Glock 17 2D6+1" in (await ann("sheet")).table
    await ann("play")

    await gm("shootout start", foes="2 guards")
    fight = Gunfight(saloon, gm.channel)
    for _ in range(60):
        if not fight.boards or "still stands against" in fight.text:
            break
        panel = await fight.panel(gm)
        await gm.click(panel, "Fire" if "Fire" in panel.labels else best_move(panel))
    else:
        pytest.fail("the fight never ended")
    assert "Pistol" in "\n".join(shown)
    await gm("shootout end")
    assert "Daily News" in (await gm("adventure end")).public[0].attachments[0].description

    await ann("character history")
    await gm("campaign info")
    await gm.click(await gm("bounties"), "GM: pin up an outlaw")
    await ann("roll outlaw", character="Sam")
    await gm("gm capture", character="Sam")
    await gm("gm party")
    for person in today:
        await person("help")
    everything = [*shown, *map(text_of, gm.channel.history()), *map(text_of, gm.dms)]
    assert [text for text in everything if OF_1873.search(text)] == []


async def test_there_is_no_map_and_no_western_character(today):
    gm, ann, _ = today
    assert "takes only lifepath" in (await ann("character create", name="Ed")).refusal
    await programmer(ann)
    for options in ({}, {"character": "Sam"}):
        assert "has no map" in (await ann("map", **options)).refusal
    assert "Pistol" in (await gm("npc create")).secret


async def test_the_kit_and_the_money_come_once_and_no_undo_takes_them(saloon, today):
    _, ann, _ = today
    await programmer(ann)
    await ann("character finish")
    await ann.undo()
    sheet = (await stored(saloon, "Sam")).sheet
    assert ([item.count for item in sheet.gear], sheet.cents) == ([1] * 4, 350_000)


async def test_hunters_have_lived_a_life_and_are_briefed_by_their_levels(saloon, today):
    gm, ann, _ = today
    await programmer(ann)
    await gm("gm wanted", character="Sam", motives="Hacking", places="Ohio", hunters=1)
    hunters = (await gm("gm hunters")).secret
    assert re.search(r"Fire \d", hunters) and "Shooting" not in hunters


async def test_a_gm_edits_the_setting_and_resets_to_it(today):
    gm, ann, _ = today
    numbers = (await downloaded(gm, "table export", name="numbers")).decode()
    await imported(gm, "numbers", numbers.replace("price = 550", "price = 9"))
    assert await ann.suggestions("gear buy", "item", "pistol") == ["Pistol · $9.00"]
    await gm.click(await gm("table reset", name="numbers"), "Reset")
    assert await ann.suggestions("gear buy", "item", "pistol") == ["Pistol · $550.00"]

    book = await pack_of(gm)
    assert "Nothing would change" in (await previewed(gm, book)).secret
    book.set("Programmer", "2", "Result", "Chess")
    await applied(gm, book)
    assert "Chess" in (await gm("table show", name="Programmer")).text
    await gm.click(await gm("table reset", name="Programmer"), "Reset")
    assert "Burglary" in (await gm("table show", name="Programmer")).text


async def test_the_setting_travels_in_an_export(saloon, today):
    file = await downloaded(today[0], "campaign export")
    far_gm, far_ann = saloon.elsewhere(saloon.gm, saloon.ann)
    await far_gm("campaign import", file=("campaign.json", file))
    assert "Laptop" in (await programmer(far_ann)).secret


async def test_a_pack_of_0_2_0_leaves_the_professions_their_kits(saloon):
    await applied(saloon.gm, (RELEASED / "pack.xlsx").read_bytes())
    assert "Medical bag" in (await lived(saloon.ann, "Doc", ("Urban", 6), ("School", 8), ("Doctor", 10))).secret


async def test_a_western_campaign_can_have_its_own_term_of_a_modern_name(saloon):
    await imported(saloon.gm, "Lawyer", "1-3 Law\n4-6 Oratory", kind="professional")
    finished = await lived(saloon.ann, "Abe", ("Urban", 6), ("School", 8), ("Lawyer", 6))
    assert "Savings: $30" in finished.secret and "Kit" not in finished.secret
