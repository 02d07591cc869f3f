from dataclasses import dataclass

from bot.results import Result
from rules.core.sides import Front
from rules.lifepath.outcomes import Prospects
from rules.lifepath.traits import Stage
from rules.words.messages import Text


@dataclass(frozen=True, slots=True)
class OpenTerm:
    """A term that could be lived next."""

    tag: str
    name: Text
    stage: Stage
    prospects: Prospects


@dataclass(frozen=True, slots=True)
class LifePanel(Result):
    """A lifepath between terms."""

    character_id: str
    front: Front
    # The terms lived, which a button carries so that a second click lives no second term.
    lived: int
    dice: tuple[Text, ...]
    terms: tuple[OpenTerm, ...]
    note: Text
    house_tables: bool


@dataclass(frozen=True, slots=True)
class Grave(Result):
    character_id: str
    front: Front
    epitaph: Text
    dice: tuple[Text, ...]


@dataclass(frozen=True, slots=True)
class LifeNameQuestion(Result):
    """Asks whose life is to begin."""


@dataclass(frozen=True, slots=True)
class Plea(Result):
    """For a player who is about to give up on a life."""

    character_id: str
    name: str
    lived: int
    can_improve: bool
    # The tag of the Army's term, if it can be lived next.
    army_now: str | None
    # Whether it opens after a background and some learning.
    army_later: bool
