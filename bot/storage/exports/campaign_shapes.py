"""What a campaign's file holds. To make a column travel, give its row a field of the same name, with a default."""

from functools import cache
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import (
    Field,
    model_validator,
)
from sqlalchemy import Select, and_, or_, select
from sqlalchemy.orm import Session

from bot import limits
from bot.events import AnyFacts
from bot.events.campaigns import USUAL_HOURS, Hours, Pace
from bot.storage import queries
from bot.storage.columns import new_id
from bot.storage.exports.files import DANGLING, TWICE, faulty
from bot.storage.exports.links import Ids, Link, Positions
from bot.storage.exports.shapes import CharacterData, EventData, Exported, Number, Time, Title, UserId, WrittenNote
from bot.storage.models import (
    Adventure,
    Base,
    Campaign,
    Character,
    Clock,
    Event,
    Games,
    Note,
    Phase,
    Seat,
    TradeRequest,
    Visitor,
)
from bot.storage.models.story import search_columns
from rules.campaign import Changes
from rules.core.clocks import Track
from rules.fights.shootout import Shootout
from rules.law.people import Person
from rules.law.pursuit import MOST_ROLLS, Reason, SecretRoll
from rules.law.whereabouts import Whereabouts
from rules.story.leads import A_BRIEFING, Lead
from rules.story.newspaper import Edition
from rules.story.people import Persona
from rules.words.errors import Invalid
from rules.words.messages import say
from rules.words.values import Name


class Row(Exported):
    """A row of one of a campaign's lists. Each field is the column of the same name, unless it is a `Link`."""

    table: ClassVar[type[Base]]
    # The column by which other rows refer to it.
    known_by: ClassVar[str] = "id"
    # Fields that have no column of their own, which `work_out` and `columns` see to.
    worked_out: ClassVar[tuple[str, ...]] = ()
    # Whether a file may lack the list, as those of releases from before it do.
    optional: ClassVar[bool] = True

    @classmethod
    def query(cls, campaign_id: str) -> Select[Any]:
        """The rows that travel with a campaign, in order."""
        raise NotImplementedError

    @classmethod
    def positions(cls, session: Session, campaign_id: str) -> dict[str | None, int]:
        ids = session.scalars(cls.query(campaign_id).with_only_columns(getattr(cls.table, cls.known_by)))
        return {one: position for position, one in enumerate(ids)}

    @classmethod
    @cache
    def links(cls) -> dict[str, Link]:
        fields = cls.model_fields.items()
        return {name: mark for name, field in fields for mark in field.metadata if isinstance(mark, Link)}

    @classmethod
    def work_out(cls, session: Session, stored: Any, positions: Positions) -> dict[str, Any]:
        """The values of the fields that are `worked_out`."""
        return {}

    @classmethod
    def of(cls, session: Session, stored: Any, positions: Positions) -> Self:
        values = cls.work_out(session, stored, positions)
        for name, link in cls.links().items():
            values[name] = positions[link.into].get(getattr(stored, link.column))
        return cls(**values, **{name: getattr(stored, name) for name in cls.model_fields if name not in values})

    def columns(self, position: int, ids: Ids) -> dict[str, Any]:
        """What to store on import, but for the campaign."""
        columns = {name: value for name, value in self if name not in self.worked_out}
        for name, link in self.links().items():
            target = columns.pop(name)
            columns[link.column] = None if target is None else ids.at(link.into, target)
        return columns | {self.known_by: ids.at(self.table.__tablename__, position)}


def _seated(campaign_id: str) -> Select[str]:
    return select(Character.id).where(Character.campaign_id == campaign_id)


