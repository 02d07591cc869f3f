"""The shape of rules/data/western/numbers.toml."""

from collections.abc import Mapping
from decimal import Decimal
from typing import Annotated, Any

from pydantic import Field, StrictBool

from rules.core.numbers import (
    Amount,
    BadNumber,
    BonusStep,
    Key,
    Listing,
    Numbers,
    Percent,
    Section,
    Shift,
    ShortName,
    check_names,
    dice_within,
    whole,
    with_own_entries,
)
from rules.core.record import Category
from rules.tables.table import Table
from rules.western.traits import BEST_SKILL, TOP_OF_SCALE, Characteristic, Pool
from rules.words.messages import say
from rules.words.stock import Word

HUNTER = "bounty hunter"
# A menu has 25 lines, and one is for no trade. The bounty hunter has a button.
MOST_TRADES = 24

Score = Annotated[int, whole(0, TOP_OF_SCALE)]
ScoreDice = Annotated[str, dice_within(0, TOP_OF_SCALE)]
Formula = dict[Characteristic, Annotated[int, whole(-50, 50)]]


class Throws(Section):
    dice: ScoreDice
    other_dice: dict[Characteristic, ScoreDice]
    better_of_two: tuple[Characteristic, ...]
    average_of_two: tuple[Characteristic, ...]
    ambidextrous: Percent


class BackOfSheet(Section):
    characteristics: tuple[Characteristic, ...]


class Pools(Section):
    knowledge: Formula
    daily_life: Formula
    adventure: Formula
    combat: Formula

    def formula(self, pool: Pool) -> Formula:
        return self.daily_life if pool == "daily life" else getattr(self, pool)


class Bonuses(Section):
    characteristics: dict[Characteristic, Shift] = {}
    skills: dict[Key, Shift] = Field({}, max_length=30)
    pools: dict[Pool, Shift] = {}


class Trade(Bonuses, Listing):
    kit: tuple[ShortName, ...] = Field((), max_length=20)
    money: Amount = Decimal()
    at_most: dict[Characteristic, Score] = {}
    at_least: dict[Characteristic, Score] = {}
    roll_above: tuple[Characteristic, ...] = Field((), max_length=5)
    roll_below: tuple[Characteristic, ...] = Field((), max_length=5)
    secret: StrictBool = False

    @property
    def tested(self) -> bool:
        return bool(self.roll_above or self.roll_below)

    @property
    def cents(self) -> int:
        return int(self.money * 100)


class BountyHunter(Section):
    lowest_face: Annotated[int, whole(1, BEST_SKILL)]
    honor_to_luck: ScoreDice
    with_the_law: Shift


class Fighter(Section):
    hit_points: Percent
    plus_the_average_of: tuple[Characteristic, ...] = Field(min_length=1, max_length=5)
    bonus_from: tuple[Characteristic, ...] = Field(max_length=5)
    bonus: tuple[BonusStep, ...] = Field(max_length=10)
    skill_for_a_point: Annotated[int, whole(1, 100)]
    points_for_a_shot: Annotated[int, whole(1, 100)]


class WesternNumbers(Numbers):
    throws: Throws
    back_of_sheet: BackOfSheet
    pools: Pools
    western_fighter: Fighter
    bonuses: dict[Category, Bonuses]
    bounty_hunter: BountyHunter
    trades: dict[Key, Trade] = Field(max_length=100)

    @classmethod
    def complete(
        cls, defaults: dict[str, Any], given: Mapping[str, Any], tables: Mapping[str, Table]
    ) -> dict[str, Any]:
        return with_own_entries("trades", defaults, given)

    @property
    def trade_names(self) -> dict[str, Word]:
        """Of those on offer, by key."""
        return {key: trade.name("trade", key) for key, trade in self.trades.items() if trade.offered}

    @property
    def skills_with_bonuses(self) -> set[str]:
        bonuses = (*self.bonuses.values(), *(self.trades[key] for key in self.trade_names))
        return {skill for bonus in bonuses for skill in bonus.skills}

    def check(self, tables: Mapping[str, Table]) -> None:
        check_names("trades", self.trade_names)
        if not self.trades[HUNTER].secret:
            raise BadNumber(
                ("trades", HUNTER, "secret"), say("A bounty hunter's past is always secret. Put that back.")
            )
        if self.trades[HUNTER].shown_as:
            raise BadNumber(
                ("trades", HUNTER, "shown_as"), say("The bounty hunter keeps his name. Add a secret trade of your own.")
            )
        if surplus := [key for key in self.trade_names if key != HUNTER][MOST_TRADES:]:
            raise BadNumber(
                ("trades", surplus[0]),
                say("A campaign can offer {most} trades besides the bounty hunter. Drop some.", most=MOST_TRADES),
            )

    def shows_on_the_front(self, trade: Trade) -> bool:
        in_front = (n for key, n in trade.characteristics.items() if key not in self.back_of_sheet.characteristics)
        return any((*in_front, *trade.skills.values(), *trade.pools.values(), trade.money))

    def tells_of_the_back(self, trade: Trade) -> bool:
        """A bounty hunter's Honor and Luck change, so a front that no longer fits its trade would point at him."""
        needed = {*trade.at_most, *trade.at_least}
        hidden = {*needed, *trade.roll_above, *trade.roll_below} & {*self.back_of_sheet.characteristics}
        return bool(hidden or needed & {"honor", "luck"})
