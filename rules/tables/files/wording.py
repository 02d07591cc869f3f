"""Pieces of notes and refusals, kept short whatever the file holds."""

from collections.abc import Sequence

from rules.tables.files.model import GridLine, filled

_LONGEST_QUOTE = 40
_MOST_LISTED = 5


def quote(text: str) -> str:
    return f"“{text}”" if len(text) <= _LONGEST_QUOTE else f"“{text[: _LONGEST_QUOTE - 1]}…”"


def quote_line(line: GridLine) -> str:
    return quote(" ".join(filled(line)))


def span(low: int, high: int) -> str:
    return str(low) if low == high else f"{low}–{high}"


def listing(items: Sequence[str]) -> str:
    if len(items) > _MOST_LISTED:
        items = [*items[: _MOST_LISTED - 1], f"{len(items) - _MOST_LISTED + 1} more"]
    return items[0] if len(items) == 1 else f"{', '.join(items[:-1])} and {items[-1]}"


def line_numbers(numbers: Sequence[int]) -> str:
    return f"{'line' if len(numbers) == 1 else 'lines'} {listing([str(number) for number in numbers])}"


def quoted_lines(lines: Sequence[GridLine]) -> str:
    return listing([f"line {line.number} ({quote_line(line)})" for line in lines])


def left_out(lines: Sequence[GridLine]) -> list[str]:
    return [f"Left out, as no part of the table: {quoted_lines(lines)}."] if lines else []
