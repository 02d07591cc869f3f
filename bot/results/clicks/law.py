"""Wanted records, hunters and the manhunt."""

from typing import Literal

from pydantic import NonNegativeInt

from bot.results.clicks.base import Click
from rules.core.record import Category
from rules.fights.numbers import Range


class RollOutlaw(Click, verb="outlaw"):
    character: str
    # How many the character had, so that a doubled click rolls one.
    records: int


class RollStranger(Click, verb="stranger"):
    pass


class ShowRecordDice(Click, verb="record-dice"):
    character: str
    record_number: NonNegativeInt


class ShowStrangersDice(Click, verb="stranger-dice"):
    stranger: str


class AskToKeepStranger(Click, verb="ask-keep"):
    stranger: str


class KeepStranger(Click, verb="keep"):
    stranger: str
    name: str = ""


class RollOutlawOnPanel(Click, verb="bench-outlaw"):
    character: str


class ShowHunters(Click, verb="hunters"):
    campaign: str
    page: NonNegativeInt | None = None


class MarkHunters(Click, verb="mark"):
    campaign: str
    page: NonNegativeInt
    marks: tuple[str, ...] = ()


class RaiseCategory(Click, verb="raise"):
    character: str
    to: Category


class UndoTravel(Click, verb="undo-travel"):
    campaign: str
    event: str


class ShowMap(Click, verb="map"):
    campaign: str


class Escape(Click, verb="escape"):
    character: str


class Release(Click, verb="release"):
    character: str


WayOut = Literal["escape", "release"]


class FreeParty(Click, verb="free-party"):
    campaign: str
    # A tag of those who were in jail when it was drawn.
    whom: str
    way: WayOut


class Hang(Click, verb="gallows"):
    character: str


class ShowWall(Click, verb="wall"):
    campaign: str
    page: NonNegativeInt


class ShowPoster(Click, verb="poster"):
    character: str = ""


class PinUp(Click, verb="pin-up"):
    campaign: str
    # How many the wall had, so that a doubled click pins up one.
    posters: NonNegativeInt


class Confront(Click, verb="confront"):
    character: str


class BringThemIn(Click, verb="bring-in"):
    adventure: str
    # Whom they are after.
    character: str = ""
    # With none, the GM is asked.
    range: Range | None = None
