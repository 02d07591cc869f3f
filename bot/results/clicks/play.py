"""Rolls, calls and counters."""

from bot.results.clicks.base import Click


class RevealRoll(Click, verb="reveal"):
    campaign: str
    event: str = ""


class AnswerChallenge(Click, verb="challenge"):
    challenger: str
    event: str
    opponent: str
    accepted: bool


class AnswerCall(Click, verb="answer"):
    board: str


class AnswerFor(Click, verb="answer-for"):
    board: str
    character: str = ""


class Nudge(Click, verb="nudge"):
    board: str


class CloseCall(Click, verb="close-call"):
    board: str


class ShowCounters(Click, verb="counters-of"):
    # Tells apart the menus of one message.
    menu: int
    character: str = ""


class StepCounter(Click, verb="count"):
    character: str
    tag: str
    seen: int
    step: int
