from dataclasses import dataclass
from fractions import Fraction

from bot.results import Offer, Result
from rules.checks import Check, Target
from rules.dice import Odds, Roll
from rules.western.record import Record


@dataclass(frozen=True, slots=True)
class DiceRolled(Result):
    roll: Roll
    label: str = ""
    # Who else sees it, when the table does not.
    privacy: str = ""
    offers: tuple[Offer, ...] = ()


@dataclass(frozen=True, slots=True)
class Checked(Result):
    name: str
    check: Check
    privacy: str = ""
    offers: tuple[Offer, ...] = ()


@dataclass(frozen=True, slots=True)
class TableRolled(Result):
    table: str
    outcome: str
    dice: tuple[str, ...]
    house_table: bool
    privacy: str = ""
    offers: tuple[Offer, ...] = ()


@dataclass(frozen=True, slots=True)
class Wanted(Result):
    """A record and its poster. A stranger has no name."""

    name: str | None
    record: Record
    portrait: bytes | None = None
    note: str = ""
    with_dice: bool = True
    offers: tuple[Offer, ...] = ()


@dataclass(frozen=True, slots=True)
class DiceOdds(Result):
    odds: Odds


@dataclass(frozen=True, slots=True)
class CheckOdds(Result):
    name: str
    target: Target
    chance: Fraction
