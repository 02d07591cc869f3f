"""The rules in words, for /rules and the manual."""

import tomllib
from functools import cache

from rules.ruleset import data_file
from rules.values import Frozen


class Topic(Frozen):
    title: str
    book: tuple[str, ...] = ()
    rulings: tuple[str, ...] = ()
    house: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()

    @property
    def parts(self) -> dict[str, tuple[str, ...]]:
        parts = {"The book": self.book, "Our rulings": self.rulings, "House rules": self.house}
        return {heading: lines for heading, lines in parts.items() if lines}


@cache
def topics() -> dict[str, Topic]:
    return {key: Topic.model_validate(topic) for key, topic in tomllib.loads(data_file("topics")).items()}
