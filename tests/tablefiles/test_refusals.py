"""What cannot be read is refused, with its line and cause."""

from datetime import date

import pytest

from bot.tablefiles import LARGEST_FILE, TableError
from bot.tablefiles.formats.text import decode_text
from tests.tablefiles.fixtures import (
    CELLS,
    ODS_ERROR,
    ods,
    ods_cell,
    ods_row,
    packed,
    read,
    refusal,
    unpacked,
    with_errors,
    xlsx,
)

SHEET = "xl/worksheets/sheet1.xml"


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("d20,X\n1-12,A\n10-20,B", "Lines 2 and 3 both cover 10–12"),
        ("d20,X\n1-8,A\n11-20,B", "No row covers 9–10, between lines 2 and 3"),
        ("1,8,A\n11,20,B", "No row covers 9–10"),
        ("1 A\n2 B\n2 C\n4 D", "Lines 2 and 3 both cover 2"),
        ("d20,X\n1-8,A\n9-18,B", "end at 18 on line 3, but 1d20, named on line 1, goes up to 20"),
        ("d6 X\n1-3 A\n4-8 B", "end at 8 on line 3"),
        ("d6\nA\nB\nC", "end at 3 on line 4"),
        ("d12,X\n2-6,A\n7-12,B", "start at 2 on line 2"),
        ("2-50,A\n51-00,B", "Add a row for 1"),
        ("d6,X\n3-1,A\n4-6,B", "Line 2 runs backwards"),
        ("00-49,A\n50-99,B", "Line 1 starts at 0"),
        ("0,A\n1,B\n2,C", "Line 1 has a roll of 0"),
        ("1-5,A\n6+,B", "Line 2 has a roll with an open end"),
        ("d66,X\n11-26,A\n41-66,B", "No row covers 31–36"),
        ("d66,X\n11-16,A\n17-66,B", "Line 3 starts at 17, which d66 cannot roll"),
        ("d66,X\n11-36,A\n41-56,B", "Add rows for 61–66"),
        ('d6,X\n1-2,A\n"3,5",B\n6,C', "“3,5” is not a roll"),
        ("No,d6,X\n1,1-2,A\n2,5-6,B", "No row covers 3–4"),
        ("1-3,1\n5-6,2", "No row covers 4"),
        ("1,A,4,D\n2,B,5,E\n3,C,7,F", "No row covers 6"),
        ("Weight,X\n3,A\n0.5,B", "Line 3 needs a whole number from 1 up under “Weight”"),
        ("Weight,X\nn/a,A\n1,B\n2,C", "Line 2 needs a whole number"),
        ("X,Weight\nA,3\nB,1\nC", "Line 4 needs a whole number"),
        ("Weight,X\n3,\n1,", "Line 2 has “1–3” but no result"),
        ("Loot\n2\nA\n3\nB\n4\nRoll again\nbelow\n1\nC\nor\n2\nD", "Line 2 (“2”) does not have a roll and a result"),
        ("- 0-20\nSlips\nand falls\n- 21-00\nDrops it", "Line 1 starts at 0"),
        ("Weight,X\n9000,A\n9000,B", "more than 10,000"),
        ("d6,Event\n1,\n2-3,\n4-6,", "Line 2 has “1” but no result"),
        ("name: Talk\nformula: 1d2\nresults:\n  - text: Gold\n    range:\n      - 1\n      - 1", "This is YAML"),
        ('{"name": "Talk"}', "not a Foundry roll table"),
        ('{"results": [{"text": "A"}]}', "Result 1 has no range"),
        ('{"formula": "1d4", "results": [{"text": "A", "range": [1, 3]}]}', "line 1 is the formula"),
        ("1d6+1,X\n2-4,A\n5-7,B", "Line 1 names a roll that a table cannot use"),
        ("d100,X\n47852,A\n6-00,B", "Line 2 has a roll of 47852"),
        ("1-2,A\n3-4,B\n5-b,C", "Line 3: “5-b” is not a roll"),
        ("l-2,A\n3-4,B\n5-6,C", "start at 3 on line 2"),
        ("From,To,X\n1,two,A\n3,4,B", "Line 2, ending in “two”"),
        ("d2,X\n1,A\n\n,more\n2,B", "Line 4 has “more” but no roll"),
        ("X,d2\nA,1\nmore,\nB,2", "Line 3 has “more” but no roll"),
        ("d3,X\n1,A\n,B\n3,C", "No row covers 2"),
        ("Season,Odds,Sky\nSpring,60,Rain\nSpring,40,Sun\nFall,25,Fog\nFall,75,Wind", "100 in each group"),
        ("Chance,Sky\n60%,Rain\n40%,Sun\n25%,Fog\n75%,Wind", "100 in each group"),
        ("Event,Chance\nA,10%\nB,80%", "“Chance” adds up to 90"),
        ("Event,Chance\nA,\nB,80\nC,20", "Line 2 needs a whole number"),
        ("Event,Chance\nA,about 10\nB,70\nC,20", "Line 2 needs a whole number"),
        ("Event,Chance\nA,80\nB,20\nTotal,100", "“Chance” adds up to 200"),
        ("Event,Chance\nA,12.5%\nB,87.5%", "Line 2 needs a whole number"),
        ("Miners,1-3,-\nDrovers,4-6,1-5\nElk,-,6", "several columns of rolls"),
        ("Plain,Peak,Met\n1-3,—,Miners\n4-6,1-5,Drovers\n—,6,Elk", "several columns of rolls"),
        ("Met,Day (d6),Night (d6)\nMiners,1-3,1\nDrovers,4-6,2-6", "several columns of rolls"),
        ("1d6;Frost\n−1;Lose a toe\n0;Shiver\n1+;Warm", "Line 2 has a roll of −1. A roll under 1 needs a modifier"),
        ("1d6 Frost\n-1 Lose a toe\n0 Shiver\n1-6 Warm", "Line 2 has a roll of -1. A roll under 1"),
        ("2d6,Frost\n0,Shiver\n1+,Warm", "Line 2 has a roll of 0. A roll under 1"),
        ("2d6,Frost\n0 or less,Shiver\n1+,Warm", "Line 2 has a roll of 0. A roll under 1"),
        ("d2,X\n1,#NAME?\n2,B", "Line 2: “#NAME?” is a spreadsheet's error"),
        (with_errors(xlsx([["d2", "X", "Y"], [1, "A", "C"], [2, "B", 404404]])), "Line 3: “#DIV/0!” is a spread"),
        (ods(ods_row(ods_cell("1") + ODS_ERROR) + ods_row(ods_cell("2") + ods_cell("B"))), "Line 1: “#REF!” is a"),
        ("2D+1,X\n3-7,A\n8-13,B", "Line 1 names a roll that a table cannot use"),
        ("1,A\n2,B".encode("utf-16-le"), "Save the file as UTF-8"),
        ("d2,X,Page\n1,A,7\n2,,8", "Line 3 has no result under “X”"),
        ("d2,X,Role\n1,,murder\n2,,escape", "Line 2 has no result"),
        ("d2,Town,Trail\n1,Hot, dry,Dust\n2,Fire,Mud", "Line 2 has more cells"),
        (f"1,A\n2,{'x' * 2001}", "Line 2 has a result of 2,001 characters"),
        ("d2,X\n1,A\n2,B\n\nd2,Y\n1,C\n2,D", "start again on line 6"),
        ("d2 X\n1 A\n2 B\nd2 Y\n1 C\n2 D", "start again on line 5"),
        ("d2,X,d4,Y\n1,A,1-3,C\n2,B,4,D", "Line 1 heads a second column of rolls"),
        ("d6 X\n1-3 A gang\n2 Riders\n4-6 B", "Lines 2 and 3 both cover 2"),
        ("Snake 1-3\nRain 4-6", "Line 1 (“Snake 1-3”) does not have a roll and a result"),
        ("Roll,X\none,A\ntwo,B", "Line 2 (“one A”) does not have a roll and a result"),
        ("d6 X 1-3 A 4-6 B", "Line 1 is the only row"),
        (xlsx([[date(2031, 1, 1), "A"]]), "line 1 into a date that can be read in two ways"),
        (xlsx([["d4", "X"], [1, "A"]], CELLS), "In the sheet “Sheet1”: The rolls end at 1"),
        ("d6,X\nN/A,A\n4-6,B", "No roll was found on line 2"),
        ("d6,Places\n1x3,1\n4x6,2", "Line 2 (“1x3 1”) does not have a roll and a result"),
        ("From,To,X\n1E+00,2,A\n3E+00,4,B", "Line 2 (“1E+00 2 A”) does not have a roll"),
        ("d2 X\n1 A\n37\n2 B", "Line 3 has “37” but no result"),
        ("1,A\n2," + "x" * 20_000, "Line 2 has more than 20,000 characters"),
        ("1,A\n2" + ",x" * 64, "Line 2 has more than 64 columns"),
        (("1" + ",x" * 50 + "\n") * 1001, "more than 50,000 cells"),
        (" \n,,\n", "nothing to read"),
        (b"%PDF-1.7", "This is a PDF"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "Save it as xlsx"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not text"),
        (b"1,A\n2,\x81", "Line 2 has a character"),
        ("<html>\n<table>\n<tr>", "HTML"),
        (packed({"word/document.xml": "<a/>"}), "not a spreadsheet"),
        (xlsx(CELLS)[:-40], "damaged"),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "file",
)
def test_the_refusal_names_the_cause(source: str | bytes, message: str) -> None:
    assert message in refusal(source)


