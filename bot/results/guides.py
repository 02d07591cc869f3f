from dataclasses import dataclass

from bot.results import Result


@dataclass(frozen=True, slots=True)
class Help(Result):
    for_gm: bool


@dataclass(frozen=True, slots=True)
class RulesTopic(Result):
    topic: str | None
