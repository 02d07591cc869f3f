"""Help, and what any reply can offer."""

from typing import Literal, Self

from pydantic import NonNegativeInt

from bot.results.clicks.base import Click


class Cancel(Click, verb="cancel"):
    pass


class Correct(Click, verb="meant"):
    question: str
    choice: NonNegativeInt


class RunCommand(Click, verb="run"):
    """What a reply says to do next, for the character and the campaign that it was about."""

    # As in “sheet format=image”, since a colon parts the fields.
    command: str
    character: str = ""
    campaign: str = ""

    @classmethod
    def of(cls, code: str, character: str, campaign: str) -> Self:
        return cls(code.removeprefix("/").replace(":", "="), character, campaign)

    @property
    def code(self) -> str:
        return "/" + self.command.replace("=", ":")


class ShowHelp(Click, verb="help"):
    role: Literal["player", "gm"]


class ChoosePings(Click, verb="pings"):
    wanted: Literal["on", "off"]


class ShowRules(Click, verb="rules"):
    topic: str = ""
