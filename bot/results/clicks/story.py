"""Notes, leads and the people of the story."""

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
