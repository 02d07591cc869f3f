"""tinstar outlaw and tinstar lifepath: the games in a shell, with no token and no storage."""

import json
import sys
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from typing import Any

from rules.campaign import default_rules
from rules.core.record import Motive, Record
from rules.dice import Die
from rules.law.wanted import roll_record
from rules.lifepath.lives import Span, live_whole, plan
from rules.lifepath.sheet import LifeSheet
from rules.lifepath.story import Term
from rules.words.errors import Refusal
from rules.words.messages import Renderer, Text, english, present, say, say_counted
from rules.words.names import key_of, tidy
from rules.words.stock import named
from rules.words.wording import all_of, dollars, joined, labelled, lower_case, sentences, series


def _motive_json(motive: Motive) -> dict[str, Any]:
    escape = (
        {"escapes": motive.escapes, "imprisoned_for": key_of(motive.imprisoned_for)} if motive.imprisoned_for else {}
    )
    return {"crime": key_of(motive.crime), **escape}


def _record_json(record: Record) -> dict[str, Any]:
    facts = record.model_dump(include={"category", "dead_or_alive", "reward", "hunters", "chance"})
    return facts | {"places": list(map(english, record.places)), "motives": list(map(_motive_json, record.motives))}


def _record_lines(record: Record) -> Iterator[Text]:
    heading = (
        say("WANTED DEAD OR ALIVE: {reward} ({category})")
        if record.dead_or_alive
        else say("WANTED ALIVE: {reward} ({category})")
    )
    yield heading.filled(reward=record.price, category=lower_case(record.category_name))
    yield labelled(say("For"), joined("; ", record.charges))
    yield labelled(say("In"), series(record.places))
    yield say_counted(
        "{count} bounty hunter, {chance}% each adventure",
        "{count} bounty hunters, {chance}% each adventure",
        record.hunters,
        chance=record.chance,
    )
    yield say("Dice: {dice}", dice=joined(" | ", record.dice_lines))
    yield say(
        "House tables, not the book's: {names}",
        names=all_of(lower_case(named("table", key)) for key in record.house_tables),
    )


def _write_poster(path: Path, name: str | None, record: Record, plain: Renderer) -> None:
    from PIL import Image

    from bot.printing import draw_poster

    picture = draw_poster(name, record, None, plain.language)
    try:
        if path.suffix.lower() in (".jpg", ".jpeg"):
            path.write_bytes(picture.data)
        else:
            Image.open(BytesIO(picture.data)).save(path)
    except ValueError:
        raise Refusal(
            say("I cannot write a poster as “{file}”. End the name with .jpg, .png or .pdf.", file=path.name)
        ) from None
    except OSError as error:
        raise Refusal(say("{file} cannot be written: {cause}.", file=str(path), cause=str(error.strerror))) from None
    if picture.note:
        print(plain(picture.note), file=sys.stderr)


def outlaws(die: Die, count: int, as_json: bool, poster: Path | None, name: str | None, plain: Renderer) -> None:
    for number in range(1, count + 1):
        record = roll_record(default_rules(), die)
        if poster is not None:
            _write_poster(
                poster if count == 1 else poster.with_stem(f"{poster.stem}-{number}"),
                name and tidy(name),
                record,
                plain,
            )
        print(json.dumps(_record_json(record)) if as_json else plain(joined("\n", _record_lines(record))) + "\n")


def _term_json(term: Term) -> dict[str, Any]:
    refused = {"turned_away_from": term.turned_away_from} if term.turned_away_from else {}
    return {"stage": term.stage, "name": term.key, "outcome": term.outcome, **refused}


def _life_json(sheet: LifeSheet, cut_short: Text | None) -> dict[str, Any]:
    return {
        "alive": sheet.epitaph is None,
        "age": sheet.age,
        "attributes": sheet.attributes,
        "skills": sheet.levels(),
        "decorations": sheet.decorations,
        "gear": [english(item.name) for item in sheet.gear],
        "cents": sheet.cents,
        "terms": list(map(_term_json, sheet.terms)),
        **({"cut_short": english(cut_short)} if cut_short else {}),
    }


def _life_lines(sheet: LifeSheet, cut_short: Text | None, currency: str) -> tuple[Text, ...]:
    front = sheet.front("")
    sections = (
        labelled(one.title, series(sentences(entry.name, entry.value) for entry in one.entries))
        for one in front.sections
    )
    gear = labelled(say("Gear"), series(item.label for item in sheet.gear)) if sheet.gear else None
    money = labelled(say("Money"), dollars(sheet.cents, currency)) if sheet.cents else None
    heading = series((front.tagline, say("dead") if sheet.epitaph else None))
    return present(heading, *sections, gear, money, *front.story, cut_short)


def lifepaths(
    die: Die, count: int, as_json: bool, span: Span | None, terms: str | None, setting: str, plain: Renderer
) -> None:
    rules = default_rules(setting)
    planned = plan(terms, span, rules)
    for _ in range(count):
        sheet, cut_short = live_whole(planned, span, rules, die)
        if not sheet.epitaph:
            sheet = sheet.outfitted(rules)
        if as_json:
            print(json.dumps(_life_json(sheet, cut_short)))
        else:
            print(plain(joined("\n", _life_lines(sheet, cut_short, rules.currency))) + "\n")
