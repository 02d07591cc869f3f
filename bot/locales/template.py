"""Gathers every translatable text. `python -m bot.locales.template de` makes or updates the catalogue for `de`."""

import ast
import sys
from collections.abc import Iterator
from importlib.resources import files
from pathlib import Path

from babel.messages import Catalog
from babel.messages.pofile import read_po, write_po

from bot.commands.translating import command_texts
from rules.campaign import default_rules
from rules.core.setting import SETTINGS
from rules.core.topics import topics
from rules.fights.numbers import FightNumbers
from rules.law.whereabouts import ANY_PLACE, AT_A_PLACE
from rules.words.languages import FOLDER
from rules.words.stock import glossary

# How many English forms each takes.
_FORMS = {"say": 1, "say_counted": 2}
_HEADERS = ("Language", "Plural-Forms", "Content-Type")


def _sentences() -> Iterator[str | tuple[str, ...]]:
    """Not by Babel's extractor, which misses a sentence that is a value of another's value."""
    for package in ("bot", "rules"):
        for file in sorted(Path(str(files(package))).rglob("*.py")):
            for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
                if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id in _FORMS:
                    forms = tuple(map(ast.literal_eval, node.args[: _FORMS[node.func.id]]))
                    yield forms if len(forms) > 1 else forms[0]


def _other_names() -> Iterator[str]:
    for setting in SETTINGS:
        fights = default_rules(setting).numbers(FightNumbers)
        for section in (fights.weapons, fights.armour):
            for kind in section.values():
                yield from kind.other_names
        yield from fights.gear_names.not_weapons


def template() -> Catalog:
    catalogue = Catalog(project="tinstar", charset="utf-8")
    for sentence in _sentences():
        catalogue.add(sentence)
    for kind, names in glossary().items():
        for name in names.values():
            catalogue.add(name, context=kind)
    for name in (*glossary()["place"].values(), ANY_PLACE):
        catalogue.add(name, context=AT_A_PLACE)
    for name in _other_names():
        catalogue.add(name, context="other name")
    for topic in topics().values():
        for message in (topic.title, *topic.notes, *(point for points in topic.parts.values() for point in points)):
            catalogue.add(message.template)
    for use, text in command_texts():
        catalogue.add(text, context=use)
    catalogue.add("; ", context="separator")
    return catalogue


def write(catalogue: Catalog, path: Path) -> None:
    """With the least header that gettext needs, and no format flags, since an editor would refuse `{name:de /d’}`."""
    for message in catalogue:
        message.flags &= {"fuzzy"}
    header = (f"{name}: {value}" for name, value in catalogue.mime_headers if name in _HEADERS)
    with path.open("wb") as file:
        file.write("".join(('msgid ""\nmsgstr ""\n', *(f'"{line}\\n"\n' for line in header), "\n")).encode())
        write_po(file, catalogue, width=0, no_location=True, omit_header=True, ignore_obsolete=True)


def update(code: str) -> None:
    """New texts are added with no translation, and those no longer used are dropped."""
    path = Path(str(FOLDER / f"{code}.po"))
    catalogue = Catalog(locale=code.replace("-", "_"), charset="utf-8")
    if path.exists():
        with path.open("rb") as file:
            catalogue = read_po(file)
    catalogue.update(template(), no_fuzzy_matching=True)
    write(catalogue, path)


if __name__ == "__main__":
    update(sys.argv[1])
