"""Notes, leads and the people of the story."""

from typing import Literal

from pydantic import NonNegativeInt

from bot.results.clicks.base import Click


class ShowNotes(Click, verb="notes"):
    campaign: str
    page: NonNegativeInt = 0
    search: str = ""


class ShowNotesAbout(Click, verb="notes-about"):
    character: str
    page: NonNegativeInt = 0


class OpenNote(Click, verb="note"):
    note: str = ""


class AskForNote(Click, verb="ask-note"):
    campaign: str
    # Whom it would be about.
    character: str = ""


class WriteNote(Click, verb="write-note"):
    campaign: str
    text: str = ""
    about: str = ""
    share: bool = False


class AskToEditNote(Click, verb="ask-edit-note"):
    note: str


class EditNote(Click, verb="edit-note"):
    note: str
    wording: str
    text: str = ""
    about: str = ""


class ShareNote(Click, verb="share-note"):
    note: str
    wording: str


class UnshareNote(Click, verb="unshare-note"):
    note: str


class DeleteNote(Click, verb="delete-note"):
    note: str
    wording: str
    sure: bool = False


class KeepLead(Click, verb="keep-lead"):
    adventure: str
    tag: str


class AskForRole(Click, verb="ask-role"):
    character: str


class SetRole(Click, verb="role"):
    character: str
    role: str = ""
    look: str = ""


class OfferExtras(Click, verb="extras"):
    campaign: str


class KeepExtras(Click, verb="keep-extras"):
    campaign: str
    characters: tuple[str, ...] = ()


class ClearExtras(Click, verb="clear-extras"):
    campaign: str
    # Of those who were to go, so that an old button sends off nobody else.
    tag: str


class ShowClocks(Click, verb="clocks"):
    campaign: str


class OpenClock(Click, verb="clock"):
    # Tells apart the menus of one message.
    menu: int
    clock: str = ""


class StepClock(Click, verb="step-clock"):
    clock: str
    # Where it stood and whether it was secret, so that a doubled or old click does nothing else than it said.
    seen: int
    secret: bool
    by: Literal["up", "down"]


class RevealClock(Click, verb="reveal-clock"):
    clock: str
    sure: bool = False


class RemoveClock(Click, verb="remove-clock"):
    clock: str
    sure: bool = False
