"""Putting the sheets of a pack together, and telling them apart again."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass

from bot.packs.numbers import NumbersReader, number_sheets, sheet_names
from bot.packs.sheets import Cell, Rows, Sheet, heading, plain
from bot.packs.tables import labels_of, read_table_sheet, table_sheet
from bot.tablefiles import read_sheets, write_workbook
from bot.tablefiles.skills import read_skills, skill_columns, skill_rows
from rules.campaign import Changes, checked, default_rules, rules_with
from rules.core.numbers import BadNumber
from rules.core.ruleset import Ruleset
from rules.tables.table import Table
from rules.western.skill_list import SKILLS, Skill, skills_of
from rules.words.errors import LineFault, Refusal
from rules.words.languages import spoken
from rules.words.messages import Text, english, say
from rules.words.names import key_of
from rules.words.wording import clip

LARGEST_PACK = 3_000_000

_GUIDE = "Read me"
_GUIDE_LINES = (
    say("A Tinstar pack"),
    say("Edit any sheet, save as xlsx or ods, and send the file with `/table pack`. You see what would change first."),
    say("A sheet that you delete or hide changes nothing. Keep the headers, and the names of the sheets of lists."),
    say("Add a row for something new. To drop a trade, a good or a term, delete its row or set Offered to no."),
    say("Shown as renames a row. Put commas between several values in one cell, like: `riding: 10, lasso: 5`."),
    say("For a new table, copy the sheet of another and change the name beside Table."),
    say(
        "Kind is `random`, or `background`, `learning` or `professional` for a lifepath term. Secret is `yes` or `no`."
    ),
    say("Origin is not read. It says whether a row is the book's, our ruling, our house rule or your campaign's."),
    say("The rural and urban tables are from GAMERS by Kyle Aaron, which allows copying on share-alike terms."),
)


@dataclass(frozen=True)
class Unpacked:
    """The campaign's changes with the pack laid over them."""

    changes: Changes
    # What was passed over.
    notes: tuple[Text, ...]
    # What the pack has no sheet for.
    missing: tuple[Text, ...]


def _sheet_name(name: str, taken: Collection[str]) -> str:
    """As Excel allows: 31 characters, few marks, and not History."""
    start = clip(" ".join(re.sub(r"[][:*?/\\']", " ", name).split()) or "Table", 26)
    names = (start, *(f"{start} ({number})" for number in range(2, 100)))
    return next(one for one in names if plain(one) not in {"history", *map(plain, taken)})


def write_pack(changes: Changes, rules: Ruleset, *, secrets: bool) -> bytes:
    guide: Rows = [[spoken()(line)] for line in _GUIDE_LINES]
    sheets: dict[str, tuple[Rows, int]] = {_GUIDE: (guide, 0), heading(SKILLS): ([*skill_rows(skills_of(rules))], 0)}
    sheets |= {heading(name): (rows, 0) for name, rows in number_sheets(changes, rules).items()}
    for table in sorted(rules.tables.values(), key=lambda table: table.key in default_rules(rules.setting).tables):
        if secrets or not table.secret:
            sheets[_sheet_name(english(table.name), sheets)] = table_sheet(table)
    return write_workbook(sheets)


def _skills(sheet: Sheet) -> tuple[Skill, ...] | None:
    try:
        skills, notes = read_skills(sheet.lines)
    except LineFault as fault:
        column = next(columns for columns in map(skill_columns, sheet.lines) if "base" in columns)[fault.column]
        raise Cell(sheet.name, fault.line, column, "").fault(fault.fault) from None
    except Refusal as refusal:
        raise sheet.filled(sheet.lines[0])[0].fault(refusal.text) from None
    sheet.notes.extend(say("In the sheet “{sheet}”: {reason}", sheet=sheet.name, reason=note) for note in notes)
    return None if skills == skills_of(default_rules()) else skills


def _tables(sheets: list[Sheet], rules: Ruleset) -> dict[str, Table]:
    tables: dict[str, Table] = {}
    homes: dict[str, str] = {}
    for whole in sheets:
        labels, sheet = labels_of(whole)
        if not labels and key_of(sheet.name) in rules.tables:
            labels = {"table": Cell(sheet.name, 1, 0, sheet.name)}
        if not labels:
            told = say("Sheet “{sheet}” was not read. If it is a table, put `Table` in A1 and its name in B1.")
            sheet.notes.append(told.filled(sheet=sheet.name))
            continue
        table = read_table_sheet(sheet, labels, rules)
        if table.key in tables:
            raise labels["table"].fault(
                say(
                    "the sheet “{other}” also holds {name}. Give this table a name of its own.",
                    other=homes[table.key],
                    name=table.name,
                )
            )
        tables[table.key] = table
        homes[table.key] = sheet.name
    return tables


def _check(changes: Changes, places: Mapping[tuple[str, ...], Cell]) -> None:
    try:
        checked(changes)
    except BadNumber as bad:
        cell = places.get(bad.path) or places.get(bad.path[:2])
        raise cell.fault(bad.text) if cell else bad from None


def read_pack(data: bytes, changes: Changes) -> Unpacked:
    """All of it can be played, or it is refused."""
    if not data.startswith(b"PK"):
        raise Refusal(
            say("A pack is an xlsx or ods workbook. Save it as one or, for a single table, use `/table import`.")
        )
    notes: list[Text] = []
    rules = rules_with(changes)
    sheets = [Sheet(grid.sheet, grid.lines, notes) for grid in read_sheets(data) if plain(grid.sheet) != plain(_GUIDE)]
    names = {plain(name): name for name in (SKILLS, *sheet_names())}
    lists = {names[plain(sheet.name)]: sheet for sheet in reversed(sheets) if plain(sheet.name) in names}
    tables = _tables([sheet for sheet in sheets if all(sheet is not one for one in lists.values())], rules)
    if not lists and not tables:
        raise Refusal(say("No sheet of that workbook belongs to a pack. Start from the file that `/table pack` gives."))
    own = {key: table for key, table in (changes.tables | tables).items() if table.origin == "campaign"}
    changes = changes.but(tables=own, skills=_skills(lists[SKILLS]) if SKILLS in lists else changes.skills)
    reader = NumbersReader(changes)
    reader.read(lists)
    changes = changes.but(numbers=reader.numbers())
    _check(changes, reader.places)
    missing = [heading(name) for name in names.values() if name not in lists]
    return Unpacked(
        changes, tuple(notes), (*missing, *(t.name for key, t in rules.tables.items() if key not in tables))
    )
