from dataclasses import dataclass
from datetime import datetime

from bot.results import Result
from bot.results.paging import PageNumber
from rules.words.stock import Word


@dataclass(frozen=True, slots=True)
class NoteShown:
    id: str
    subject: Word | None
    text: str
    shared: bool
    author_id: int
    written_at: datetime


@dataclass(frozen=True, slots=True)
class LatestNotes:
    """The last few about someone or somewhere, to go beside something else."""

    notes: tuple[NoteShown, ...] = ()
    # How many there are besides.
    older: int = 0


@dataclass(frozen=True, slots=True)
class NoteList(Result):
    campaign_id: str
    campaign: str
    notes: tuple[NoteShown, ...]
    page: PageNumber
    # Whom they are about, or what was searched for, if either.
    character_id: str
    character: str
    search: str


@dataclass(frozen=True, slots=True)
class NotePanel(Result):
    campaign_id: str
    note: NoteShown
    # Changes with its words, so that an old button cannot act on words that its reader never saw.
    wording: str
    may_edit: bool
    may_remove: bool
    just_saved: bool = False


@dataclass(frozen=True, slots=True)
class NoteShared(Result):
    """For the table."""

    note: NoteShown


@dataclass(frozen=True, slots=True)
class NewNoteQuestion(Result):
    campaign_id: str
    subject: str


@dataclass(frozen=True, slots=True)
class EditNoteQuestion(Result):
    note_id: str
    wording: str
    subject: str
    text: str


@dataclass(frozen=True, slots=True)
class DeleteNoteQuestion(Result):
    note: NoteShown
    wording: str


@dataclass(frozen=True, slots=True)
class RoleQuestion(Result):
    character_id: str
    role: str
    look: str


@dataclass(frozen=True, slots=True)
class Extra:
    id: str
    name: str
    dead: bool


@dataclass(frozen=True, slots=True)
class ExtrasPanel(Result):
    campaign_id: str
    # The latest first.
    extras: tuple[Extra, ...]
    just_kept: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class ExtrasCleared(Result):
    campaign_id: str
    names: tuple[str, ...]
