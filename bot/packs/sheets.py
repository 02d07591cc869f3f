"""A sheet of a pack, and pointing at a cell in it."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from xlsxwriter.utility import xl_rowcol_to_cell

from bot.tablefiles import GridLine
from bot.tablefiles.wording import error_in
from rules.words.errors import Refusal
from rules.words.messages import Text, say
from rules.words.names import fold
from rules.words.wording import all_of, capital, capitalised, shortened

Rows = list[Sequence[str | int | float]]


def heading(name: str) -> str:
    """Headings are part of the format, so they are not translated."""
    return capital(name.replace("_", " "))


def plain(text: str) -> str:
    """A heading or a sheet's name, as it is compared."""
    return fold(text.replace("_", " ")).rstrip(" :*")


@dataclass(frozen=True)
class Cell:
    sheet: str
    line: int
    column: int
    text: str

    @property
    def address(self) -> str:
        return str(xl_rowcol_to_cell(self.line - 1, self.column))

    def fault(self, *reasons: Text) -> Refusal:
        first, *rest = reasons
        place = say("Sheet “{sheet}”, cell {cell}:", sheet=self.sheet, cell=self.address)
        return Refusal(place, capitalised(first), *rest)


@dataclass(frozen=True)
class Sheet:
    name: str
    lines: tuple[GridLine, ...]
    # The pack's, to which each sheet adds what it passes over.
    notes: list[Text]

    def cell(self, line: GridLine, column: int) -> Cell:
        return Cell(self.name, line.number, column, "".join(line.cells[column : column + 1]))

    def value(self, line: GridLine, column: int) -> Cell:
        """A cell that is to be read, and so must not hold an error."""
        cell = self.cell(line, column)
        if error := error_in(cell.text):
            raise cell.fault(error)
        return cell

    def filled(self, line: GridLine) -> list[Cell]:
        return [self.cell(line, column) for column, text in enumerate(line.cells) if text]

    def pass_over(self, cell: Cell) -> None:
        told = say("Sheet “{sheet}”, cell {cell}: “{text}” was taken for a note.")
        self.notes.append(told.filled(sheet=self.name, cell=cell.address, text=shortened(cell.text, 40)))

    def _columns(self, header: GridLine, known: Collection[str]) -> dict[str, int]:
        names = {plain(name): name for name in known}
        columns: dict[str, int] = {}
        for cell in self.filled(header):
            if (name := names.get(plain(cell.text))) is None:
                told = say("Sheet “{sheet}”, cell {cell}: the column “{text}” is not one of mine, and was not read.")
                self.notes.append(told.filled(sheet=self.name, cell=cell.address, text=shortened(cell.text, 40)))
            elif columns.setdefault(name, cell.column) != cell.column:
                raise cell.fault(say("two columns are headed “{text}”. Remove or rename one.", text=cell.text))
        return columns

    def records(self, needed: Collection[str], optional: Collection[str]) -> Iterator[dict[str, Cell]]:
        """Each row under the header, by heading. The columns can be anywhere, and in any order."""
        wanted = set(map(plain, needed))
        start = next((at for at, line in enumerate(self.lines) if wanted <= set(map(plain, line.cells))), None)
        if start is None:
            lost = say("I found no header with {headings}. Put it back.", headings=all_of(map(heading, needed)))
            raise self.filled(self.lines[0])[0].fault(lost)
        header = self.lines[start]
        columns = self._columns(header, (*needed, *optional))
        for line in self.lines[:start]:
            self.pass_over(self.filled(line)[0])
        for line in self.lines[start + 1 :]:
            cells = self.filled(line)
            if list(map(plain, filter(None, line.cells))) == list(map(plain, filter(None, header.cells))):
                continue
            for stray in [cell for cell in cells if not self.cell(header, cell.column).text][:1]:
                self.pass_over(stray)
            if any(cell.column in columns.values() for cell in cells):
                yield {name: self.value(line, column) for name, column in columns.items()}
