import zipfile
from io import BytesIO

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.packs import number_changes, read_pack, write_pack
from bot.packs.numbers import settings_of
from bot.tablefiles.numbers import read_numbers
from rules.campaign import CHAPTERS, Changes, checked, default_rules, rules_with
from rules.core.numbers import SharedNumbers
from rules.fights.numbers import FightNumbers
from rules.law.numbers import LawNumbers
from rules.lifepath.numbers import LifeNumbers
from rules.western.numbers import WesternNumbers
from rules.words.errors import Refusal
from rules.words.messages import english
from tests.support.packs import Workbook
from tests.support.sheets import table_from
from tests.tablefiles.fixtures import with_errors

DEFAULT = write_pack(Changes(), default_rules(), secrets=False)
AWKWARD = ("=1+1", "+SUM(A1)", "@x", "007", "1-3", 'A 6" knife', "Salt, pepper; “oil”", "<r>_x0041_</r>", "Évêque 😀")
NUMBERS = r"""# Mine.
[trades."Cazador de búfalos"]
kit = ["=1+1", "A 6\" knife", "Salt, pepper; “oil”"]
skills = { "a, b: 2" = -5 }
money = 12.5
[trades.miner]
offered = false
[prices."=HYPERLINK(1)"]
price = 0.07
[new_term]
survival = 7
[terms."pony express"]
survival = 4
[terms.army]
shown_as = "Marines"
injury = "was hurt"
[terms.sailor]
shown_as = "Spacer"
"""
OWN = Changes(
    numbers=read_numbers(NUMBERS.encode()),
    tables={
        "pony express": table_from("Pony Express", "1 Riding\n2 Stamina +1", "professional"),
        "motives": table_from("motives", "D4,Motive,Role\n1,Mord / Raub,murder / none\n2-4,Arson,\n").but(
            name=default_rules().tables["motives"].name
        ),
        **{
            name.lower(): table_from(name, "1 Sun\n2 Dust", "random").but(secret=name == "History")
            for name in (
                "Trades",
                "History",
                "What's in [the]: box?",
                "A very long name for a table, one",
                "A very long name for a table, two",
            )
        },
    },
)


@pytest.fixture
def book():
    return Workbook.of(DEFAULT)


def rules_from(book, changes=None):
    return checked(read_pack(book.data, changes or Changes()).changes)


def notes_of(book):
    return " ".join(map(english, read_pack(book.data, Changes()).notes))


def test_the_default_pack_changes_nothing():
    pack = read_pack(DEFAULT, Changes())
    assert (pack.changes, pack.notes, pack.missing) == (Changes(), (), ())


def test_every_section_of_every_chapter_travels(book):
    travelling = {*book, *(row[0] for row in book["Numbers"])}
    sections = [name for chapter in CHAPTERS for name in chapter.numbers.model_fields]
    assert [name for name in sections if name.replace("_", " ").capitalize() not in travelling] == []


def test_a_campaigns_own_game_reaches_another_whole():
    rules = checked(OWN)
    data = write_pack(OWN, rules, secrets=True)
    assert read_pack(data, OWN).changes == OWN
    elsewhere = checked(read_pack(data, Changes()).changes)
    assert elsewhere.tables == rules.tables and elsewhere.chapters == rules.chapters
    assert checked(read_pack(DEFAULT, OWN).changes).numbers(WesternNumbers) == default_rules().numbers(WesternNumbers)


def test_nobodys_text_is_a_formula():
    rows = "\n".join(f"{at}\t{text}" for at, text in enumerate(("Rain", "Hail", *AWKWARD), 1))
    changes = OWN.but(tables=OWN.tables | {"=odd": table_from("=Odd", f"Roll\tResult\n{rows}", "random")})
    data = write_pack(changes, checked(changes), secrets=True)
    with zipfile.ZipFile(BytesIO(data)) as archive:
        assert not [name for name in archive.namelist() if b"<f>" in archive.read(name)]
    assert read_pack(data, Changes()).changes.tables == changes.tables


def test_only_what_was_edited_loses_its_origin(book):
    book.set("Categories", "Outlaw", "Chance", "7%")
    changes = read_pack(book.data, Changes()).changes
    assert changes.numbers.values == {"categories": {"outlaw": {"chance": 7}}} and not changes.tables
    categories = rules_with(changes).numbers(LawNumbers).categories
    assert (categories["outlaw"].origin, categories["criminal"].origin) == ("campaign", "book")


@pytest.mark.parametrize(
    "typed", ["riding: 10, lasso: -5", "Riding +10; Lasso −5", "riding=10,lasso -5%,", "“Riding” 10, lasso: – 5"]
)
def test_pairs_as_people_type_them(book, typed):
    book.set("Trades", "Cowboy", "Skills", typed)
    assert rules_from(book).numbers(WesternNumbers).trades["cowboy"].skills == {"riding": 10, "lasso": -5}


