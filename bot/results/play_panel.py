"""The private panel from which a character is played."""

from dataclasses import dataclass
from fractions import Fraction

from bot.results import Result
from bot.results.clicks import To
from bot.results.controls import Control
from rules.core.checks import Circumstances
from rules.core.sides import Front
from rules.words.messages import Text


@dataclass(frozen=True, slots=True)
class Chance:
    name: Text
    tag: str
    chance: Fraction
    dice: Text
    private: bool


@dataclass(frozen=True, slots=True)
class PlayPanel(Result):
    character_id: str
    front: Front
    standing: Text
    circumstances: Circumstances
    # Who will see a check.
    to: To
    characteristics: tuple[Chance, ...]
    # One page of them, from the best.
    skills: tuple[Chance, ...]
    page: int
    more_skills: bool
    news: tuple[Text, ...]
    # What the character is being waited on for.
    urgent: tuple[Control, ...]
    may_spend: bool
