from dataclasses import dataclass
from typing import Literal

from bot.events.clocks import ClockSet
from bot.events.play import Challenged, OpposedRolled
from bot.results import Result
from bot.results.controls import Control
from rules.core.belongings import Counter
from rules.core.calls import Answer
from rules.core.checks import Check, Target
from rules.dice import Odds, Roll
from rules.words.messages import Text


@dataclass(frozen=True, slots=True)
class Privacy:
    """Who sees a roll."""

    seen_by: Literal["everyone", "roller", "roller and gms", "gms"] = "everyone"
    controls: tuple[Control, ...] = ()
    # The key of its event, if it left one.
    event: str = ""

    @property
    def public(self) -> bool:
        return self.seen_by == "everyone"


@dataclass(frozen=True, slots=True)
class DiceShown(Result):
    roll: Roll
    label: Text
    privacy: Privacy


@dataclass(frozen=True, slots=True)
class CheckShown(Result):
    name: str
    target: Target
    check: Check
    privacy: Privacy
    # For a player who is away.
    by_the_gm: bool = False
    answers_call: bool = False


@dataclass(frozen=True, slots=True)
class OpposedShown(Result):
    rolled: OpposedRolled
    privacy: Privacy


@dataclass(frozen=True, slots=True)
class Challenge(Result):
    """An opposed check that the opponent's player or a GM must accept."""

    facts: Challenged
    # The key of its event.
    event: str
    challenger_id: str
    opponent_id: str


@dataclass(frozen=True, slots=True)
class TableRollShown(Result):
    table: Text
    outcome: Text
    dice: tuple[Text, ...]
    house_table: bool
    privacy: Privacy
    remark: Text = ""


@dataclass(frozen=True, slots=True)
class DiceOdds(Result):
    odds: Odds
    # The totals between which the middle half of all rolls fall.
    middle_half: tuple[int, int]
    likeliest: int
    all_alike: bool


@dataclass(frozen=True, slots=True)
class CheckOdds(Result):
    name: str
    target: Target


@dataclass(frozen=True, slots=True)
class Called:
    name: str
    owner_id: int | None
    answer: Answer | None
    living: bool = True
    # Among those who passed, once the call is over.
    place: int | None = None


@dataclass(frozen=True, slots=True)
class CallShown(Result):
    board_id: str
    check: Text
    blind: bool
    called: tuple[Called, ...]
    left_out: tuple[str, ...]
    open: bool = True
    # Never a secret one.
    clock: ClockSet | None = None
    opposed: bool = False


@dataclass(frozen=True, slots=True)
class CounterPanel(Result):
    character_id: str
    name: str
    draft: bool
    # By tag.
    counters: dict[str, Counter]
    news: Text


@dataclass(frozen=True, slots=True)
class WhoseCounters(Result):
    """Asks someone who has several characters in a shootout."""

    # By id.
    names: dict[str, str]