@pytest.mark.parametrize("template", ["{0},Row {0}\n", "Row {0}\n"])
def test_two_thousand_rows_are_the_most(template: str) -> None:
    rows = [template.format(number) for number in range(1, 2002)]
    assert read("".join(rows[:-1])).die == "1d2000"
    assert "more than 2,000 rows" in refusal("".join(rows))


def test_a_large_file_is_refused() -> None:
    data = b"x" * (LARGEST_FILE + 1)
    assert "larger than 1 MB" in refusal(data)
    with pytest.raises(TableError, match="larger than 1 MB"):
        decode_text(data)


def test_a_file_that_unpacks_too_far_is_refused() -> None:
    assert "more than 20 MB" in refusal(packed({SHEET: b" " * (20 * LARGEST_FILE + 1)}))


@pytest.mark.parametrize(
    ("part", "old", "new", "message"),
    [
        (SHEET, b'r="B7"', b'r="XFD1048576"', "line 1,048,576, column 16,384"),
        (SHEET, b'<row r="7" spans="1:2"><c r="A7"', b'<row r="900000"><c', "line 900,000"),
        ("xl/sharedStrings.xml", b'uniqueCount="', b'uniqueCount="99999999', "holds too much"),
        (SHEET, b"<worksheet", b'<!DOCTYPE a [<!ENTITY b "c">]><worksheet', "damaged"),
    ],
)
def test_a_small_xlsx_cannot_ask_for_a_huge_grid(part: str, old: bytes, new: bytes, message: str) -> None:
    parts = unpacked(xlsx(CELLS))
    assert message in refusal(packed({**parts, part: parts[part].replace(old, new)}))


@pytest.mark.parametrize(
    "rows",
    [
        ods_row(ods_cell("x", 16_000), 1_000_000),
        ods_row(ods_cell("x")) + ods_row("", 900_000) + ods_row(ods_cell("x")),
        ods_row(ods_cell("x" * 30_000, 60), 2000),
        ods_row(ods_cell('<text:s text:c="2000000000"/>')),
    ],
    ids=["repeated cells", "repeated empty rows", "repeated long text", "repeated spaces"],
)
def test_a_small_ods_cannot_ask_for_a_huge_grid(rows: str) -> None:
    assert "Copy just the table" in refusal(ods(rows))


def test_a_panic_in_the_spreadsheet_library_is_a_refusal(monkeypatch: pytest.MonkeyPatch) -> None:
    class Panicking:
        @staticmethod
        def from_filelike(file: object) -> None:
            raise BaseException("index out of bounds")

    monkeypatch.setattr("bot.tablefiles.formats.workbook.CalamineWorkbook", Panicking)
    assert "damaged" in refusal(xlsx(CELLS))
