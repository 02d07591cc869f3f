"""A table as the rows of a spreadsheet. Its roles are keys, so they are not translated."""

from rules.campaign import MEANINGS
from rules.tables.meaning import written_roles
from rules.tables.table import Table
from rules.words.messages import Renderer, english, say


def spreadsheet_rows(table: Table, render: Renderer = english) -> list[list[str | int]]:
    """The table as it reads back unchanged."""
    meaning = MEANINGS[table.use]
    headings = (say("From ({die})", die=table.die), say("To"), say("Result"), say("Role"))
    rows: list[list[str | int]] = [[*map(render, headings)]]
    rows += [[row.low, row.high, render(row.result), written_roles(meaning, row, render)] for row in table.rows]
    return rows if meaning.roles else [row[:-1] for row in rows]
