"""A roll table as a sheet, and back. The sheet says what it holds in its first rows, so its name is free."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from bot.packs.cells import whole_number, yes_or_no
from bot.packs.sheets import Cell, Rows, Sheet, plain
from bot.tablefiles import GridLine, ReadRow, read_table, write_spreadsheet
from bot.tablefiles.rows import spreadsheet_rows
from bot.tablefiles.wording import COLUMNS_JOINED, ONE_COLUMN_USED
from rules.campaign import MEANINGS, NUMBERS, default_rules, words_of
from rules.core.ruleset import Ruleset
from rules.tables.meaning import interpret
from rules.tables.table import RANDOM, Table
from rules.western.skill_list import SKILLS
from rules.words.errors import LineFault, Refusal
from rules.words.messages import Text, english, say
from rules.words.names import fold, key_of, tidy
from rules.words.wording import one_of, shortened

_LABELS = ("table", "kind", "secret", "origin")
_FROM = re.compile(r"from ?\(([1-9][0-9]?)d([1-9][0-9]{0,4})\)")
# How far down the label may be, under a GM's own titles.
_TOP = 8


def table_sheet(table: Table) -> tuple[Rows, int]:
    """Its rows, and which is the header."""
    top: Rows = [["Table", english(table.name)]]
    if MEANINGS[table.use].when_new:
        top.append(["Kind", table.use])
    if table.use == RANDOM:
        top.append(["Secret", "yes" if table.secret else "no"])
    top += [["Origin", table.origin], []]
    return [*top, *spreadsheet_rows(table)], len(top)


def labels_of(sheet: Sheet) -> tuple[dict[str, Cell], Sheet]:
    """The cell beside each label, and the sheet from there down. A sheet with no `Table` label has none."""

    def label(line: GridLine) -> str:
        return plain(sheet.filled(line)[0].text)

    start = next((at for at, line in enumerate(sheet.lines[:_TOP]) if label(line) in _LABELS), _TOP)
    lines = list(takewhile(lambda line: label(line) in _LABELS, sheet.lines[start : _TOP + len(_LABELS)]))
    labels = {label(line): sheet.value(line, sheet.filled(line)[0].column + 1) for line in lines}
    if "table" not in labels:
        return {}, sheet
    for line in sheet.lines[:start]:
        sheet.pass_over(sheet.filled(line)[0])
    return labels, replace(sheet, lines=sheet.lines[start + len(lines) :])


def _roll(cell: Cell, top: int) -> int:
    if not cell.text:
        raise cell.fault(say("it is empty. Fill it in."))
    # A D100 shows 00 for 100.
    if top in (10, 100, 1000) and not cell.text.strip("0"):
        return top
    try:
        return whole_number(cell.text)
    except Refusal as refusal:
        raise cell.fault(refusal.text) from None


def _check_cover(rows: Sequence[tuple[ReadRow, dict[str, Cell]]], die: str, lowest: int, top: int) -> None:
    due = lowest
    for row, cells in rows:
        if row.low != due:
            fault = (
                say("this row starts at {low}, which leaves a gap. It should start at {due}.")
                if row.low > due
                else say("this row starts at {low}, which is too low. It should start at {due}.")
            )
            raise cells["from"].fault(fault.filled(low=row.low, due=due))
        if not row.low <= row.high <= top:
            raise cells["to"].fault(say("this row must end between {low} and {top}.", low=row.low, top=top))
        due = row.high + 1
    if due <= top:
        short = say("the rows end at {last}, but {die} ends at {top}.", last=due - 1, die=die, top=top)
        raise rows[-1][1]["to"].fault(short, say("Add a row, or change the die in the header."))


def _exported_rows(sheet: Sheet, header: Cell, count: int, sides: int) -> list[tuple[ReadRow, dict[str, Cell]]]:
    rows = []
    top = count * sides
    for cells in sheet.records((header.text, "to", "result"), ("role",)):
        cells["from"] = cells.pop(header.text)
        filled = [cell for cell in cells.values() if cell.text]
        if filled == [cells["from"]] and not cells["from"].text.isdigit():
            sheet.pass_over(filled[0])
            continue
        low = _roll(cells["from"], top)
        high = _roll(cells["to"], top) if cells["to"].text else low
        if not cells["result"].text:
            raise cells["result"].fault(say("it is empty. Fill it in."))
        role = cells["role"].text if "role" in cells else ""
        rows.append((ReadRow(low, high, cells["result"].text, cells["from"].line, role), cells))
    if not rows:
        raise header.fault(say("there are no rows under this header. Add some, or delete the sheet."))
    rows.sort(key=lambda row: row[0].low)
    _check_cover(rows, f"{count}d{sides}", count, top)
    return rows


def _in_sheet(sheet: Sheet, reason: Text) -> Text:
    return say("In the sheet “{sheet}”: {reason}", sheet=sheet.name, reason=reason)


def _pasted_rows(sheet: Sheet, use: str) -> tuple[str, Sequence[ReadRow]]:
    """A table in a form of the GM's own is read as `/table import` would, with its lines where they are."""
    lines = {line.number: line.cells for line in sheet.lines}
    try:
        reading = read_table(write_spreadsheet([lines.get(at, ()) for at in range(1, max(lines) + 1)], "xlsx"))
    except Refusal as refusal:
        raise Refusal(_in_sheet(sheet, refusal.text)) from None
    if len(reading.columns) > 1 or (reading.columns[0] == reading.whole and use != RANDOM):
        raise sheet.filled(sheet.lines[0])[-1].fault(say("there are several columns of results. Give each a sheet."))
    sheet.notes.extend(_in_sheet(sheet, note) for note in reading.notes)
    if reading.whole and use == RANDOM:
        sheet.notes.append(_in_sheet(sheet, COLUMNS_JOINED))
        return reading.die, reading.whole.rows
    if reading.whole:
        sheet.notes.append(_in_sheet(sheet, ONE_COLUMN_USED.filled(column=reading.columns[0].name)))
    return reading.die, reading.columns[0].rows


