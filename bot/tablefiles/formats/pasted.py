"""Recover the cells of a table that was pasted as bare lines, from a PDF or a web page."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import pairwise

from bot.tablefiles.model import Grid, GridLine, filled, is_wide
from bot.tablefiles.rolls import DASH, Roll, find_die, follows, heading_kind, parse_roll, split_roll
from bot.tablefiles.structure.scoring import find_parts, find_roll_column
from bot.tablefiles.wording import excerpt, joined_lines
from rules.words.messages import say

_MOST_STACKED_CELLS = 12
_LIGATURE = re.compile("[\ufb00-\ufb06]")
_NUMBER_AND_DASH = re.compile(rf"(\d{{1,4}}) ?{DASH} (.+)")
_BULLET = re.compile(r"^[-*•] +(?=\d+(?:\S*[:.)] |\S\d|$))")
_BEFORE_A_NUMBER = re.compile(r" +(?=\d)")
_UNFINISHED = (",", "/", "-", ";", ":", " and", " or", " of", " the", " a", " with", " to", " in")
_STOPS = (".", "!", "?")

_Parts = tuple[str, str] | None


def unfold(grid: Grid) -> Grid | None:
    """The rolls and results of a grid with one cell to a line, or None if it is a plain list."""
    lines = [GridLine(line.number, (_bare(filled(line)[0]),), line.indent) for line in grid.lines]
    return _stacked(lines) or _spaced(lines)


def numbered_cells(grid: Grid) -> Grid | None:
    """The rows of a grid whose cells each hold a roll and its result, as in “| 1. Lanky | 4. Stooped |”."""
    wide = [line for line in grid.lines if is_wide(line)]
    rows = {line.number: parts for line in wide if all(parts := [split_roll(text) for text in filled(line)])}
    if len(rows) < max(2, len(wide) - 1):
        return None
    lines = (
        GridLine(line.number, tuple(text for part in rows[line.number] if part for text in part))
        if line.number in rows
        else GridLine(line.number, (" ".join(filled(line)),))
        for line in grid.lines
    )
    split = Grid(tuple(lines))
    column = find_roll_column(split.lines)
    return split if column is not None and len(find_parts(split.lines, column)) > 1 else None


def _bare(text: str) -> str:
    """The line without a bullet or ligatures."""
    return _LIGATURE.sub(lambda match: unicodedata.normalize("NFKC", match[0]), _BULLET.sub("", text))


def _stacked(lines: Sequence[GridLine]) -> Grid | None:
    """One cell to a line: a roll, its results, the next roll."""
    rolls = {index: roll for index, line in enumerate(lines) if (roll := parse_roll(line.cells[0]))}
    if len(rolls) < 2 or (len(rolls) == len(lines) and all(roll.low == roll.high for roll in rolls.values())):
        return None
    first = min(rolls)
    for width in range(2, _MOST_STACKED_CELLS + 1):
        starts = range(first, max(rolls) + 1, width)
        end = starts[-1] + width
        if len(starts) < 2 or end > len(lines) or not all(start in rolls for start in starts):
            continue
        if not all(follows(rolls[before], rolls[after]) for before, after in pairwise(starts)):
            continue
        top = first - width if first >= width and heading_kind(lines[first - width].cells[0]) else first
        rows = [
            GridLine(lines[start].number, tuple(line.cells[0] for line in lines[start : start + width]))
            for start in range(top, end, width)
        ]
        return Grid((*lines[:top], *rows, *lines[end:]))
    return None


def _spaced(lines: Sequence[GridLine]) -> Grid | None:
    """One row to a line, with only a space after the roll, and long results wrapped."""
    parts = _split_lines([line.cells[0] for line in lines])
    top, header = _find_header(lines, parts)
    die = find_die(header.cells[0]) if header else None
    highest = die.highest if die else None
    parts[top:] = _without_wrapped_numbers(lines[top:], parts[top:], highest)
    starts = [index for index in range(top, len(lines)) if parts[index]]
    rows = [part for part in parts[top:] if part]
    if not rows or not _numbered(rows, len(lines) - top, header is not None):
        return None
    result = list(lines[: starts[0]])
    if header:
        result[top - 1] = header
    joined: list[int] = []
    for (roll, text), (start, end) in zip(rows, pairwise([*starts, len(lines)]), strict=True):
        below = lines[start + 1 : end]
        in_sentences = lines[start - 1].cells[0].endswith(_STOPS)
        wrapped = _wrapped_lines(lines[start], text, below, header, end == len(lines), in_sentences)
        result.append(GridLine(lines[start].number, (roll, _join(text, wrapped))))
        result.extend(below[len(wrapped) :])
        joined.extend(line.number for line in wrapped)
    notes = joined_lines(joined)
    if not header and all(roll.isdigit() for roll, _ in rows):
        notes.append(say("The number that begins each line was read as its roll, and not as part of the result."))
    elif header and _looks_like_columns(header.cells[1], [text for _, text in rows]):
        note = say("“{heading}” was read as one column. If it is several, put | between the cells.")
        notes.append(note.filled(heading=excerpt(header.cells[1])))
    return Grid(tuple(_in_parts(result, highest)), notes=tuple(notes))


def _without_wrapped_numbers(lines: Sequence[GridLine], parts: Sequence[_Parts], highest: int | None) -> list[_Parts]:
    """“20 feet long” is no row, if the rolls run on without it and it reads as the end of a sentence."""
    rolls = [parse_roll(part[0]) if part else None for part in parts]
    last_place = {roll.low: at for at, roll in enumerate(rolls) if roll}
    kept = list(parts)
    before: Roll | None = None
    row = ""
    for at, (roll, part) in enumerate(zip(rolls, parts, strict=True)):
        if not roll or not part:
            continue
        if before and before.high and not follows(before, roll):
            runs_on = before.high == highest or last_place.get(before.high + 1, 0) > at
            goes_on = lines[at - 1].cells[0].endswith(_UNFINISHED) or (part[1][:1].islower() and not row[:1].islower())
            if runs_on and goes_on:
                kept[at] = None
                continue
        before = roll
        row = part[1]
    return kept


def _in_parts(lines: Sequence[GridLine], highest: int | None) -> Sequence[GridLine]:
    """Split “1 Lanky 4 Stooped” into cells, if the rolls on the right carry on from those on the left."""
    rows = {at: roll for at, line in enumerate(lines) if line.cells[1:] and (roll := parse_roll(line.cells[0]))}
    if len(rows) < 2:
        return lines
    last = rows[max(rows)]
    while last.high and last.high != highest:
        cut = {}
        for at in rows:
            found = _cut_at_next_roll(lines[at], last, has_die=bool(highest))
            if found is None:
                break
            cut[at], last = found
        # Only the foot of the last part may be empty.
        if len(cut) < max(2, len(rows) - 1) and not (cut and last.high == highest):
            break
        lines = [cut.get(at, line) for at, line in enumerate(lines)]
    first = min(rows)
    if first == 0 or len(lines[first].cells) == 2 or len(lines[first - 1].cells) != 2:
        return lines
    die, headings = lines[first - 1].cells
    header = GridLine(lines[first - 1].number, (die, headings.partition(die)[0].strip()))
    return [*lines[: first - 1], header, *lines[first:]]


def _cut_at_next_roll(line: GridLine, last: Roll, has_die: bool) -> tuple[GridLine, Roll] | None:
    *cells, text = line.cells
    for gap in _BEFORE_A_NUMBER.finditer(text):
        written, result = split_roll(text[gap.end() :]) or ("", "")
        roll = parse_roll(written)
        # With no die to fall short of, “Gain 3 gold” must not pass for a second row.
        if roll and follows(last, roll) and result and (has_die or result[0].isupper()):
            return GridLine(line.number, (*cells, text[: gap.start()], written, result)), roll
    return None


def _split_lines(texts: Sequence[str]) -> list[_Parts]:
    parts = [split_roll(text) for text in texts]
    # Below “1 - Snake”, “2 - 3 wolves” is the second row and not a range.
    dashed = [_NUMBER_AND_DASH.fullmatch(text) for text in texts]
    items = [match for match, part in zip(dashed, parts, strict=True) if part]
    numbers = [int(match[1]) for match in items if match]
    if numbers == list(range(1, len(items) + 1)) and any(match and not match[2][0].isdigit() for match in items):
        return [(match[1], match[2]) if match else None for match in dashed]
    return parts


def _find_header(lines: Sequence[GridLine], parts: Sequence[_Parts]) -> tuple[int, GridLine | None]:
    """Where the rows may begin, and the header above that, split into its two cells."""
    starts = [index for index, part in enumerate(parts) if part]
    # The first number may be a page or chapter number, if the rolls begin from 1 after it.
    for start in starts[:2]:
        part = parts[start]
        roll = parse_roll(part[0]) if part else None
        if start == 0 or (start != starts[0] and (roll is None or roll.low != 1)):
            continue
        line = lines[start - 1]
        words = line.cells[0].split()
        for count in (3, 2, 1):
            if heading_kind(heading := " ".join(words[:count])) == "roll":
                return start, GridLine(line.number, (heading, " ".join(words[count:])))
    return 0, None


def _numbered(rows: Sequence[tuple[str, str]], line_count: int, has_header: bool) -> bool:
    """Whether the numbers that begin the lines are rolls, and not the 3 of “3 wolves”."""
    rolls = [roll for text, _ in rows if (roll := parse_roll(text))]
    steps = sum(follows(before, after) for before, after in pairwise(rolls))
    ranges = sum(roll.low != roll.high for roll in rolls)
    most_lines = len(rolls) > line_count / 2
    from_one = bool(rolls) and rolls[0].low in (0, 1, None)
    unbroken = 0 < steps == len(rolls) - 1
    if (has_header and (most_lines or from_one or unbroken)) or (unbroken and ranges and not most_lines):
        return True
    if len(rolls) < 2 or (most_lines and not any(text for _, text in rows)):
        return False
    if steps >= (len(rolls) - 1) / 2 and (most_lines or from_one):
        return True
    lows = [roll.low or 0 for roll in rolls]
    return most_lines and (ranges >= len(rolls) / 2 or (from_one and lows == sorted(lows)))


def _wrapped_lines(
    row: GridLine, text: str, below: Sequence[GridLine], header: GridLine | None, is_last: bool, in_sentences: bool
) -> Sequence[GridLine]:
    """The lines below a row that are the rest of its result."""
    repeated_header = " ".join(filled(header)) if header else None
    for count, (above, line) in enumerate(pairwise([row, *below])):
        following = line.cells[0]
        unfinished = not text or text.endswith(_UNFINISHED) or following[0].islower()
        # Below the last row comes a note, unless the line is indented or a sentence has not ended.
        goes_on = not is_last or line.indent > row.indent or (in_sentences and not text.endswith(_STOPS))
        in_the_row = goes_on and line.number == above.number + 1
        if following == repeated_header or not (unfinished or in_the_row):
            return below[:count]
        text = following
    return below


def _join(text: str, wrapped: Sequence[GridLine]) -> str:
    pieces = [text, *(line.cells[0] for line in wrapped)]
    # The hyphen stays: “six-” and “shooter” cannot be told from “rob-” and “bery”.
    return "".join(piece if re.fullmatch(r"\w-", piece[-2:]) else f"{piece} " for piece in pieces).strip()


def _looks_like_columns(heading: str, results: Sequence[str]) -> bool:
    def capitals(text: str) -> int:
        return sum(word[0].isupper() or word[0].isdigit() for word in text.split())

    count = capitals(heading)
    return count > 1 and all(capitals(text) >= count for text in results)
