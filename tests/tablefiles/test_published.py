"""The shapes in which GMs publish their tables."""

import json

import pytest

from tests.tablefiles.fixtures import notes_of, read, refusal, results_of, xlsx

LOOKS = "1 Lanky; 2 Stout; 3 Gaunt; 4 Stooped; 5 Wiry; 6 Towering"
WOUNDS = "11-26 Grazed; 31-46 Winded; 51-63 Broken rib; 64-66 Gut shot"
TALK = "1-3 The mine is spent; 4 The railroad is coming"
WIDOW = "The widow at the last ranch before the pass offers supper, and a dry barn. " * 26 + "She rides at dawn."
WEATHER = ["Roll 1d6, rain (1-4) or hail (5-6).", "10,000 locusts darken the sky.", "2d6 steers stray, bellowing."]
WEATHER += ["The creek has run dry.", "A bell rings far off."]
SALOON = ["The piano player stops", "1,200 dollars go missing", "2d6 miners start a brawl, loudly"]
SALOON += ["The lamp goes out, then flares", "Someone calls for the doctor"]


def foundry(*results, formula="1d4"):
    rows = [result | {"range": rolls, "weight": 1} for rolls, result in results]
    return json.dumps({"name": "Saloon talk", "formula": formula, "results": rows})


def numbered(results):
    return "; ".join(f"{roll} {result}" for roll, result in enumerate(results, 1))


