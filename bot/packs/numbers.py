"""The numbers as sheets, and back.

A section that lists things, such as the weapons, has a sheet with a row for each. All other sections share one sheet.
Both are found from the models, so a section that is added to the rules travels with no more code.
"""

import tomllib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Any, get_args, get_origin

import tomlkit
from pydantic import TypeAdapter

from bot.packs import cells
from bot.packs.sheets import Cell, Rows, Sheet, heading, plain
from rules.campaign import CHAPTERS, LONGEST_NUMBERS, NUMBERS, Changes, OwnNumbers, default_rules, rules_with
from rules.core.numbers import Listing, Section, ShortName
from rules.core.ruleset import Ruleset
from rules.words.errors import Refusal
from rules.words.messages import english, say
from rules.words.names import key_of, near_misses
from rules.words.wording import capital, one_of, shortened

# A section, and the key of an entry if it lists things.
Path = tuple[str, ...]
Settings = dict[Path, dict[str, Any]]

_SHORT_NAME: TypeAdapter[Any] = TypeAdapter(ShortName)
_LAST = ("shown_as", "offered")
_SUMS = ("total", "totals", "sum", "somme")
_STRAIGHT = str.maketrans("–—−‘’“”", "---''\"\"")


@dataclass(frozen=True)
class Shape:
    model: type[Section]
    # What its entries can be called, if it lists things.
    keys: TypeAdapter[Any] | None

    @property
    def settings(self) -> list[str]:
        return sorted((name for name in self.model.model_fields if name != "origin"), key=lambda name: name in _LAST)


@cache
def shapes() -> dict[str, Shape]:
    def shape(kind: Any) -> Shape:
        if get_origin(kind) is dict:
            return Shape(cells.bare(get_args(kind)[1]), TypeAdapter(get_args(kind)[0]))
        return Shape(kind, None)

    return {name: shape(one.annotation) for chapter in CHAPTERS for name, one in chapter.numbers.model_fields.items()}


def sheet_names() -> list[str]:
    return [*(name for name, shape in shapes().items() if shape.keys), NUMBERS]


def _sections(rules: Ruleset) -> Iterator[tuple[Path, Section]]:
    for numbers in rules.chapters.values():
        for name in type(numbers).model_fields:
            part = getattr(numbers, name)
            if isinstance(part, dict):
                yield from (((name, key), entry) for key, entry in part.items())
            else:
                yield (name,), part


def settings_of(rules: Ruleset) -> Settings:
    return {
        path: {name: cells.stored(getattr(section, name)) for name in shapes()[path[0]].settings}
        for path, section in _sections(rules)
    }


def _spellings(changes: Changes) -> dict[Path, str]:
    """The GM's own entries as they were written."""
    values = changes.numbers.values if changes.numbers else {}
    ours = settings_of(default_rules(changes.setting))
    listed = ((name, part) for name, part in values.items() if isinstance(part, dict))
    return {(name, key_of(key)): key for name, part in listed for key in part if (name, key_of(key)) not in ours}


def number_sheets(changes: Changes, rules: Ruleset) -> dict[str, Rows]:
    sheets: dict[str, Rows] = {
        name: [["Name", *map(heading, shape.settings), "Origin"]] for name, shape in shapes().items() if shape.keys
    }
    sheets[NUMBERS] = [["Section", "Setting", "Value", "Origin"]]
    settings = settings_of(rules)
    spellings = _spellings(changes)
    for path, section in _sections(rules):
        row = {name: cells.written(type(section), name, value) for name, value in settings[path].items()}
        if len(path) == 1:
            sheets[NUMBERS] += [[heading(path[0]), heading(name), text, section.origin] for name, text in row.items()]
            continue
        table = rules.tables.get(path[1])
        name = spellings.get(path) or (english(table.name) if table else capital(path[1]))
        if path in spellings and row.get("shown_as") == name:
            row["shown_as"] = ""
        sheets[path[0]].append([name, *row.values(), section.origin])
    return sheets


def _one_of(cell: Cell, names: list[str]) -> str:
    if not cell.text:
        raise cell.fault(say("it is empty. Fill it in."))
    if name := next((name for name in names if plain(name) == plain(cell.text)), None):
        return name
    close = near_misses(cell.text, map(heading, names))
    advice = say("Did you mean {names}?", names=one_of(close)) if close else say("Start from what `/table pack` gives.")
    raise cell.fault(say("there is no “{text}” here.", text=shortened(cell.text, 40)), advice)


