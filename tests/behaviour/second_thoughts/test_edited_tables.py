"""Export a table, edit one cell, import it and roll: the roll follows the edit."""

import pytest

from rules.campaign import default_rules
from rules.lifepath.terms import all_terms
from tests.support.dice import CRIMINAL_FOR_MURDER, OUTLAW_FOR_ARSON
from tests.support.files import downloaded, edit_cell, exported_rows, import_rows, imported, sheet_of

EARLIER = {"background": "", "learning": "rural, ", "professional": "rural, school, "}
# By term: a life that takes it, and the dice before the sixes. A fallback needs a failed enrolment.
TERMS = {term: (EARLIER[stage] + term, ()) for term, stage in all_terms(default_rules()).items()} | {
    "self-teaching": ("rural, university", (*(3, 4) * 9, 1, 1)),
    "drifting": ("rural, school, doctor", (*(3, 4) * 13, 1, 1)),
}
# Each rolls the first row of the table that it is used for.
EASTERNER = (1, 1, 1, 1, 1, 1, 1, 88)
WESTERNER = (1, 1, 2, 1, 1, 1, 1, 88)


async def stranger(saloon, *faces):
    saloon.die.script(*faces)
    return (await saloon.ann("roll outlaw")).table


async def reaction(saloon):
    await saloon.ann.make("Ann")
    saloon.die.script(1, 1)
    return (await saloon.ann("roll reaction")).table


async def visit(saloon):
    await saloon.ann.make_hunter("Ann")
    saloon.die.script(*[1] * 6)
    await saloon.gm("adventure prepare")
    return saloon.gm.last_dm


async def standing(saloon, label):
    panel = await saloon.ann.make("Ann", finish=False)
    saloon.die.script(1)
    return (await saloon.ann.click(panel, label)).secret


async def witness(saloon):
    await saloon.ann.make("Ann")
    await saloon.gm("gm wanted", character="Ann", motives="Arson", places="Texas", hunters=1)
    saloon.die.script(*[1] * 5)
    return (await saloon.gm("gm recognize", character="Ann", place="Texas")).secret


async def banker(saloon):
    saloon.die.script(*[1] * 100)
    return (await saloon.gm("npc create", name="Hugh", role="banker")).secret


async def lead(saloon):
    await saloon.ann.make("Ann")
    await saloon.gm("gm wanted", character="Ann", motives="Arson", places="Texas", hunters=0)
    saloon.die.script(100, 1)
    await saloon.gm("adventure prepare")
    return saloon.gm.last_dm


# By table: what its first result becomes, how the game rolls it, and what then shows.
EDITS = {
    "categories": ("Dangerous criminal", lambda saloon: stranger(saloon, 1), "Dangerous criminal"),
    "number of places": ("2", lambda saloon: stranger(saloon, 1, 1, 2, 85, 2, 45), "Kansas"),
    "eastern places": ("Quebec", lambda saloon: stranger(saloon, *EASTERNER), "Quebec"),
    "western places": ("Sonora", lambda saloon: stranger(saloon, *WESTERNER), "Sonora"),
    # An outlaw is never wanted for murder, which this row was.
    "motives": ("Bigamy", lambda saloon: stranger(saloon, *OUTLAW_FOR_ARSON[:-1], 1), "Bigamy"),
    "reactions": ("Spits", reaction, "Spits"),
    "first names": ("Zebulon", visit, "Zebulon"),
    "surnames": ("Zebulon", visit, "Zebulon"),
    "looks": ("Wears two hats", visit, "Wears two hats"),
    "old acquaintances": ("Wants his hat back", visit, "Wants his hat back"),
    "briefing leads": ("{outlaw} gets a parcel", lead, "Ann gets a parcel"),
    "townsfolk roles": ("Beekeeper", witness, "Beekeeper"),
    "townsfolk looks": ("Wears two hats", banker, "Wears two hats"),
    "witness intentions": ("Faints", witness, "Faints"),
    "standing with the army": (
        "Shod mules (Combat +5)",
        lambda saloon: standing(saloon, "Army standing"),
        "Shod mules",
    ),
    "standing with the nations": ("Sold salt", lambda saloon: standing(saloon, "Nations standing"), "Sold salt"),
}


