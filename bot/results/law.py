from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from bot.events import Facts
from bot.events.law import ArrivalRolled, Travelled
from bot.results import Result
from bot.results.controls import Control
from bot.results.story import LatestNotes
from rules.core.numbers import Grade, Look
from rules.core.record import Category, Record
from rules.fights.estimate import Estimate
from rules.law.pursuit import SecretRoll, Visiting
from rules.law.whereabouts import Whereabouts
from rules.story.leads import Lead
from rules.words.messages import Text
from rules.words.names import key_of
from rules.words.stock import Word

Phase = Literal["upcoming", "running", "ended"]


@dataclass(frozen=True, slots=True)
class Wanted(Result):
    """A record and its poster. A stranger has no name."""

    name: str | None
    record: Record
    portrait: bytes | None = None
    note: Text = ""
    # Only then is the chance of a visit told: after that, it depends on secrets.
    just_rolled: bool = False
    # What has just happened.
    news: tuple[Text, ...] = ()
    # Whose it is and which of their records, where its dice may be looked at.
    character_id: str = ""
    record_number: int = 0
    stranger_id: str = ""
    can_be_kept: bool = False
    can_be_fought: bool = False
    # For a GM who has just written the record of someone secret.
    written: "RecordSaved | None" = None
    # For a character whom the table does not know.
    ways_to_go_public: tuple[Control, ...] = ()
    look: Look = "frontier"


@dataclass(frozen=True, slots=True)
class Candidate:
    """One of the caller's characters, for whom a record could be rolled or shown."""

    id: str
    name: str
    records: int
    wanted: bool


@dataclass(frozen=True, slots=True)
class WhoIsWanted(Result):
    """The question before a roll for the law."""

    playing: str
    candidates: tuple[Candidate, ...]


@dataclass(frozen=True, slots=True)
class NowWanted(Result):
    """What only the owner is told of a new record."""

    character_id: str
    name: str
    draft: bool
    bonuses: tuple[Text, ...]


@dataclass(frozen=True, slots=True)
class RecordSaved(Result):
    """What only the GM is told of a record that they wrote."""

    campaign_id: str
    character_id: str
    name: str
    record: Record
    # The reward before a worse category rolled another.
    old_reward: int | None
    fresh_hunters: int
    # Where the motives and the category disagree by the book.
    category_called_for: Category | None
    lacks_murder: bool
    # The running adventure, if it has yet to roll for this record.
    unrolled_in: str | None


@dataclass(frozen=True, slots=True)
class PartyWanted(Result):
    """For the table, in place of a poster each."""

    # Each with its character's name.
    records: tuple[tuple[str, Record], ...]


@dataclass(frozen=True, slots=True)
class PartyRecordsSaved(Result):
    saved: tuple[RecordSaved, ...]


@dataclass(frozen=True, slots=True)
class PartyJailed(Result):
    """For the GM, who can free them all."""

    campaign_id: str
    prisoners: tuple[str, ...]
    tag: str
    # The members who have no record, and so stay free.
    unwanted: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class RecordDiceShown(Result):
    name: str | None
    record: Record


@dataclass(frozen=True, slots=True)
class Showdown:
    """The party against the hunters who come."""

    party: int
    hunters: int
    unarmed: tuple[str, ...]
    # Plays the fight out many times, which is slow.
    rehearse: Callable[[], Estimate]


@dataclass(frozen=True, slots=True)
class AdventureListed:
    id: str
    heading: Text
    phase: Phase


@dataclass(frozen=True, slots=True)
class Briefing(Result):
    campaign_id: str
    campaign: str
    adventure_id: str
    heading: Text
    phase: Phase
    prepared_at: datetime
    rolls: tuple[SecretRoll, ...]
    # Party members with nothing to roll for.
    untroubled: tuple[str, ...]
    # Those who joined the party, or became wanted, after the rolls were made.
    missed: tuple[str, ...]
    # By id, the names of those whose hunters can be brought in, and for the first few how that fight would go.
    hunted: Mapping[str, str]
    showdowns: Mapping[str, Showdown]
    # The campaign's other adventures, on the GM's screen. A DM has none.
    others: tuple[AdventureListed, ...] | None
    leads: tuple[Lead, ...]
    # About those who come, and those from outside the party whom the leads are about.
    notes: LatestNotes

    @property
    def slow_to_draw(self) -> bool:
        return bool(self.showdowns)


@dataclass(frozen=True, slots=True)
class SecretRollsRevealed(Result):
    heading: Text
    rolls: tuple[SecretRoll, ...]


@dataclass(frozen=True, slots=True)
class RevealPreview(Result):
    adventure_id: str
    shown: SecretRollsRevealed


@dataclass(frozen=True, slots=True)
class Quarry:
    name: str
    # Of a visit, in each adventure. None for someone in jail.
    chance: int | None
    hunters: tuple[Visiting, ...]


@dataclass(frozen=True, slots=True)
class Account(Result):
    """A page of the GM's account of hunters."""

    campaign_id: str
    campaign: str
    quarries: tuple[Quarry, ...]
    news: tuple[Facts, ...]
    page: int
    more: bool


@dataclass(frozen=True, slots=True)
class Arrival(Result):
    """The secret recognition rolls for one place, and what is written about it."""

    campaign_id: str
    campaign: str
    place: Word
    rolls: tuple[ArrivalRolled, ...]
    house_rule: bool
    # What the table would be told, by the key of each roll's event.
    revealable: Mapping[str, Facts]
    # About the place and its town.
    notes: LatestNotes


@dataclass(frozen=True, slots=True)
class JourneyNews(Result):
    """For the table, from the fronts alone."""

    campaign_id: str
    journey: Travelled
    wanted_here: tuple[str, ...]
    has_map: bool


@dataclass(frozen=True, slots=True)
class JourneyMade(Result):
    """For the GM."""

    campaign_id: str
    to: Whereabouts
    # None if the party was there already.
    event_key: str | None
    rolled: bool
    # This adventure's rolls for the place, from before.
    earlier: tuple[Facts, ...]


@dataclass(frozen=True, slots=True)
class Bill:
    """A poster in brief."""

    name: str
    record: Record
    dead: bool = False


@dataclass(frozen=True, slots=True)
class MapShown(Result):
    """With no name, it is the whole party's."""

    name: str | None
    fugitives: tuple[Bill, ...]
    party: Whereabouts | None

    @property
    def places(self) -> tuple[Word, ...]:
        return tuple({key_of(place): place for one in self.fugitives for place in one.record.places}.values())


@dataclass(frozen=True, slots=True)
class Wall(Result):
    campaign_id: str
    campaign: str
    # This page's, by the character's id.
    bills: Mapping[str, Bill]
    posters: int
    page_turns: tuple[Control, ...]
    look: Look


@dataclass(frozen=True, slots=True)
class PinnedUp(Result):
    campaign_id: str
    character_id: str
    name: str
    archetype: str
    grade: Grade
    posters: int
