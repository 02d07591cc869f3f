from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from bot.events import Facts
from bot.results import Result
from bot.results.controls import Choice, Control
from rules.core.record import Record
from rules.core.sides import Back, Entry, Front, Section
from rules.western.traits import With
from rules.words.messages import Text

Format = Literal["chat", "image", "pdf"]


@dataclass(frozen=True, slots=True)
class FrontShown(Result):
    character_id: str
    front: Front
    format: Format = "chat"
    portrait: bytes | None = None
    # Retired, dead or not yet public.
    standing: Text = ""
    controls: tuple[Control, ...] = ()


@dataclass(frozen=True, slots=True)
class FaceShown(Result):
    """A GM's character whom the table knows by name, and by no figure."""

    name: str
    condition: Text
    portrait: bytes | None


@dataclass(frozen=True, slots=True)
class BackShown(Result):
    """Never addressed to the table. The front is for printing both sides."""

    back: Back
    front: Front
    format: Format = "chat"
    portrait: bytes | None = None
    controls: tuple[Control, ...] = ()


@dataclass(frozen=True, slots=True)
class CreationPanel(Result):
    """The private panel on which a western character is made."""

    character_id: str
    name: str
    draft: bool
    news: tuple[Text, ...]
    characteristics: tuple[Entry, ...]
    wanted: Record | None
    may_roll_wanted: bool
    # What the character was, and any standing that has been rolled.
    past: tuple[Text, ...]
    trades: tuple[Choice, ...]
    unrolled_standings: tuple[With, ...]
    # The bounty hunter's.
    trade: Text
    may_try_trade: bool
    may_ask_for_trade: bool
    points: Section
    has_points: bool
    raised: tuple[Entry, ...]
    archetypes: tuple[str, ...]
    house_skills: bool
    house_pasts: bool


@dataclass(frozen=True, slots=True)
class FinishQuestion(Result):
    character_id: str
    name: str
    points_unspent: bool
    # To be a former bounty hunter.
    request_waiting: bool


@dataclass(frozen=True, slots=True)
class SkillPicker(Result):
    character_id: str
    pool: str
    points: int
    skills: tuple[Choice, ...]
    news: tuple[Text, ...] = ()


@dataclass(frozen=True, slots=True)
class Listed:
    name: Text
    notes: tuple[Text, ...]
    owner_id: int | None = None


@dataclass(frozen=True, slots=True)
class Roster(Result):
    title: Text
    groups: tuple[tuple[Text, tuple[Listed, ...]], ...]
    next: Text = ""
    controls: tuple[Control, ...] = ()


@dataclass(frozen=True, slots=True)
class Happening:
    at: datetime
    actor_id: int | None
    facts: Facts
    private: bool
    undone: bool


@dataclass(frozen=True, slots=True)
class History(Result):
    title: Text
    happenings: tuple[Happening, ...]
    controls: tuple[Control, ...] = ()
    next: Text = ""
