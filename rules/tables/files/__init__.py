"""Tables as people save them: pure functions from bytes to rows, and back. See docs/table-files.md."""

from rules.tables.files.limits import LARGEST_FILE
from rules.tables.files.model import Column, GridLine, Reading, ReadRow, TableError
from rules.tables.files.reader import read_grid, read_table
from rules.tables.files.text import decode_text
from rules.tables.files.writer import write_spreadsheet

__all__ = [
    "LARGEST_FILE",
    "Column",
    "GridLine",
    "ReadRow",
    "Reading",
    "TableError",
    "decode_text",
    "read_grid",
    "read_table",
    "write_spreadsheet",
]