def test_every_table_is_covered():
    assert {*EDITS, *TERMS} == {*default_rules().tables}


@pytest.mark.parametrize("table", EDITS)
async def test_an_edited_result_is_what_is_rolled(saloon, table):
    result, roll, shown = EDITS[table]
    rows = await exported_rows(saloon.gm, table)
    rows[0]["Result"] = result
    await import_rows(saloon.gm, table, rows)
    assert shown.lower() in (await roll(saloon)).lower()


@pytest.mark.parametrize("term", TERMS)
async def test_an_edited_term_is_what_is_lived(saloon, term):
    rows = await exported_rows(saloon.gm, term)
    rows[-1]["Result"] = "Juggling"
    await import_rows(saloon.gm, term, rows)
    life, faces = TERMS[term]
    saloon.die.script(*faces, *[6] * 60)
    await saloon.ann("lifepath quick", name="Ada", terms=life)
    assert "juggling" in (await sheet_of(saloon.ann, "Ada"))["skills"]


@pytest.mark.parametrize(
    ("old", "new", "faces", "skills", "raised"),
    [
        ("Agility +1", "Cooking", (4, 4), {"cooking": 2}, {}),
        ("Agility +1", "Resolve +1", (4, 4), {}, {"resolve": 9}),
        ("Fire", "Agility +1", (1, 1), {}, {"agility": 9}),
    ],
)
async def test_an_attribute_edited_in_or_out_of_a_term(saloon, old, new, faces, skills, raised):
    await edit_cell(saloon.gm, "rural", "Result", old, new)
    saloon.die.script(*(3, 4) * 6, *faces, *faces, 6, 6)
    await saloon.ann("lifepath quick", name="Ada", terms="rural")
    sheet = await sheet_of(saloon.ann, "Ada")
    assert sheet["skills"] == skills and {key: n for key, n in sheet["attributes"].items() if n != 7} == raised


async def test_the_roles_of_an_older_export_do_not_overrule_plain_words(saloon):
    rows = "From,To,Result,Role\n1,60,Dangerous criminal,outlaw\n61,100,Dangerous criminal,criminal\n"
    await imported(saloon.gm, "categories", rows)
    assert "dangerous criminal" in (await stranger(saloon, 55)).lower()
    await imported(saloon.gm, "rural", "Roll,Result,Role\n1,Cooking,agility\n2,Riding,none\n")
    saloon.die.script(*(3, 4) * 6, 1, 1, 6, 6)
    await saloon.bob("lifepath quick", name="Ada", terms="rural")
    assert (await sheet_of(saloon.bob, "Ada"))["skills"] == {"cooking": 2}


async def test_a_role_holds_until_its_words_are_edited(saloon):
    gm = saloon.gm
    await imported(gm, "motives", "Roll,Result,Role\n1,Bushwhacking,murder\n2,Arson,\n")
    assert "murder: 1 Bushwhacking" in await import_rows(gm, "motives", await exported_rows(gm, "motives"))
    assert "murder: no row" in await edit_cell(gm, "motives", "Result", "Bushwhacking", "Loitering")
    assert "Loitering" in await stranger(saloon, *OUTLAW_FOR_ARSON[:-1], 1)


async def test_an_edited_role_is_followed(saloon):
    rows = await exported_rows(saloon.gm, "motives")
    next(row for row in rows if row["Result"] == "Arson")["Role"] = "murder"
    preview = await import_rows(saloon.gm, "motives", rows)
    assert "87–91 Arson" in preview.partition("Taken for murder")[2] and "1 line would come in" in preview
    assert "Nothing would change" in await import_rows(saloon.gm, "motives", await exported_rows(saloon.gm, "motives"))
    shown = await stranger(saloon, *OUTLAW_FOR_ARSON, 48)
    assert "Desertion" in shown and "Arson" not in shown


async def test_an_edited_random_table_is_what_is_rolled(saloon):
    await imported(saloon.gm, "Ambush", "1 Rocks\n2 Rifles or snakes")
    await edit_cell(saloon.gm, "Ambush", "Result", "Rocks", "Mud")
    for face, result in ((1, "Mud"), (2, "Rifles or snakes")):
        saloon.die.script(face)
        assert result in (await saloon.ann("roll table", name="Ambush")).table


