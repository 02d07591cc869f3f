"""Shootouts, attacks and healing."""

from typing import Literal

from bot.results.clicks.base import Click
from rules.fights.moves import Kind as MoveKind
from rules.fights.numbers import Range

# What `Loot` takes besides a piece of gear.
EVERYTHING, THE_MONEY = "all", "money"
# What `PickMove` takes besides a move.
HOLD = "hold"

Covered = Literal["nobody", "party", "foes", "both"]


class JoinShootout(Click, verb="join-shootout"):
    board: str


class NextTurn(Click, verb="next"):
    board: str
    step: int


class ShowWholeOrder(Click, verb="order"):
    board: str


class EndShootout(Click, verb="end-shootout"):
    board: str
    # The GM has been asked.
    sure: bool = False


class ShowFightersCounters(Click, verb="shootout-counters"):
    board: str


class AskForFoes(Click, verb="ask-foes"):
    board: str


class BringFoes(Click, verb="foes"):
    board: str
    # How many had joined when the form was opened, so that two forms do not bring the same foes twice.
    places: int
    foes: str = ""
    grade: Literal["green", "seasoned", "deadly"] = "seasoned"
    surprise: Literal["nobody", "party", "foes"] = "nobody"
    party: bool = False
    # A range and, after a full stop, who starts in cover.
    opening: str = ""


class Act(Click, verb="act"):
    board: str
    # Tells apart the menus of one message.
    menu: int = 0
    character: str = ""


class ChangePlan(Click, verb="plan"):
    board: str
    character: str
    menu: int
    choice: str = ""


class Fire(Click, verb="fire"):
    board: str
    character: str
    acts: int
    choice: str


class Ready(Click, verb="ready"):
    board: str
    character: str
    acts: int
    move: MoveKind
    # A fighter's id, or the tag of a weapon.
    about: str = ""


class PickMove(Click, verb="move"):
    board: str
    character: str
    acts: int
    # The last two fields of `Ready`, with a full stop between.
    choice: str = ""


class SayMove(Click, verb="say-move"):
    board: str
    character: str
    acts: int
    words: str = ""


class BestMove(Click, verb="best-move"):
    board: str
    character: str
    acts: int


class WithdrawOrder(Click, verb="withdraw"):
    board: str
    character: str


class CarryOn(Click, verb="carry-on"):
    board: str


class UndoAttack(Click, verb="undo-attack"):
    board: str
    target: str
    event: str


class AskToPlace(Click, verb="ask-place"):
    board: str


class PlaceFighter(Click, verb="place"):
    board: str
    # A fighter's id, or a side.
    who: str = ""
    range: Literal["same", Range] = "same"
    cover: Literal["same", "cover", "open"] = "same"
    out: Literal["same", "fighting", "surrendered", "tied", "fled"] = "same"


class HandOver(Click, verb="hand-over"):
    board: str
    # A tag of who they were when it was drawn.
    whom: str


class OfferLoot(Click, verb="offer-loot"):
    board: str


class AskForLoot(Click, verb="ask-loot"):
    board: str
    victim: str = ""


class Loot(Click, verb="loot"):
    board: str
    victim: str
    # A tag of all that they had when the form was opened.
    had: str
    what: str = ""
    taker: str = ""


class LootTheFoes(Click, verb="loot-foes"):
    board: str
    # A tag of all that they had when it was drawn.
    had: str
    taker: str = ""


class ShareTheLoot(Click, verb="share-loot"):
    board: str
    had: str


class CountAs(Click, verb="counts-as"):
    character: str
    item: str
    # The tag of a weapon or armour.
    kind: str = ""


class Rest(Click, verb="rest"):
    character: str
    # A tag of the wounds as they were, so that a doubled click is one day.
    wounds: str


class RunFoes(Click, verb="run-foes"):
    board: str
    step: int


class StepBack(Click, verb="step-back"):
    board: str
    step: int


class AskWhomToHeal(Click, verb="ask-heal"):
    board: str


class Heal(Click, verb="heal"):
    character: str = ""
    amount: str = ""


class HealParty(Click, verb="heal-all"):
    campaign: str
    # The one whose end offered it. With none, the last to have ended.
    adventure: str = ""


class GiveFirstAid(Click, verb="first-aid"):
    healer: str
    patient: str = ""


class LetDie(Click, verb="let-die"):
    character: str
