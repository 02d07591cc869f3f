"""Split text into cells, at whichever delimiter it uses.

csv.Sniffer is no help here: titles throw it, and it takes the commas of a pasted sentence for delimiters.
"""

import csv
import re
from collections.abc import Sequence

from bot.tablefiles import limits
from bot.tablefiles.formats.markup import Record, is_ornament, split_bars, without_front_matter, without_markup
from bot.tablefiles.formats.text import clean_line, one_line
from bot.tablefiles.model import Grid, TableError, error_at
from bot.tablefiles.rolls import heading_kind, is_roll, split_roll
from rules.words.messages import say

# Text that a spreadsheet would take for a formula, and text that already looks guarded against that.
FORMULA = re.compile(r"'*[=+\-@]")

_BARS = "|"
_ALIGNED = " "
_NONE = "\0"
# A tie goes to the earlier one, which is less likely to be part of a sentence.
_DELIMITERS = ("\t", _BARS, ";", ",", _ALIGNED)
_DECLARED = re.compile(r'"?sep=([,;\t|])"?', re.I)
_FIGURE = re.compile(r"\d[\d.,]* ?%?")
_THOUSANDS = re.compile(r"\d,\d{3}(?!\d)")
_ROUND_THOUSANDS = re.compile(r"\d{1,3},000 ")
_MARKDOWN = re.compile(r"\*\*|`dice:|\]\(")
_SAMPLE_LINES = 100
_SAMPLE_CHARACTERS = 50_000
_LINES_IN_A_CELL = 30


def split_text(text: str) -> Grid:
    lines = re.split(r"\r*\n|[\r\x85\u2028\u2029]", re.sub(r"\r{3,}", "\r\r", text))
    lines = without_front_matter(lines)
    numbers = [number for number, line in enumerate(lines, 1) if line.strip(" ,;\t")]
    limits.check_count(numbers, limits.MOST_TEXT_LINES)
    if not numbers:
        return Grid(())
    if _DECLARED.fullmatch(lines[0]):
        lines[0] = ""
    kept = set(numbers)
    lines = [line if number in kept else "" for number, line in enumerate(lines[: numbers[-1]], 1)]
    if long := next((number for number in numbers if len(lines[number - 1]) > limits.LONGEST_LINE), None):
        fault = say("Line {line} has more than {most} characters. Put each row on a line of its own.")
        raise error_at(long, fault, most=limits.LONGEST_LINE)
    sample = "\n".join(lines[number - 1] for number in numbers[:_SAMPLE_LINES])
    delimiter = _choose(sample[:_SAMPLE_CHARACTERS].split("\n"))
    records = _split(lines, delimiter)
    if sum(len(cells) - cells.count("") for _, cells in records) > limits.MOST_TEXT_CELLS:
        raise TableError(
            say(
                "The table has more than {most} cells. Keep to 2,000 rows, and fewer columns.",
                most=limits.MOST_TEXT_CELLS,
            )
        )
    cleaned = (clean_line(number, cells) for number, cells in records)
    return Grid(tuple(line for line in cleaned if line), delimiter=delimiter if delimiter in ",;" else "")


def _choose(lines: Sequence[str]) -> str:
    tried = {delimiter: _split(lines, delimiter) for delimiter in _DELIMITERS}
    rows = {
        delimiter: [[one_line(text) for text in cells[: limits.MOST_COLUMNS]] for _, cells in records if len(cells) > 1]
        for delimiter, records in tried.items()
    }
    # Two spaces also follow a pasted roll or a full stop, so they count only where they make even columns.
    widths = {len(cells) for cells in rows[_ALIGNED]}
    if len(widths) != 1 or min(widths) < 3:
        del rows[_ALIGNED]
    best = max(rows, key=lambda delimiter: len(rows[delimiter]) + 2 * _led_by_rolls(rows[delimiter]))
    return best if _is_table(rows[best], len(tried[best]), lines, best) else _NONE


def _led_by_rolls(rows: Sequence[list[str]]) -> int:
    return sum(is_roll(next((text for text in cells if text), "")) for cells in rows)


def _is_table(rows: Sequence[list[str]], records: int, lines: Sequence[str], delimiter: str) -> bool:
    """Whether the lines that a delimiter splits are the rows of a table, and not sentences that contain it."""
    with_figures = sum(any(_FIGURE.fullmatch(text) or is_roll(text) for text in cells) for cells in rows)
    is_punctuation = _is_punctuation(delimiter, lines)
    if delimiter == "," and is_punctuation and _figures_are_thousands(lines, with_figures, records):
        return False
    if with_figures and any(heading_kind(text) for cells in rows for text in cells):
        return True
    if delimiter == "," and any(_ROUND_THOUSANDS.match(line) for line in lines):
        return False
    pasted_rows = sum(split_roll(line.strip()) is not None for line in lines)
    if pasted_rows > records / 2 and _led_by_rolls(rows) < pasted_rows / 2:
        return False
    if with_figures > max(1, records / 4):
        return True
    return len(rows) > records / 2 and (with_figures > 0 or not is_punctuation)


def _is_punctuation(delimiter: str, lines: Sequence[str]) -> bool:
    """Whether it is always followed by a space or by the thousands of a number, as in a sentence."""
    return delimiter in ",;" and not any(re.search(rf"{delimiter}(?!\s|\d{{3}}(?!\d))", line) for line in lines)


def _figures_are_thousands(lines: Sequence[str], with_figures: int, records: int) -> bool:
    """The 1 of “1,200 dollars” is no roll, unless most lines are like it."""
    with_thousands = sum(_THOUSANDS.search(line) is not None for line in lines)
    return 0 < with_figures <= with_thousands and with_figures < 0.75 * records


def _split(lines: Sequence[str], delimiter: str) -> list[Record]:
    if delimiter == _BARS:
        return split_bars(lines)
    records = []
    quoted: list[int] = []
    following = 0
    for index, line in enumerate(lines):
        if index < following or not line or is_ornament(line.strip()):
            continue
        if delimiter == _ALIGNED:
            cells = re.split(r" {2,}", line.strip())
        elif delimiter == _NONE and _MARKDOWN.search(line):
            cells = [line.removesuffix(line.lstrip()) + without_markup(line)]
        elif '"' in line:
            cells, used = _record(lines[index : index + _LINES_IN_A_CELL], delimiter)
            following = index + used
            # Quotes are slow to match, so a table that is too long is refused before all are.
            quoted.append(index)
            limits.check_count(quoted, limits.MOST_LINES)
        else:
            cells = line.split(delimiter)
        records.append((index + 1, [_unguarded(text) for text in cells]))
    return records


def _record(lines: Sequence[str], delimiter: str) -> tuple[list[str], int]:
    """The cells of the first record, and the number of lines that it takes."""
    for attempt in (lines, [re.sub(rf'" +(?={delimiter}|$)', '"', lines[0])]):
        reader = csv.reader((f"{line}\n" for line in attempt), delimiter=delimiter, skipinitialspace=True, strict=True)
        try:
            return next(reader), reader.line_num
        except csv.Error:
            continue
    # These quotes are part of the text, as in "Doc" Holliday. A lenient reader would swallow the rows below.
    return lines[0].split(delimiter), 1


def _unguarded(text: str) -> str:
    return text[1:] if text.startswith("'") and FORMULA.match(text) else text
