"""What one change did to a sheet, and taking it back.

Values are compared once they are read as today's types, so a field added since does not stand in the way.
"""

from collections.abc import Sequence
from functools import cache
from typing import Any, TypeVar, cast

from pydantic import JsonValue, TypeAdapter, ValidationError

from rules.core.belongings import MOST_GEAR, Counter, Item, Macro
from rules.core.sheet import Sheet
from rules.words.names import fold
from rules.words.values import Frozen

S = TypeVar("S", bound=Sheet)

# The count of records never goes back, or the next record would inherit this one's hunters.
_NEVER_UNDONE = ("records",)
# What a hit or a healing does depends on all of these.
_HEALTH = {"wounds", "treated", "status"}
# Lists in which each entry follows from the ones before it.
_SEQUENCES = ("terms",)


class Difference(Frozen):
    """Two partial sheets. Of a list or a mapping, each holds only the entries that the other lacks."""

    before: dict[str, JsonValue] = {}
    after: dict[str, JsonValue] = {}
    # Where in its list each entry of `before` stood.
    places: dict[str, tuple[int, ...]] = {}
    # What changed beside the sheet, such as the name, before and after.
    columns: dict[str, tuple[JsonValue, JsonValue]] = {}

    @property
    def changed(self) -> set[str]:
        """The names of the fields and columns that differ."""
        return {*self.before, *(name for name, (before, after) in self.columns.items() if before != after)}

    @property
    def cents_gained(self) -> int:
        return cast(int, self.after.get("cents", 0)) - cast(int, self.before.get("cents", 0))


@cache
def _adapter(kind: type[Sheet], field: str) -> TypeAdapter[Any]:
    annotation: Any = kind.model_fields[field].annotation
    return TypeAdapter(annotation)


def places_not_in(entries: Sequence[Any], others: Sequence[Any]) -> tuple[int, ...]:
    """Where the entries are that `others` lacks. Twins are paired off one by one."""
    unpaired, places = list(others), []
    for at, entry in enumerate(entries):
        if entry in unpaired:
            unpaired.remove(entry)
        else:
            places.append(at)
    return tuple(places)


def _only_in(one: Any, other: Any) -> Any:
    if isinstance(one, tuple):
        return tuple(one[at] for at in places_not_in(one, other))
    if isinstance(one, dict):
        return {key: value for key, value in one.items() if other.get(key) != value}
    return one


def difference(old: S, new: S) -> Difference:
    before, after, places = {}, {}, {}
    for field, was in old:
        if field not in _NEVER_UNDONE and was != (now := getattr(new, field)):
            adapter = _adapter(type(old), field)
            before[field] = adapter.dump_python(_only_in(was, now), mode="json")
            after[field] = adapter.dump_python(_only_in(now, was), mode="json")
            if isinstance(was, tuple) and before[field]:
                places[field] = places_not_in(was, now)
    return Difference(before=before, after=after, places=places)


def _restored(field: str, now: Any, before: Any, after: Any, places: tuple[int, ...]) -> Any:
    """Raises LookupError if what the change left is no longer there."""
    if field == "cents":
        return now - after + before
    if isinstance(now, tuple) and not places_not_in(after, now):
        entries = [now[at] for at in places_not_in(now, after)]
        for at, entry in zip(places, before, strict=True):
            entries.insert(at, entry)
        return tuple(entries)
    if isinstance(now, dict) and all(now.get(key) == after.get(key) for key in before | after):
        return {key: value for key, value in (now | before).items() if key in before or key not in after}
    if now == after:
        return before
    raise LookupError(field)


def _clashes(sheet: Sheet) -> int:
    """How many things have a namesake, or no room."""
    kinds = (
        [i.stack for i in sheet.gear],
        [fold(c.name) for c in sheet.counters],
        [fold(m.name) for m in sheet.macros],
    )
    surplus = sum(max(0, sum(item.back == back for item in sheet.gear) - MOST_GEAR) for back in (False, True))
    return surplus + sum(len(names) - len(set(names)) for names in kinds)


def _identity(entry: Any) -> Any:
    """What stays the same of a list's entry when its count or value changes."""
    if isinstance(entry, Item):
        return entry.stack
    return fold(entry.name) if isinstance(entry, Counter | Macro) else entry


def _touched(kind: type[Sheet], change: Difference, field: str) -> list[Any]:
    """The entries of a list, or the keys of a mapping, that a change is about. Anything else is changed whole."""
    if field in change.columns or field in _SEQUENCES:
        return [field]
    before, after = (_adapter(kind, field).validate_python(part[field]) for part in (change.before, change.after))
    if isinstance(before, tuple | dict):
        return [_identity(entry) for entry in (*before, *after)]
    return [field]


def builds_on(kind: type[Sheet], later: Difference, earlier: Difference) -> bool:
    """Whether the later change might have gone otherwise without the earlier one. For money, see `stays_in_funds`."""
    if "status" in earlier.changed and later.changed - {"name"}:
        return True
    if earlier.changed & _HEALTH and later.changed & _HEALTH:
        return True
    for field in (earlier.changed & later.changed) - {"cents"}:
        touched = _touched(kind, earlier, field)
        if any(entry in touched for entry in _touched(kind, later, field)):
            return True
    return False


def stays_in_funds(cents: int, without: Difference, later: Sequence[Difference]) -> bool:
    """Whether a purse that now holds `cents` could have made every later payment without one change."""
    cents -= without.cents_gained
    for change in reversed(later):
        if cents < 0:
            return False
        cents -= change.cents_gained
    return cents >= 0


def taken_back(sheet: S, change: Difference) -> S | None:
    """The sheet without that change and with every other, unless later ones stand in the way."""
    fields = {}
    try:
        for field in change.before:
            before, after = (
                _adapter(type(sheet), field).validate_python(part[field]) for part in (change.before, change.after)
            )
            fields[field] = _restored(field, getattr(sheet, field), before, after, change.places.get(field, ()))
        restored = sheet.but(**fields)
    except (LookupError, ValidationError):
        return None
    return restored if _clashes(restored) <= _clashes(sheet) else None
