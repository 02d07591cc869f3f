"""The private panel from which a character is played."""

from dataclasses import dataclass
from fractions import Fraction

from bot.results import Result
from bot.results.clicks import To
from bot.results.paging import PageNumber
from rules.core.belongings import Macro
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
class WaitingCall:
    board_id: str
    check: Text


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
    may_buy: bool
    # Any skill points left, and how many of them a GM awarded.
    has_points: bool
    awarded: int
    # The open call that waits for the character, if any.
    call: WaitingCall | None
    # The board of the shootout that they are in, if any.
    shootout_id: str | None
    may_spend: bool
    # None for a character who is in no campaign.
    campaign_id: str | None


@dataclass(frozen=True, slots=True)
class DifficultyQuestion(Result):
    character_id: str
    usual_audience: To


@dataclass(frozen=True, slots=True)
class DiceQuestion(Result):
    character_id: str
    usual_audience: To


@dataclass(frozen=True, slots=True)
class Carried:
    tag: str
    label: Text
    count: int
    on_the_back: bool


@dataclass(frozen=True, slots=True)
class GearPanel(Result):
    character_id: str
    name: str
    money: Text
    gear: tuple[Carried, ...]
    page: PageNumber
    news: Text
    # Why nothing can be changed just now.
    obstacle: Text | None


@dataclass(frozen=True, slots=True)
class NewGearQuestion(Result):
    character_id: str


@dataclass(frozen=True, slots=True)
class Good:
    tag: str
    name: Text
    price: Text


@dataclass(frozen=True, slots=True)
class ShopPanel(Result):
    character_id: str
    name: str
    money: Text
    goods: tuple[Good, ...]
    page: PageNumber
    news: Text


@dataclass(frozen=True, slots=True)
class PurchaseQuestion(Result):
    character_id: str


@dataclass(frozen=True, slots=True)
class Recipient:
    character_id: str
    name: str


@dataclass(frozen=True, slots=True)
class GearQuestion(Result):
    """Asks what to do with an item."""

    character_id: str
    item: Carried
    recipients: tuple[Recipient, ...]


@dataclass(frozen=True, slots=True)
class MoneyQuestion(Result):
    character_id: str
    name: str
    money: Text
    recipients: tuple[Recipient, ...]


@dataclass(frozen=True, slots=True)
class CounterQuestion(Result):
    character_id: str


@dataclass(frozen=True, slots=True)
class MacroPanel(Result):
    character_id: str
    name: str
    # By tag.
    macros: dict[str, Macro]
    news: Text


@dataclass(frozen=True, slots=True)
class MacroQuestion(Result):
    character_id: str