def _rows(sheet: Sheet, use: str) -> tuple[str, Sequence[ReadRow]]:
    for cell in (cell for line in sheet.lines[:_TOP] for cell in sheet.filled(line)):
        if die := _FROM.fullmatch(fold(cell.text)):
            return f"{die[1]}d{die[2]}", [row for row, _ in _exported_rows(sheet, cell, int(die[1]), int(die[2]))]
    return _pasted_rows(sheet, use)


def _name(cell: Cell) -> str:
    try:
        name = tidy(cell.text, 40)
    except Refusal as refusal:
        raise cell.fault(refusal.text) from None
    if key_of(name) in (NUMBERS, SKILLS):
        raise cell.fault(say("“{name}” is taken. Give the table another name.", name=name))
    return name


def _use(cell: Cell | None, old: Table | None, default: Table | None) -> str:
    if cell is None or not cell.text:
        return old.use if old else RANDOM
    uses = [default.use] if default else [use for use, meaning in MEANINGS.items() if meaning.when_new]
    if fold(cell.text) not in uses:
        raise cell.fault(
            say("this table cannot be “{text}”. Use {kinds}.", text=shortened(cell.text, 40), kinds=one_of(uses))
        )
    return fold(cell.text)


def _secret(cell: Cell | None, use: str, old: Table | None) -> bool:
    if cell is None or not cell.text:
        return bool(old and old.secret and use == RANDOM)
    try:
        secret = yes_or_no(cell.text)
    except Refusal as refusal:
        raise cell.fault(refusal.text) from None
    if secret and use != RANDOM:
        raise cell.fault(say("Only a random table of your own can be secret, since players roll on the others."))
    return secret


def read_table_sheet(sheet: Sheet, labels: dict[str, Cell], rules: Ruleset) -> Table:
    """One that is just as the game has it comes back as the game's own, with its origin."""
    name = _name(labels["table"])
    old = rules.tables.get(key_of(name))
    default = default_rules(rules.setting).tables.get(key_of(name))
    use = _use(labels.get("kind"), old, default)
    secret = _secret(labels.get("secret"), use, old)
    if not sheet.lines:
        raise labels["table"].fault(say("this table has no rows. Add some, or delete the sheet."))
    die, rows = _rows(sheet, use)
    try:
        table = interpret(
            default.name if default else name,
            MEANINGS[use],
            die,
            rows,
            "campaign",
            secret=secret,
            words=words_of(key_of(name), rules.setting),
        )
    except LineFault as fault:
        result = next(row.result for row in rows if row.line == fault.line)
        cells = [cell for line in sheet.lines if line.number == fault.line for cell in sheet.filled(line)]
        holding = [cell for cell in cells if result in cell.text] or cells or [labels["table"]]
        raise holding[-1].fault(fault.fault) from None
    except Refusal as refusal:
        raise labels["table"].fault(refusal.text) from None
    return default if default and (default.die, default.rows) == (table.die, table.rows) else table