class SeatedData(CharacterData, Row):
    table = Character
    worked_out = ("portrait",)
    optional = False

    owner_id: UserId | None
    seat: Seat
    chosen: Number
    exposed: bool
    named: bool = False
    persona: Persona | None = None
    extra: bool = False
    offstage: bool = False
    trade_request: TradeRequest | None
    deleted_at: Time | None

    @model_validator(mode="after")
    def _is_one_thing(self) -> Self:
        if self.owner_id and (self.public, self.status) in ((True, "draft"), (False, "finished")):
            raise Invalid(say("{name} is both finished and a draft", name=self.name))
        if self.owner_id and self.named:
            raise Invalid(say("only a GM's character can be known by name alone"))
        if self.owner_id and (self.persona or self.extra or self.offstage):
            raise Invalid(say("only a GM's character can have a role or be an extra"))
        return self

    @classmethod
    def query(cls, campaign_id: str) -> Select[Character]:
        return select(Character).where(Character.campaign_id == campaign_id).order_by(Character.number)

    @classmethod
    def work_out(cls, session: Session, stored: Character, positions: Positions) -> dict[str, Any]:
        return {"portrait": queries.portrait_of(session, stored)}

    def columns(self, position: int, ids: Ids) -> dict[str, Any]:
        return super().columns(position, ids) | {"number": position, "kind": self.sheet.kind, "imported": True}


class AdventureData(Row):
    table = Adventure
    worked_out = ("rolls",)
    optional = False

    number: Number
    title: Name | None
    phase: Phase
    prepared_at: Time
    revealed: bool
    # Their characters and visitors are named by position, as text.
    rolls: tuple[SecretRoll, ...] = Field(max_length=MOST_ROLLS)
    leads: tuple[Lead, ...] = Field((), max_length=A_BRIEFING)
    newspaper: Edition | None = None

    @classmethod
    def query(cls, campaign_id: str) -> Select[Adventure]:
        return select(Adventure).where(Adventure.campaign_id == campaign_id).order_by(Adventure.number)

    @classmethod
    def work_out(cls, session: Session, stored: Adventure, positions: Positions) -> dict[str, Any]:
        """A character who has left does not travel, and neither do their visitors, so those have no position."""
        characters, visitors = positions["characters"], positions["visitors"]
        rolls = [
            roll.with_ids(lambda one: str(characters.get(one, "")), lambda one: str(visitors.get(one, "")))
            for roll in stored.rolls
        ]
        return {"rolls": rolls}

    def columns(self, position: int, ids: Ids) -> dict[str, Any]:
        rolls = tuple(
            roll.with_ids(lambda at: at and ids.at("characters", at), lambda at: at and ids.at("visitors", at))
            for roll in self.rolls
        )
        return super().columns(position, ids) | {"rolls": rolls}


class VisitorData(Row):
    table = Visitor
    worked_out = ("replaced",)
    optional = False

    character: Annotated[Number, Link("character_id", "characters")]
    reason: Reason
    record: Number
    person: Person
    gone: bool
    died: bool = False
    replaced: bool = False
    called_off: bool = False
    npc: Annotated[Number | None, Link("npc_id", "characters")]

    @classmethod
    def query(cls, campaign_id: str) -> Select[Visitor]:
        theirs = (Visitor.campaign_id == campaign_id, Visitor.character_id.in_(_seated(campaign_id)))
        return select(Visitor).where(*theirs).order_by(Visitor.number, Visitor.id)

    @classmethod
    def work_out(cls, session: Session, stored: Visitor, positions: Positions) -> dict[str, Any]:
        return {"replaced": stored.replaced_by is not None}

    def columns(self, position: int, ids: Ids) -> dict[str, Any]:
        replaced_by = new_id() if self.replaced else None
        return super().columns(position, ids) | {"number": position + 1, "replaced_by": replaced_by}


class CampaignEventData(EventData, Row):
    table = Event
    known_by = "key"
    optional = False

    character: Annotated[Number | None, Link("character_id", "characters")]
    adventure: Annotated[Number | None, Link("adventure_id", "adventures")]
    reveal: AnyFacts | None
    # The first of the events that one action made together with this one.
    group: Annotated[Number | None, Link("group_key", "events")] = None
    # For a reveal, the roll that it shows.
    roll: Annotated[Number | None, Link("roll_key", "events")] = None

    @classmethod
    def query(cls, campaign_id: str) -> Select[Event]:
        from_elsewhere = and_(Event.character_id.in_(_seated(campaign_id)), Event.audience != "gm")
        return select(Event).where(or_(Event.campaign_id == campaign_id, from_elsewhere)).order_by(Event.id)

    @classmethod
    def positions(cls, session: Session, campaign_id: str) -> dict[str | None, int]:
        """A group's key stands for its first event."""
        positions: dict[str | None, int] = {}
        keys = session.execute(cls.query(campaign_id).with_only_columns(Event.key, Event.group_key))
        for position, (key, group_key) in enumerate(keys):
            positions[key] = position
            if group_key:
                positions.setdefault(group_key, position)
        return positions

    def columns(self, position: int, ids: Ids) -> dict[str, Any]:
        return super().columns(position, ids) | {"kind": self.facts.filed_under}


