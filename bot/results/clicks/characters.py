"""Making and keeping characters."""

from pydantic import NonNegativeInt

from bot.results.clicks.base import Click
from rules.western.traits import Pool, With

# Characters

# The choice, in the menu of trades, that gives one up.
NO_TRADE = "none"


class CreateCharacter(Click, verb="create"):
    name: str = ""


class Resume(Click, verb="resume"):
    character: str


class FinishDraft(Click, verb="finish"):
    character: str


class FinishAnyway(Click, verb="finish-anyway"):
    character: str


class ConfirmUndo(Click, verb="undo"):
    character: str
    event: str


class Retire(Click, verb="retire"):
    character: str


class DeleteCharacter(Click, verb="delete"):
    character: str


class ShowFront(Click, verb="front"):
    character: str


class ShowBack(Click, verb="back"):
    character: str


class ShowHistory(Click, verb="history"):
    character: str
    page: NonNegativeInt


class UndoRoll(Click, verb="undo-roll"):
    character: str
    event: str = ""


class ShowNpc(Click, verb="npc-show"):
    character: str


class ShowNpcByName(Click, verb="npc-name"):
    character: str


class MakeNpc(Click, verb="npc-from"):
    visitor: str = ""


# Western characters


class ChooseTrade(Click, verb="choose-trade"):
    character: str
    tag: str = ""


class RollStanding(Click, verb="standing"):
    character: str
    side: With


class TryTrade(Click, verb="trade"):
    character: str


class AskForTrade(Click, verb="ask-trade"):
    character: str


class DenyTrade(Click, verb="deny-trade"):
    character: str


class GrantTrade(Click, verb="grant"):
    character: str


class GrantTradeAnyway(Click, verb="grant-anyway"):
    character: str


class SpreadPoints(Click, verb="spread"):
    character: str
    archetype: str = ""


class RefundPoints(Click, verb="refund"):
    character: str


class TypePoints(Click, verb="type-points"):
    character: str


class SpendTyped(Click, verb="spend-typed"):
    character: str
    orders: str = ""


class OpenPool(Click, verb="pool"):
    character: str
    pool: Pool = "knowledge"


class PickSkills(Click, verb="pick-skills"):
    character: str
    menu: int
    tags: tuple[str, ...] = ()


class SpendPicked(Click, verb="spend-picked"):
    character: str
    tags: str
    numbers: tuple[str, ...] = ()


class PreviewRefit(Click, verb="ask-refit"):
    campaign: str


class Refit(Click, verb="refit"):
    campaign: str
    edition: str = ""


# Lifepaths


class LiveTerm(Click, verb="term"):
    character: str
    lived: int
    tag: str


class PickTerm(Click, verb="term-of"):
    stage: str
    character: str
    lived: int
    tag: str = ""


class GiveUp(Click, verb="give-up"):
    character: str


class HeadForArmy(Click, verb="army"):
    character: str


class AskForAnotherLife(Click, verb="another-life"):
    pass


class StartLife(Click, verb="life"):
    name: str = ""
