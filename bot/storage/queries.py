"""The questions that several actions ask. The busiest are built once."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple, TypeVar

from sqlalchemy import ColumnElement, Select, Text, bindparam, case, exists, func, or_, select, type_coerce
from sqlalchemy.orm import InstrumentedAttribute, Session, defer, joinedload

from bot.storage.models import (
    LIVING,
    Adventure,
    Board,
    Campaign,
    Character,
    GameMaster,
    Link,
    Phase,
    Portrait,
    Status,
    Visitor,
)

T = TypeVar("T")

# A post is younger than its forum, so its id is higher and its own link comes first.
_HERE = (
    select(Link.campaign_id)
    .where(or_(Link.channel_id == bindparam("channel"), Link.channel_id == bindparam("post")))
    .order_by(Link.channel_id.desc())
    .limit(1)
    .scalar_subquery()
)
_MINE = Character.owner_id == bindparam("user")
_ON_SERVER = (Character.server_id == bindparam("server"), Character.deleted_at.is_(None))
_RUN_BY_ME = select(GameMaster.campaign_id).where(GameMaster.user_id == bindparam("user"))
_GMS = select(GameMaster.user_id).where(GameMaster.campaign_id == bindparam("campaign")).order_by(GameMaster.user_id)
_UNSEATED = or_(Character.campaign_id.is_(None), Character.seat == "waiting")

_CAMPAIGN_HERE = select(Campaign).where(Campaign.id == _HERE)
_AT_HAND = (
    select(Character)
    .options(joinedload(Character.campaign))
    .where(*_ON_SERVER, _MINE, or_(*(Character.status == status for status in LIVING)))
    .where(or_(_HERE.is_(None), _UNSEATED, Character.campaign_id == _HERE))
    .order_by(case((_UNSEATED, 1), (Character.campaign_id == _HERE, 0), else_=2))
    .limit(1)
)
_LATEST = _AT_HAND.order_by(Character.chosen.desc())
_ACTIVE = _AT_HAND.order_by(Character.public.desc(), Character.chosen.desc())
_VISIBLE = (
    select(
        Character.id,
        Character.name,
        Character.status,
        Character.campaign_id,
        func.coalesce(Character.seat == "waiting", False),
        func.coalesce(_MINE, False),
        func.coalesce(Character.campaign_id.in_(_RUN_BY_ME), False),
        func.coalesce(Character.campaign_id == _HERE, False),
        Character.owner_id.is_(None),
        Character.offstage,
    )
    .where(*_ON_SERVER, or_(_MINE, Character.public, Character.named, Character.campaign_id.in_(_RUN_BY_ME)))
    .order_by(Character.number)
)
# Extras, hunters and old acquaintances pile up by themselves, so they count toward no limit.
COUNTS_TOWARD_LIMITS = ~Character.extra & ~exists().where(Visitor.npc_id == Character.id)
_PORTRAIT = select(Portrait.picture).where(Portrait.character_id == bindparam("character"))
_ADVENTURE_HERE = select(Adventure.id).where(Adventure.campaign_id == _HERE, Adventure.phase == "running")
_LANGUAGE_HERE = select(Campaign.language).where(Campaign.id == _HERE)
_OPEN_SHOOTOUTS = (
    select(Board)
    .where(Board.campaign_id == bindparam("campaign"), Board.kind == "shootout", Board.open)
    .order_by(Board.created_at, Board.id)
)
_SEATED = (
    select(Character)
    .where(Character.id.in_(bindparam("ids", expanding=True)), Character.campaign_id == bindparam("campaign"))
    .where(Character.deleted_at.is_(None), Character.seat != "waiting")
    .order_by(Character.number)
)


class Channel(NamedTuple):
    """Where someone is. Both are None in a DM, and they differ only in a forum's post."""

    channel: int | None
    post: int | None


class Known(NamedTuple):
    """A character that someone is allowed to know of."""

    id: str
    name: str
    status: str
    campaign_id: str | None
    waiting: bool
    mine: bool
    run_by_me: bool
    here: bool
    npc: bool
    offstage: bool = False


def campaign_in(session: Session, channel: Channel) -> Campaign | None:
    return session.scalar(_CAMPAIGN_HERE, channel._asdict())


def language_in(session: Session, channel: Channel) -> str | None:
    return session.connection().scalar(_LANGUAGE_HERE, channel._asdict())


def adventure_runs_in(session: Session, channel: Channel) -> bool:
    return session.connection().scalar(_ADVENTURE_HERE, channel._asdict()) is not None