SHAPES = {
    "a name and an effect": (
        "| d2 | Item | Effect |\n|---|---|---|\n| 1 | Tonic | Heals one wound |\n| 2 | Snuff | Keeps you awake |",
        "1d2",
        "1 Item: Tonic · Effect: Heals one wound; 2 Item: Snuff · Effect: Keeps you awake",
    ),
    "columns with no headings": ("1,Tonic,Heals\n2,Snuff,Wakes", "1d2", "1 Tonic · Heals; 2 Snuff · Wakes"),
    "a die in a column's heading": ("d2,Foe,Harm (d6)\n1,A,3\n2,B,4", "1d2", "1 Foe: A · Harm: 3; 2 Foe: B · Harm: 4"),
    "a remark on one row": ("d2,Event,Notes\n1,Rain,\n2,Hail,Rare", "1d2", "1 Rain; 2 Hail · Notes: Rare"),
    "people with roles": ("d2,Name,Role\n1,Ada,Cook\n2,Bo,Boss", "1d2", "1 Ada · Role: Cook; 2 Bo · Role: Boss"),
    "roles for the rules": ("d2,Motive,Role\n1,Ambush,murder (Ambush)\n2,Arson,", "1d2", "1 Ambush; 2 Arson"),
    "no full column": (
        "Roll,cents,dollars\n1,5d6,\n2,3d6,\n3,,1d6\n4,,2d6",
        "1d4",
        "1 cents: 5d6; 2 cents: 3d6; 3 dollars: 1d6; 4 dollars: 2d6",
    ),
    "two halves": (
        "| | | | |\n|---|---|---|---|\n"
        "| 1 | Lanky | 4 | Stooped |\n| 2 | Stout | 5 | Wiry |\n| 3 | Gaunt | 6 | Towering |",
        "1d6",
        LOOKS,
    ),
    "thirds with headings": (
        "d6,Build,d6,Build,d6,Build\n1,Lanky,3,Gaunt,5,Wiry\n2,Stout,4,Stooped,6,Towering",
        "1d6",
        LOOKS,
    ),
    "quarters, read across": ("1,Lanky,2,Stout,3,Gaunt,4,Stooped\n5,Wiry,6,Towering,,,,", "1d6", LOOKS),
    "uneven halves with a gap between": (
        xlsx([["Looks"], ["Roll", "Build", "", "Roll", "Build"], [1, "A", "", "4-6", "C"], ["2-3", "B"]]),
        "1d6",
        "1 A; 2-3 B; 4-6 C",
    ),
    "halves with ranges on the right": ("1,A,4,D\n2,B,5-6,E\n3,C,7-8,F", "1d8", "1 A; 2 B; 3 C; 4 D; 5-6 E; 7-8 F"),
    "halves of two columns": (
        "d4,Item,Cost,d4,Item,Cost\n1,A,5,3,C,9\n2,B,7,4,D,2",
        "1d4",
        "1 Item: A · Cost: 5; 2 Item: B · Cost: 7; 3 Item: C · Cost: 9; 4 Item: D · Cost: 2",
    ),
    "pasted halves": ("d6 Build d6 Build\n1 Lanky 4 Stooped\n2 Stout 5 Wiry\n3 Gaunt 6 Towering", "1d6", LOOKS),
    "pasted thirds": ("1 Lanky 3 Gaunt 5 Wiry\n2 Stout 4 Stooped 6 Towering", "1d6", LOOKS),
    "numbered cells": ("|1. Lanky|4. Stooped|\n|2. Stout|5. Wiry|\n|3. Gaunt|6. Towering|", "1d6", LOOKS),
    "numbers that only seem to carry on": ("1 Gain 3 gold\n2 Gain 4 gold", "1d2", "1 Gain 3 gold; 2 Gain 4 gold"),
    "a column that only seems to": (
        "Roll,Foe,Level,Lair\n1,A,3,X\n2,B,4,Y",
        "1d2",
        "1 Foe: A · Level: 3 · Lair: X; 2 Foe: B · Level: 4 · Lair: Y",
    ),
    "the rolls printed twice": (
        "d2,Name,d2,Town\n1,Ada,1,Reno\n2,Bo,2,Waco",
        "1d2",
        "1 Name: Ada · Town: Reno; 2 Name: Bo · Town: Waco",
    ),
    "tens and units": ("d66;Wound\n11-26;Grazed\n31-46;Winded\n51-63;Broken rib\n64-66;Gut shot", "d66", WOUNDS),
    "tens and units, unnamed": (WOUNDS.replace("; ", "\n"), "d66", WOUNDS),
    "tens and units under 2d6": ("2d6 Wound\n" + WOUNDS.replace("; ", "\n"), "d66", WOUNDS),
    "tens and units in halves": ("11-26,Grazed,51-63,Broken rib\n31-46,Winded,64-66,Gut shot", "d66", WOUNDS),
    "a square of 36": (
        "d66,1,2,3,4,5,6\n" + "\n".join(f"{tens}," + ",".join(f"r{tens}c{c}" for c in "123456") for tens in "123456"),
        "d66",
        "; ".join(f"{tens}{units} r{tens}c{units}" for tens in "123456" for units in "123456"),
    ),
    "rolls along the top": ("2d6 | 2-6 | 7 | 8-12\nLuck | Bad | Fair | Good", "2d6", "2-6 Bad; 7 Fair; 8-12 Good"),
    "rolls with bullets": ("Roll d6:\n- **1:** Riders\n- **2-6:** Nothing", "1d6", "1 Riders; 2-6 Nothing"),
    "a dash after each roll": ("1- Dazed\n2- Prone\n3- 4 rounds lost", "1d3", "1 Dazed; 2 Prone; 3 4 rounds lost"),
    "bulleted rolls above their results": (
        "- 1-5\nSlips and\nfalls.\n- 6\nDrops it.",
        "1d6",
        "1-5 Slips and falls.; 6 Drops it.",
    ),
    "three digits": ("d666,X\n111-366,A\n411-666,B", "d666", "111-366 A; 411-666 B"),
    "one die of 66 sides": ("d66,X\n1-30,A\n31-66,B", "1d66", "1-30 A; 31-66 B"),
    "a long result": (f"d2 Event\n1 A quiet night.\n2 {WIDOW}", "1d2", f"1 A quiet night.; 2 {WIDOW}"),
    "a weapon's range": (
        "ref;name;damage;range\n1;Snarl;;\n2;Claw swipe;1;0\n3;Pounce;2;1\n4;Bite;2;0",
        "1d4",
        "1 Snarl; 2 Claw swipe · damage: 1 · range: 0; 3 Pounce · damage: 2 · range: 1; 4 Bite · damage: 2 · range: 0",
    ),
    "the same, with the rolls last": (
        "range;name;ref\n-;-;-\n;Snarl;1\n0;Claw;2\n1;Pounce;3\n0;Bite;4",
        "1d4",
        "1 name: Snarl; 2 range: 0 · name: Claw; 3 range: 1 · name: Pounce; 4 range: 0 · name: Bite",
    ),
    "a list with prices": ("Item,Cost\nRope,5\nAxe,9", "1d2", "1 Item: Rope · Cost: 5; 2 Item: Axe · Cost: 9"),
    "Foundry": (
        foundry(([1, 3], {"text": "The mine is spent"}), ([4, 4], {"text": "The railroad is coming"})),
        "1d4",
        TALK,
    ),
    "Foundry, pasted from chat": (f"```json\n{foundry(([1, 4], {'text': 'Rain'}))}\n```", "1d4", "1-4 Rain"),
    "a newer Foundry": (
        foundry(
            ([1, 3], {"name": "", "description": "<p>The mine is <em>spent</em></p>"}),
            ([4, 4], {"name": "The railroad is coming", "description": ""}),
        ),
        "1d4",
        TALK,
    ),
    "Foundry's links and shared ranges": (
        foundry(
            ([1, 1], {"text": "[[/r 1d6]] @UUID[Actor.x]{Wolves} &amp; cubs"}),
            ([2, 2], {"text": "A rider"}),
            ([2, 2], {"text": "Looks", "documentCollection": "RollTable"}),
            formula="",
        ),
        "1d2",
        "1 1d6 Wolves & cubs; 2 A rider · [[Looks]]",
    ),
    "a list with commas": ("\n".join(WEATHER), "1d5", numbered(WEATHER)),
    "a list with thousands": ("\n".join(SALOON), "1d5", numbered(SALOON)),
    "a list with no-break spaces": ("\n".join(SALOON).replace(" ", "\xa0"), "1d5", numbered(SALOON)),
    "open ends in French": (
        "| 2d6 | Accueil |\n|---|---|\n| 3 ou - | Le shérif dégaine |\n| 4–10 | Il observe |\n| 11 ou + | Un verre |",
        "2d6",
        "2-3 Le shérif dégaine; 4-10 Il observe; 11-12 Un verre",
    ),
    "open ends in signs": ("2d6,X\n6-,A\n7-9,B\n>9,C", "2d6", "2-6 A; 7-9 B; 10-12 C"),
    "a last row with no tab": (
        "01-40\tA dry camp\n41-70\tCoyotes howl\n71-95\tA stranger\n96-100 The horses bolt",
        "1d100",
        "1-40 A dry camp; 41-70 Coyotes howl; 71-95 A stranger; 96-100 The horses bolt",
    ),
    "weights": ("Weight,Result\n3,Coyotes\n1,Grizzly\n2,Rattlesnake", "1d6", "1-3 Coyotes; 4 Grizzly; 5-6 Rattlesnake"),
    "percentages": ("Event,Chance\nRain,10%\nSun,90%", "1d100", "1-10 Rain; 11-100 Sun"),
    "rolls with a comma": (
        "| d6 | Find |\n|---|---|\n| 1-3 | Pyrite |\n| 4,5 | Silver |\n| 6 | Gold |",
        "1d6",
        "1-3 Pyrite; 4-5 Silver; 6 Gold",
    ),
    "a wrapped line that begins with a number": (
        "d4 Find\n1 A spyglass.\n2 A tin box.\n3 A coil of fence wire, about\n20 feet long.\n4 A blank ledger.",
        "1d4",
        "1 A spyglass.; 2 A tin box.; 3 A coil of fence wire, about 20 feet long.; 4 A blank ledger.",
    ),
    "the same with a number of the die": (
        "d6 X\n1-3 A gang of\n2 riders\n4-6 B",
        "1d6",
        "1-3 A gang of 2 riders; 4-6 B",
    ),
    "ranges that happen to cover a die": (
        "No,Bow,Range\n1,Horn,3\n2,Yew,1\n3,Ash,2",
        "1d3",
        "1 Bow: Horn · Range: 3; 2 Bow: Yew · Range: 1; 3 Bow: Ash · Range: 2",
    ),
    "the same, with the count last": (
        "Range,Bow,No\n2,Horn,1\n1,Yew,2",
        "1d2",
        "1 Range: 2 · Bow: Horn; 2 Range: 1 · Bow: Yew",
    ),
    "shuffled rolls": ("Roll,Foe\n3,C\n1,A\n2,B", "1d3", "1 A; 2 B; 3 C"),
    "how many, beside the rolls": (
        "d6,Number,Foe\n1-3,1-2,Elk\n4-6,3-6,Wolves",
        "1d6",
        "1-3 Number: 1-2 · Foe: Elk; 4-6 Number: 3-6 · Foe: Wolves",
    ),
    "wrapped cells": (
        "|d2|Camp|Sky|\n|1|A cold|Clear|\n||Hearth||\n|2|Fresh|Low|\n||tracks|cloud|",
        "1d2",
        "1 Camp: A cold Hearth · Sky: Clear; 2 Camp: Fresh tracks · Sky: Low cloud",
    ),
    "a total below": ("d2,Item,Cost\n1,A,5\n2,B,7\n,Total,12", "1d2", "1 Item: A · Cost: 5; 2 Item: B · Cost: 7"),
    "more wrapped lines than rows": (
        "2d6 Mine\n2-7 The props\ngroan and\ndust falls\n8-12 A seam\nglints in\nthe lamp",
        "2d6",
        "2-7 The props groan and dust falls; 8-12 A seam glints in the lamp",
    ),
    "the same with no header": (
        "2-7 The props\ngroan and\ndust falls\n8-12 A seam\nglints",
        "2d6",
        "2-7 The props groan and dust falls; 8-12 A seam glints",
    ),
    "an indented end to the last row": (
        "d2  Post\n1   No mail\n2   A parcel for\n    Widow Ames\nSee page 4",
        "1d2",
        "1 No mail; 2 A parcel for Widow Ames",
    ),
    "a last sentence that has not ended": (
        "d2 Post\n1 No mail.\n2 A parcel for\nWidow Ames.\nSee page 4",
        "1d2",
        "1 No mail.; 2 A parcel for Widow Ames.",
    ),
    "rolls set as maths": ("|$1d8$|Purse|\n|$1 - 5$|$5-$10|\n|$6+$|$20|", "1d8", "1-5 $5-$10; 6-8 $20"),
    "a header of two rows": (
        "d2,Mule,,Ox,Day\n,Buy,Sell,Buy,\n1,9,5,20,Mon\n2,8,4,30,Tue",
        "1d2",
        "1 Mule Buy: 9 · Mule Sell: 5 · Ox Buy: 20 · Day: Mon; 2 Mule Buy: 8 · Mule Sell: 4 · Ox Buy: 30 · Day: Tue",
    ),
    "the same with the die below": (
        ",Mule,,Ox,\nd2,Buy,Sell,Buy,Sell\n1,9,5,20,10\n2,8,4,30,15",
        "1d2",
        "1 Mule Buy: 9 · Mule Sell: 5 · Ox Buy: 20 · Ox Sell: 10; "
        "2 Mule Buy: 8 · Mule Sell: 4 · Ox Buy: 30 · Ox Sell: 15",
    ),
    "two dice with no sides": ("2D,Toll\n6-,Free\n7+,A dollar", "2d6", "2-6 Free; 7-12 A dollar"),
    "one die with no sides": ("1D Toll\n1-4 Free\n5+ A dollar", "1d6", "1-4 Free; 5-6 A dollar"),
    "a title that is no die": ("3D scenery\nRoll,X\n1,A\n2,B", "1d2", "1 A; 2 B"),
    "percentages as a spreadsheet keeps them": (
        xlsx([["Event", "Chance"], ["Rain", 0.07], ["Sun", 0.93]]),
        "1d100",
        "1-7 Rain; 8-100 Sun",
    ),
    "rolls headed Chance": ("Chance,Event\n1,Rain\n2,Sun", "1d2", "1 Rain; 2 Sun"),
    "Foundry's paragraphs and signs": (
        foundry(([1, 4], {"text": '<p title="a>b">Roll < 3:</p><ul><li>Rain</li><li>H<b>ai</b>l</li></ul><!-- x -->'})),
        "1d4",
        "1-4 Roll < 3: Rain Hail",
    ),
    "a link to a table": ("|1|Roll on [[Looks]]|\n|2|[[Page|Rain]]|", "1d2", "1 Roll on [[Looks]]; 2 Rain"),
    "a page of notes": (
        "---\ntitle: Trail\ntags: d20\n---\n# Trail\n1. **Rain** for `dice: 1d4` days\n2. [Hail](hail.md)",
        "1d2",
        "1 Rain for 1d4 days; 2 Hail",
    ),
    "other dice in the prose above": (
        f"{'The trail is long. ' * 5}Roll every 1d4 days.\n\n|Roll|Event|\n|1|Rain|\n|2|Hail|",
        "1d2",
        "1 Rain; 2 Hail",
    ),
}


