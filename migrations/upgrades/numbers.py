"""A GM's numbers file of 0.1.0, which had the bounty hunter's trade in three sections."""

import tomllib
from collections.abc import MutableMapping
from typing import Any

import tomlkit

from migrations.upgrades.version_1 import key_of

_HUNTER = "bounty hunter"
_LOWEST_BY_THE_BOOK = {"experience": 15, "courage": 9}


def _section(values: dict[str, Any], name: str) -> dict[str, Any]:
    section = values.get(name)
    return section if isinstance(section, dict) else {}


def _take_hunter(entries: dict[str, Any]) -> dict[str, Any]:
    for name, entry in entries.items():
        if key_of(name) == _HUNTER and isinstance(entry, dict):
            del entries[name]
            return entry
    return {}


def _gather_the_trade(values: dict[str, Any]) -> None:
    needs, equipment = _section(values, "bounty_hunter"), _section(values, "equipment")
    bonuses = _take_hunter(_section(values, "bonuses"))
    # No characteristics is a change from the default, and no skills or pools is not.
    trade = {name: value for name, value in bonuses.items() if value or name == "characteristics"}
    if "highest_morality" in needs:
        trade["at_most"] = {"morality": needs.pop("highest_morality")}
    lowest = {key: needs.pop(f"lowest_{key}") for key in _LOWEST_BY_THE_BOOK if f"lowest_{key}" in needs}
    if lowest:
        trade["at_least"] = _LOWEST_BY_THE_BOOK | lowest
    if "bounty_hunter" in equipment:
        trade["kit"] = equipment.pop("bounty_hunter")
    if trade and isinstance(values.setdefault("trades", {}), dict):
        values["trades"][_HUNTER] = trade | _take_hunter(values["trades"])
    if equipment.keys() <= {"origin"}:
        values.pop("equipment", None)


def _edit(document: MutableMapping[str, Any], old: dict[str, Any], new: dict[str, Any]) -> None:
    """Change only what differs, so that the GM's comments and layout stay."""
    for name in old.keys() - new.keys():
        del document[name]
    for name, value in new.items():
        if value == old.get(name):
            continue
        if isinstance(value, dict) and isinstance(old.get(name), dict):
            _edit(document[name], old[name], value)
        else:
            document[name] = value


def upgraded_numbers(text: str) -> str:
    """The same text, if it is already in today's layout."""
    old, new = tomllib.loads(text), tomllib.loads(text)
    _gather_the_trade(new)
    if new == old:
        return text
    document = tomlkit.parse(text)
    _edit(document, old, new)
    return tomlkit.dumps(document)
