"""Shootouts, attacks and healing."""

from typing import Literal

from bot.results.clicks.base import Click

Move = Literal["aim", "dodge", "reload", "other"]


class JoinShootout(Click, verb="join-shootout"):
    board: str


class NextTurn(Click, verb="next"):
    board: str
    step: int


class ShowWholeOrder(Click, verb="order"):
    board: str


class EndShootout(Click, verb="end-shootout"):
    board: str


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
    move: Move
    weapon: str = ""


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
