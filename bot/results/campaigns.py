from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from bot.events import Facts
from bot.events.campaigns import Settings
from bot.results import Result
from bot.results.characters import Happening, Listed
from bot.results.controls import Control
from rules.law.pursuit import SecretRoll
from rules.words.messages import Text


@dataclass(frozen=True, slots=True)
class CampaignInfo(Result):
    name: str
    gm_ids: tuple[int, ...]
    channel_ids: tuple[int, ...]
    characters: tuple[Listed, ...]
    adventure: Text | None
    settings: Settings


@dataclass(frozen=True, slots=True)
class Recap(Result):
    heading: Text
    highlights: tuple[Facts, ...]
    left_out: int
    checks: int
    # The adventure that begins as this one ends.
    followed_by: Text = ""


@dataclass(frozen=True, slots=True)
class AdventurePrepared(Result):
    adventure_id: str
    heading: Text
    # False if it was prepared before, and nothing was missing.
    news: bool
    # About the characters who are in no campaign.
    left_out: Text
    invitation: tuple[Control, ...]


@dataclass(frozen=True, slots=True)
class AdventureBegun(Result):
    heading: Text


@dataclass(frozen=True, slots=True)
class StartLooksDoubled(Result):
    running_id: str
    heading: Text


@dataclass(frozen=True, slots=True)
class AdventureLog(Result):
    campaign_id: str
    campaign: str
    adventure_id: str
    number: int
    heading: Text
    ended: bool
    rolls: tuple[SecretRoll, ...]
    happenings: Iterable[Happening]
    # Offered only as the adventure ends.
    healing: tuple[Control, ...] = ()
    none_follows: bool = False


@dataclass(frozen=True, slots=True)
class PrivateRolls(Result):
    """A page of the rolls and requests that were kept from the table."""

    campaign_id: str
    campaign: str
    happenings: tuple[Happening, ...]
    # What the table would be told, by the key of each roll's event.
    revealable: Mapping[str, Facts]
    page_turns: tuple[Control, ...]
    any_adventure: bool
