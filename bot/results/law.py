from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from fractions import Fraction
from typing import Literal

from bot.events.law import ArrivalRolled
from bot.results import Result
from bot.results.controls import Control
from rules.core.record import Record
from rules.fights.estimate import Estimate
from rules.law.pursuit import JudgedRoll, Visiting
from rules.law.whereabouts import Whereabouts
from rules.words.messages import Text, say
from rules.words.names import key_of
from rules.words.stock import Word

PHASES = {"upcoming": say("upcoming"), "running": say("running"), "ended": say("ended")}


@dataclass(frozen=True, slots=True)
class Wanted(Result):
    """A record and its poster. A stranger has no name."""

    name: str | None
    record: Record
    portrait: bytes | None = None
    note: Text = ""
    # Only then is the chance of a visit told: after that, it depends on secrets.
    just_rolled: bool = False
    controls: tuple[Control, ...] = ()
    # What has just happened.
    news: tuple[Text, ...] = ()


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
class Briefing(Result):
    campaign: str
    heading: Text
    phase: Literal["upcoming", "running", "ended"]
    prepared_at: datetime
    rolls: tuple[JudgedRoll, ...]
    # Party members with nothing to roll for.
    untroubled: tuple[str, ...]
    # Those who joined the party, or became wanted, after the rolls were made.
    missed: tuple[str, ...]
    chance_of_any: Fraction
    controls: tuple[Control, ...]
    cut_short: bool = False
    showdowns: Mapping[JudgedRoll, Showdown] = field(default_factory=dict)

    @property
    def slow_to_draw(self) -> bool:
        return bool(self.showdowns)


@dataclass(frozen=True, slots=True)
class SecretRollsRevealed(Result):
    heading: Text
    rolls: tuple[JudgedRoll, ...]
    # Set on the GM's preview.
    controls: tuple[Control, ...] = ()


@dataclass(frozen=True, slots=True)
class Quarry:
    name: str
    # Of a visit, in each adventure. None for someone in jail.
    chance: int | None
    hunters: tuple[Visiting, ...]


@dataclass(frozen=True, slots=True)
class Account(Result):
    """The GM's account of hunters."""

    campaign: str
    quarries: tuple[Quarry, ...]
    news: Text
    controls: tuple[Control, ...]


@dataclass(frozen=True, slots=True)
class Arrival(Result):
    """The secret recognition rolls for one place."""

    campaign: str
    place: Word
    rolls: tuple[ArrivalRolled, ...]
    house_rule: bool
    controls: tuple[Control, ...]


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
    campaign: str
    bills: tuple[Bill, ...]
    controls: tuple[Control, ...]
