"""Tables as people save them: pure functions from bytes to rows, and back. See docs/table-files.md."""

from bot.tablefiles.formats.workbook import read_sheets
from bot.tablefiles.limits import LARGEST_FILE
from bot.tablefiles.model import Column, GridLine, Reading, ReadRow, TableError
from bot.tablefiles.reader import read_grid, read_table
from bot.tablefiles.writer import write_spreadsheet, write_workbook

__all__ = [
    "LARGEST_FILE",
    "Column",
    "GridLine",
    "ReadRow",
    "Reading",
    "TableError",
    "read_grid",
    "read_sheets",
    "read_table",
    "write_spreadsheet",
    "write_workbook",
]
