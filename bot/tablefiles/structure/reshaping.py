"""Bring the other shapes of a table to the usual one: a row to a line, under one column of rolls."""

import re
from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal
from itertools import accumulate, pairwise, zip_longest

from bot.tablefiles.limits import HIGHEST_ROLL
from bot.tablefiles.model import Grid, GridLine, TableError, cell, filled, is_wide, trimmed
from bot.tablefiles.rolls import follows, heading_kind, is_roll, parse_roll, split_roll
from bot.tablefiles.structure.scoring import find_parts, find_roll_column, has_rival_rolls, heads_rolls
from bot.tablefiles.wording import excerpt, joined_lines, span
from rules.words.messages import Text, say
from rules.words.names import fold

_FACES = list("123456")
_WEIGHT = re.compile(r"weight(s|ing)?|frequency|poids|ponderation|gewicht(ung)?|peso")
_CHANCE = re.compile(r"(chances?|odds|probabilit(y|e)|percent(age)?|%)[ (%)]*")
_SHARE = re.compile(r"(\d{1,9}(?:[.,]\d{1,17})?) ?%?")
_FIGURE = re.compile(r"\d[\d.,+eE]* ?%?")
_HEADER_WITHIN = 5
_RENAME = say("If that column is not how likely each row is, rename it.")


def reshaped(grid: Grid | None) -> tuple[Grid, int] | None:
    """The grid and its column of rolls, or None if it has no rolls."""
    if grid is None:
        return None
    grid = _from_weights(_from_rolls_across(_from_square(grid)))
    column = find_roll_column(grid.lines)
    if column is None:
        return None
    if has_rival_rolls(grid.lines, column):
        fault = say("The table has several columns of rolls. Keep one of them, and only the rows that it can roll.")
        raise TableError(fault)
    grid = _stacked(grid, find_parts(grid.lines, column))
    for step in (_without_repeated_rolls, _with_loose_rows, _with_one_header, _with_whole_rows):
        grid = step(grid, column)
    return grid, column


def _noted(grid: Grid, lines: Sequence[GridLine], note: Text) -> Grid:
    return replace(grid, lines=tuple(lines), notes=(*grid.notes, note))


def _with_cell(line: GridLine, column: int, text: str) -> GridLine:
    return GridLine(line.number, tuple(text if at == column else old for at, old in enumerate(line.cells)))


def _from_square(grid: Grid) -> Grid:
    """A d66 table drawn as six rows of six, with the tens down the side and the units along the top."""
    cells = [filled(line) if is_wide(line) else filled(line)[0].split() for line in grid.lines]
    top = next((at for at, texts in enumerate(cells) if texts[-6:] == _FACES and len(texts) <= 7), len(cells))
    square = cells[top + 1 :]
    if [texts[0] for texts in square if len(texts) == 7] != _FACES or len(square) != 6:
        return grid
    rows = [
        GridLine(line.number, (tens + units, text))
        for line, (tens, *texts) in zip(grid.lines[top + 1 :], square, strict=True)
        for units, text in zip(_FACES, texts, strict=True)
    ]
    lines = [*grid.lines[:top], GridLine(grid.lines[top].number, ("d66", "")), *rows]
    return _noted(grid, lines, say("The square was read as a d66, with the tens down the side."))


def _from_rolls_across(grid: Grid) -> Grid:
    """The rolls run along the first line, and the results below them."""
    wide = [line for line in grid.lines if len(filled(line)) > 2]
    if len(wide) < 2 or any(is_roll(cell(line, 0)) for line in wide[1:]):
        return grid
    rolls = [parse_roll(text) for text in trimmed(wide[0])[1:]]
    if not all(before and after and follows(before, after) for before, after in pairwise(rolls)):
        return grid
    if not (is_roll(wide[0].cells[0]) or heading_kind(wide[0].cells[0])):
        return grid
    turned = zip_longest(*(line.cells for line in wide), fillvalue="")
    rows = [GridLine(wide[0].number, cells) for cells in turned if any(cells)]
    lines = sorted([*(line for line in grid.lines if len(filled(line)) <= 2), *rows], key=lambda line: line.number)
    note = say("The rolls were read from left to right, along line {line}.", line=str(wide[0].number))
    return _noted(grid, lines, note)