async def test_an_edited_skill_or_number_is_what_is_rolled(saloon):
    gm, ann = saloon.gm, saloon.ann
    rows = await exported_rows(gm, "skills")
    next(row for row in rows if row["Skill"] == "Observe")["Base"] = "61"
    await import_rows(gm, "skills", rows)
    numbers = await downloaded(gm, "table export", name="numbers")
    await imported(gm, "numbers", numbers.replace(b"1D10 x $50", b"1D10 x $70"))
    assert "$280" in await stranger(saloon, *OUTLAW_FOR_ARSON)
    await ann.make("Ann")
    assert "61%" in (await ann("odds", check="observe")).secret


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("Bank, stagecoach or train robbery", ["Bank robbery", "Stagecoach robbery", "Train robbery"]),
        ("Horse or cattle theft", ["Horse theft", "Cattle theft"]),
        ("Vol de chevaux ou de bétail", ["Vol de chevaux", "Vol de bétail"]),
    ],
)
async def test_alternatives_as_the_book_writes_them(saloon, written, meant):
    await edit_cell(saloon.gm, "motives", "Result", "Arson", written)
    for face, motive in enumerate(meant, 1):
        shown = await stranger(saloon, *CRIMINAL_FOR_MURDER[:-1], 88, face)
        assert [one for one in meant if one in shown] == [motive]


async def test_an_outlaw_steals_cattle_on_the_books_line_too(saloon):
    await edit_cell(saloon.gm, "motives", "Result", "Arson", "Horse or cattle theft")
    shown = await stranger(saloon, *OUTLAW_FOR_ARSON, 1)
    assert "Cattle theft" in shown and "Horse" not in shown


async def test_a_renamed_skill_keeps_its_outlaw_bonus(saloon):
    gm, ann = saloon.gm, saloon.ann
    assert "Sneaking takes the place of Stealth" in await edit_cell(gm, "skills", "Skill", "Stealth", "Sneaking")
    await edit_cell(gm, "skills", "Skill", "Sneaking", "Discrétion")
    await ann.make("Ann")
    saloon.die.script(*OUTLAW_FOR_ARSON)
    await ann("roll outlaw", character="Ann")
    assert "20%" in (await ann("odds", check="discretion")).secret


async def test_a_list_that_drops_a_skill_with_a_bonus_is_warned_of(saloon):
    preview = await imported(saloon.gm, "skills", "Skill,Category,Base\nSneaking,Adventure,15\n")
    assert "Stealth" in preview.partition("bonuses to skills that are not in it")[2]


@pytest.mark.parametrize(
    ("name", "first", "second", "mark"),
    [
        ("Ambush", "1 Rocks\n2 Rifles", "1 Rocks\n2 Snakes", b"Snakes"),
        ("Skills", "Skill,Category,Base\nPoker,Combat,5", "Skill,Category,Base\nFaro,Combat,5", b"Faro"),
        ("Numbers", "[pursuit]\nreplacement = 2", "[pursuit]\nreplacement = 33", b"= 33"),
    ],
)
async def test_an_old_reset_button_spares_a_newer_import(saloon, name, first, second, mark):
    gm = saloon.gm
    await imported(gm, name, first)
    old = await gm("table reset", name=name)
    await imported(gm, name, second)
    again = await gm.click(old, "Reset")
    assert "changed since" in again.secret and mark in await downloaded(gm, "table export", name=name, format="csv")
    assert "is reset" in (await gm.click(again, "Reset")).secret


async def test_an_own_term_is_reset_after_the_numbers_were_imported(saloon):
    gm = saloon.gm
    await imported(gm, "Pony Express", "1 Riding\n2 Stamina +1", kind="professional")
    numbers = await downloaded(gm, "table export", name="numbers")
    assert b"pony express" in numbers
    await imported(gm, "numbers", numbers.replace(b"1D10 x $50", b"1D10 x $70"))
    assert "is reset" in (await gm.click(await gm("table reset", name="Pony Express"), "Reset")).secret
    assert "Pony Express" not in (await gm("table list")).secret
    assert "$280" in await stranger(saloon, *OUTLAW_FOR_ARSON)
    assert "Nothing would change" in await imported(gm, "numbers", await downloaded(gm, "table export", name="numbers"))
