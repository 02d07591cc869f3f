from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Literal

from bot.events import Facts
from bot.events.campaigns import Move, Settings
from bot.results import Result
from bot.results.characters import BackShown, Happening, Listed
from bot.results.controls import Control
from bot.results.paging import PageNumber
from rules.law.pursuit import SecretRoll
from rules.words.messages import Text

PartyPlace = Literal["waiting", "playing", "aside", "gone"]
# Where a campaign is in its adventures.
Stage = Literal["between", "prepared", "running", "shootout"]


@dataclass(frozen=True, slots=True)
class CampaignInfo(Result):
    name: str
    gm_ids: tuple[int, ...]
    channel_ids: tuple[int, ...]
    characters: tuple[Listed, ...]
    adventure: Text | None
    settings: Settings
    campaign_id: str
    # Whether any adventure has ended.
    has_a_newspaper: bool
    how_to_start: Text


@dataclass(frozen=True, slots=True)
class AdventurePrepared(Result):
    adventure_id: str
    heading: Text
    # False if it was prepared before, and nothing was missing.
    news: bool
    # Starting it would then end that one.
    another_runs: bool
    campaign_id: str
    # The names of finished characters who are in no campaign.
    outside: tuple[str, ...]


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


@dataclass(frozen=True, slots=True)
class CampaignBegun(Result):
    campaign_id: str
    news: Text
    # About any permission that the bot lacks there.
    warnings: tuple[Text, ...]
    how_to_start: Text


@dataclass(frozen=True, slots=True)
class DeleteCampaignQuestion(Result):
    campaign_id: str
    name: str


@dataclass(frozen=True, slots=True)
class Appointment(Result):
    offer_id: str
    user_id: int
    campaign: str


@dataclass(frozen=True, slots=True)
class Invitation(Result):
    """To bring in a character who was made before the campaign."""

    campaign_id: str
    campaign: str


@dataclass(frozen=True, slots=True)
class Seated:
    character_id: str
    listed: Listed
    place: PartyPlace
    deleted: bool


@dataclass(frozen=True, slots=True)
class RestOffer:
    # A tag of the party's wounds.
    wounds: str
    days_to_heal_all: int


@dataclass(frozen=True, slots=True)
class PartyOverview(Result):
    campaign_id: str
    campaign: str
    seated: tuple[Seated, ...]
    page: PageNumber
    left_lately: tuple[Listed, ...]
    stage: Stage
    rest: RestOffer | None
    how_to_start: Text
    # The names of finished characters who are in no campaign.
    outside: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class MemberShown(Result):
    """The back of a sheet, for the GM who looks after its seat."""

    back: BackShown
    campaign_id: str
    moves: tuple[Move, ...]


@dataclass(frozen=True, slots=True)
class JoinRequest(Result):
    """Sent to the GMs."""

    character_id: str
    told: Text
    campaign: str
    moves: tuple[Move, ...]