def _from_weights(grid: Grid) -> Grid:
    """Weights of 3, 1 and 2 are the rolls 1-3, 4 and 5-6. So are percentages that add up to 100."""
    wide = [line for line in grid.lines if is_wide(line)]
    header = next((line for line in wide[:_HEADER_WITHIN] if any(map(_heads_shares, line.cells))), None)
    if header is None or any(heads_rolls(header, at) for at in range(len(header.cells))):
        return grid
    # A row with no weight is a slip. What follows an empty line below the rows is a note.
    rows = [
        line
        for above, line in pairwise(grid.lines)
        if line.number > header.number and line.cells != header.cells
        if line.number <= wide[-1].number or line.number == above.number + 1
    ]
    column = next((at for at, heading in enumerate(header.cells) if _holds_weights(heading, rows, at)), None)
    if column is None:
        return grid
    name = excerpt(header.cells[column])
    if find_roll_column([_with_cell(line, column, "") for line in (header, *rows)]) is not None:
        note = say("The rows are numbered, so “{column}” was not used for the odds. To use it, delete the numbers.")
        return _noted(grid, grid.lines, note.filled(column=name))
    weights = _weights(rows, column, header.cells[column])
    if sum(weights) > HIGHEST_ROLL:
        raise TableError(say("The weights add up to more than {most}. Use smaller ones.", most=HIGHEST_ROLL))
    rolls = {header.number: f"1d{sum(weights)}"} | {
        row.number: span(high - weight + 1, high)
        for row, weight, high in zip(rows, weights, accumulate(weights), strict=True)
    }
    lines = [_with_cell(line, column, rolls[line.number]) if line.number in rolls else line for line in grid.lines]
    return _noted(grid, lines, say("“{column}” was read as how likely each row is.", column=name))


def _heads_shares(heading: str) -> bool:
    return bool(_WEIGHT.fullmatch(fold(heading)) or _CHANCE.fullmatch(fold(heading)))


def _share(text: str) -> Decimal | None:
    found = _SHARE.fullmatch(text)
    return Decimal(found[1].replace(",", ".")) if found else None


def _holds_weights(heading: str, rows: Sequence[GridLine], column: int) -> bool:
    cells = [cell(row, column) for row in rows]
    figures = [text for text in cells if _FIGURE.fullmatch(text)]
    if not figures or _WEIGHT.fullmatch(fold(heading)):
        return bool(figures)
    # “Chance” can also head rolls: ranges, or numbers that go up by one.
    has_ranges = any(is_roll(text) and not _FIGURE.fullmatch(text) for text in cells)
    counts = all(before and after == before + 1 for before, after in pairwise(map(_share, cells)))
    return _heads_shares(heading) and not has_ranges and not counts


def _weights(rows: Sequence[GridLine], column: int, heading: str) -> list[int]:
    shares = [_share(cell(row, column)) or Decimal(0) for row in rows]
    # A spreadsheet keeps 30% as 0.3.
    if _CHANCE.fullmatch(fold(heading)) and all(share < 1 for share in shares):
        shares = [share * 100 for share in shares]
    for row, share in zip(rows, shares, strict=True):
        if not share or share != int(share):
            fault = say("Line {line} needs a whole number from 1 up under “{column}”.", line=str(row.number))
            raise TableError(fault.filled(column=excerpt(heading)), _RENAME)
    weights = list(map(int, shares))
    if _WEIGHT.fullmatch(fold(heading)) or sum(weights) == 100:
        return weights
    if sum(weights) % 100 == 0 and 100 in accumulate(weights) and weights[-1] != 100:
        fault = say("“{column}” adds up to 100 in each group of rows, so this is several tables. Keep one to a file.")
        raise TableError(fault.filled(column=excerpt(heading)))
    fault = say("“{column}” adds up to {total}. Make it 100, or head it “Weight”.", column=excerpt(heading))
    raise TableError(fault.filled(total=sum(weights)), _RENAME)


