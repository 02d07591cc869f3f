from dataclasses import dataclass
from datetime import datetime
from fractions import Fraction
from typing import Literal

from bot.results import Choice, Menu, Offer, Result
from rules.sides import Back, Entry, Front, Section
from rules.western.record import Record

Format = Literal["chat", "image", "pdf"]


@dataclass(frozen=True, slots=True)
class FrontShown(Result):
    character_id: str
    front: Front
    format: Format = "chat"
    portrait: bytes | None = None
    # Retired, dead or not yet on the table.
    standing: str = ""
    offers: tuple[Offer, ...] = ()


@dataclass(frozen=True, slots=True)
class BackShown(Result):
    """Never addressed to the table. The front is for printing both sides."""

    back: Back
    front: Front
    format: Format = "chat"
    portrait: bytes | None = None
    offers: tuple[Offer, ...] = ()


@dataclass(frozen=True, slots=True)
class Workbench(Result):
    """The private panel on which a western character is made."""

    character_id: str
    name: str
    draft: bool
    news: tuple[str, ...]
    characteristics: tuple[Entry, ...]
    wanted: Record | None
    may_roll_wanted: bool
    trade: str
    may_try_trade: bool
    may_ask_for_trade: bool
    points: Section
    has_points: bool
    raised: tuple[Entry, ...]
    archetypes: tuple[str, ...]
    house_skills: bool


@dataclass(frozen=True, slots=True)
class SkillPicker(Result):
    character_id: str
    pool: str
    points: int
    skills: tuple[Choice, ...]
    news: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Path:
    """A term that could be lived next."""

    tag: str
    name: str
    stage: str
    enrolment: Fraction
    injury: Fraction
    death: Fraction
    decoration: Fraction


@dataclass(frozen=True, slots=True)
class Crossroads(Result):
    """A lifepath between terms."""

    character_id: str
    front: Front
    # The terms lived, which a button carries so that a second click lives no second term.
    lived: int
    dice: tuple[str, ...]
    paths: tuple[Path, ...]
    note: str
    house_tables: bool


@dataclass(frozen=True, slots=True)
class Grave(Result):
    character_id: str
    front: Front
    epitaph: str
    dice: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Listed:
    name: str
    facts: tuple[str, ...]
    owner_id: int | None = None


@dataclass(frozen=True, slots=True)
class Roster(Result):
    title: str
    groups: tuple[tuple[str, tuple[Listed, ...]], ...]
    next: str = ""
    offers: tuple[Offer | Menu, ...] = ()


@dataclass(frozen=True, slots=True)
class Happening:
    at: datetime
    actor_id: int | None
    summary: str
    private: bool
    undone: bool


@dataclass(frozen=True, slots=True)
class History(Result):
    title: str
    happenings: tuple[Happening, ...]
    offers: tuple[Offer | Menu, ...] = ()
    next: str = ""