@pytest.mark.parametrize("shape", SHAPES)
def test_it_is_read_with_no_question(shape):
    source, die, expected = SHAPES[shape]
    reading = read(source)
    (column,) = [reading.whole] if reading.whole else reading.columns
    rows = (f"{row.low}{f'-{row.high}' if row.high > row.low else ''} {row.result}" for row in column.rows)
    assert (reading.die, "; ".join(rows)) == (die, expected)


def test_a_list_of_36_under_d66_takes_its_numbers():
    reading = read("d66 Names\n" + "\n".join(f"Name {chr(0x100 + at)}" for at in range(36)))
    assert (reading.die, [row.low for row in reading.columns[0].rows[4:8]]) == ("d66", [15, 16, 21, 22])


def test_only_full_columns_can_be_used_alone():
    reading = read("d2,Event,Notes\n1,Rain,\n2,Hail,Rare")
    assert [column.name for column in reading.columns] == ["Event"]
    assert results_of(reading) == ["Rain", "Hail"]


def test_columns_too_long_to_go_together_are_offered_alone():
    reading = read(f"d2\tA\tB\n1\t{WIDOW}\t{WIDOW}\n2\tRain\tHail")
    assert (reading.whole, len(reading.columns)) == (None, 2)
    assert "only one column can be used" in notes_of(reading)[0]
    assert "Line 2 has 3,945 characters" in refusal(f"d3\tA\tB\n1\t{WIDOW}\t{WIDOW}\n2\tRain\t\n3\t\tHail")