def _stacked(grid: Grid, parts: Sequence[int]) -> Grid:
    """Put the right half of a table below the left."""
    if len(parts) == 1:
        return grid
    start = parts[0]
    width = parts[1] - start
    rows = [line for line in grid.lines if is_wide(line) and any(is_roll(cell(line, at)) for at in parts)]
    numbers = {row.number for row in rows}
    others = [line for line in grid.lines if line.number not in numbers]
    above = [
        GridLine(line.number, (*line.cells[: start + width], *line.cells[parts[-1] + width :]))
        if cell(line, start)
        else line
        for line in others
        if line.number < rows[0].number
    ]
    # The last part keeps whatever is left of the line, so that nothing is lost unseen.
    cut = [
        GridLine(row.number, (*row.cells[:start], *row.cells[at : None if at == parts[-1] else at + width]))
        for at in parts
        for row in rows
    ]
    below = [line for line in others if line.number > rows[0].number]
    lines = [*above, *(row for row in cut if any(row.cells[start:])), *below]
    note = say("This was read as one table, printed in {number} parts side by side.", number=len(parts))
    return _noted(grid, lines, note)


def _without_repeated_rolls(grid: Grid, column: int) -> Grid:
    """Tables side by side that have the same rolls are one table with several columns."""
    rows = [line for line in grid.lines if is_roll(cell(line, column))]
    repeats = {
        at
        for at in range(column + 2, len(rows[0].cells) - 1)
        if len(rows) > 1 and all(cell(row, at) == row.cells[column] and cell(row, at + 1) for row in rows)
    }
    above = [line for line in grid.lines if line.number < rows[0].number][-1:]
    for line in above:
        repeats = {at for at in repeats if cell(line, at) in ("", cell(line, column)) or heading_kind(cell(line, at))}
    if not repeats:
        return grid
    lines = [
        GridLine(line.number, tuple("" if at in repeats else text for at, text in enumerate(line.cells)))
        if len(filled(line)) > 2
        else line
        for line in grid.lines
    ]
    return _noted(grid, lines, say("The tables side by side have the same rolls, so they were read as columns of one."))


def _with_loose_rows(grid: Grid, column: int) -> Grid:
    """A row typed with a space where the others have a tab or a comma, if its roll is the one that is due."""
    lines = list(grid.lines)
    rolls = [parse_roll(cell(line, column)) for line in lines]
    first = next((at for at, roll in enumerate(rolls) if roll), 0)
    for at, line in enumerate(lines):
        parts = split_roll(cell(line, column)) if len(filled(line)) == 1 and not rolls[at] else None
        if not parts or not (roll := parse_roll(parts[0])):
            continue
        before = rolls[at - 1] if at else None
        after = rolls[first] if at == first - 1 else None
        if (before and follows(before, roll)) or (after and follows(roll, after)):
            lines[at] = GridLine(line.number, (*line.cells[:column], *parts))
            rolls[at] = roll
    return replace(grid, lines=tuple(lines))


def _with_one_header(grid: Grid, column: int) -> Grid:
    """“Pistol” above “Near” and “Far” heads the columns “Pistol Near” and “Pistol Far”."""
    first = next((at for at, line in enumerate(grid.lines) if is_roll(cell(line, column))), 0)
    if first < 2:
        return grid
    upper, lower = grid.lines[first - 2 : first]
    needs_both = not cell(lower, column) or len(set(filled(lower))) < len(filled(lower))
    if not (is_wide(upper) and is_wide(lower) and needs_both):
        return grid
    group = ""
    headings = []
    for above, below in zip_longest(upper.cells, lower.cells, fillvalue=""):
        if above or not below:
            group = above
        headings.append(f"{group} {below}".strip())
    header = GridLine(upper.number, tuple(headings))
    if not heads_rolls(header, column):
        return grid
    return replace(grid, lines=(*grid.lines[: first - 2], header, *grid.lines[first:]))


def _with_whole_rows(grid: Grid, column: int) -> Grid:
    """A line that is empty up to the results continues the row directly above it, unless it has a total or the like."""
    lines = [grid.lines[0]]
    joined = []
    for above, line in pairwise(grid.lines):
        row = lines[-1]
        is_text_only = not any(line.cells[: column + 1]) and not any(map(_FIGURE.fullmatch, line.cells))
        if is_text_only and line.number == above.number + 1 and is_roll(cell(row, column)):
            pieces = zip_longest(row.cells, line.cells, fillvalue="")
            lines[-1] = GridLine(row.number, tuple(" ".join(pair).strip() for pair in pieces))
            joined.append(line.number)
        else:
            lines.append(line)
    return replace(grid, lines=tuple(lines), notes=(*grid.notes, *joined_lines(joined)))
