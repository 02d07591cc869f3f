"""What a reading is made of."""

from dataclasses import dataclass

from rules.tables.meaning import ReadRow as ReadRow
from rules.words.errors import Refusal
from rules.words.messages import Message, Text, Value


class TableError(Refusal):
    """A file cannot be read. The sentences give the line, the cause and the fix."""


def error_at(line: int, fault: Message, /, **values: Value) -> TableError:
    """The refusal of a line. Its number is given as text, so that it gets no thousands separator."""
    return TableError(fault.filled(line=str(line), **values))


@dataclass(frozen=True)
class Column:
    """One result column. Its rows are sorted, and cover the die exactly."""

    name: str
    rows: tuple[ReadRow, ...]


@dataclass(frozen=True)
class Reading:
    die: str
    # Those that can be used alone, and never none: where no column is full, it holds `whole`.
    columns: tuple[Column, ...]
    notes: tuple[Text, ...]
    # Each row's filled cells as one result, if there are several columns and they fit.
    whole: Column | None = None


@dataclass(frozen=True)
class GridLine:
    """A line that is not empty, under the number that an editor or a spreadsheet shows for it."""

    number: int
    cells: tuple[str, ...]
    # How far a line of bare text is indented.
    indent: int = 0


@dataclass(frozen=True)
class Grid:
    """The lines of one sheet or text. They keep their empty last cells, which tell padding from a stray comma."""

    lines: tuple[GridLine, ...]
    sheet: str = ""
    delimiter: str = ""
    notes: tuple[Text, ...] = ()
    # For a refusal, where the lines are not those of the file.
    legend: Text = ""


def cell(line: GridLine, column: int) -> str:
    return line.cells[column] if column < len(line.cells) else ""


def filled(line: GridLine) -> list[str]:
    return [text for text in line.cells if text]


def is_wide(line: GridLine) -> bool:
    """Whether it fills more than one cell, as a row or a header does and a title does not."""
    return len(filled(line)) > 1


def trimmed(line: GridLine) -> tuple[str, ...]:
    """The cells up to the last that holds anything."""
    end = max(index for index, text in enumerate(line.cells) if text)
    return line.cells[: end + 1]
