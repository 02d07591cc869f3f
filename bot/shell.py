"""The games in a shell, with no token and no storage."""

import json
import sys
from io import BytesIO
from pathlib import Path
from typing import Any

from rules.dice import Die
from rules.errors import Refusal
from rules.lifepath.lives import Span, live_whole, plan
from rules.lifepath.sheet import LifeSheet
from rules.names import capital, counted, find, listed, tidy
from rules.ruleset import default_rules
from rules.tables.files import LARGEST_FILE, Column, Reading, read_table
from rules.western.record import Motive, Record
from rules.western.wanted import roll_record


def _motive_json(motive: Motive) -> dict[str, Any]:
    escape = (
        {"escapes": motive.escapes, "imprisoned_for": motive.imprisoned_for.lower()} if motive.imprisoned_for else {}
    )
    return {"crime": motive.crime.lower(), **escape}


def _record_json(record: Record) -> dict[str, Any]:
    facts = record.model_dump(include={"category", "dead_or_alive", "reward", "hunters", "chance", "places"})
    return facts | {"motives": [_motive_json(motive) for motive in record.motives]}


def _record_text(record: Record) -> str:
    return (
        f"WANTED {record.terms.upper()}: ${record.reward:,} ({record.category})\n"
        f"For: {'; '.join(record.charges)}\n"
        f"In: {', '.join(record.places)}\n"
        f"{counted(record.hunters, 'bounty hunter')}, {record.chance}% each adventure\n"
        f"Dice: {' | '.join(record.dice)}\n"
        f"House tables, not the book's: {listed(record.house_tables)}\n"
    )


def _write_poster(path: Path, name: str | None, record: Record) -> None:
    from PIL import Image

    from bot.printing import draw_poster

    picture = draw_poster(name, record, None)
    try:
        if path.suffix.lower() in (".jpg", ".jpeg"):
            path.write_bytes(picture.data)
        else:
            Image.open(BytesIO(picture.data)).save(path)
    except ValueError:
        raise Refusal(f"I cannot write a poster as “{path.name}”. End the name with .jpg, .png or .pdf.") from None
    except OSError as error:
        raise Refusal(f"{path} cannot be written: {error.strerror}.") from None
    if picture.note:
        print(picture.note, file=sys.stderr)


def outlaws(die: Die, count: int, as_json: bool, poster: Path | None, name: str | None) -> None:
    for number in range(1, count + 1):
        record = roll_record(default_rules(), die)
        if poster is not None:
            _write_poster(
                poster if count == 1 else poster.with_stem(f"{poster.stem}-{number}"), name and tidy(name), record
            )
        print(json.dumps(_record_json(record)) if as_json else _record_text(record))


def _life_json(sheet: LifeSheet) -> dict[str, Any]:
    return {
        "alive": sheet.epitaph is None,
        "age": sheet.age,
        "attributes": sheet.attributes,
        "skills": {name.lower(): level for name, level in sheet.levels().items()},
        "decorations": sheet.decorations,
        "terms": [
            term.model_dump(include={"stage", "name", "outcome", "turned_away_from"}, exclude_none=True)
            for term in sheet.terms
        ],
    }


def _life_text(sheet: LifeSheet) -> str:
    front = sheet.front("")
    sections = (f"{s.title}: {', '.join(f'{entry.name} {entry.value}' for entry in s.entries)}" for s in front.sections)
    return "\n".join((capital(front.tagline) + ", dead" * bool(sheet.epitaph), *sections, *front.story, ""))


def lifepaths(die: Die, count: int, as_json: bool, span: Span | None, terms: str | None) -> None:
    rules = default_rules()
    planned = plan(terms, span, rules)
    for _ in range(count):
        sheet, cut_short = live_whole(planned, span, rules, die)
        if as_json:
            print(json.dumps(_life_json(sheet) | ({"cut_short": cut_short} if cut_short else {})))
        else:
            print(_life_text(sheet) + (f"{cut_short}\n" if cut_short else ""))


def _column(reading: Reading, wanted: str | None) -> Column:
    columns = {column.name or str(at): column for at, column in enumerate(reading.columns, 1)}
    advice = f"Choose with --column: {listed(columns, 'or')}."
    if wanted is not None:
        return find(wanted, columns, "column", advice, forgiving=False)
    if len(reading.columns) > 1:
        raise Refusal(f"The table has {len(reading.columns)} columns of results. {advice}")
    return reading.columns[0]


def check_table(path: Path, as_json: bool, column: str | None) -> None:
    try:
        with path.open("rb") as file:
            reading = read_table(file.read(LARGEST_FILE + 1))
    except OSError as error:
        raise Refusal(f"{path} cannot be read: {error.strerror}.") from None
    for note in reading.notes:
        print(f"Note: {note}", file=sys.stderr)
    rows = _column(reading, column).rows
    if as_json:
        print(
            json.dumps({"die": reading.die, "rows": [{"low": r.low, "high": r.high, "result": r.result} for r in rows]})
        )
    else:
        print(f"{reading.die}, {counted(len(rows), 'row')}", *(f"{r.low}-{r.high}\t{r.result}" for r in rows), sep="\n")
