"""Find the header and the rows among the lines of a grid."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from bot.tablefiles.dates import date_ranges
from bot.tablefiles.model import GridLine, cell, error_at, filled, is_wide
from bot.tablefiles.rolls import DASH, find_die, heading_kind, is_roll, parse_roll
from bot.tablefiles.structure.scoring import heads_rolls
from bot.tablefiles.wording import excerpt, line_excerpt
from rules.words.messages import say

_LONGEST_TITLE = 3
_NEGATIVE = re.compile(rf"[≤<]? ?{DASH}\d+\b")
UNDER_ONE = say(
    "Line {line} has a roll of {roll}. A roll under 1 needs a modifier, which a table's own die cannot have. "
    "Number the rows as the die falls; 00 stands for 100."
)


@dataclass(frozen=True)
class Layout:
    roll_column: int
    to_column: int | None
    header: GridLine | None
    titles: tuple[GridLine, ...]
    rows: tuple[GridLine, ...]
    ignored: tuple[GridLine, ...]


def find_layout(lines: Sequence[GridLine], column: int) -> Layout:
    starts = [index for index, line in enumerate(lines) if _is_row(line, column)]
    for index, line in enumerate(lines):
        if (index < starts[0] or is_wide(line)) and (negative := _NEGATIVE.match(cell(line, column))):
            raise error_at(line.number, UNDER_ONE, roll=negative[0])
    top = _find_header(lines[: starts[0]], column)
    header = None if top is None else lines[top]
    titles = lines[: starts[0] if top is None else top]
    rows = [lines[index] for index in starts]
    if bare := next((row for row in rows if len(filled(row)) == 1), None):
        fault = say("Line {line} has “{text}” but no result. Write one beside it, or delete the line.")
        raise error_at(bare.number, fault, text=line_excerpt(bare))
    _refuse_second_table(lines, starts, column)
    to_column = _find_to_column(header, rows, column)
    if header:
        _refuse_side_by_side(header, rows, column)

    # A short title is plainly not data. Anything else that is skipped gets a mention.
    is_title = len(titles) <= _LONGEST_TITLE and header and all(len(filled(line)) == 1 for line in titles)
    ignored = [] if is_title else list(titles)
    for index in range(len(titles), len(lines)):
        line = lines[index]
        if not _is_row(line, column) and not (header and _words(line) == _words(header)):
            _refuse_broken_row(line, column, between_rows=starts[0] < index < starts[-1])
            ignored.append(line)
    return Layout(column, to_column, header, tuple(titles), tuple(rows), tuple(ignored))


def _words(line: GridLine) -> list[str]:
    return " ".join(line.cells).casefold().split()


def _is_row(line: GridLine, column: int) -> bool:
    text = cell(line, column)
    # A date alone on its line only says when the table was made.
    return parse_roll(text) is not None or (bool(date_ranges(text)) and is_wide(line))


def _find_header(above: Sequence[GridLine], column: int) -> int | None:
    upwards = [index for index in reversed(range(len(above))) if any(map(str.isalnum, "".join(above[index].cells)))]
    wide = [index for index in upwards if any(text for at, text in enumerate(above[index].cells) if at != column)]
    headed = [index for index in (*wide, *upwards[:1]) if heads_rolls(above[index], column)]
    if headed:
        return headed[0]
    if not wide or wide[0] != upwards[0]:
        return None
    if not find_die(cell(above[wide[0]], column)):
        _refuse_broken_row(above[wide[0]], column, between_rows=False)
    return wide[0]


def _refuse_broken_row(line: GridLine, column: int, between_rows: bool) -> None:
    text = cell(line, column)
    if not text and between_rows:
        fault = say("Line {line} has “{text}” but no roll. Give it one, or join it to the row above.")
        raise error_at(line.number, fault, text=line_excerpt(line))
    if is_wide(line) and (between_rows or text[:1].isdigit()) and not heading_kind(text):
        fault = say("Line {line}: “{text}” is not a roll. Write a number, or a range like 01-08.")
        raise error_at(line.number, fault, text=excerpt(text))


def _refuse_second_table(lines: Sequence[GridLine], starts: Sequence[int], column: int) -> None:
    first = parse_roll(cell(lines[starts[0]], column))
    for before, after in pairwise(starts):
        line = lines[after]
        roll = parse_roll(cell(line, column))
        if first and roll and first.low != 0 and roll.low == first.low and line.number > lines[before].number + 1:
            fault = say(
                "The rolls start again on line {line}, so this looks like a second table. Keep one table to a file."
            )
            raise error_at(line.number, fault)


def _find_to_column(header: GridLine | None, rows: Sequence[GridLine], column: int) -> int | None:
    if header and heading_kind(cell(header, column)) == "from":
        for other, heading in enumerate(header.cells):
            if heading_kind(heading) == "to":
                return other
    beside = column + 1
    pairs = [(cell(row, column), cell(row, beside)) for row in rows]
    ends = [(int(low), int(high or low)) for low, high in pairs if _is_number(low) and _is_number(high or low)]
    if len(ends) < len(rows) or not any(high for _, high in pairs) or all(len(filled(row)) < 3 for row in rows):
        return None
    heading = cell(header, beside) if header else ""
    if heading_kind(heading) == "to" or (not heading and all(low == high for low, high in ends)):
        return beside
    # Numbers beside the rolls are results, unless the rolls need them to leave no gaps.
    lows = sorted(low for low, _ in ends if low)
    has_gaps = any(after > before + 1 for before, after in pairwise(lows))
    chained = all(high + 1 == low for (_, high), (low, _) in pairwise(ends))
    upwards = all(low <= high or high == 0 for low, high in ends)
    return beside if upwards and (has_gaps or (chained and ends[-1][0] != ends[-1][1])) else None


def _is_number(text: str) -> bool:
    return text.isdecimal() and len(text) < 10


def _refuse_side_by_side(header: GridLine, rows: Sequence[GridLine], column: int) -> None:
    for other in range(column + 2, len(header.cells) - 1):
        heading = header.cells[other]
        names_rolls = heading_kind(heading) == "roll" or (heading and heading == cell(header, column))
        if names_rolls and header.cells[other + 1] and is_roll(cell(rows[0], other)):
            fault = say(
                "Line {line} heads a second column of rolls, “{heading}”. "
                "Move those rows below the others or, if they are another table, into a file of their own."
            )
            raise error_at(header.number, fault, heading=excerpt(heading))
