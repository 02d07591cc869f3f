"""The formats of export files. Rows refer to each other by position, since ids are made afresh on import."""

import gzip
import json
import zlib
from datetime import UTC, datetime
from typing import Annotated, Literal, Self, TypeVar

from pydantic import AfterValidator, AwareDatetime, BaseModel, ConfigDict, Field, ValidationError, model_validator

from bot import limits
from bot.storage.models import Audience, Games, Nature, Phase, Seat, Status
from rules.errors import Refusal
from rules.kinds import AnySheet
from rules.names import tidy
from rules.ruleset import Changes
from rules.shootout import Shootout
from rules.values import Name, first_fault
from rules.western.people import Person
from rules.western.pursuit import Reason

VERSION = 1
_GZIP = b"\x1f\x8b"


def _plausible(moment: datetime) -> datetime:
    if not 1971 <= moment.year <= 2999:
        raise ValueError("the date is out of range")
    return moment.astimezone(UTC)


# Strict, since a tool that turned an id into a float has rounded it to someone else's.
UserId = Annotated[int, Field(strict=True, ge=1, lt=2**63)]
Number = Annotated[int, Field(ge=0, le=10**9)]
Time = Annotated[AwareDatetime, AfterValidator(_plausible)]
Title = Annotated[str, AfterValidator(tidy)]
Summary = Annotated[str, Field(max_length=20_000, pattern=r"^[^\x00]*$")]


class Exported(BaseModel):
    model_config = ConfigDict(
        frozen=True, extra="forbid", from_attributes=True, ser_json_bytes="base64", val_json_bytes="base64"
    )


class EventData(Exported):
    at: Time
    actor_id: UserId | None
    kind: Name
    nature: Nature
    audience: Audience
    summary: Summary
    undone: bool


class CharacterData(Exported):
    name: Title
    status: Status
    on_table: bool
    typed_in: bool
    sheet: AnySheet
    portrait: bytes | None = None


class CharacterFile(Exported):
    format: Literal["tinstar character"]
    version: Literal[1]
    character: CharacterData
    history: tuple[EventData, ...] = Field(max_length=2 * limits.EVENTS_KEPT)

    @model_validator(mode="after")
    def _holds_no_gm_secret(self) -> Self:
        if any(event.audience == "gm" for event in self.history):
            raise ValueError("a character's history has no place for a GM's secrets")
        return self


class SeatedData(CharacterData):
    owner_id: UserId | None
    seat: Seat
    chosen: Number
    exposed: bool
    deleted_at: Time | None


class AdventureData(Exported):
    number: Number
    title: Name | None
    phase: Phase
    prepared_at: Time
    revealed: bool


class VisitorData(Exported):
    character: Number
    reason: Reason
    record: Number
    person: Person
    gone: bool
    npc: Number | None


class SecretRollData(Exported):
    adventure: Number
    character: Number
    kind: Literal["pursuit", "acquaintance"]
    reason: Reason
    chance: int = Field(ge=0, le=100)
    face: int = Field(ge=1, le=100)
    record: Number
    visitors: tuple[Number, ...] = Field(max_length=100)


class CampaignEventData(EventData):
    character: Number | None
    adventure: Number | None
    reveal: Summary | None


class CampaignFile(Exported):
    format: Literal["tinstar campaign"]
    version: Literal[1]
    name: Title
    d20_ties_pass: bool
    games: Games
    changes: Changes | None
    characters: tuple[SeatedData, ...] = Field(max_length=limits.CHARACTERS_MADE)
    adventures: tuple[AdventureData, ...] = Field(max_length=5_000)
    visitors: tuple[VisitorData, ...] = Field(max_length=20_000)
    secret_rolls: tuple[SecretRollData, ...] = Field(max_length=20_000)
    events: tuple[CampaignEventData, ...] = Field(max_length=100_000)
    # Its fighters are named by position, as text.
    shootout: Shootout | None

    @model_validator(mode="after")
    def _holds_together(self) -> Self:
        rolls, fighters = self.secret_rolls, [p.character for p in self.shootout.places] if self.shootout else []
        linked: tuple[VisitorData | SecretRollData | CampaignEventData, ...] = (*self.visitors, *rolls, *self.events)
        references = (
            (self.characters, [*(row.character for row in linked), *(visitor.npc for visitor in self.visitors)]),
            (self.adventures, [*(roll.adventure for roll in rolls), *(event.adventure for event in self.events)]),
            (self.visitors, [visitor for roll in rolls for visitor in roll.visitors]),
        )
        dangling = any(at is not None and at >= len(rows) for rows, positions in references for at in positions)
        turn = self.shootout.turn if self.shootout else None
        if dangling or not {*fighters} <= {*map(str, range(len(self.characters)))} or turn not in (None, *fighters):
            raise ValueError("it refers to something that is not in it")
        unique: tuple[list[object], ...] = (
            [adventure.number for adventure in self.adventures],
            [adventure.phase for adventure in self.adventures if adventure.phase != "ended"],
            [(roll.adventure, roll.character, roll.kind) for roll in rolls],
            [*fighters],
        )
        if any(len(set(keys)) < len(keys) for keys in unique):
            raise ValueError("an adventure, a secret roll or a fighter is in it twice")
        for one in self.characters:
            if one.owner_id and (one.on_table, one.status) in ((True, "draft"), (False, "finished")):
                raise ValueError(f"{one.name} is both finished and a draft")
        return self


class _Heading(BaseModel):
    format: str
    version: int


F = TypeVar("F", CharacterFile, CampaignFile)


def pack(file: BaseModel, name: str) -> tuple[str, bytes]:
    """A file name and its bytes, compressed if they would be too many to upload."""
    data = file.model_dump_json(indent=1).encode()
    if len(data) <= limits.CHARACTER_FILE_BYTES:
        return f"{name}.json", data
    return f"{name}.json.gz", gzip.compress(file.model_dump_json().encode(), 6, mtime=0)


def _unzipped(data: bytes, what: str) -> bytes:
    try:
        data = zlib.decompressobj(wbits=31).decompress(data, limits.UNPACKED_CAMPAIGN_BYTES + 1)
    except zlib.error:
        raise Refusal(f"That file is damaged. Make another with /{what} export.") from None
    if len(data) > limits.UNPACKED_CAMPAIGN_BYTES:
        raise Refusal(f"A file can unpack to {limits.UNPACKED_CAMPAIGN_BYTES // 1_000_000} MB, and that one is larger.")
    return data


def unpack(data: bytes, kind: type[F]) -> F:
    what = "character" if kind is CharacterFile else "campaign"
    data = _unzipped(data, what) if data.startswith(_GZIP) else data
    try:
        # An editor may have saved it with a BOM, or as UTF-16.
        text = data.decode(json.detect_encoding(data))
        heading = _Heading.model_validate_json(text)
    except ValueError:
        raise Refusal(f"That is not a whole Tinstar file in UTF-8. Make one with /{what} export.") from None
    if heading.format != f"tinstar {what}":
        raise Refusal(f"That file is a “{heading.format[:40]}”, not a {what}. Make one with /{what} export.")
    if heading.version > VERSION:
        raise Refusal("That file is from a newer Tinstar. Ask whoever hosts this bot to upgrade it.")
    try:
        return kind.model_validate_json(text)
    except ValidationError as error:
        raise Refusal(
            f"Nothing was imported, as the file has a fault. {first_fault(error)}. Export it again."
        ) from None
