"""tinstar table check."""

import json
import sys
from pathlib import Path

from bot.tablefiles import LARGEST_FILE, Column, Reading, read_table
from bot.tablefiles.wording import COLUMNS_JOINED
from rules.words.errors import Refusal
from rules.words.messages import english, say, say_counted
from rules.words.names import find
from rules.words.wording import one_of


def _column(reading: Reading, wanted: str | None) -> Column:
    if wanted is None and (reading.whole or len(reading.columns) == 1):
        return reading.whole or reading.columns[0]
    columns = {column.name or str(at): column for at, column in enumerate(reading.columns, 1)}
    advice = say("Choose with `--column`: {names}.", names=one_of(columns))
    if wanted is None:
        raise Refusal(say("The table has {number} columns of results.", number=len(reading.columns)), advice)
    return find(wanted, columns, say("There is no column called “{typed}”."), advice)


def check_table(path: Path, as_json: bool, column: str | None) -> None:
    try:
        with path.open("rb") as file:
            reading = read_table(file.read(LARGEST_FILE + 1))
    except OSError as error:
        raise Refusal(say("{file} cannot be read: {cause}.", file=str(path), cause=str(error.strerror))) from None
    for note in reading.notes:
        print(english(say("Note: {note}", note=note)), file=sys.stderr)
    chosen = _column(reading, column)
    if chosen is reading.whole:
        print(english(say("Note: {note}", note=COLUMNS_JOINED)), file=sys.stderr)
    rows = chosen.rows
    if as_json:
        listed = [{"low": row.low, "high": row.high, "result": row.result} for row in rows]
        print(json.dumps({"die": reading.die, "rows": listed}))
    else:
        heading = say_counted("{die}, {count} row", "{die}, {count} rows", len(rows), die=reading.die)
        print(english(heading), *(f"{r.low}-{r.high}\t{r.result}" for r in rows), sep="\n")
