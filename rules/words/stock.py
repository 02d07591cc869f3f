"""The names that come with the games. Each is stored by its key, and shown from a `words.toml` in rules/data."""

import tomllib
from functools import cache, lru_cache
from importlib.resources import files
from importlib.resources.abc import Traversable

from rules.words.languages import spoken
from rules.words.messages import Language, Renderer, english
from rules.words.values import Frozen, Line, Name
from rules.words.wording import capital


def _folders_in(parent: Traversable) -> list[Traversable]:
    return sorted(parent.iterdir(), key=lambda folder: folder.name)


@cache
def glossary() -> dict[str, dict[str, str]]:
    """The English for each key, by kind."""
    kinds: dict[str, dict[str, str]] = {}
    data = files("rules") / "data"
    for folder in (*_folders_in(data), *_folders_in(data / "settings")):
        if (file := folder / "words.toml").is_file():
            for kind, names in tomllib.loads(file.read_text(encoding="utf-8")).items():
                kinds.setdefault(kind, {}).update(names)
    return kinds


@lru_cache(maxsize=2048)
def _name(kind: str, key: str, language: Language) -> str:
    name = glossary().get(kind, {}).get(key)
    return key if name is None else language.catalogue.pgettext(kind, name)


class Stock(Frozen):
    """One of our names or phrases, such as the place `texas`."""

    kind: Name
    key: Name

    def __hash__(self) -> int:
        # Names are looked up by the hundred, and pydantic's own is slow.
        return hash(self.key)

    def render(self, renderer: Renderer) -> str:
        return renderer.typed(_name(self.kind, self.key, renderer.language))


# A name that can be stored: ours by its key, or somebody's as they typed it.
Word = Stock | Name
LongWord = Stock | Line


@lru_cache(maxsize=2048)
def named(kind: str, key: str) -> Word:
    """Our name for a key or, for a key that a GM made up, the key itself."""
    return Stock(kind=kind, key=key) if key in glossary().get(kind, ()) else capital(key)


@cache
def _keys(kind: str, render: Renderer) -> dict[str, str]:
    return {render(named(kind, key)): key for key in glossary().get(kind, {})}


def recognised(kind: str, text: str) -> Word:
    """The text as one of our names if it is one to the letter, and otherwise as it is."""
    key = _keys(kind, english).get(text)
    return text if key is None else named(kind, key)


def recognised_as_spoken(kind: str, text: str) -> Word:
    """Also in the campaign's language. In any other it is the GM's own, or it would be shown translated."""
    key = _keys(kind, english).get(text) or _keys(kind, spoken()).get(text.replace("'", "’"))
    return text if key is None else named(kind, key)


class OtherName(Frozen):
    """Another name for one of ours, which a catalogue may translate."""

    text: Name

    def render(self, renderer: Renderer) -> str:
        return renderer.typed(renderer.language.catalogue.pgettext("other name", self.text))
