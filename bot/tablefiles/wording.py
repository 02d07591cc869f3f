"""Pieces of notes and refusals, kept short whatever the file holds."""

import re
from collections.abc import Iterable, Sequence

from bot.tablefiles.model import Grid, GridLine, filled
from rules.words.messages import Text, say, say_counted
from rules.words.wording import all_of, shortened

_LONGEST_QUOTE = 40
_MOST_LISTED = 5
COLUMNS_JOINED = say("The table has several columns, and each result joins them all.")
ONE_COLUMN_USED = say("Only the column “{column}” is used.")


def error_in(cell: str) -> Text | None:
    """The fault of a cell that holds a spreadsheet's error, such as #REF!."""
    if not re.fullmatch(r"#(?:[A-Z/0]{3,7}[!?]|N/A)|Err:\d{3}", cell):
        return None
    return say("“{error}” is a spreadsheet's error. Mend the formula, or type the value.", error=cell)


def excerpt(text: Text) -> Text:
    return shortened(text, _LONGEST_QUOTE)


def line_excerpt(line: GridLine) -> Text:
    return excerpt(" ".join(filled(line)))


def span(low: int, high: int) -> str:
    return str(low) if low == high else f"{low}–{high}"


def listing(items: Sequence[Text]) -> Text:
    if len(items) <= _MOST_LISTED:
        return all_of(items)
    shown = items[: _MOST_LISTED - 1]
    return all_of([*shown, say_counted("{count} more", "{count} more", len(items) - len(shown))])


def line_numbers(numbers: Iterable[int]) -> Text:
    return listing([str(number) for number in numbers])


def sheet_names(grids: Iterable[Grid]) -> Text:
    return listing([say("“{name}”", name=excerpt(grid.sheet)) for grid in grids])


def left_out(lines: Sequence[GridLine]) -> list[Text]:
    if not lines:
        return []
    quoted = [say("line {line} (“{text}”)", line=str(line.number), text=line_excerpt(line)) for line in lines]
    return [say("Left out, as no part of the table: {lines}.", lines=listing(quoted))]


def joined_lines(numbers: Sequence[int]) -> list[Text]:
    note = say_counted(
        "Joined to the row above, as the rest of its result: line {lines}.",
        "Joined to the row above, as the rest of its result: lines {lines}.",
        len(numbers),
    )
    return [note.filled(lines=line_numbers(numbers))] if numbers else []
