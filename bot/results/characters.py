from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from bot.events import Facts
from bot.results import Result
from bot.results.controls import Control
from bot.results.paging import PageNumber
from bot.results.story import LatestNotes
from rules.core.belongings import Outfit
from rules.core.numbers import Look
from rules.core.record import Record
from rules.core.sides import Back, Entry, Front, Section
from rules.story.people import Persona
from rules.western.traits import With
from rules.words.messages import Text

Format = Literal["chat", "image", "pdf"]


@dataclass(frozen=True, slots=True)
class WayIn:
    """The campaign of this channel, which a character who is in none could ask to join."""

    character_id: str
    campaign_id: str
    campaign: str


@dataclass(frozen=True, slots=True)
class FrontShown(Result):
    character_id: str
    front: Front
    format: Format = "chat"
    portrait: bytes | None = None
    # Retired, dead or not yet public.
    standing: Text = ""
    draft: bool = False
    # A GM's character whose sheet the table has not seen.
    gms_secret: bool = False
    way_in: WayIn | None = None
    persona: Persona | None = None
    npc: bool = False
    # None where notes are not shown at all.
    notes: LatestNotes | None = None
    look: Look = "frontier"


@dataclass(frozen=True, slots=True)
class FaceShown(Result):
    """A GM's character whom the table knows by name, and by no figure."""

    name: str
    condition: Text
    portrait: bytes | None
    character_id: str
    persona: Persona | None
    notes: LatestNotes | None = None


@dataclass(frozen=True, slots=True)
class BackShown(Result):
    """Never addressed to the table. The front is for printing both sides."""

    character_id: str
    back: Back
    front: Front
    format: Format = "chat"
    portrait: bytes | None = None
    draft: bool = False
    points_unspent: bool = False
    notes: LatestNotes | None = None
    look: Look = "frontier"


@dataclass(frozen=True, slots=True)
class TradeOffer:
    tag: str
    name: Text
    # What it brings, or why it cannot be had.
    detail: Text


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
    trades: tuple[TradeOffer, ...]
    may_leave_trade: bool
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
    # Finishing would leave them with no gear and no money.
    empty_handed: bool


@dataclass(frozen=True, slots=True)
class SkillRoom:
    tag: str
    name: Text
    percent: int
    # The points that it could take now.
    room: int


@dataclass(frozen=True, slots=True)
class SkillPicker(Result):
    character_id: str
    pool: str
    points: int
    skills: tuple[SkillRoom, ...]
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


@dataclass(frozen=True, slots=True)
class NameQuestion(Result):
    """Asks what a new western character is called."""


@dataclass(frozen=True, slots=True)
class PointsQuestion(Result):
    """Asks for skills and their new values, on one line."""

    character_id: str
    example: Text


@dataclass(frozen=True, slots=True)
class ValuesQuestion(Result):
    """Asks for the new value of each skill that was picked."""

    character_id: str
    skills: tuple[SkillRoom, ...]


@dataclass(frozen=True, slots=True)
class GrantQuestion(Result):
    """Asks a GM before giving a bounty hunter's past to a character whom the table has seen."""

    character_id: str
    name: str


@dataclass(frozen=True, slots=True)
class RefitQuestion(Result):
    """Asks a GM before giving a changed skill list to some characters."""

    campaign_id: str
    edition: str
    # Each character's name, and the points that would come back.
    refunds: tuple[tuple[str, int], ...]
    news: tuple[Text, ...]


@dataclass(frozen=True, slots=True)
class JustFinished(Result):
    character_id: str
    # The sentence that says so, and for whom it is now in play.
    news: Text
    has_belongings: bool
    way_in: WayIn | None
    # What finishing has just brought.
    outfit: Outfit
    currency: str


@dataclass(frozen=True, slots=True)
class MadeActive(Result):
    character_id: str
    news: Text
    draft: bool
    way_in: WayIn | None


@dataclass(frozen=True, slots=True)
class DeleteQuestion(Result):
    character_id: str
    name: str
    campaign: str | None
    # For how long it can be taken back.
    days: int


@dataclass(frozen=True, slots=True)
class CharacterList(Result):
    own: tuple[Listed, ...]
    others: tuple[Listed, ...]
    # The latest few of the caller's, by id.
    drafts: dict[str, str]
    way_in: WayIn | None


@dataclass(frozen=True, slots=True)
class CharacterHistory(Result):
    character_id: str
    name: str
    happenings: tuple[Happening, ...]
    page: PageNumber
    draft: bool
    may_play: bool


@dataclass(frozen=True, slots=True)
class NpcList(Result):
    """A GM's own characters, by what the table knows of them."""

    campaign_id: str
    campaign: str
    secret: tuple[Listed, ...]
    named: tuple[Listed, ...]
    shown: tuple[Listed, ...]
    any_extras: bool
    # How many of those listed were made for a fight that is over, and what stands for them in a button.
    left_over: int
    left_over_tag: str
