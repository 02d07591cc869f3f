"""Importing a whole campaign."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from sqlalchemy import bindparam, update

from bot import limits
from bot.actions.base.context import Context
from bot.actions.base.posting import what_to_change
from bot.actions.campaigns.setup import check_new_campaign, now_running, open_campaign
from bot.actions.saving import adding
from bot.actions.saving.recording import note
from bot.actions.slow import Fetch, Lane, slow
from bot.actions.tables.changing import check_changes
from bot.events.campaigns import CampaignImported
from bot.results import Notice, Reply
from bot.storage import queries
from bot.storage.columns import new_id
from bot.storage.database import claim_server
from bot.storage.exports import exchange
from bot.storage.exports.campaign_reader import CampaignReader
from bot.storage.exports.rows import Rows
from bot.storage.models import Adventure, Board, Campaign, Character, Event, Portrait, Visitor
from rules.fights.shootout import Shootout
from rules.words.errors import Refusal
from rules.words.messages import say, say_counted

_CHARACTERS = Character.metadata.tables["characters"]


@dataclass
class _Arrival:
    """What the last step needs to know of the staged campaign."""

    name: str
    campaign_id: str = field(default_factory=new_id)
    # By character. Until the last step they have none, or their players would find them in `/privacy`.
    owners: dict[str, int | None] = field(default_factory=dict)
    shootouts: tuple[Shootout, ...] = ()


def _columns(data: exchange.Exported, *links: str) -> dict[str, Any]:
    return {name: value for name, value in data if name not in links}


def _at(ids: Sequence[str], position: int | None) -> str | None:
    return None if position is None else ids[position]


def _add_rows(
    reader: CampaignReader, rows: Rows, arrival: _Arrival, server_id: int, check_portrait: Callable[[bytes], None]
) -> None:
    who: list[str] = []
    when: list[str] = []
    # By position. The rolls name visitors before they are read.
    whom: defaultdict[str, str] = defaultdict(new_id, {"": ""})
    seated: defaultdict[str, str] = defaultdict(str)
    visitors = 0
    ours = {"campaign_id": arrival.campaign_id}
    for row in reader.rows():
        key = new_id()
        match row:
            case exchange.SeatedData():
                seated[str(len(who))] = key
                who.append(key)
                if len(who) > limits.CHARACTERS_MADE:
                    raise Refusal(
                        say("One person can make {most} characters on a server.", most=limits.CHARACTERS_MADE)
                    )
                arrival.owners[key] = row.owner_id
                made = {"server_id": server_id, "number": len(who), "kind": row.sheet.kind, "imported": True}
                rows.add(Character, id=key, **made, **ours, **_columns(row, "portrait", "owner_id"))
                if row.portrait:
                    check_portrait(row.portrait)
                    rows.add(Portrait, character_id=key, picture=row.portrait)
            case exchange.AdventureData():
                when.append(key)
                rolls = tuple(roll.with_ids(seated.__getitem__, whom.__getitem__) for roll in row.rolls)
                rows.add(Adventure, id=key, rolls=rolls, **ours, **_columns(row, "rolls"))
            case exchange.VisitorData():
                key = whom[str(visitors)]
                visitors += 1
                rows.add(
                    Visitor,
                    id=key,
                    number=visitors,
                    character_id=who[row.character],
                    npc_id=_at(who, row.npc),
                    replaced_by=new_id() if row.replaced else None,
                    **ours,
                    **_columns(row, "character", "npc", "replaced"),
                )
            case exchange.CampaignEventData():
                rows.add(
                    Event,
                    key=key,
                    kind=row.facts.filed_under,
                    character_id=_at(who, row.character),
                    adventure_id=_at(when, row.adventure),
                    **ours,
                    **_columns(row, "character", "adventure"),
                )
    arrival.shootouts = tuple(one.renamed(lambda position: who[int(position)]) for one in reader.heading.shootouts)


def _unpacked(
    paths: Sequence[Path], name: str | None, server_id: int, check_portrait: Callable[[bytes], None]
) -> tuple[Rows, _Arrival]:
    reader = CampaignReader(paths)
    heading, rows = reader.heading, Rows()
    arrival = _Arrival(name or heading.name)
    if heading.changes is not None:
        check_changes(heading.changes)
    rows.add(
        Campaign,
        id=arrival.campaign_id,
        server_id=server_id,
        edition=heading.changes and new_id(),
        **_columns(heading, "format", "shootout", "other_shootouts"),
    )
    _add_rows(reader, rows, arrival, server_id, check_portrait)
    return rows, arrival


def _check_room(context: Context, arrival: _Arrival) -> str:
    adding.check_room_for(context, len(arrival.owners))
    return check_new_campaign(context, arrival.name)


def _seat_all(context: Context, owners: dict[str, int | None]) -> None:
    """Names are not checked against the players' other characters: a clash would tell the importer of a draft."""
    first = queries.next_number(context.session, Character.number, Character.server_id == context.server_id)
    here = {"server_id": context.server_id, "created_by": context.user_id}
    rows = [{"key": key, "owner_id": owners[key], "number": number, **here} for number, key in enumerate(owners, first)]
    if rows:
        context.session.connection().execute(update(_CHARACTERS).where(_CHARACTERS.c.id == bindparam("key")), rows)


def _arrive(context: Context, rows: Rows, arrival: _Arrival) -> Reply:
    name = _check_room(context, arrival)
    claim_server(context.session, context.server_id)
    rows.insert(context.session)
    campaign = context.session.get_one(Campaign, arrival.campaign_id)
    open_campaign(context, campaign, name)
    _seat_all(context, arrival.owners)
    for state in arrival.shootouts:
        channel_id = context.caller.channel_id
        context.session.add(
            Board(campaign=campaign, kind="shootout", state=state, channel_id=channel_id, created_at=context.now)
        )
    note(context, campaign, CampaignImported(name=campaign.name))
    done = Notice(
        say_counted("Imported, with {count} character.", "Imported, with {count} characters.", len(arrival.owners)),
        next=say("Appoint any other GMs again with `/campaign gm add`."),
    )
    begun = Notice(now_running(context, campaign), what_to_change(context), say("See `/campaign info`."))
    return Reply(public=begun, private=done)


@slow
async def import_files(
    lane: Lane, files: Sequence[Fetch], name: str | None, check_portrait: Callable[[bytes], None]
) -> Reply:
    server_id = await lane.read(lambda context: context.server_id)
    with TemporaryDirectory(prefix="tinstar-") as folder:
        paths = [Path(folder, str(at)) for at in range(len(files))]
        for path, fetch in zip(paths, files, strict=True):
            path.write_bytes(await fetch())
        rows, arrival = await lane.work(_unpacked, paths, name, server_id, check_portrait)
    return await lane.write(_arrive, rows, arrival)
