"""From version 1 of each shape, which held English, to version 2, which holds keys and facts."""

import json
import tomllib
import unicodedata
from collections.abc import Callable
from importlib.resources import files
from typing import Any

Json = dict[str, Any]

# The English that version 1 stored, which the game is free to reword since.
_WORDS = json.loads((files(__package__) / "version_1_words.json").read_bytes())
_QUOTES = str.maketrans("’‘`´“”", "''''\"\"")


def key_of(name: str) -> str:
    letters = unicodedata.normalize("NFKD", name.translate(_QUOTES))
    return " ".join("".join(c for c in letters if not unicodedata.combining(c)).casefold().split())[:100]


def _is_ours(kind: str, text: Any) -> bool:
    return isinstance(text, str) and text in _WORDS["keys"].get(kind, ())


def _word(kind: str, text: Any) -> Any:
    return {"kind": kind, "key": _WORDS["keys"][kind][text]} if _is_ours(kind, text) else text


def _places_not_in(entries: list[Any], others: list[Any]) -> list[int]:
    unpaired, places = list(others), []
    for at, entry in enumerate(entries):
        if entry in unpaired:
            unpaired.remove(entry)
        else:
            places.append(at)
    return places


def _with(data: Json, **upgraders: Callable[[Any], Any]) -> Json:
    """The data with some of its fields upgraded, if it has them."""
    return data | {name: upgrade(data[name]) for name, upgrade in upgraders.items() if data.get(name) is not None}


def _each(upgrade: Callable[[Any], Any]) -> Callable[[Any], list[Any]]:
    return lambda entries: [upgrade(entry) for entry in entries]


def _as(kind: str) -> Callable[[Any], Any]:
    return lambda text: _word(kind, text)


def _renamed(data: Json, **names: str) -> Json:
    return {names.get(name, name): value for name, value in data.items()}


def _record(record: Json) -> Json:
    motives = _each(lambda motive: _with(motive, crime=_as("motive"), imprisoned_for=_as("motive")))
    return _with(_renamed(record, dice="old_dice"), places=_each(_as("place")), motives=motives)


def _skill(skill: Json) -> Json:
    rest = {name: value for name, value in skill.items() if name != "name"}
    ours = _is_ours("skill", skill["name"])
    return {"key": key_of(skill["name"]), "typed": None if ours else skill["name"], **rest}


def _term(term: Json) -> Json:
    telling = ("story", "epitaph", "dice")
    facts = {name: value for name, value in _renamed(term, name="key").items() if name not in telling}
    return facts | {"years": {name: term[name] for name in telling if name in term}}


def _adjustment(adjustment: Json) -> Json:
    ours = adjustment["source"] != "gm" or adjustment["reason"] == "from the briefing"
    return _with(adjustment, reason=_as("reason")) if ours else adjustment


def sheet(data: Json) -> Json:
    data = _with(
        data,
        wanted=_record,
        terms=_each(_term),
        adjustments=_each(_adjustment),
        gear=_each(lambda item: _with(item, name=_as("gear"))),
    )
    if not isinstance(levels := data.get("skills"), dict):
        return _with(data, skills=_each(_skill))
    own = [name for name in levels if not _is_ours("gain", name)]
    return data | {
        "skills": {key_of(name): level for name, level in levels.items()},
        "skill_names": {key_of(name): name for name in own},
    }


def event(data: Json) -> Json:
    return {"kind": "old text", "was": data["kind"], "text": data["summary"]}


def change(data: Json) -> Json:
    """It held each changed field whole, twice."""
    before, after = dict(data["before"]), dict(data["after"])
    old, new, places = dict(before.pop("sheet", {})), dict(after.pop("sheet", {})), {}
    old.pop("records", None)
    new.pop("records", None)
    for field, was in old.items():
        now = new[field]
        if isinstance(was, list):
            places[field] = _places_not_in(was, now)
            old[field], new[field] = [was[at] for at in places[field]], [now[at] for at in _places_not_in(now, was)]
        elif isinstance(was, dict) and field != "wanted":
            old[field] = {key: value for key, value in was.items() if now.get(key) != value}
            new[field] = {key: value for key, value in now.items() if was.get(key) != value}
    return {
        "before": sheet(old),
        "after": sheet(new),
        "places": places,
        "columns": {name: (before[name], after[name]) for name in before},
    }


def _answer(told: str | None) -> Json | None:
    if told is None:
        return None
    hidden = {"rolled": "blind", "rolled in private": "private"}.get(told)
    return {"outcome": hidden} if hidden else {"outcome": told.split()[0], "old_text": told}


def board(data: Json) -> Json:
    if "answers" not in data:
        return data
    names = (_word(kind, data["name"]) for kind in ("skill", "characteristic", "attribute", "gain"))
    return data | {
        "trait": key_of(data["name"]),
        "name": next((name for name in names if isinstance(name, dict)), data["name"]),
        "answers": {character: _answer(told) for character, told in data["answers"].items()},
    }


def _numbers(text: str) -> Json:
    return {"text": text, "values": tomllib.loads(text)}


def _table(key: str, table: Json) -> Json:
    kind = _WORDS["tables"].get(key) or _WORDS["uses"].get(table["use"], "")
    outcomes = _each(lambda outcome: _with(outcome, text=_as(kind)))
    return _with(table, name=_as("table"), rows=_each(lambda row: _with(row, outcomes=outcomes)))


def rules(data: Json) -> Json:
    return _with(
        data,
        numbers=_numbers,
        skills=_each(_skill),
        tables=lambda tables: {key: _table(key, table) for key, table in tables.items()},
    )


def person(data: Json) -> Json:
    return _with(data, look=_as("look"), wants=_as("errand"))


def upload(data: Json) -> Json:
    reading = data["reading"] or {"die": "", "columns": ()}
    kept = {name: value for name, value in data.items() if name not in ("reading", "notes")}
    return _with(kept, numbers=_numbers, skills=_each(_skill)) | {"die": reading["die"], "columns": reading["columns"]}


def _exported_character(data: Json) -> Json:
    return _with(_renamed(data, on_table="public"), sheet=sheet)


def _exported_event(data: Json) -> Json:
    rest = {name: value for name, value in data.items() if name not in ("kind", "summary")}
    rest = _with(
        rest,
        audience=lambda audience: "public" if audience == "table" else audience,
        reveal=lambda told: event({"kind": "reveal", "summary": told}),
    )
    return rest | {"facts": event(data)}


def character_file(data: Json) -> Json:
    return _with(data, character=_exported_character, history=_each(_exported_event))


def campaign_file(data: Json) -> Json:
    # A request for a bounty hunter's past was kept only in the history.
    words = {"ask": "asked", "deny": "denied"}
    requests = {one["character"]: words[one["kind"]] for one in data["events"] if one["kind"] in words}
    characters = [
        _exported_character(one) | {"trade_request": requests.get(at)} for at, one in enumerate(data["characters"])
    ]
    visitors = _each(lambda visitor: _with(visitor, person=person))
    return _with(data, changes=rules, visitors=visitors, events=_each(_exported_event)) | {"characters": characters}
