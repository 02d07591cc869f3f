"""What a shootout asks of a GM or a player."""

from collections.abc import Mapping
from dataclasses import dataclass

from bot.results import Result
from bot.results.fights import FighterInFull, Named
from rules.fights.numbers import Range
from rules.words.messages import Text


@dataclass(frozen=True, slots=True)
class SetUpQuestion(Result):
    board_id: str
    # How many have.
    joined: int
    begun: bool
    range: Range
    cover: str
    usual_foes: Text


@dataclass(frozen=True, slots=True)
class RangeQuestion(Result):
    adventure_id: str
    quarry: Named


@dataclass(frozen=True, slots=True)
class PlaceQuestion(Result):
    board_id: str
    fighters: tuple[FighterInFull, ...]


@dataclass(frozen=True, slots=True)
class HealQuestion(Result):
    """About one character, or any of a shootout's."""

    character: Named | None = None
    fighters: tuple[FighterInFull, ...] = ()


@dataclass(frozen=True, slots=True)
class SomethingElseQuestion(Result):
    board_id: str
    character: Named
    acts: int


@dataclass(frozen=True, slots=True)
class EndQuestion(Result):
    board_id: str


@dataclass(frozen=True, slots=True)
class Pockets(Result):
    board_id: str
    # Each with all that they have.
    victims: tuple[tuple[Named, tuple[Text, ...]], ...]
    # For looting all the beaten foes at once: a tag of what they have, and who can take it.
    foes_had: str
    takers: tuple[Named, ...]
    money_to_share: bool


@dataclass(frozen=True, slots=True)
class LootQuestion(Result):
    board_id: str
    victim: Named
    # By the value that stands for each, and a tag of them all.
    things: Mapping[str, Text]
    had: str
    takers: tuple[Named, ...]
