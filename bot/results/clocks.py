from dataclasses import dataclass
from typing import Literal

from bot.events.clocks import ClockSet
from bot.results import Result
from rules.words.messages import Text


@dataclass(frozen=True, slots=True)
class ClockNews(Result):
    """For the table."""

    face: ClockSet


@dataclass(frozen=True, slots=True)
class ClockPanel(Result):
    """For a GM."""

    clock_id: str
    campaign_id: str
    face: ClockSet
    secret: bool
    news: Text = ""


@dataclass(frozen=True, slots=True)
class ClockList(Result):
    # Each by its id, the latest first.
    open: dict[str, ClockSet]
    secret: dict[str, ClockSet]
    for_a_gm: bool


@dataclass(frozen=True, slots=True)
class ClockQuestion(Result):
    clock_id: str
    name: str
    about: Literal["reveal", "remove"]