class NoteData(WrittenNote, Row):
    table = Note

    author_id: UserId
    by_a_gm: bool
    character: Annotated[Number | None, Link("character_id", "characters")]
    adventure: Annotated[Number | None, Link("shared_in", "adventures")]

    @classmethod
    def query(cls, campaign_id: str) -> Select[Note]:
        return select(Note).where(Note.campaign_id == campaign_id).order_by(Note.number)

    def columns(self, position: int, ids: Ids) -> dict[str, Any]:
        return super().columns(position, ids) | {"number": position + 1} | search_columns(self.subject, self.text)


class ClockData(Row):
    table = Clock
    worked_out = ("track",)

    name: Title
    secret: bool
    # The rolls that moved it are named by position, as text.
    track: Track

    @classmethod
    def query(cls, campaign_id: str) -> Select[Clock]:
        return select(Clock).where(Clock.campaign_id == campaign_id).order_by(Clock.number)

    @classmethod
    def work_out(cls, session: Session, stored: Clock, positions: Positions) -> dict[str, Any]:
        return {"track": stored.track.with_keys(lambda key: str(positions["events"].get(key, "")))}

    def columns(self, position: int, ids: Ids) -> dict[str, Any]:
        track = self.track.with_keys(lambda at: ids.at("events", at))
        return super().columns(position, ids) | {"number": position + 1, "track": track}


# To make another table travel, add its `Row` here. A list has the name of its table.
_ROWS = (SeatedData, AdventureData, VisitorData, NoteData, ClockData, CampaignEventData)
CAMPAIGN_LISTS: dict[str, type[Row]] = {shape.table.__tablename__: shape for shape in _ROWS}


class CampaignHeading(Exported):
    """All of a campaign's file but its lists. A field that is named like a column of the campaign holds it."""

    format: Literal["tinstar campaign"]
    name: Title
    d20_ties_pass: bool
    games: Games
    language: str = Field("en", pattern=r"^[a-z]{2,3}(-[A-Za-z0-9]{2,4})?$")
    pace: Pace = "live"
    hours: Hours = USUAL_HOURS
    changes: Changes | None
    whereabouts: Whereabouts | None = None
    # Their fighters are named by position, as text.
    shootout: Shootout | None
    other_shootouts: tuple[Shootout, ...] = Field((), max_length=limits.SHOOTOUTS_A_CAMPAIGN - 1)

    @classmethod
    def _column_names(cls) -> list[str]:
        return [name for name in cls.model_fields if name in Campaign.__table__.c]

    @classmethod
    def of(cls, session: Session, campaign: Campaign, positions: Positions) -> Self:
        fighters = {one: str(position) for one, position in positions["characters"].items()}
        shootouts = [board.shootout.renamed(fighters.get) for board in queries.open_shootouts(session, campaign)]
        return cls(
            format="tinstar campaign",
            shootout=next(iter(shootouts), None),
            other_shootouts=tuple(shootouts[1:]),
            **{name: getattr(campaign, name) for name in cls._column_names()},
        )

    def columns(self) -> dict[str, Any]:
        edition = None if self.changes is None else new_id()
        return {name: getattr(self, name) for name in self._column_names()} | {"edition": edition}

    def shootouts_with(self, ids: Ids) -> tuple[Shootout, ...]:
        """The shootouts, with each fighter's new id."""
        filed = filter(None, (self.shootout, *self.other_shootouts))
        shootouts = tuple(one.renamed(lambda position: ids.at("characters", position)) for one in filed)
        for shootout in shootouts:
            fighters = {place.character for place in shootout.fighters}
            if len(fighters) < len(shootout.fighters):
                raise faulty(TWICE)
            if {shootout.turn, shootout.quickest} - {None, *fighters}:
                raise faulty(DANGLING)
        return shootouts
