from dataclasses import dataclass
from datetime import datetime
from fractions import Fraction

from bot.results import Menu, Offer, Result
from bot.results.characters import Happening, Listed
from rules.western.people import Person
from rules.western.pursuit import Reason


@dataclass(frozen=True, slots=True)
class CampaignInfo(Result):
    name: str
    gm_ids: tuple[int, ...]
    channel_ids: tuple[int, ...]
    characters: tuple[Listed, ...]
    adventure: str | None
    settings: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Newcomer:
    id: str
    person: Person
    gone: bool


@dataclass(frozen=True, slots=True)
class Omen:
    """One of the secret rolls."""

    character: str
    reason: Reason
    chance: int
    face: int
    hit: bool
    visitors: tuple[Newcomer, ...] = ()
    # What the hunters mean to do.
    aim: str = ""
    # Why a hit no longer stands.
    overtaken: str = ""


@dataclass(frozen=True, slots=True)
class Briefing(Result):
    campaign: str
    heading: str
    phase: str
    prepared_at: datetime
    omens: tuple[Omen, ...]
    # Party members with nothing to roll for.
    untroubled: tuple[str, ...]
    # Those who joined the party, or became wanted, after the rolls were made.
    missed: tuple[str, ...]
    chance_of_any: Fraction
    offers: tuple[Offer | Menu, ...]


@dataclass(frozen=True, slots=True)
class OmensRevealed(Result):
    heading: str
    omens: tuple[Omen, ...]
    # Set on the GM's preview.
    offers: tuple[Offer, ...] = ()


@dataclass(frozen=True, slots=True)
class Recap(Result):
    heading: str
    highlights: tuple[str, ...]
    left_out: int
    checks: int
    # The adventure that begins as this one ends.
    followed_by: str = ""


@dataclass(frozen=True, slots=True)
class AdventureLog(Result):
    number: int
    briefing: Briefing
    happenings: tuple[Happening, ...]
    offers: tuple[Offer, ...]


@dataclass(frozen=True, slots=True)
class Account(Result):
    """The GM's account of hunters: each quarry, their chance of a visit, and who is after them."""

    campaign: str
    quarries: tuple[tuple[str, int, tuple[Newcomer, ...]], ...]
    news: str
    offers: tuple[Offer | Menu, ...]


@dataclass(frozen=True, slots=True)
class CallShown(Result):
    board_id: str
    check: str
    blind: bool
    # Each character's name, player and result so far.
    answers: tuple[tuple[str, int | None, str | None], ...]
    left_out: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Fighter:
    name: str
    owner_id: int | None
    counters: tuple[str, ...]
    acting: bool
    down: bool


@dataclass(frozen=True, slots=True)
class ShootoutShown(Result):
    board_id: str
    round: int
    step: int
    fighters: tuple[Fighter, ...]
    over: bool
