"""The formats of export files. Rows refer to each other by position, since ids are made afresh on import."""

from datetime import UTC, datetime
from typing import Annotated, Literal, Self

from pydantic import (
    AfterValidator,
    AwareDatetime,
    BaseModel,
    ConfigDict,
    Field,
    model_validator,
)

from bot import limits
from bot.events import AnyFacts, Audience, Nature
from bot.storage.models import Games, Phase, Seat, Status, TradeRequest
from rules.campaign import Changes
from rules.fights.shootout import Shootout
from rules.games import AnySheet
from rules.law.people import Person
from rules.law.pursuit import MOST_ROLLS, Reason, SecretRoll
from rules.law.whereabouts import Whereabouts
from rules.words.errors import Invalid
from rules.words.messages import say
from rules.words.names import tidy
from rules.words.values import Name


def _plausible(moment: datetime) -> datetime:
    if not 1971 <= moment.year <= 2999:
        raise Invalid(say("the date is out of range"))
    return moment.astimezone(UTC)


# Strict, since a tool that turned an id into a float has rounded it to someone else's.
UserId = Annotated[int, Field(strict=True, ge=1, lt=2**63)]
Number = Annotated[int, Field(ge=0, le=10**9)]
Time = Annotated[AwareDatetime, AfterValidator(_plausible)]
Title = Annotated[str, AfterValidator(tidy)]


class Exported(BaseModel):
    model_config = ConfigDict(
        frozen=True, extra="forbid", from_attributes=True, ser_json_bytes="base64", val_json_bytes="base64"
    )


class EventData(Exported):
    at: Time
    actor_id: UserId | None
    nature: Nature
    audience: Audience
    facts: AnyFacts
    undone: bool


class CharacterData(Exported):
    name: Title
    status: Status
    public: bool
    typed_in: bool
    sheet: AnySheet
    portrait: bytes | None = None


class CharacterFile(Exported):
    format: Literal["tinstar character"]
    character: CharacterData
    history: tuple[EventData, ...] = Field(max_length=2 * limits.EVENTS_KEPT)

    @model_validator(mode="after")
    def _holds_no_gm_secret(self) -> Self:
        if any(event.audience == "gm" for event in self.history):
            raise Invalid(say("a character's history has no place for a GM's secrets"))
        return self


class SeatedData(CharacterData):
    owner_id: UserId | None
    seat: Seat
    chosen: Number
    exposed: bool
    named: bool = False
    trade_request: TradeRequest | None
    deleted_at: Time | None

    @model_validator(mode="after")
    def _is_one_thing(self) -> Self:
        if self.owner_id and (self.public, self.status) in ((True, "draft"), (False, "finished")):
            raise Invalid(say("{name} is both finished and a draft", name=self.name))
        if self.owner_id and self.named:
            raise Invalid(say("only a GM's character can be known by name alone"))
        return self


class AdventureData(Exported):
    number: Number
    title: Name | None
    phase: Phase
    prepared_at: Time
    revealed: bool
    # Their characters and visitors are named by position, as text.
    rolls: tuple[SecretRoll, ...] = Field(max_length=MOST_ROLLS)


class VisitorData(Exported):
    character: Number
    reason: Reason
    record: Number
    person: Person
    gone: bool
    died: bool = False
    replaced: bool = False
    called_off: bool = False
    npc: Number | None


class CampaignEventData(EventData):
    character: Number | None
    adventure: Number | None
    reveal: AnyFacts | None


class CampaignHeading(Exported):
    """All of a campaign's file but its lists, which are read and written a row at a time."""

    format: Literal["tinstar campaign"]
    name: Title
    d20_ties_pass: bool
    games: Games
    language: str = Field("en", pattern=r"^[a-z]{2,3}(-[A-Za-z0-9]{2,4})?$")
    changes: Changes | None
    whereabouts: Whereabouts | None = None
    # Their fighters are named by position, as text.
    shootout: Shootout | None
    other_shootouts: tuple[Shootout, ...] = Field((), max_length=limits.SHOOTOUTS_A_CAMPAIGN - 1)

    @property
    def shootouts(self) -> tuple[Shootout, ...]:
        return (self.shootout, *self.other_shootouts) if self.shootout else self.other_shootouts


# A row refers only to the lists before its own.
CAMPAIGN_LISTS: dict[str, type[Exported]] = {
    "characters": SeatedData,
    "adventures": AdventureData,
    "visitors": VisitorData,
    "events": CampaignEventData,
}


class PersonalHeading(Exported):
    """Only ever written. Its lists are `characters` (whole character files), `strangers` and `other_actions`."""

    format: Literal["tinstar personal data"]
    user_id: int
    campaigns_run: tuple[str, ...]
    pings: bool


class Part(Exported):
    """Which piece of an export a file is. Each list runs on from one part to the next."""

    # A digest of the whole, so that parts of two exports are never joined.
    export: str = Field(max_length=64)
    number: int = Field(ge=1, le=limits.MOST_PARTS)
    of: int = Field(ge=2, le=limits.MOST_PARTS)
