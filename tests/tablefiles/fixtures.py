"""One table, and the means to save it in many ways."""

import io
import zipfile
from collections.abc import Mapping, Sequence

import pytest
import xlsxwriter

from bot.tablefiles import Reading, TableError, read_table
from rules.words.messages import english

TRAIL = [
    (1, 4, "Stampede"),
    (5, 11, "Flash flood / Rockslide"),
    (12, 40, "1D6 rustlers"),
    (41, 41, "3 wolves"),
    (42, 95, "Smoke, far off"),
    (96, 100, "Señora Peña’s wagon"),
]
ROLLS = ["01-04", "05-11", "12-40", "41", "42-95", "96-00"]
CELLS = [["D100", "Event"], *([roll, result] for roll, (_, _, result) in zip(ROLLS, TRAIL, strict=True))]


def lines(template: str, header: str = "", dash: str = "-") -> str:
    rows = [template.format(roll.replace("-", dash), result) for roll, result in CELLS[1:]]
    return "\n".join([header, *rows] if header else rows) + "\n"


CSV = lines('{},"{}"', "D100,Event")


def read(source: str | bytes) -> Reading:
    return read_table(source.encode() if isinstance(source, str) else source)


def rows_of(reading: Reading, column: int = 0) -> list[tuple[int, int, str]]:
    return [(row.low, row.high, row.result) for row in reading.columns[column].rows]


def results_of(reading: Reading, column: int = 0) -> list[str]:
    return [row.result for row in reading.columns[column].rows]


def notes_of(reading: Reading) -> list[str]:
    return [english(note) for note in reading.notes]


def refusal(source: str | bytes) -> str:
    with pytest.raises(TableError) as caught:
        read(source)
    return str(caught.value)


def xlsx(*sheets: Sequence[Sequence[object]], top: int = 0, left: int = 0, hidden: int | None = None) -> bytes:
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True, "default_date_format": "d-mmm"}) as workbook:
        for index, rows in enumerate(sheets):
            sheet = workbook.add_worksheet()
            for number, row in enumerate(rows):
                sheet.write_row(top + number, left, row)
            if index == hidden:
                sheet.hide()
            else:
                sheet.activate()
    return file.getvalue()


def packed(parts: Mapping[str, str | bytes]) -> bytes:
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, content in parts.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED, compresslevel=1)
    return file.getvalue()


def unpacked(data: bytes) -> dict[str, bytes]:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def with_errors(data: bytes) -> bytes:
    """The xlsx file with an error cell, as Excel saves one, wherever it has the number 404404."""
    error = b' t="e"><f>1/0</f><v>#DIV/0!</v>'
    return packed({name: part.replace(b"><v>404404</v>", error) for name, part in unpacked(data).items()})


ODS_ERROR = (
    '<table:table-cell table:formula="of:=[.#REF!]" office:value-type="string" office:string-value="">'
    "<text:p>#REF!</text:p></table:table-cell>"
)


def ods_cell(text: str, repeats: int = 1) -> str:
    return (
        f'<table:table-cell office:value-type="string" table:number-columns-repeated="{repeats}">'
        f"<text:p>{text}</text:p></table:table-cell>"
    )


def ods_row(cells: str, repeats: int = 1) -> str:
    # LibreOffice pads every row of a styled sheet out to the last column.
    padding = '<table:table-cell table:number-columns-repeated="16000"/>'
    return f'<table:table-row table:number-rows-repeated="{repeats}">{cells}{padding}</table:table-row>'


def ods(rows: str) -> bytes:
    prefix = "urn:oasis:names:tc:opendocument:xmlns"
    spaces = " ".join(f'xmlns:{name}="{prefix}:{name}:1.0"' for name in ("office", "table", "text"))
    return packed(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": f'<manifest:manifest xmlns:manifest="{prefix}:manifest:1.0"/>',
            "content.xml": f"<office:document-content {spaces}><office:body><office:spreadsheet>"
            f'<table:table table:name="Trail">{rows}{ods_row("", 1_000_000)}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        }
    )


ODS = ods("".join(ods_row("".join(map(ods_cell, row))) for row in CELLS))
