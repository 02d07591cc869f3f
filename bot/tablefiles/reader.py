"""Tell the format of a file from its content, and read the table in it."""

from collections.abc import Sequence
from dataclasses import replace

from bot.tablefiles.formats.delimited import split_text
from bot.tablefiles.formats.exported import read_export
from bot.tablefiles.formats.pasted import numbered_cells, unfold
from bot.tablefiles.formats.text import decode_text
from bot.tablefiles.formats.workbook import read_sheets
from bot.tablefiles.limits import MOST_LINES, MOST_ROWS, check_count, check_size
from bot.tablefiles.model import Grid, GridLine, Reading, TableError, cell, filled, is_wide, trimmed
from bot.tablefiles.rolls import find_die, heading_kind
from bot.tablefiles.structure.columns import mend_overflow, read_columns
from bot.tablefiles.structure.coverage import cover
from bot.tablefiles.structure.layout import find_layout
from bot.tablefiles.structure.plain_list import read_list
from bot.tablefiles.structure.reshaping import reshaped
from bot.tablefiles.wording import excerpt, left_out, line_excerpt, sheet_names
from rules.words.messages import Text, say

_ZIP = (b"PK\x03\x04", b"PK\x05\x06")
_OTHER_FILES = {
    b"%PDF-": say("This is a PDF. Copy the table from it and paste the text."),
    b"\xd0\xcf\x11\xe0": say(
        "This is an old Office file, or one with a password. Save it as xlsx, without a password."
    ),
    b"{\\rtf": say("This is a rich-text document. Copy the table from it and paste the text."),
}


def read_table(data: bytes) -> Reading:
    """Read a roll table from a file or from pasted text."""
    grids = _grids(data)
    for grid in grids:
        if table := _with_rolls(grid):
            break
    else:
        grid = max(grids, key=lambda each: len(each.lines))
    notes = grid.notes
    if len(grids) > 1:
        others = sheet_names(other for other in grids if other is not grid)
        note = say("Only the sheet “{sheet}” was read, and not {others}.", sheet=excerpt(grid.sheet), others=others)
        notes += (note,)
    try:
        reading = _read_rolls(*table) if table else read_list(grid)
    except TableError as error:
        if len(grids) > 1:
            fault = say("In the sheet “{sheet}”: {reason}", sheet=excerpt(grid.sheet), reason=error.text)
            raise TableError(fault) from None
        if grid.legend:
            raise TableError(error.text, grid.legend) from None
        raise
    return replace(reading, notes=notes + reading.notes)


def read_grid(data: bytes) -> tuple[GridLine, ...]:
    """The lines that hold anything, each up to its last filled cell."""
    grids = _grids(data)
    tables = [grid for grid in grids if sum(is_wide(line) for line in grid.lines) > 1] or grids[:1]
    if len(tables) > 1:
        names = sheet_names(tables)
        raise TableError(say("The sheets {sheets} each hold a table. Keep one table to a file.", sheets=names))
    check_count(tables[0].lines, MOST_LINES)
    return tuple(GridLine(line.number, trimmed(line)) for line in tables[0].lines)


def _grids(data: bytes) -> Sequence[Grid]:
    check_size(data)
    for start, refusal in _OTHER_FILES.items():
        if data.startswith(start):
            raise TableError(refusal)
    if data.startswith(_ZIP):
        grids = read_sheets(data)
    else:
        text, doubts = decode_text(data)
        grids = [replace(read_export(text) or split_text(text), notes=doubts)]
    if not any(grid.lines for grid in grids):
        raise TableError(say("There is nothing to read. Give one row to a line, like “01-08 Murder”."))
    return grids


def _with_rolls(grid: Grid) -> tuple[Grid, int] | None:
    """The grid with its rolls in a column of their own, and that column. None if there are no rolls."""
    grid = replace(grid, notes=())
    if any(is_wide(line) for line in grid.lines):
        return reshaped(grid) or reshaped(numbered_cells(grid))
    # A spreadsheet that expects semicolons puts each whole line of a CSV file in one cell.
    texts = {line.number: filled(line)[0] for line in grid.lines}
    split = split_text("\n".join(texts.get(number, "") for number in range(1, max(texts) + 1)))
    return reshaped(split) or reshaped(unfold(grid))


def _read_rolls(grid: Grid, roll_column: int) -> Reading:
    layout = find_layout(grid.lines, roll_column)
    check_count(layout.rows, MOST_ROWS)
    notes = [*grid.notes, *left_out(layout.ignored)]
    try:
        die, spans = cover(layout, notes)
    except TableError as error:
        # A mistyped roll shows up as a gap, so point at the line that may have caused it.
        below_titles = (line for line in layout.ignored if not layout.titles or line.number > layout.titles[-1].number)
        if skipped := next(below_titles, None):
            hint = say("No roll was found on line {line} (“{text}”).", line=str(skipped.number))
            raise TableError(error.text, hint.filled(text=line_excerpt(skipped))) from None
        raise
    taken = [column for column in (roll_column, layout.to_column) if column is not None]
    notes.extend(_guessed_columns(layout.header, taken))
    if grid.delimiter:
        mended = mend_overflow(layout.header, layout.rows, taken, grid.delimiter, notes)
        rows = dict(zip(layout.rows, mended, strict=True))
        spans = [replace(span, row=rows[span.row]) for span in spans]
    columns, whole = read_columns(layout.header, spans, taken, notes)
    return Reading(str(die), columns, tuple(notes), whole)


def _guessed_columns(header: GridLine | None, taken: Sequence[int]) -> list[Text]:
    """Rolls are expected in the first column. Say so when one with some other name was taken for them."""
    if header is None:
        return []
    names = [cell(header, column) for column in taken if any(header.cells[:column])]
    return [
        say("The column “{column}” was read as rolls.", column=excerpt(name))
        for name in names
        if name and not heading_kind(name) and not find_die(name)
    ]
