"""The newspaper. An issue has the number of its adventure."""

from typing import Annotated

from pydantic import Field

from bot.results.clicks.base import Click

Issue = Annotated[int, Field(ge=0, le=10**9)]


class ReadNewspaper(Click, verb="newspaper"):
    campaign: str
    # With none, the latest.
    number: Issue = 0


class TurnToIssue(Click, verb="issue"):
    campaign: str
    number: Issue = 0


class AskForHeadline(Click, verb="ask-headline"):
    campaign: str
    number: Issue


class RewordHeadline(Click, verb="headline"):
    campaign: str
    number: Issue
    headline: str = ""
