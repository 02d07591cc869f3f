from dataclasses import dataclass

from bot.results import Result
from rules.words.messages import Text


@dataclass(frozen=True, slots=True)
class PartsAwaited(Result):
    """An import has only some of its parts."""

    which: Text
    count: int


@dataclass(frozen=True, slots=True)
class PartsQuestion(Result):
    count: int


@dataclass(frozen=True, slots=True)
class WhatIsStored(Result):
    """About one person, on all servers."""

    characters: int
    campaigns: int
    days_of_grace: int


@dataclass(frozen=True, slots=True)
class ForgetMeQuestion(Result):
    # What they must type.
    word: Text
