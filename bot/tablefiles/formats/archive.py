"""Check an xlsx or ods file before calamine opens it.

Calamine allocates a sheet's whole rectangle, and a failed allocation ends the process instead of raising.
So a file of a few bytes that names a far-away cell, or repeats one, has to be stopped here.
"""

import io
import re
import zipfile
from xml.parsers import expat

from bot.tablefiles.limits import LARGEST_UNPACKED
from bot.tablefiles.model import TableError
from rules.words.messages import say

MOST_CELLS = 500_000
MOST_CHARACTERS = 50_000_000
TOO_MUCH = say("The spreadsheet holds too much to read. Copy just the table, up to 2,000 rows, into a new file.")
_MOST_PARTS = 1000
_MOST_ELEMENTS = 400_000
_REFERENCE = re.compile(r"([A-Za-z]{1,3})(\d{1,8})")
# Calamine gives an error cell as empty. Without these marks of xlsx and ods, it gives the text, such as #REF!.
_ERROR_MARK = re.compile(rb'(<c [^<>]{0,99}?)t="e"|office:string-value=""')
_ODS_CELLS = ("table-cell", "covered-table-cell")


def checked_copy(data: bytes) -> bytes:
    """A new archive of just the parts that were checked, so that calamine cannot see anything else."""
    copy = io.BytesIO()
    survey = _Survey()
    with zipfile.ZipFile(io.BytesIO(data)) as source, zipfile.ZipFile(copy, "w") as target:
        parts = {part.filename: part for part in source.infolist()}
        if sum(part.file_size for part in parts.values()) > LARGEST_UNPACKED:
            raise TableError(say("The file unpacks to more than 20 MB. Copy just the table into a new file."))
        if len(parts) > _MOST_PARTS:
            raise TableError(TOO_MUCH)
        for name, part in parts.items():
            is_xml = name.lower().endswith((".xml", ".rels"))
            if not (is_xml or name == "mimetype"):
                continue
            # Other methods unpack without a bound, and no spreadsheet uses them.
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise ValueError("unusual compression")
            with source.open(part) as stream:
                content = stream.read(part.file_size)
            if content and (is_xml or b"<" in content):
                survey.scan(content)
            target.writestr(zipfile.ZipInfo(name), _ERROR_MARK.sub(rb"\1", content))
    return copy.getvalue()


class _Survey:
    """Follows the cells of both formats, and refuses as soon as they would take too much room."""

    def __init__(self) -> None:
        self.elements = self.cells = self.longest = self.text = self.earlier_area = 0
        self.row = self.next_row = self.column = self.height = self.width = 0
        self.rows_at_once = 1

    def scan(self, content: bytes) -> None:
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler = self._element
        parser.CharacterDataHandler = lambda text: self._characters(len(text))
        parser.StartDoctypeDeclHandler = self._doctype
        self._next_sheet()
        parser.Parse(content, True)

    def _doctype(self, name: str, system: str | None, public: str | None, has_subset: int) -> None:
        if has_subset:
            raise ValueError("entity definitions")

    def _next_sheet(self) -> None:
        self.earlier_area += self.height * self.width
        self.row = self.column = self.height = self.width = 0
        self.next_row = 1

    def _element(self, tag: str, prefixed: dict[str, str]) -> None:
        self.elements += 1
        attributes = {key.rpartition(":")[2]: value for key, value in prefixed.items()}
        name = tag.rpartition(":")[2]
        if self.elements > _MOST_ELEMENTS:
            raise TableError(TOO_MUCH)
        if name in ("row", "table-row"):
            self.rows_at_once = _count(prefixed, "number-rows-repeated")
            self.row = int(attributes.get("r", self.next_row)) + self.rows_at_once - 1
            self.next_row, self.column = self.row + 1, 0
        elif name == "c":
            self._place(attributes.get("r"))
        elif name in ("v", "is"):
            self._fill(1)
        elif name in _ODS_CELLS:
            repeats = _count(prefixed, "number-columns-repeated")
            self.column += repeats
            self.text = 0
            # Empty cells are repeated to the edge of every styled sheet, and cost nothing.
            if any("value" in key or key == "formula" for key in attributes):
                self._fill(repeats * self.rows_at_once)
                self._characters(sum(map(len, prefixed.values())))
        elif name == "si":
            self.text = 0
        elif name == "s":
            self._characters(_count(prefixed, "c"))
        elif name == "table":
            self._next_sheet()
        elif name == "sst" and _count(prefixed, "uniqueCount") > MOST_CELLS:
            raise TableError(TOO_MUCH)

    def _place(self, reference: str | None) -> None:
        self.text = 0
        if reference is None:
            self.column += 1
            return
        match = _REFERENCE.fullmatch(reference)
        if not match:
            raise ValueError("bad cell reference")
        self.row, self.column = int(match[2]), 0
        for letter in match[1].upper():
            self.column = self.column * 26 + ord(letter) - ord("A") + 1

    def _fill(self, count: int) -> None:
        self.cells += count
        self.height, self.width = max(self.height, self.row, 1), max(self.width, self.column, 1)
        if self.earlier_area + self.height * self.width > MOST_CELLS:
            raise TableError(
                say(
                    "The spreadsheet has something as far out as line {line}, column {column}. "
                    "Copy just the table, up to 2,000 rows, into a new file.",
                    line=self.height,
                    column=self.width,
                )
            )
        self._characters(0)

    def _characters(self, count: int) -> None:
        # One long text can be shared by every cell, and each gets a copy.
        self.text += count
        self.longest = max(self.longest, self.text)
        if self.longest * max(self.cells, 1) > MOST_CHARACTERS:
            raise TableError(TOO_MUCH)


def _count(attributes: dict[str, str], name: str) -> int:
    return max([1, *(int(value) for key, value in attributes.items() if key.rpartition(":")[2] == name)])
