"""An adventure's newspaper."""

from collections.abc import Mapping
from dataclasses import dataclass

from bot.results import Result
from rules.core.numbers import Look
from rules.story.newspaper import Edition, Letter
from rules.words.messages import Text


@dataclass(frozen=True, slots=True)
class FrontPage:
    """All that is printed."""

    campaign: str
    # The adventure's.
    number: int
    title: str | None
    edition: Edition
    letters: tuple[Letter, ...] = ()
    look: Look = "frontier"


@dataclass(frozen=True, slots=True)
class Newspaper(Result):
    campaign_id: str
    page: FrontPage


@dataclass(frozen=True, slots=True)
class Recap(Newspaper):
    """As the adventure ends."""

    # The adventure that begins as this one ends.
    followed_by: Text = ""


@dataclass(frozen=True, slots=True)
class Reprint(Newspaper):
    """With a new headline."""


@dataclass(frozen=True, slots=True)
class BackIssue(Newspaper):
    """For one reader."""

    # The headings of other ended adventures, by number.
    others: Mapping[int, Text]
    can_be_reworded: bool


@dataclass(frozen=True, slots=True)
class HeadlineQuestion(Result):
    campaign_id: str
    number: int
    edition: Edition