def campaigns_on(session: Session, server_id: int) -> Sequence[Campaign]:
    return session.scalars(select(Campaign).where(Campaign.server_id == server_id).order_by(Campaign.name)).all()


def campaigns_run_by(session: Session, user_id: int) -> set[str]:
    session.flush()
    return set(session.connection().scalars(_RUN_BY_ME, {"user": user_id}).all())


def saved_gms(session: Session, campaign: Campaign) -> Sequence[int]:
    """Cheaper than `campaign.gms`, for actions that appoint and dismiss nobody."""
    return session.connection().scalars(_GMS, {"campaign": campaign.id}).all()


def active_character(session: Session, server_id: int, user_id: int, channel: Channel) -> Character | None:
    """One seated in this channel's campaign, else outside any, else (away from campaigns) any. A draft comes last."""
    return session.scalar(_ACTIVE, {"server": server_id, "user": user_id, **channel._asdict()})


def latest_character(session: Session, server_id: int, user_id: int, channel: Channel) -> Character | None:
    """The same, but the one last made or chosen, draft or not."""
    return session.scalar(_LATEST, {"server": server_id, "user": user_id, **channel._asdict()})


def known_characters(session: Session, server_id: int, user_id: int, channel: Channel) -> list[Known]:
    rows = session.connection().execute(_VISIBLE, {"server": server_id, "user": user_id, **channel._asdict()})
    return [Known._make(row) for row in rows]


def characters(session: Session, *conditions: ColumnElement[bool], sheets: bool = True) -> Sequence[Character]:
    query = select(Character).where(*conditions).order_by(Character.number)
    return session.scalars(query if sheets else query.options(defer(Character.sheet))).all()


def seated_players(campaign: Campaign, statuses: Collection[Status] = LIVING) -> tuple[ColumnElement[bool], ...]:
    """The players' characters that have been admitted, benched or not."""
    return (
        Character.campaign_id == campaign.id,
        Character.seat != "waiting",
        Character.owner_id.is_not(None),
        Character.status.in_(statuses),
        Character.deleted_at.is_(None),
    )


def sheet_holds(json: str) -> ColumnElement[bool]:
    """Narrows a query without reading each sheet. Typed text cannot match, as its quotes are stored escaped."""
    return type_coerce(Character.sheet, Text).contains(json, autoescape=True)


def party_ids(session: Session, campaign: Campaign, *, as_the_table_knows_it: bool = False) -> set[str]:
    """Each player's active character, unless benched. A draft counts only for a player with no finished one."""
    seated = select(Character.owner_id, Character.id, Character.seat).where(
        *seated_players(campaign, ("finished",) if as_the_table_knows_it else LIVING)
    )
    rows = session.execute(seated.order_by(Character.public, Character.chosen, Character.number))
    active = {owner_id: (key, seat) for owner_id, key, seat in rows}
    return {key for key, seat in active.values() if seat == "playing"}


def party(session: Session, campaign: Campaign, *, as_the_table_knows_it: bool = False) -> list[Character]:
    ids = party_ids(session, campaign, as_the_table_knows_it=as_the_table_knows_it)
    return list(characters(session, Character.id.in_(ids)))


def characters_by_id(session: Session, campaign: Campaign, ids: Collection[str]) -> dict[str, Character]:
    return {one.id: one for one in session.scalars(_SEATED, {"ids": list(ids), "campaign": campaign.id})}


def adventure_in(session: Session, campaign: Campaign, phase: Phase) -> Adventure | None:
    return session.scalar(select(Adventure).where(Adventure.campaign_id == campaign.id, Adventure.phase == phase))


def open_shootouts(session: Session, campaign: Campaign) -> Sequence[Board]:
    return session.scalars(_OPEN_SHOOTOUTS, {"campaign": campaign.id}).all()


def portrait_of(session: Session, character: Character) -> bytes | None:
    session.flush()
    return session.connection().scalar(_PORTRAIT, {"character": character.id})


def streamed(session: Session, query: Select[T]) -> Iterator[T]:
    """On PostgreSQL, only inside a write or a snapshot. A few rows are in memory at a time."""
    yield from session.scalars(query.execution_options(yield_per=100))


def count(session: Session, *conditions: ColumnElement[bool]) -> int:
    return session.execute(select(func.count()).where(*conditions)).scalar_one()


def next_number(session: Session, column: InstrumentedAttribute[int], *conditions: ColumnElement[bool]) -> int:
    return (session.scalar(select(func.max(column)).where(*conditions)) or 0) + 1
