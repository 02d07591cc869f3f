from dataclasses import dataclass

from bot.results import Result
from rules.words.messages import Text


@dataclass(frozen=True, slots=True)
class Help(Result):
    for_gm: bool
    # What suits the channel's campaign.
    lifepaths_only: bool
    usual_foes: Text


@dataclass(frozen=True, slots=True)
class RulesTopic(Result):
    topic: str | None
