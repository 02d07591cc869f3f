"""Take the results and roles from the rows of a table."""

import re
from collections.abc import Collection, Mapping, Sequence

from bot.tablefiles.dates import date_ranges
from bot.tablefiles.model import Column, GridLine, ReadRow, TableError, cell, error_at, trimmed
from bot.tablefiles.structure.coverage import Span
from bot.tablefiles.wording import error_in, excerpt, line_numbers
from rules.campaign import MEANINGS
from rules.tables.meaning import NO_ROLE, role_called
from rules.tables.table import LONGEST_RESULT
from rules.words.languages import spoken
from rules.words.messages import Text, say, say_counted
from rules.words.wording import sentences

_LONGEST_HEADING = _LONGEST_ROLE = 300
_DIE_IN_BRACKETS = re.compile(r" ?\(\d*d(?:\d+|%)\)", re.I)
_ROLE = re.compile(r"r[oô]le", re.I)
_REMARKS = re.compile(r"notes?|comments?|remarks?|pages?|source|#|no\.?|id", re.I)


def mend_overflow(
    header: GridLine | None, rows: Sequence[GridLine], taken: Collection[int], delimiter: str, notes: list[Text]
) -> list[GridLine]:
    """Put back together the results that an unquoted comma has split."""
    width = max(len(header.cells) if header else min(len(row.cells) for row in rows), len(taken) + 1)
    split = [row.number for row in rows if len(trimmed(row)) > width]
    if not split:
        return list(rows)
    if [column for column in range(width) if column not in taken] != [width - 1]:
        fault = say(
            "Line {line} has more cells than the table has columns. "
            'If a result contains “{delimiter}”, put it in "double quotes".'
        )
        raise error_at(split[0], fault, delimiter=delimiter)
    notes.append(
        say_counted(
            "The extra “{delimiter}” on line {lines} was read as part of the result.",
            "The extra “{delimiter}” on lines {lines} was read as part of the result.",
            len(split),
            delimiter=delimiter,
            lines=line_numbers(split),
        )
    )
    return [
        GridLine(row.number, (*row.cells[: width - 1], _rejoin(trimmed(row)[width - 1 :], delimiter))) for row in rows
    ]


def _rejoin(pieces: Sequence[str], delimiter: str) -> str:
    # The spaces were trimmed away. One belongs after each comma, except in $1,000.
    return re.sub(r"(?<=\d), (?=\d{3}\b)", ",", f"{delimiter} ".join(pieces))


def read_columns(
    header: GridLine | None, spans: Sequence[Span], taken: Collection[int], notes: list[Text]
) -> tuple[tuple[Column, ...], Column | None]:
    """Each column that has a result in every row and, if there are several, all of them together.

    `taken` are the columns that hold the rolls.
    """
    rows = sorted((span.row for span in spans), key=lambda row: row.number)
    header = header or GridLine(0, ())
    used = [at for at in range(max(len(row.cells) for row in rows)) if any(cell(row, at) for row in rows)]
    headings = {at: cell(header, at)[:_LONGEST_HEADING] for at in used if at not in taken}
    role = next((at for at, heading in headings.items() if _ROLE.fullmatch(heading)), None)
    # A table of roles in a gang has no other column to roll on.
    if len(headings) == sum(bool(text) for at, text in enumerate(header.cells) if at not in taken) == 1:
        role = None
    results = [at for at in headings if at != role]
    if not results:
        raise TableError(say("Line {line} has no result. Write one beside each roll.", line=str(rows[0].number)))
    names = _names({at: headings[at] for at in results})
    # A page number or a remark may not quietly stand in for a result.
    main = [at for at in results if not _REMARKS.fullmatch(headings[at])] or results
    for row in rows:
        _check_row(row, main, names)

    complete = [at for at in results if all(cell(row, at) for row in rows)]
    notes.extend(note for at in complete for note in _spoiled(rows, at))
    complete.sort(key=lambda at: not headings[at] or at not in main)
    usable = [at for at in complete if all(len(row.cells[at]) <= LONGEST_RESULT for row in rows)]
    if set(main).isdisjoint(complete):
        usable = []
    columns = tuple(Column(names[at], tuple(_row(span, span.row.cells[at], role) for span in spans)) for at in usable)
    # In a table of townsfolk the Role column is part of the result.
    if role is not None and all(_is_for_the_rules(cell(row, role)) for row in rows):
        del headings[role]
    if len(headings) == 1:
        return columns, None
    labels = {at: _label(heading) for at, heading in headings.items()}
    # One full column is the result, and the others only add to it.
    if complete == results[:1]:
        labels[complete[0]] = ""
    whole = Column("", tuple(_row(span, _together(span.row, labels), None) for span in spans))
    long = next((row for row in whole.rows if len(row.result) > LONGEST_RESULT), None)
    if long is None:
        return columns or (whole,), whole
    cause = say("Line {line} has {length} characters in all its columns, and a result can have {longest}.")
    cause = cause.filled(line=str(long.line), length=len(long.result), longest=LONGEST_RESULT)
    if not columns:
        raise TableError(cause, say("Shorten it."))
    notes.append(sentences(cause, say("So only one column can be used.")))
    return columns, None


