"""Exporting a whole campaign, secrets and all."""

from collections.abc import Iterable, Iterator
from typing import Any, TypeVar

from sqlalchemy import Select, and_, or_, select

from bot import limits
from bot.actions.base.context import Context
from bot.actions.lookup import finding
from bot.actions.slow import Lane, slow
from bot.actions.transfer.moving import downloads, packed
from bot.results import Notice, Reply
from bot.storage import queries
from bot.storage.exports import exchange
from bot.storage.exports.exchange import Exported
from bot.storage.models import Adventure, Campaign, Character, Event, Visitor
from rules.law.pursuit import SecretRoll
from rules.words.messages import present, say
from rules.words.names import slug

R = TypeVar("R", Character, Adventure, Visitor)


def _json(kind: type[Exported], row: object, **links: Any) -> bytes:
    data = kind(**{name: getattr(row, name) for name in kind.model_fields if name not in links}, **links)
    return data.model_dump_json().encode()


def _positions(context: Context, rows: Select[R], key: Any) -> dict[str | None, int]:
    ids: Iterable[str] = context.session.scalars(rows.with_only_columns(key))
    return {one: at for at, one in enumerate(ids)}


def _rolls(adventure: Adventure, who: dict[str | None, int], whom: dict[str | None, int]) -> list[SecretRoll]:
    """A character who has left does not travel, and neither do their visitors, so those have no position."""
    return [
        roll.with_ids(lambda character: str(who.get(character, "")), lambda visitor: str(whom.get(visitor, "")))
        for roll in adventure.rolls
    ]


def _lists(context: Context, campaign: Campaign, who: dict[str | None, int]) -> dict[str, Iterator[bytes]]:
    session, seated = context.session, select(Character.id).where(Character.campaign_id == campaign.id)
    adventures = select(Adventure).where(Adventure.campaign_id == campaign.id).order_by(Adventure.number)
    visitors = (
        select(Visitor)
        .where(Visitor.campaign_id == campaign.id, Visitor.character_id.in_(seated))
        .order_by(Visitor.number, Visitor.id)
    )
    from_elsewhere = and_(Event.character_id.in_(seated), Event.audience != "gm")
    events = select(Event).where(or_(Event.campaign_id == campaign.id, from_elsewhere)).order_by(Event.id)
    when, whom = _positions(context, adventures, Adventure.id), _positions(context, visitors, Visitor.id)
    return {
        "characters": (
            _json(exchange.SeatedData, one, portrait=queries.portrait_of(session, one))
            for one in queries.streamed(session, _characters(campaign))
        ),
        "adventures": (
            _json(exchange.AdventureData, one, rolls=_rolls(one, who, whom))
            for one in queries.streamed(session, adventures)
        ),
        "visitors": (
            _json(
                exchange.VisitorData,
                v,
                character=who[v.character_id],
                npc=who.get(v.npc_id),
                replaced=bool(v.replaced_by),
            )
            for v in queries.streamed(session, visitors)
        ),
        "events": (
            _json(exchange.CampaignEventData, e, character=who.get(e.character_id), adventure=when.get(e.adventure_id))
            for e in queries.streamed(session, events)
        ),
    }


def _characters(campaign: Campaign) -> Select[Character]:
    return select(Character).where(Character.campaign_id == campaign.id).order_by(Character.number)


def _download(context: Context, which_campaign: str | None) -> Reply:
    campaign = finding.gm_campaign(context, which_campaign)
    who = _positions(context, _characters(campaign), Character.id)
    shootouts = [
        board.shootout.renamed(lambda one: str(who[one]) if one in who else None)
        for board in queries.open_shootouts(context.session, campaign)
    ]
    heading = exchange.CampaignHeading(
        format="tinstar campaign",
        name=campaign.name,
        d20_ties_pass=campaign.d20_ties_pass,
        games=campaign.games,
        language=campaign.language,
        changes=campaign.changes,
        whereabouts=campaign.whereabouts,
        shootout=next(iter(shootouts), None),
        other_shootouts=tuple(shootouts[1:]),
    )
    files = packed(heading, _lists(context, campaign, who), slug(campaign.name, "campaign"))
    in_parts = say("It comes in {count} parts. Keep them all, and attach them all to one import.", count=len(files))
    too_many = say("⚠️ It has over {most} characters, which is more than an import takes.", most=limits.CHARACTERS_MADE)
    notice = Notice(
        say("Here is {name}. It holds every secret, so keep it from the players.", name=campaign.name),
        present(in_parts if files[1:] else None, too_many if len(who) > limits.CHARACTERS_MADE else None),
        say("Bring it anywhere with `/campaign import`."),
        tone="secret",
    )
    return downloads(notice, files)


@slow
async def export(lane: Lane, which_campaign: str | None) -> Reply:
    return await lane.read_and_work(_download, which_campaign)
