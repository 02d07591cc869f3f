"""A list with no rolls, where each entry is as likely as the next."""

import re
from collections.abc import Sequence
from itertools import count, pairwise

from bot.tablefiles.limits import MOST_ROWS, check_count
from bot.tablefiles.model import Grid, GridLine, Reading, error_at, filled, is_wide
from bot.tablefiles.rolls import DASH, RANGE, Die, find_die, follows, heading_kind, parse_roll
from bot.tablefiles.structure.columns import mend_overflow, read_columns
from bot.tablefiles.structure.coverage import Span, check_cover, checked_die
from bot.tablefiles.wording import left_out, line_excerpt, line_numbers
from rules.tables.table_die import TableDie
from rules.words.messages import Text, say, say_counted

_D66 = TableDie.named("d66")
_BULLET = re.compile(rf"(?:[*+]|{DASH})\s+|[•◦▪·●]\s*")
_HEADING = re.compile(r"#+ .*|.*:|(?:result|name|motive|place|item|event|encounter)s?|.*\(\d*d(?:\d+|%)\)", re.I)
_LEADING_DIE = re.compile(r"(\d*)d(?:\d+|%)\s", re.I)
_LOST_ROLL = re.compile(rf"^\W{{0,3}}{RANGE}|{RANGE}\W?$")


def read_list(grid: Grid) -> Reading:
    notes: list[Text] = []
    wide = [line for line in grid.lines if is_wide(line)]
    if len(wide) > 1 and 2 * len(wide) >= len(grid.lines) - 2:
        end = _end(grid.lines, wide[-1])
        header, *rows = (line for line in grid.lines if wide[0].number <= line.number <= end)
        _refuse_lost_rolls(rows, any(heading_kind(text) in ("roll", "from") for text in header.cells))
        note = say("Line {line} (“{text}”) was read as the names of the columns.")
        notes.append(note.filled(line=str(header.number), text=line_excerpt(header)))
        heading: GridLine | None = header
        if grid.delimiter:
            rows = mend_overflow(header, rows, (), grid.delimiter, notes)
    else:
        if wide and not grid.delimiter:
            fault = say(
                "Line {line} has several cells, but no rows like it follow. "
                "Give each row a roll and a result, or keep to a list in one column."
            )
            raise error_at(wide[0].number, fault)
        joiner = f"{grid.delimiter} "
        heading, rows = _entries([GridLine(line.number, (joiner.join(filled(line)),)) for line in grid.lines], notes)
        _refuse_lost_rolls(rows, headed_as_rolls=False)
    check_count(rows, MOST_ROWS)
    if len(rows) < 2:
        fault = say("Line {line} is the only row. Put each row on a line of its own, like “01-08 Murder”.")
        raise error_at(grid.lines[-1].number, fault)

    spans = [Span(roll, roll, row) for roll, row in enumerate(rows, 1)]
    die = TableDie(1, len(rows))
    if heading and len(filled(heading)) == 1 and (named := find_die(heading.cells[0])):
        checked = checked_die(named, heading.number)
        die = _D66 if (named.highest, len(rows)) == (66, 36) else checked.die
        rolls = die.chances if die.as_digits else count(die.lowest)
        spans = [Span(roll, roll, row) for roll, row in zip(rolls, rows, strict=False)]
        check_cover(spans, die, checked)
    notes.append(
        say(
            "There are no rolls, so this was read as a list of {entries} for {die}, from line {first} (“{first_text}”) "
            "to line {last} (“{last_text}”). Delete any title or note among them.",
            entries=len(rows),
            die=str(die),
            first=str(rows[0].number),
            first_text=line_excerpt(rows[0]),
            last=str(rows[-1].number),
            last_text=line_excerpt(rows[-1]),
        )
    )
    if all(any("%" in text for text in row.cells) for row in rows):
        notes.append(
            say("The percentages were not used: every row is as likely. For other odds, write ranges like 01-08.")
        )
    if breaks := [after.number for before, after in pairwise(rows) if after.number > before.number + 1]:
        notes.append(
            say_counted(
                "The list goes on after a break, at line {lines}. Keep one list to a file.",
                "The list goes on after a break, at lines {lines}. Keep one list to a file.",
                len(breaks),
                lines=line_numbers(breaks),
            )
        )
    used = {line.number for line in (heading, *rows) if line}
    notes.extend(left_out([line for line in grid.lines if line.number not in used]))
    columns, whole = read_columns(heading, spans, (), notes)
    return Reading(str(die), columns, tuple(notes), whole)


def _end(lines: Sequence[GridLine], last_wide: GridLine) -> int:
    """The first column may run on below the others, up to an empty line."""
    numbers = {line.number for line in lines}
    end = last_wide.number
    while end + 1 in numbers:
        end += 1
    return end


def _entries(lines: Sequence[GridLine], notes: list[Text]) -> tuple[GridLine | None, list[GridLine]]:
    """The heading, if something marks one out, and the entries of a list with one column."""
    bullets = [
        GridLine(line.number, (line.cells[0][match.end() :],))
        for line in lines
        if (match := _BULLET.match(line.cells[0])) and line.cells[0][match.end() :]
    ]
    if len(bullets) > len(lines) / 2:
        above = [line for line in lines if line.number < bullets[0].number]
        rows = bullets
    else:
        top = 0
        while top < min(2, len(lines) - 2) and _is_heading(lines[top], lines[top + 1 :]):
            top += 1
        above = list(lines[:top])
        rows = list(lines[top:])
    if not above:
        return None, rows
    heading = above[-1]
    notes.append(
        say("Line {line} (“{heading}”) was read as a heading.", line=str(heading.number), heading=line_excerpt(heading))
    )
    return GridLine(heading.number, (heading.cells[0].strip("#: "),)), rows


def _is_heading(line: GridLine, below: Sequence[GridLine]) -> bool:
    text = line.cells[0]
    set_apart = below[0].number > line.number + 1 and below[1].number == below[0].number + 1
    if set_apart or _HEADING.fullmatch(text):
        return True
    die = find_die(text)
    if die is None or any(find_die(other.cells[0]) for other in below):
        return False
    # “d6 Names” is a heading, but “1d6 rustlers” is one only above six entries.
    leading = _LEADING_DIE.match(text)
    return heading_kind(text) == "roll" or bool(leading and (not leading[1] or die == Die(1, len(below))))


def _refuse_lost_rolls(rows: Sequence[GridLine], headed_as_rolls: bool) -> None:
    """A table whose rolls could not be read must not pass for a list, with even odds."""
    lost = [row for row in rows if any(_LOST_ROLL.search(text) for text in row.cells) or _led_by_figures(row)]
    # Copied from a web page, each roll is on a line of its own, among results of any length.
    alone = [(row, roll) for row in rows if len(filled(row)) == 1 and (roll := parse_roll(filled(row)[0]))]
    steps = sum(follows(before, after) for (_, before), (_, after) in pairwise(alone))
    scattered = [row for row, _ in alone] if steps > 1 and 3 * len(alone) <= 2 * len(rows) else []
    if rows and (headed_as_rolls or scattered or 2 * len(lost) > len(rows)):
        row = (scattered or lost or rows)[0]
        fault = say(
            "Line {line} (“{text}”) does not have a roll and a result that I can tell apart. "
            "Write the roll first, like “01-08 Murder”, or give each its own column."
        )
        raise error_at(row.number, fault, text=line_excerpt(row))


def _led_by_figures(row: GridLine) -> bool:
    first, *others = filled(row)
    return bool(others) and first[0].isdigit() and not any(letter.isalpha() for letter in first)
