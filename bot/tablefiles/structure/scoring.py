"""Tell which columns hold the rolls, by how well each covers a die."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from bot.tablefiles.dates import date_ranges
from bot.tablefiles.model import GridLine, cell, filled, is_wide
from bot.tablefiles.rolls import Roll, find_die, heading_kind, is_roll, next_rolls, parse_roll

# A table with a slip in it must still be taken for a table, so that it is refused and not read some other way.
_PLAUSIBLE = 0.5
_CONVINCING = 0.76
# One to four dice, or dice read as digits.
_FIRST_ROLLS = (None, 0, 1, 2, 3, 4, 11, 111)


@dataclass(frozen=True)
class Candidate:
    """A column that holds some rolls."""

    column: int
    heading: str
    rolls: tuple[Roll, ...]
    # The share of the rows that take their place in a run of rolls.
    fit: float

    @property
    def is_headed(self) -> bool:
        return heading_kind(self.heading) in ("roll", "from")

    @property
    def is_from(self) -> bool:
        return heading_kind(self.heading) == "from"

    @property
    def has_ranges(self) -> bool:
        return any(roll.low != roll.high for roll in self.rolls)

    @property
    def is_shuffled(self) -> bool:
        """Whether it holds single numbers that do not count upwards. A 0 may be the top face."""
        lows = [roll.low for roll in self.rolls if roll.low]
        return not self.has_ranges and any(before >= after for before, after in pairwise(lows))

    @property
    def score(self) -> tuple[bool | int, ...]:
        """A die in the heading settles it. A tie goes to the column on the left."""
        if self.is_headed and find_die(self.heading):
            return True, -self.column
        by_heading = self.is_headed and (self.convinces or self.has_ranges or self.is_from)
        # Ranges that start a die outrank a column that merely counts the rows.
        by_ranges = self.has_ranges and self.convinces and any(roll.low in (1, 2) for roll in self.rolls)
        # Order outranks a heading, since “Range” also heads how far a weapon shoots.
        in_order = self.is_from or not self.is_shuffled
        return False, self.fit >= _PLAUSIBLE, in_order, by_heading, by_ranges, -self.column

    @property
    def convinces(self) -> bool:
        return self.fit >= _CONVINCING


def find_roll_column(lines: Sequence[GridLine]) -> int | None:
    wide = [line for line in lines if is_wide(line)]
    candidates = (one for one in _candidates(lines).values() if _could_be_the_rolls(one, wide))
    best = max(candidates, key=lambda one: one.score, default=None)
    return best.column if best else None


def _could_be_the_rolls(candidate: Candidate, wide: Sequence[GridLine]) -> bool:
    before = [column for column in range(candidate.column) if cell(wide[-1], column)]
    if candidate.is_headed or not before:
        return True
    headings = [cell(wide[0], column) for column in before if heads_rolls(wide[0], column)]
    # Numeric results must not stand in for rolls that could not be read.
    if any(find_die(heading) for heading in headings):
        return False
    # Nor is a list's column of prices a broken run of rolls.
    return candidate.convinces or (candidate.has_ranges and not headings)


def find_parts(lines: Sequence[GridLine], column: int) -> list[int]:
    """The columns of rolls of a table that is printed in halves, thirds and so on. For any other, just its one."""
    found = _candidates(lines)
    first = found[column]
    die = find_die(first.heading)
    if die and any(roll.high is None or roll.high >= die.highest for roll in first.rolls):
        return [column]
    parts = [column]
    rolls = list(first.rolls)
    for other in found.values():
        # Parts are evenly spaced, and each has results after its rolls.
        step = other.column - parts[-1]
        spaced = step > 1 and (len(parts) == 1 or step == parts[1] - column)
        headed_alike = not other.heading or other.heading == first.heading or other.is_headed
        if spaced and headed_alike and any(cell(line, other.column + 1) for line in filter(is_wide, lines)):
            parts.append(other.column)
            rolls += other.rolls
    return parts if _in_a_run(rolls) >= _CONVINCING * len(rolls) else [column]


def has_rival_rolls(lines: Sequence[GridLine], column: int) -> bool:
    """Whether the next column also covers a die with ranges, as when a table has rolls for each kind of country."""
    found = _candidates(lines)
    if all(len(filled(line)) < 3 for line in lines):
        return False
    beside = (found[at] for at in (column - 1, column + 1) if at in found)
    rivals = (one for one in beside if one.has_ranges and _in_a_run(one.rolls) == len(one.rolls))
    return any(one.is_headed or not found[column].is_headed for one in rivals)


def heads_rolls(line: GridLine, column: int) -> bool:
    # In “1-3, 1d6” the die is a result.
    return heading_kind(cell(line, column)) in ("roll", "from") and not any(map(is_roll, line.cells[:column]))


def _candidates(lines: Sequence[GridLine]) -> dict[int, Candidate]:
    wide = [line for line in lines if is_wide(line)]
    top = next((at for at, line in enumerate(wide) if any(map(is_roll, line.cells))), len(wide))
    candidates = {}
    for column in range(max((len(line.cells) for line in wide), default=0)):
        rolls = {at: roll for at, line in enumerate(wide) if (roll := _roll_in(cell(line, column)))}
        header = next((line for line in wide[: min(rolls, default=top)] if heads_rolls(line, column)), None)
        heading = cell(header or wide[top - 1], column) if header or top else ""
        # Rolls with nothing beside them are still rolls, under a heading that says so.
        bare = header and any(parse_roll(cell(line, column)) for line in lines if line.number > header.number)
        if bare or len(rolls) > 1 or (rolls and len(wide) <= 2):
            ends = [_up_to(roll, cell(wide[at], column + 1)) for at, roll in rolls.items()]
            fitting = max(_in_a_run(list(rolls.values())), _in_a_run(ends))
            candidates[column] = Candidate(column, heading, tuple(rolls.values()), fitting / max(len(wide) - top, 1))
    return candidates


def _roll_in(text: str) -> Roll | None:
    if not is_roll(text):
        return None
    return parse_roll(text) or Roll(*date_ranges(text)[0])


def _up_to(roll: Roll, beside: str) -> Roll:
    """The roll as a From, if the next cell could be its To."""
    end = parse_roll(beside) if beside.isdecimal() else None
    return Roll(roll.low, end.high) if end else roll


def _in_a_run(rolls: Sequence[Roll]) -> int:
    """How many start a die or carry on from another, in whatever order they come."""
    lows = {roll.low for roll in rolls}
    due: set[int | None] = {low for roll in rolls if roll.high for low in next_rolls(roll.high)}
    first = min(lows - {0} or lows, key=lambda low: low or 0, default=-1)
    return len(lows & (due | {first} if first in _FIRST_ROLLS else due))