@pytest.mark.parametrize(
    ("typed", "cents"), [(2.5, 250), ("$1,200.05", 120005), ("3,50", 350), (0, 0), ("25c", 25), (0.29, 29)]
)
def test_prices_as_people_type_them(book, typed, cents):
    book.add("Prices", name="Éclair", price=typed)
    assert rules_from(book).numbers(SharedNumbers).for_sale["Éclair"] == cents


def test_rows_come_and_go(book):
    book.remove("Terms", "Miner")
    book.remove("Difficulties", "Hard")
    book.set("Trades", "Cowboy", "Name", "Vaquero")
    assert list(map(english, number_changes(default_rules(), rules_from(book)))) == [
        "trades.cowboy is dropped.",
        "terms.miner is dropped.",
        "trades.vaquero is new.",
    ]
    assert "no row for Hard, which cannot be dropped" in notes_of(book)


def test_what_the_pack_lacks_stays_as_the_campaign_has_it(book):
    only = Workbook({"Trades": [["Money", "Name"], ["1", "Miner"], ["2", "cazador de bufalos"]]})
    pack = read_pack(only.data, OWN)
    before, after = (settings_of(rules_with(changes)) for changes in (OWN, pack.changes))
    assert after["trades", "cazador de bufalos"] == before["trades", "cazador de bufalos"] | {"money": 2}
    assert after["terms", "army"] == before["terms", "army"] and pack.changes.tables == OWN.tables
    assert {"Prices", "Skills", "Pony Express"} <= set(map(english, pack.missing))


def test_a_sheet_may_be_rearranged_and_annotated(book):
    book.set("Prices", "Mule", "Price", 51)
    expected = rules_from(book)
    for name in ("Prices", "Numbers", "Motives"):
        top = 3 if name == "Motives" else 0
        header, *rows = book[name][top:]
        turned = [["", *reversed(header), "Page"], *(["", *reversed(row), "12"] for row in reversed(rows))]
        book[name][top:] = [["Our house rules"], [], *turned]
    book["Doodles"] = [["1", "a horse"]]
    assert rules_from(book) == expected
    assert all(
        told in notes_of(book)
        for told in ("“Our house rules” was taken for a note", "“Page” is not", "“Doodles” was not read")
    )


def test_a_total_and_a_curled_dash_change_nothing(book):
    book.add("Prices", name="Total", price=600)
    book.set("Numbers", ("Figures", "Speed"), "Value", "4D6 – 3")
    assert read_pack(book.data, Changes()).changes == Changes() and "“Total” was taken for a note" in notes_of(book)


def test_a_new_term_and_a_table_in_the_gms_own_form(book):
    book["Sheet9"] = [
        ["Table", "Pilot"],
        ["Kind", "Professional"],
        ["D6", "Gain"],
        ["1-3", "Flying"],
        ["4-6", "Agility +1"],
    ]
    book.add("Terms", name="Pilot", survival=6)
    rules = rules_from(book)
    assert [(row.range, english(row.result)) for row in rules.tables["pilot"].rows] == [
        ("1–3", "Flying"),
        ("4–6", "Agility +1"),
    ]
    pilot = rules.numbers(LifeNumbers).terms["pilot"]
    assert (pilot.survival, pilot.enrolment) == (6, 6)


@pytest.mark.parametrize(
    ("sheet", "row", "column", "typed", "reason"),
    [
        ("Prices", "Mule", "Price", "a lot", "not an amount"),
        ("Prices", "Mule", "Price", 1.234, "not an amount"),
        ("Prices", "Mule", "Price", "", "empty"),
        ("Prices", "Mule", "Name", "Revolver", "also in cell A2"),
        ("Prices", "Mule", "Name", "", "needs a name"),
        ("Prices", "Mule", "Name", "Origin", "needs a name"),
        ("Prices", "Mule", "Offered", "maybe", "neither yes nor no"),
        ("Trades", "Cowboy", "Skills", "riding 10 lasso 5", "commas"),
        ("Trades", "Cowboy", "Skills", "riding 10, Riding 5", "twice"),
        ("Trades", "Cowboy", "Pools", "magic: 5", "must be one of"),
        ("Trades", "Bounty hunter", "Secret", "no", "always secret"),
        ("Categories", "Outlaw", "Chance", 0.05, "not a whole number"),
        ("Categories", "Outlaw", "Chance", 101, "at most 100"),
        ("Categories", "Outlaw", "Name", "Rascal", "must be one of"),
        ("Weapons", "Revolver", "Damage", "lots", "plain dice"),
        ("Weapons", "Revolver", "Range", "a mile", "must be"),
        ("Numbers", ("Western fighter", "Bonus"), "Value", "+1 at 27", "JSON"),
        ("Terms", "Miner", "Name", "Pilot", "has no table"),
        ("Numbers", ("Throws", "Dice"), "Value", "5d6", "within 0 to 24"),
        ("Numbers", ("Throws", "Dice"), "Setting", "Dise", "Did you mean Dice"),
        ("Numbers", ("Life", "Learning fallback"), "Value", "army", "not a learning term"),
        ("Skills", "Law", "Category", "Magic", "not a category"),
        ("Skills", "Law", "Maximum", "lots", "whole percentage"),
        ("Skills", "Law", "Base", 120, "at most 99"),
        ("Motives", "9", "From (1d100)", 10, "leaves a gap"),
        ("Motives", "9", "From (1d100)", "2026-09-18", "not a whole number"),
        ("Motives", "97", "To", 99, "1d100 ends at 100"),
        ("Motives", "9", "Result", "", "empty"),
        ("Army", "2", "Result", "Stamina +2", "neither a skill"),
        ("Standing with the army", "1", "Result", "Hated (Luck -2)", "not a pool"),
    ],
)
def test_a_fault_names_its_sheet_and_cell(book, sheet, row, column, typed, reason):
    address = book.set(sheet, row, column, typed)
    with pytest.raises(Refusal, match=f"^Sheet “{sheet}”, cell {address}: .*{reason}"):
        rules_from(book)


