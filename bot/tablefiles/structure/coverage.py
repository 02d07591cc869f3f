"""Settle which rolls each row covers, and which die they add up to."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

from bot.tablefiles.dates import date_ranges
from bot.tablefiles.limits import HIGHEST_ROLL
from bot.tablefiles.model import GridLine, TableError, cell, error_at
from bot.tablefiles.rolls import Die, Roll, find_die, parse_roll
from bot.tablefiles.structure.layout import UNDER_ONE, Layout
from bot.tablefiles.wording import excerpt, line_numbers, listing, span
from rules.tables.table_die import DIGIT_DICE, TableDie
from rules.words.messages import Text, say, say_counted

_USUAL_SIDES = (4, 6, 8, 10, 12, 20)
_MOST_INFERRED_DICE = 4
_MONTHS = 12
_TITLE_LINES = 3
_LONGEST_TITLE = 80
_CORRECT_THE_ROLL = say("Correct the roll, or name the right die in the header.")


@dataclass(frozen=True, order=True)
class Span:
    low: int
    high: int
    row: GridLine = field(compare=False)

    @property
    def line(self) -> int:
        return self.row.number


@dataclass(frozen=True)
class NamedDie:
    die: TableDie
    line: int


def cover(layout: Layout, notes: list[Text]) -> tuple[TableDie, list[Span]]:
    """The die and the sorted rolls of every row. What was inferred is added to the notes."""
    named = _named_die(layout)
    spans = []
    dates = []
    for row in layout.rows:
        if roll := parse_roll(cell(row, layout.roll_column)):
            spans.append(_span(_with_end(roll, row, layout.to_column), row, named))
        else:
            ranges = date_ranges(cell(row, layout.roll_column))
            dates.append([Span(low, high, row) for low, high in ranges])
    restored = _restore_dates(dates, spans, named)
    if restored:
        notes.append(
            say_counted(
                "A spreadsheet had turned the rolls on line {lines} into dates. They were read as {rolls}.",
                "A spreadsheet had turned the rolls on lines {lines} into dates. They were read as {rolls}.",
                len(dates),
                lines=line_numbers(each.line for each in restored),
                rolls=listing([span(each.low, each.high) for each in restored]),
            )
        )
    spans = sorted(_read_zeros([*spans, *restored], notes))
    die = named.die if named else _infer_die(spans)
    check_cover(spans, die, named)
    if not named:
        note = say("No heading names the die, so it is {die}: the rolls run from {lowest} to {highest}.")
        notes.append(note.filled(die=str(die), lowest=str(die.lowest), highest=str(die.highest)))
    return die, spans


def _named_die(layout: Layout) -> NamedDie | None:
    places = []
    if layout.header:
        columns = (layout.roll_column, layout.to_column)
        places = [(layout.header.number, cell(layout.header, at)) for at in columns if at is not None]
    rolls = [roll for row in layout.rows if (roll := parse_roll(cell(row, layout.roll_column)))]
    lowest = min((roll.low or roll.high or HIGHEST_ROLL for roll in rolls), default=1)
    highest = max((roll.high or roll.low or 0 for roll in rolls), default=0)
    titles = [(line.number, " ".join(line.cells)) for line in reversed(layout.titles)]
    # Prose above a table speaks of other dice too. There a die counts only if the rolls end where it does.
    places += [(number, text) for number, text in titles if (die := find_die(text)) and die.highest == highest]
    places += [(number, text) for number, text in titles[:_TITLE_LINES] if len(text) <= _LONGEST_TITLE]
    for number, text in places:
        if die := find_die(text):
            named = checked_die(die, number)
            return replace(named, die=_as_digits(named.die, lowest, highest))
    return None


def _as_digits(die: TableDie, lowest: int, highest: int) -> TableDie:
    """Whether d66 is one die or two, and whether 2d6 is a sum, shows only in the rolls."""
    for digits in map(TableDie.named, DIGIT_DICE):
        by_name = die == TableDie(1, digits.highest) and lowest >= digits.lowest
        if by_name or (replace(die, as_digits=True) == digits and (lowest, highest) == (digits.lowest, digits.highest)):
            return digits
    return die


def checked_die(die: Die, line: int) -> NamedDie:
    if die.has_modifier or not die.count or not 0 < die.highest <= HIGHEST_ROLL:
        fault = say(
            "Line {line} names a roll that a table cannot use. "
            "Use plain dice such as 1d100 or 2d6, with nothing added, that go no higher than {highest}."
        )
        raise error_at(line, fault, highest=HIGHEST_ROLL)
    return NamedDie(TableDie(die.count, die.sides), line)


def _with_end(roll: Roll, row: GridLine, to_column: int | None) -> Roll:
    if to_column is None or not cell(row, to_column):
        return roll
    end = parse_roll(cell(row, to_column))
    if end is None or end.low != end.high or roll.low != roll.high:
        fault = say("Line {line}, ending in “{text}”, needs one number in each of From and To.")
        raise error_at(row.number, fault, text=excerpt(cell(row, to_column)))
    return Roll(roll.low, end.high)


def _span(roll: Roll, row: GridLine, named: NamedDie | None) -> Span:
    low, high = roll.low, roll.high
    line = row.number
    if low is None and high == 0:
        raise error_at(line, UNDER_ONE, roll="0")
    if low is None or high is None:
        if not named:
            fault = say("Line {line} has a roll with an open end. Write both ends, or name the die in the header.")
            raise error_at(line, fault)
        low = named.die.lowest if low is None else low
        high = max(low, named.die.highest) if high is None else high
    if max(low, high) > HIGHEST_ROLL:
        fault = say(
            "Line {line} has a roll of {roll}, above the limit of {highest}. "
            "If a spreadsheet made it from a range, format the column as text and type the range again."
        )
        raise error_at(line, fault, roll=str(max(low, high)), highest=HIGHEST_ROLL)
    if low and not high:
        # 96-00 ends at 100, and 9-0 at 10.
        power = 10 ** len(str(low))
        high = named.die.highest if named and named.die.highest in (100, 1000) else power
    if low > high:
        fault = say("Line {line} runs backwards, from {low} to {high}. Put the lower number first.")
        raise error_at(line, fault, low=str(low), high=str(high))
    if high and not low:
        fault = say("Line {line} starts at 0, which no die rolls. Number the rows from 1; 00 stands for 100.")
        raise error_at(line, fault)
    return Span(low, high, row)


def _read_zeros(spans: Sequence[Span], notes: list[Text]) -> list[Span]:
    """A 00 on its own is the top face, and a spreadsheet shows it as 0."""
    face = max(each.high for each in spans) + 1
    zero = next((each for each in spans if not each.high), None)
    if zero is None:
        return list(spans)
    if face not in (10, 100, 1000):
        raise error_at(zero.line, UNDER_ONE, roll="0")
    if face == 10 or zero.line != max(each.line for each in spans):
        notes.append(say("The 0 on line {line} was read as {face}.", line=str(zero.line), face=str(face)))
    return [each if each.high else replace(each, low=face, high=face) for each in spans]


def _restore_dates(dates: Sequence[list[Span]], others: Sequence[Span], named: NamedDie | None) -> list[Span]:
    """The first of June 2040 was 1-6 or 6-40. Take the reading that leaves no gap."""
    doubtful = [options for options in dates if len(options) > 1][:_MONTHS]
    # Every such day-and-month reading starts at 1, so it can be right for one date at most.
    readings = [[options[0 if options is first else -1] for options in dates] for first in (*doubtful, None)]
    fitting = [reading for reading in readings if _fits([*others, *reading], named)]
    if len(fitting) > 1:
        fault = say(
            "A spreadsheet turned the roll on line {line} into a date that can be read in two ways. "
            "Format the column as text and type the range again."
        )
        raise error_at(doubtful[0][0].line, fault)
    return (fitting or readings)[0]


def _fits(spans: Sequence[Span], named: NamedDie | None) -> bool:
    try:
        ordered = sorted(_read_zeros(spans, []))
        check_cover(ordered, named.die if named else _infer_die(ordered), named)
    except TableError:
        return False
    return True


def _infer_die(spans: Sequence[Span]) -> TableDie:
    low, high = spans[0].low, max(each.high for each in spans)
    if 1 < low <= _MOST_INFERRED_DICE and high % low == 0 and high // low in _USUAL_SIDES:
        return TableDie(low, high // low)
    return _as_digits(TableDie(1, high), low, high) if low in (11, 111) else TableDie(1, high)


def check_cover(spans: Sequence[Span], die: TableDie, named: NamedDie | None) -> None:
    first, last = spans[0], spans[-1]
    if die.as_digits and (stray := next((one for one in spans if one.low not in die.chances), None)):
        cause = say("Line {line} starts at {roll}, which {die} cannot roll.")
        raise TableError(cause.filled(line=str(stray.line), roll=str(stray.low), die=str(die)), _CORRECT_THE_ROLL)
    for before, after in pairwise(spans):
        if after.low <= before.high:
            one, other = map(str, sorted((before.line, after.line)))
            cause = say("Lines {one} and {other} both cover {rolls}. Change one, so that each roll has one row.")
            raise TableError(cause.filled(one=one, other=other, rolls=span(after.low, min(before.high, after.high))))
    for before, after in pairwise(spans):
        if after.low > die.after(before.high):
            gap = span(die.after(before.high), die.before(after.low))
            cause = say("No row covers {rolls}, between lines {before} and {after}. Add a row, or widen one of those.")
            raise TableError(cause.filled(rolls=gap, before=str(before.line), after=str(after.line)))
    if first.low != die.lowest:
        raise _wrong_start(first, die, named)
    # An inferred die ends where the rolls do.
    if named and last.high != die.highest:
        raise _wrong_end(last, named)


def _wrong_start(first: Span, die: TableDie, named: NamedDie | None) -> TableError:
    if named:
        cause = say(
            "The rolls start at {roll} on line {line}, but {die}, named on line {die_line}, starts at {lowest}.",
            die_line=str(named.line),
        )
    else:
        cause = say("The rolls start at {roll} on line {line}, but {die} starts at {lowest}.")
    cause = cause.filled(roll=str(first.low), line=str(first.line), die=str(die), lowest=str(die.lowest))
    if first.low < die.lowest:
        return TableError(cause, _CORRECT_THE_ROLL)
    missing = span(die.lowest, die.before(first.low))
    return TableError(cause, say("Add a row for {rolls}, or name the right die in the header.", rolls=missing))


def _wrong_end(last: Span, named: NamedDie) -> TableError:
    highest = named.die.highest
    cause = say("The rolls end at {roll} on line {line}, but {die}, named on line {die_line}, goes up to {highest}.")
    cause = cause.filled(roll=str(last.high), line=str(last.line))
    cause = cause.filled(die=str(named.die), die_line=str(named.line), highest=str(highest))
    if last.high > highest:
        return TableError(cause, _CORRECT_THE_ROLL)
    missing = span(named.die.after(last.high), highest)
    return TableError(cause, say("Add rows for {rolls}, or name the right die in the header.", rolls=missing))
