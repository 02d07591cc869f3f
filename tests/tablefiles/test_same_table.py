"""Every way of saving one table gives that table."""

from datetime import date

import pytest

from tests.tablefiles.fixtures import CELLS, CSV, ODS, TRAIL, lines, notes_of, read, rows_of, xlsx

FROM_TO = "".join(f'{low},{high},"{result}"\n' for low, high, result in TRAIL)

PLAIN = {
    "csv": CSV,
    "crlf": CSV.replace("\n", "\r\n"),
    "doubled cr": CSV.replace("\n", "\r\r\n"),
    "cr": CSV.replace("\n", "\r"),
    "utf-8 with a mark": CSV.encode("utf-8-sig"),
    "utf-16": CSV.encode("utf-16"),
    "utf-16 big-endian": f"\ufeff{CSV}".encode("utf-16-be"),
    "utf-32": CSV.encode("utf-32"),
    "french": lines("{};{};", "Sur la piste;;\n;;\n1d100;ÉVÉNEMENT;", " à ").encode("cp1252"),
    "german": lines("{};{}", "W100;Ereignis", " bis "),
    "declared delimiter": lines("{};{}", "sep=;\nd%;Event"),
    "tabs": lines("{}\t{}", "ROLL (1D100)\tEVENT", " to "),
    "padding": lines(' {} , "{}" ', " d100 , Event ", "\xa0–\xa0"),
    "empty rows": CSV.replace("\n", "\n,\n\n"),
    "empty first column": lines(',{},"{}"', ",D100,Event"),
    "die in the title": lines('{},"{}"', "On the trail (d100)\nChance,Event"),
    "rolls last": lines('"{1}",{0}', "Event,D100"),
    "guarded ranges": lines('="{}","{}"', "D100,Event"),
    "reversed": "\n".join(["D100,Event", *reversed(CSV.splitlines()[1:])]),
    "header repeated": CSV.replace("41,", "D100,Event\n41,"),
    "from and to": "From (1d100),To,Event\n" + FROM_TO,
    "merged header": "D100,,Event\n" + FROM_TO.replace(",100,", ",0,").replace("41,41", "41,"),
    "markdown": lines("| {} | **{}** |", "## Trail\n\n| d100 | Event |\n|:--|--:|"),
    "markdown with no edges": lines("{} | {}", "```\nd100 | Event\n--- | ---") + "```",
    "mediawiki": lines("|-\n| {} || [[Page|{}]]", '{| class="wikitable"\n! d100 !! Event') + "|}",
    "wiki page": lines("| {} |\n{} |", "| Trail |\n| Roll 1d100 |\nEvent |"),
    "one cell to a line": lines("{}\n{}", "Trail\nd100\nEvent"),
    "pdf": lines("{} {}", "On the trail\n\n1D100 Event", " – ").replace("fl", "\ufb02"),
    "pdf with colons": lines("{}: {}", "Roll d100"),
    "xlsx": xlsx(CELLS),
    "xlsx away from the corner": xlsx([["Trail"], [], *CELLS], top=3, left=2),
    "xlsx with numbers": xlsx([["Min (d100)", "Max", "Event"], *TRAIL]),
    "xlsx with a hidden sheet": xlsx([["d2", "Old"], [1, "A"], [2, "B"]], CELLS, hidden=0),
    "csv in one column": xlsx([[line] for line in CSV.splitlines()]),
    "pdf in one column": xlsx([[" ".join(row)] for row in CELLS]),
    "ods": ODS,
}

DATED = [CELLS[0], [date(2031, 4, 1), CELLS[1][1]], [date(2031, 5, 11), CELLS[2][1]], [date(1940, 12, 1), CELLS[3][1]]]
NOTED = {
    "no header": (lines('{},"{}"'), "so it is 1d100"),
    "from and to with no header": (FROM_TO, "so it is 1d100"),
    "note below": (CSV + "\nReroll at night, twice\n", "line 9 (“Reroll at night twice”)"),
    "section title": (CSV.replace("41,", "Rare\n41,"), "line 5 (“Rare”)"),
    "unquoted comma": (lines("{},{}", "D100,Event"), "extra “,” on line 6"),
    "wrapped line": (lines("{} {}", "D100 Event").replace("/ ", "/\n"), "the rest of its result: line 4"),
    "wrapped last line": (lines("{} {}", "D100 Event").replace(" wagon", "\nwagon"), "the rest of its result: line 8"),
    "note below a pdf": (lines("{} {}", "D100 Event") + "See page 9", "line 8 (“See page 9”)"),
    "dates": (xlsx([*DATED, *CELLS[4:]]), "lines 2, 3 and 4 into dates. They were read as 1–4, 5–11 and 12–40."),
    "dates as text": (
        CSV.replace("01-04", "04-janv").replace("05-11", "11/05/2031").replace("12-40", "Dec-40"),
        "read as 1–4, 5–11 and 12–40",
    ),
    "second sheet": (xlsx(CELLS, [["d2", "Other"], [1, "A"], [2, "B"]]), "“Sheet1” was read, and not “Sheet2”"),
    "notes sheet first": (xlsx([["Read me"], ["Have fun"]], CELLS), "“Sheet2” was read"),
}


@pytest.mark.parametrize("form", PLAIN)
def test_a_clear_form_needs_no_note(form: str) -> None:
    reading = read(PLAIN[form])
    assert (reading.die, rows_of(reading), len(reading.columns), reading.notes) == ("1d100", TRAIL, 1, ())


@pytest.mark.parametrize("form", NOTED)
def test_what_was_inferred_or_skipped_is_noted(form: str) -> None:
    source, note = NOTED[form]
    reading = read(source)
    assert (reading.die, rows_of(reading), len(reading.columns)) == ("1d100", TRAIL, 1)
    assert len(reading.notes) == 1
    assert note in notes_of(reading)[0]
