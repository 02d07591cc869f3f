"""The rules in force, and how a package adds its share of them."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from importlib.resources import files
from typing import Any, TypeVar, cast

from rules.core.numbers import Archetype, Look, Numbers, SharedNumbers
from rules.tables.meaning import RANDOM_TABLE, WORD_TABLE, Meaning
from rules.tables.table import Table
from rules.words.messages import say
from rules.words.names import find
from rules.words.stock import Word, named
from rules.words.wording import one_of

N = TypeVar("N", bound=Numbers)

DEFAULT_SETTING = "west"


def data_text(folder: str, name: str) -> str:
    """A file in rules/data, or nothing."""
    file = files("rules") / "data" / folder / f"{name}.toml"
    return file.read_text(encoding="utf-8") if file.is_file() else ""


@cache
def data(folder: str, name: str) -> dict[str, Any]:
    return tomllib.loads(data_text(folder, name))


@dataclass(frozen=True)
class Chapter:
    """A package's folder in rules/data, the shape of the numbers there, and the uses of the tables there."""

    folder: str
    numbers: type[Numbers]
    meanings: tuple[Meaning, ...] = ()


CORE = Chapter("core", SharedNumbers, (RANDOM_TABLE, WORD_TABLE))


@dataclass(frozen=True, slots=True)
class Ruleset:
    chapters: Mapping[type[Numbers], Numbers]
    tables: Mapping[str, Table]
    # The lists that a campaign has replaced, such as its skills. Each is read by the game that it belongs to.
    lists: Mapping[str, tuple[Any, ...]] = field(default_factory=dict)
    d20_ties_pass: bool = False
    # Whose defaults these started from. Nothing is played differently for it.
    setting: str = DEFAULT_SETTING

    def numbers(self, kind: type[N]) -> N:
        return cast(N, self.chapters[kind])

    @property
    def currency(self) -> str:
        return self.numbers(SharedNumbers).money.currency

    @property
    def look(self) -> Look:
        return self.numbers(SharedNumbers).printing.look

    @property
    def has_map(self) -> bool:
        return self.numbers(SharedNumbers).printing.map

    @property
    def usual_foes(self) -> Word:
        """Several of the first archetype, for an example."""
        return named("several", self.archetype(None)[0])

    def archetype(self, typed: str | None) -> tuple[str, Archetype]:
        """With no name, the first."""
        archetypes = self.numbers(SharedNumbers).archetypes
        if typed is None:
            return next(iter(archetypes.items()))
        names = {named("archetype", key): key for key in archetypes}
        key = (
            typed
            if typed in archetypes
            else find(
                typed,
                names,
                say("There is no archetype called “{typed}”."),
                say("Choose {names}.", names=one_of(names)),
            )
        )
        return key, archetypes[key]
