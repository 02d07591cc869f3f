"""Dice, columns, lists and results that could be taken for something else."""

import pytest

from bot.tablefiles import GridLine, ReadRow, TableError, read_grid
from bot.tablefiles.formats.text import decode_text
from tests.tablefiles.fixtures import notes_of, read, results_of, rows_of, xlsx


@pytest.mark.parametrize(
    ("text", "die", "rows"),
    [
        ("2-6,A\n7,B\n8-12,C", "2d6", [(2, 6, "A"), (7, 7, "B"), (8, 12, "C")]),
        ("2D6,X\n6 or less,A\n7+,B", "2d6", [(2, 6, "A"), (7, 12, "B")]),
        ("d10,X\n1-8,A\n9-0,B", "1d10", [(1, 8, "A"), (9, 10, "B")]),
        ("d100,X\n00,B\n01-99,A", "1d100", [(1, 99, "A"), (100, 100, "B")]),
        ("d6,Places\n1-3,1\n4-5,2\n6,6", "1d6", [(1, 3, "1"), (4, 5, "2"), (6, 6, "6")]),
        ("1,2\n2,3\n3,3", "1d3", [(1, 1, "2"), (2, 2, "3"), (3, 3, "3")]),
        ("1,3,1\n4,6,2", "1d6", [(1, 3, "1"), (4, 6, "2")]),
        ("d6 Places\n1-3 1\n4-6 2", "1d6", [(1, 3, "1"), (4, 6, "2")]),
        ("1-3\n1\n4-6\n2", "1d6", [(1, 3, "1"), (4, 6, "2")]),
        ("1-3,1d6\n4-6,3", "1d6", [(1, 3, "1d6"), (4, 6, "3")]),
        ("Roll,Damage (1d6)\n1,4\n2,5", "1d2", [(1, 1, "4"), (2, 2, "5")]),
        ("1. Snake\n2) 3 wolves", "1d2", [(1, 1, "Snake"), (2, 2, "3 wolves")]),
        ("1 - Snake\n2 - 3 wolves", "1d2", [(1, 1, "Snake"), (2, 2, "3 wolves")]),
        ("1 Hot, dry\n2 Cold, wet", "1d2", [(1, 1, "Hot, dry"), (2, 2, "Cold, wet")]),
        ("1 A band of\n1D6 rustlers\n2 Rain", "1d2", [(1, 1, "A band of 1D6 rustlers"), (2, 2, "Rain")]),
        ("7 Travel\nd2 Find\n1 A six-\nshooter\n2 Rain", "1d2", [(1, 1, "A six-shooter"), (2, 2, "Rain")]),
        ('1,"Doc" Hart\n2,"Open\n3,$1,000', "1d3", [(1, 1, '"Doc" Hart'), (2, 2, '"Open'), (3, 3, "$1,000")]),
        ('1,"Two\r\nlines"\n2,Be\x1bll\u202e', "1d2", [(1, 1, "Two lines"), (2, 2, "Be ll")]),
        ("|1|A \\| B|\n|2|C<br>D|", "1d2", [(1, 1, "A | B"), (2, 2, "C D")]),
        ("**1-3** Snake\n**4-6** Rain", "1d6", [(1, 3, "Snake"), (4, 6, "Rain")]),
        ("1 Rain\n2 A 20 dollar bill", "1d2", [(1, 1, "Rain"), (2, 2, "A 20 dollar bill")]),
        ("No,Chance,X\n1,1-3,A\n2,4-6,B", "1d6", [(1, 3, "A"), (4, 6, "B")]),
        ("1,A\xa0/\xa0B\n2,\x1b[32mC\x1b[0m", "1d2", [(1, 1, "A / B"), (2, 2, "C")]),
        ("d2,Role\n1,Boss\n2,Cook", "1d2", [(1, 1, "Boss"), (2, 2, "Cook")]),
    ],
)
def test_rolls_and_results(text: str, die: str, rows: list[tuple[int, int, str]]) -> None:
    reading = read(text)
    assert (reading.die, rows_of(reading)) == (die, rows)


@pytest.mark.parametrize(
    "source",
    [
        "d2,Town,Trail\n1,Fair,Dust\n2,Fire,Mud",
        "| Roll 1d2 |\nTown |\nTrail |\n| 1 |\nFair |\nDust |\n| 2 |\nFire |\nMud |",
        "d2\nTown\nTrail\n1\nFair\nDust\n2\nFire\nMud",
        "d2  Town  Trail\n1   Fair  Dust\n2   Fire  Mud",
        "Town,Trail\nFair,Dust\nFire,Mud",
    ],
)
def test_each_result_column_is_offered(source: str) -> None:
    reading = read(source)
    assert [column.name for column in reading.columns] == ["Town", "Trail"]
    assert (results_of(reading, 0), results_of(reading, 1)) == (["Fair", "Fire"], ["Dust", "Mud"])


