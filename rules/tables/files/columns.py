"""Take the results and roles from the rows of a table."""

import re
from collections.abc import Collection, Sequence

from rules.tables.files.coverage import Span
from rules.tables.files.dates import date_ranges
from rules.tables.files.limits import LONGEST_RESULT
from rules.tables.files.model import Column, GridLine, ReadRow, TableError, cell, trimmed
from rules.tables.files.wording import line_numbers, quote

_ROLE = re.compile(r"r[oô]le", re.I)
_REMARKS = re.compile(r"notes?|comments?|remarks?|#|no\.?|id", re.I)
_SPREADSHEET_ERROR = re.compile(r"#(?:[A-Z/0]{3,7}[!?]|N/A)|Err:\d{3}")


def mend_overflow(
    header: GridLine | None, rows: Sequence[GridLine], taken: Collection[int], delimiter: str, notes: list[str]
) -> list[GridLine]:
    """Put back together the results that an unquoted comma has split."""
    width = max(len(header.cells) if header else min(len(row.cells) for row in rows), len(taken) + 1)
    split = [row.number for row in rows if len(trimmed(row)) > width]
    if not split:
        return list(rows)
    if [column for column in range(width) if column not in taken] != [width - 1]:
        raise TableError(
            f"Line {split[0]} has more cells than the table has columns. "
            f'If a result contains “{delimiter}”, put it in "double quotes".'
        )
    notes.append(f"The extra “{delimiter}” on {line_numbers(split)} was read as part of the result.")
    return [
        GridLine(row.number, (*row.cells[: width - 1], _rejoin(trimmed(row)[width - 1 :], delimiter))) for row in rows
    ]


def _rejoin(pieces: Sequence[str], delimiter: str) -> str:
    # The spaces were trimmed away. One belongs after each comma, except in $1,000.
    return re.sub(r"(?<=\d), (?=\d{3}\b)", ",", f"{delimiter} ".join(pieces))


def read_columns(
    header: GridLine | None, rows: Sequence[GridLine], spans: Sequence[Span], taken: Collection[int], notes: list[str]
) -> tuple[Column, ...]:
    """One column for each that has a result in every row. `taken` are the columns that hold the rolls."""
    used = [at for at in range(max(len(row.cells) for row in rows)) if any(cell(row, at) for row in rows)]
    headings = {at: cell(header, at)[:LONGEST_RESULT] if header else "" for at in used if at not in taken}
    role = next((at for at, heading in headings.items() if _ROLE.fullmatch(heading)), None)
    # A table of roles in a gang has no other column to roll on.
    if header and len([at for at, text in enumerate(header.cells) if text and at not in taken]) == len(headings) == 1:
        role = None
    candidates = [at for at in headings if at != role]
    if not candidates:
        raise TableError(f"Line {rows[0].number} has no result. Write one beside each roll.")
    # The main column comes first, and no other may quietly stand in for it.
    candidates.sort(key=lambda at: not headings[at] or bool(_REMARKS.fullmatch(headings[at])))

    by_line = {row.number: row for row in rows}
    columns: list[Column] = []
    for at in candidates:
        name = headings[at] or ("Result" if len(candidates) == 1 else f"Column {at + 1}")
        if any(column.name == name for column in columns):
            name = f"{name} (column {at + 1})"
        if fault := _fault(rows, at):
            if not columns:
                raise TableError(f"Line {fault[0]} has {fault[1]} under {quote(name)}. {fault[2]}")
            notes.append(f"The column {quote(name)} was left out, because line {fault[0]} has {fault[1]} there.")
            continue
        notes.extend(_spoiled(rows, at))
        read = (_row(by_line[span.line], span, at, role) for span in spans)
        columns.append(Column(name, tuple(read)))
    return tuple(columns)


def _fault(rows: Sequence[GridLine], column: int) -> tuple[int, str, str] | None:
    for row in rows:
        length = len(cell(row, column))
        if not length:
            return row.number, "no result", "Write one, even if it is “Nothing”, and do not merge cells."
        if length > LONGEST_RESULT:
            return row.number, f"a result of {length:,} characters", f"Shorten it to {LONGEST_RESULT}."
    return None


def _spoiled(rows: Sequence[GridLine], column: int) -> list[str]:
    for row in rows:
        text = row.cells[column]
        if (date_ranges(text) and " " not in text) or _SPREADSHEET_ERROR.fullmatch(text):
            return [f"The result on line {row.number}, {quote(text)}, may have been changed by a spreadsheet."]
    return []


def _row(line: GridLine, span: Span, column: int, role_column: int | None) -> ReadRow:
    role = "" if role_column is None else cell(line, role_column)
    if len(role) > LONGEST_RESULT:
        raise TableError(f"Line {line.number} has a role of {len(role):,} characters. Shorten it to a word or two.")
    return ReadRow(span.low, span.high, line.cells[column], span.line, role)
