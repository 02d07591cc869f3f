"""The panel of `/play`."""

from typing import Literal

from pydantic import NonNegativeInt

from bot.results.clicks.base import Click
from rules.core.numbers import Difficulty

Part = Literal[
    "difficulty",
    "dice",
    "gear",
    "new-gear",
    "money",
    "counter",
    "macros",
    "new-macro",
    "undo",
    "health",
    "heal",
    "buy",
    "purchase",
    "points",
]
To = Literal["table", "me", "gm"]
# Begins a menu's choice that turns its page.
PAGE = "page-"


class Play(Click, verb="play"):
    # Empty for the active character of whoever clicks.
    character: str


class OpenPart(Click, verb="part"):
    character: str
    part: Part
    page: NonNegativeInt = 0


class PlayCheck(Click, verb="check"):
    character: str
    # Tells apart the menus of one message.
    menu: int
    difficulty: Difficulty
    modifier: int
    law: bool
    to: To
    tag: str = ""


class SetDifficulty(Click, verb="difficulty"):
    character: str
    difficulty: Difficulty = "normal"
    modifier: str = ""
    law: bool = False
    to: To = "table"


class PlayDice(Click, verb="dice"):
    character: str
    expression: str = ""
    to: To = "table"


class AddGear(Click, verb="add-gear"):
    character: str
    name: str = ""
    count: str = ""
    back: bool = False


class PickGear(Click, verb="pick-gear"):
    character: str
    tag: str = ""


class UseGear(Click, verb="use-gear"):
    character: str
    tag: str
    # "remove", "move" or the id of whoever gets it.
    what: str = ""
    count: str = ""


class BuyPicked(Click, verb="buy"):
    character: str
    page: NonNegativeInt
    # Tells apart the menus of one message.
    menu: int
    tag: str = ""


class BuyTyped(Click, verb="buy-typed"):
    character: str
    name: str = ""
    count: str = ""
    price: str = ""


class UseMoney(Click, verb="use-money"):
    character: str
    # "remove", "add" or the id of whoever gets it.
    what: str = ""
    amount: str = ""
    reason: str = ""


class SetCounter(Click, verb="set-counter"):
    character: str
    name: str = ""
    value: str = ""
    maximum: str = ""
    remove: bool = False


class SaveMacro(Click, verb="save-macro"):
    character: str
    name: str = ""
    expression: str = ""


class RollMacro(Click, verb="roll-macro"):
    character: str
    tag: str = ""


class RemoveMacro(Click, verb="remove-macro"):
    character: str
    tag: str = ""
