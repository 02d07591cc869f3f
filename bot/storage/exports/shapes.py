"""What a character's file and a person's own data hold. A campaign's file builds on these."""

from datetime import UTC, datetime
from typing import Annotated, Literal

from pydantic import (
    AfterValidator,
    AwareDatetime,
    BaseModel,
    ConfigDict,
    Field,
)

from bot import limits
from bot.events import AnyFacts, Audience, Nature
from bot.storage.models import (
    Status,
)
from rules.fights.moves import Order
from rules.games import AnySheet
from rules.story.newspaper import Letter
from rules.words.errors import Invalid
from rules.words.messages import say
from rules.words.names import tidy, tidy_lines
from rules.words.stock import Word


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


class CharacterHeading(Exported):
    """All of a character's file but its `history`, which is a list of events."""

    format: Literal["tinstar character"]
    character: CharacterData


class WrittenNote(Exported):
    written_at: Time
    subject: Word | None
    text: Annotated[str, AfterValidator(lambda text: tidy_lines(text, limits.LONGEST_NOTE))]
    shared_at: Time | None
    printed: Letter | None = None


class StandingOrder(Exported):
    """In a person's own data."""

    character: str
    order: Order


class PersonalHeading(Exported):
    """Only ever written. It lists `characters` (whole files), `strangers`, `notes`, `orders` and `other_actions`."""

    format: Literal["tinstar personal data"]
    user_id: int
    campaigns_run: tuple[str, ...]
    pings: bool