def _names(headings: Mapping[int, str]) -> dict[int, str]:
    names: dict[int, str] = {}
    for at, heading in headings.items():
        name = heading or (say("Result") if len(headings) == 1 else say("Column {number}", number=at + 1))
        if spoken()(name) in names.values():
            name = say("{name} (column {number})", name=name, number=at + 1)
        names[at] = spoken()(name)
    return names


def _is_for_the_rules(role: str) -> bool:
    first = re.split("[(/]", role)[0]
    return any(role_called(meaning, first) in ("", NO_ROLE, *meaning.roles) for meaning in MEANINGS.values())


def _label(heading: str) -> str:
    """Dice in a heading would be rolled with those of the result."""
    return _DIE_IN_BRACKETS.sub("", heading).rstrip(": ")


def _together(row: GridLine, labels: Mapping[int, str]) -> str:
    cells = ((label, cell(row, at)) for at, label in labels.items())
    return " · ".join(f"{label}: {text}" if label else text for label, text in cells if text)


def _check_row(row: GridLine, main: Sequence[int], names: Mapping[int, str]) -> None:
    if error := next(filter(None, map(error_in, row.cells)), None):
        raise error_at(row.number, say("Line {line}: {fault}"), fault=error)
    at = next((at for at in main if cell(row, at)), None)
    if at is None:
        fault = say(
            "Line {line} has no result under “{column}”. Write one, even if it is “Nothing”, and do not merge cells."
        )
        raise error_at(row.number, fault, column=excerpt(names[main[0]]))
    if len(row.cells[at]) > LONGEST_RESULT:
        fault = say("Line {line} has a result of {length} characters under “{column}”. Shorten it to {longest}.")
        raise error_at(row.number, fault, length=len(row.cells[at]), column=excerpt(names[at]), longest=LONGEST_RESULT)


def _spoiled(rows: Sequence[GridLine], column: int) -> list[Text]:
    for row in rows:
        text = row.cells[column]
        if date_ranges(text) and " " not in text:
            note = say("The result on line {line}, “{text}”, may have been changed by a spreadsheet.")
            return [note.filled(line=str(row.number), text=excerpt(text))]
    return []


def _row(span: Span, result: str, role_column: int | None) -> ReadRow:
    role = "" if role_column is None else cell(span.row, role_column)
    if len(role) > _LONGEST_ROLE:
        fault = say("Line {line} has a role of {length} characters. Shorten it to a word or two.")
        raise error_at(span.line, fault, length=len(role))
    return ReadRow(span.low, span.high, result, span.line, role)