@dataclass
class NumbersReader:
    """Starts from the campaign's numbers, so that what a pack has no sheet or column for stays as it is."""

    changes: Changes
    # Where each section, entry and setting was read.
    places: dict[Path, Cell] = field(default_factory=dict)

    def __post_init__(self) -> None:
        rules = rules_with(self.changes)
        self.currency = rules.currency
        self.spellings = _spellings(self.changes)
        self.before = settings_of(rules)
        self.wanted = settings_of(rules)
        self.ours = settings_of(default_rules(self.changes.setting))
        self.bare = settings_of(rules_with(self.changes.but(numbers=None)))

    def read(self, sheets: Mapping[str, Sheet]) -> None:
        if NUMBERS in sheets:
            self._read_settings(sheets[NUMBERS])
        self.currency = self.wanted["money",]["currency"]
        for name, shape in shapes().items():
            if shape.keys and name in sheets:
                self._read_entries(sheets[name], name, shape.keys)

    def _place(self, path: Path, cell: Cell) -> None:
        if (first := self.places.setdefault(path, cell)) != cell:
            raise cell.fault(say("this is also in cell {cell}. Remove one of the two rows.", cell=first.address))

    def _read_cell(self, path: Path, setting: str, cell: Cell) -> None:
        model = shapes()[path[0]].model
        entry = self.wanted.setdefault(path, {})
        had = str(cells.written(model, setting, entry.get(setting)))
        # A spreadsheet that only curls the quotes and dashes has changed nothing.
        if had and had.translate(_STRAIGHT) == cell.text.translate(_STRAIGHT):
            return
        # Only a term of the GM's own has figures to fall back on that are not simply ours.
        start = {} if path in self.ours else self.bare.get(path, {})
        entry[setting] = cells.read(model, setting, cell, self.currency, start.get(setting))

    def _read_settings(self, sheet: Sheet) -> None:
        for row in sheet.records(("section", "setting", "value"), ("origin",)):
            if len(filled := [cell for cell in row.values() if cell.text]) == 1:
                sheet.pass_over(filled[0])
                continue
            name = _one_of(row["section"], [name for name, shape in shapes().items() if not shape.keys])
            setting = _one_of(row["setting"], shapes()[name].settings)
            self._place((name, setting), row["value"])
            self._read_cell((name,), setting, row["value"])

    def _read_entries(self, sheet: Sheet, name: str, keys: TypeAdapter[Any]) -> None:
        for row in sheet.records(("name",), (*shapes()[name].settings, "origin")):
            first = row.pop("name")
            if not first.text or key_of(first.text) == "origin":
                raise first.fault(say("this row needs a name of its own. Give it one, or remove the row."))
            is_note = plain(first.text) in _SUMS or not any(cell.text for cell in row.values())
            if is_note and (name, key_of(first.text)) not in self.wanted:
                sheet.pass_over(first)
                continue
            cells.validated(_SHORT_NAME, first.text, first)
            self._read_entry((name, cells.validated(keys, key_of(first.text), first)), first, row)
        for path in [path for path in self.wanted if path[0] == name and path not in self.places]:
            self._leave_out(path, sheet)

    def _read_entry(self, path: Path, first: Cell, row: dict[str, Cell]) -> None:
        shape = shapes()[path[0]]
        self._place(path, first)
        if path not in self.ours:
            self.spellings[path] = first.text
        entry = self.wanted.setdefault(path, {})
        for setting in shape.settings:
            if setting in row:
                self.places[*path, setting] = row[setting]
                self._read_cell(path, setting, row[setting])
            elif setting not in entry and shape.model.model_fields[setting].is_required():
                raise first.fault(say("a new row needs the column “{column}”. Put it back.", column=heading(setting)))

    def _leave_out(self, path: Path, sheet: Sheet) -> None:
        if path not in self.bare:
            del self.wanted[path]
        elif path in self.ours and issubclass(shapes()[path[0]].model, Listing):
            self.wanted[path]["offered"] = False
        elif path in self.ours:
            told = say("Sheet “{sheet}” has no row for {name}, which cannot be dropped and stays as it is.")
            sheet.notes.append(told.filled(sheet=sheet.name, name=capital(path[1])))

    def _lay_differences(self, values: dict[str, Any], under: Settings) -> None:
        for path, settings in self.wanted.items():
            fields = shapes()[path[0]].model.model_fields
            start = under.get(path) or {name: cells.stored(one.default) for name, one in fields.items()}
            differing = {name: value for name, value in settings.items() if value is not None and value != start[name]}
            if differing or path not in under:
                section = values.setdefault(path[0], {})
                if path[1:]:
                    section = section.setdefault(self.spellings.get(path, path[1]), {})
                section.update(differing)

    def _as_numbers(self, values: dict[str, Any]) -> OwnNumbers | None:
        if len(text := tomlkit.dumps(values)) > LONGEST_NUMBERS:
            raise Refusal(say("The pack changes more numbers than a campaign can hold. Remove some rows."))
        return OwnNumbers(text=text, values=tomllib.loads(text)) if values else None

    def _settings_with(self, values: dict[str, Any]) -> Settings:
        return settings_of(rules_with(self.changes.but(numbers=self._as_numbers(values))))

    def numbers(self) -> OwnNumbers | None:
        """Only what differs from the defaults, so that the rest keeps its origin. With no change, the GM's own file."""
        values: dict[str, Any] = {}
        self._lay_differences(values, self.bare)
        # Some defaults follow other settings, as a new term's follow `new_term`. What the cells say has the last word.
        self._lay_differences(values, self._settings_with(values))
        return self.changes.numbers if self._settings_with(values) == self.before else self._as_numbers(values)
