"""From version 2 of each shape to version 3, in which only a whole file says what version it is."""

import tomllib
from collections.abc import Callable
from typing import Any

from migrations.upgrades import event_links, secret_rolls, shootouts
from migrations.upgrades.numbers import upgraded_numbers

Json = dict[str, Any]


def unstamped(data: Json) -> Json:
    return {name: value for name, value in data.items() if name != "version"}


def each_unstamped(entries: list[Json]) -> list[Json]:
    return [unstamped(entry) for entry in entries]


def change(data: Json) -> Json:
    return _with(unstamped(data), before=unstamped, after=unstamped)


def _numbers(numbers: Json) -> Json:
    text = upgraded_numbers(numbers["text"])
    return numbers if text == numbers["text"] else {"text": text, "values": tomllib.loads(text)}


def with_numbers(data: Json) -> Json:
    """A campaign's own rules, or an upload that waits for a click."""
    return _with(unstamped(data), numbers=_numbers)


def _with(data: Json, **upgraders: Callable[[Any], Any]) -> Json:
    return data | {name: upgrade(data[name]) for name, upgrade in upgraders.items() if data.get(name) is not None}


def _each_with(**upgraders: Callable[[Any], Any]) -> Callable[[list[Json]], list[Json]]:
    def upgrade(rows: list[Json]) -> list[Json]:
        # In place, so that a long history is not held twice.
        for at, row in enumerate(rows):
            rows[at] = _with(row, **upgraders)
        return rows

    return upgrade


def _sheet(sheet: Json) -> Json:
    return secret_rolls.numbered_sheet(unstamped(sheet))


def character_file(data: Json) -> Json:
    return _with(data, character=lambda one: _with(one, sheet=_sheet), history=_each_with(facts=unstamped))


def campaign_file(data: Json) -> Json:
    data = _with(
        shootouts.campaign_file(data),
        changes=with_numbers,
        whereabouts=unstamped,
        characters=_each_with(sheet=_sheet),
        adventures=_each_with(settled=each_unstamped),
        visitors=_each_with(person=unstamped),
        events=_each_with(facts=unstamped, reveal=unstamped),
    )
    return event_links.campaign_file(secret_rolls.campaign_file(data))
