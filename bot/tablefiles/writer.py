"""Write rows as a file that a spreadsheet opens, and that reads back the same."""

import csv
import datetime
import io
import re
from collections.abc import Mapping, Sequence
from typing import Literal

import xlsxwriter

from bot.tablefiles.formats.delimited import FORMULA
from bot.tablefiles.formats.text import one_line

_Rows = Sequence[Sequence[str | int | float]]

# The file would otherwise carry the moment it was written.
_CREATED = datetime.datetime(2000, 1, 1, tzinfo=datetime.UTC)
_WIDEST_COLUMN = 80
# XlsxWriter takes text in <r> tags for its own markup, and misses every other escape in _x0041_x0042_.
# Such text is written in pieces, which a spreadsheet joins again.
_FRAGILE = re.compile(r"(?<=^<)(?=r>)|(?<=_)(?=x[0-9A-Fa-f]{4})")


def write_spreadsheet(rows: _Rows, format: Literal["xlsx", "csv"]) -> bytes:
    """The first row is the header."""
    return write_workbook({"Table": (rows, 0)}) if format == "xlsx" else _csv(_cleaned(rows))


def _cleaned(rows: _Rows) -> _Rows:
    return [[one_line(value) if isinstance(value, str) else value for value in row] for row in rows]


def _csv(rows: _Rows) -> bytes:
    text = io.StringIO()
    # With all text quoted, a spreadsheet that splits at semicolons cannot start a formula in the middle of a cell.
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    for row in rows:
        writer.writerow(f"'{value}" if isinstance(value, str) and FORMULA.match(value) else value for value in row)
    # Excel needs the byte-order mark to see UTF-8.
    return text.getvalue().encode("utf-8-sig")


def write_workbook(sheets: Mapping[str, tuple[_Rows, int]]) -> bytes:
    """By the name of each sheet, its rows and which of them is the header."""
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as workbook:
        workbook.set_properties({"created": _CREATED})
        # The text format keeps “1-3” from becoming a date, “200%” a 2 and “=” a formula, when the cell is edited.
        text = workbook.add_format({"num_format": "@", "align": "left"})
        heading = workbook.add_format({"num_format": "@", "bold": True})
        for name, (rows, header) in sheets.items():
            sheet = workbook.add_worksheet(name)
            sheet.freeze_panes(header + 1, 0)
            widths: dict[int, int] = {}
            for line, row in enumerate(_cleaned(rows)):
                style = heading if line == header else text
                for column, value in enumerate(row):
                    widths[column] = max(widths.get(column, 0), len(str(value)))
                    if not isinstance(value, str):
                        sheet.write_number(line, column, value, style)
                    elif len(pieces := _FRAGILE.split(value)) > 1:
                        parts = (part for piece in pieces for part in (style, piece))
                        sheet.write_rich_string(line, column, *parts, style)
                    elif value:
                        sheet.write_string(line, column, value, style)
            for column, width in widths.items():
                sheet.set_column(column, column, min(width + 3, _WIDEST_COLUMN), text)
    return file.getvalue()