def test_rows_keep_their_line_and_role() -> None:
    (column,) = read('Title\n\nd4,ROLE,Motive\n3-4,,"Two\nlines"\n1-2,murder,Killing').columns
    assert column.rows == (ReadRow(1, 2, "Killing", 6, "murder"), ReadRow(3, 4, "Two lines", 4))


@pytest.mark.parametrize(
    ("source", "results"),
    [
        ("Snake\nSmoke, far off\nRain", ["Snake", "Smoke, far off", "Rain"]),
        ("Hot, dry\nCold, wet", ["Hot, dry", "Cold, wet"]),
        ('Snake,\n"Smoke, far off",', ["Snake", "Smoke, far off"]),
        ("3 wolves\n2 bears\n6 riders", ["3 wolves", "2 bears", "6 riders"]),
        ("1D6 rustlers\nSnake\nRain", ["1D6 rustlers", "Snake", "Rain"]),
        ("1,000 cattle\n2,500 sheep", ["1,000 cattle", "2,500 sheep"]),
        ("1\n2\n2", ["1", "2", "2"]),
        ("Things met\n\nSnake\nRain", ["Snake", "Rain"]),
        ("d2 Things\nSnake\nRain", ["Snake", "Rain"]),
        ("Things\n- Snake\n- Rain", ["Snake", "Rain"]),
        (xlsx([["Name"], ["Ada"], ["Bo"]], left=1), ["Ada", "Bo"]),
    ],
)
def test_a_plain_list_has_even_odds(source: str | bytes, results: list[str]) -> None:
    reading = read(source)
    assert reading.die == f"1d{len(results)}"
    assert rows_of(reading) == [(roll, roll, result) for roll, result in enumerate(results, 1)]
    assert any(f"a list of {len(results)}" in note for note in notes_of(reading))


@pytest.mark.parametrize(
    ("source", "note"),
    [
        ("d2 Town Trail\n1 Fair Dust\n2 Fire Mud", "“Town Trail” was read as one column"),
        ("1 Fair 3 Dust\n2 Fire 4 Mud", "printed in 2 parts side by side"),
        ("Event,Order\nA,2\nB,1", "“Order” was read as rolls"),
        ("Event,Weight\nA,2\nB,1", "“Weight” was read as how likely"),
        ("No,Event,Weight\n1,A,5\n2,B,1", "“Weight” was not used for the odds"),
        ("Event,Share\nA,10%\nB,80%", "percentages were not used"),
        ("1 wolf\n2 bears", "read as its roll"),
        ("d2,X\n1,04-Jan\n2,B", "line 2, “04-Jan”, may have been changed"),
        ("A\nB\n\nC\nD", "after a break, at line 4"),
        ("d2,X\n1,Café\n2,B".encode("mac-roman"), "read as Windows-1252"),
    ],
)
def test_a_doubt_is_noted(source: str | bytes, note: str) -> None:
    assert note in " ".join(notes_of(read(source)))


@pytest.mark.parametrize(
    "data",
    [
        b"Skills\n\nSkill,Base,Maximum\nRide , 30,0.9\n",
        b"Skills;;\n;;\nSkill;Base;Maximum\nRide;30;0.9\n",
        b"Skills\n\n|Skill|Base|Maximum|\n|Ride|30|0.9|\n",
        xlsx([["Skills"], [], ["Skill", "Base", "Maximum"], ["Ride", 30.0, 0.3 * 3]], [["Notes"]]),
    ],
)
def test_a_grid_is_numbered_trimmed_text(data: bytes) -> None:
    assert read_grid(data) == (
        GridLine(1, ("Skills",)),
        GridLine(3, ("Skill", "Base", "Maximum")),
        GridLine(4, ("Ride", "30", "0.9")),
    )


def test_decimal_commas_do_not_split_a_grid() -> None:
    assert read_grid(b"Skill;Base;Max\nRide;0,3;0,9\nSwim;0,2;0,8")[1].cells == ("Ride", "0,3", "0,9")


def test_a_grid_on_two_sheets_is_refused() -> None:
    sheet = [["Skill", "Base"], ["Ride", 30]]
    with pytest.raises(TableError, match="“Sheet1” and “Sheet2” each hold a table"):
        read_grid(xlsx(sheet, sheet))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
def test_text_is_decoded(encoding: str) -> None:
    text = 'name = "Peña’s café"\r\n'
    assert decode_text(text.encode(encoding)) == (text, ())