@pytest.mark.parametrize(
    ("sheet", "row", "column"),
    [
        ("Prices", "Mule", "Price"),
        ("Trades", "Cowboy", "Money"),
        ("Trades", "Cowboy", "Kit"),
        ("Skills", "Law", "Maximum"),
        ("Motives", "9", "To"),
    ],
)
def test_an_error_cell_is_not_taken_for_an_empty_one(book, sheet, row, column):
    address = book.set(sheet, row, column, 404404)
    with pytest.raises(Refusal, match=f"^Sheet “{sheet}”, cell {address}: “#DIV/0!” is a spreadsheet's error"):
        read_pack(with_errors(Workbook({sheet: book[sheet]}).data), Changes())


def test_a_renamed_skill_is_known_by_its_new_name(book):
    book.set("Skills", "Riding", "Skill", "Motorbike")
    book.set("Skills", "Rifle", "Skill", "Blaster")
    book.add("Trades", name="Courier", skills="Motorbike: 25, lasso: 5")
    book.set("Weapons", "Revolver", "Skills", "Blaster")
    changes = read_pack(book.data, Changes()).changes
    rules = rules_with(changes)
    assert rules.numbers(WesternNumbers).trades["courier"].skills == {"riding": 25, "lasso": 5}
    assert rules.numbers(FightNumbers).weapons["revolver"].skills == ("rifle",)
    assert settings_of(rules_with(read_pack(Workbook.exported(changes).data, Changes()).changes)) == settings_of(rules)

    from_a_file = changes.but(numbers=read_numbers(b"[trades.courier]\nskills = { Motorbike = 15 }"))
    assert checked(from_a_file).numbers(WesternNumbers).trades["courier"].skills == {"riding": 15}


def test_a_pasted_table_loses_no_column_unseen():
    rows = [["D2", "Sky", "Notes"], [1, "Rain"], [2, "Hail", "Rare"]]
    pack = read_pack(Workbook({"Sky": [["Table", "Sky"], *rows], "Looks": rows}).data, Changes())
    results = {key: english(table.rows[1].result) for key, table in pack.changes.tables.items()}
    assert results == {"sky": "Hail · Notes: Rare", "looks": "Hail"}
    assert [english(note) for note in pack.notes] == [
        "In the sheet “Sky”: The table has several columns, and each result joins them all.",
        "In the sheet “Looks”: Only the column “Sky” is used.",
    ]


def test_a_copied_sheet_needs_its_own_name(book):
    book["Army (2)"] = book["Army"]
    with pytest.raises(Refusal, match=r"“Army \(2\)”, cell B1: The sheet “Army” also holds"):
        rules_from(book)


@pytest.mark.parametrize(
    "data", [b"", b"1,Rain\n2,Hail", DEFAULT[:2000], Workbook({"Sheet1": [["Hello"]]}).data], ids=len
)
def test_other_files_are_refused(data):
    with pytest.raises(Refusal, match=r"workbook|damaged"):
        read_pack(data, Changes())


@settings(max_examples=120, derandomize=True, database=None, deadline=None)
@given(st.data())
@pytest.mark.thorough
def test_a_damaged_cell_gives_rules_or_a_refusal(data):
    whole = Workbook.of(DEFAULT)
    name = data.draw(st.sampled_from([*list(whole)[1:13], "Army", "Motives"]))
    row = data.draw(st.sampled_from([row for row in whole[name] if row][:12]))
    junk = st.sampled_from(["", "-1", "0", "1e99", "yes", ",", '"', ":", "a: b", "Table", "Name", "origin", "x" * 300])
    row[data.draw(st.integers(0, len(row) - 1))] = data.draw(junk | st.text(max_size=12))
    try:
        assert rules_from(Workbook({name: whole[name]})).tables.keys() >= default_rules().tables.keys()
    except Refusal as refusal:
        assert len(str(refusal)) < 1000
