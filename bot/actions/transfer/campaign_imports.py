"""Importing a whole campaign."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from cachetools import TTLCache
from sqlalchemy import update

from bot import limits
from bot.actions.base.context import Context
from bot.actions.base.jobs import stateless
from bot.actions.base.posting import what_to_change
from bot.actions.campaigns.setup import check_new_campaign, now_running, open_campaign
from bot.actions.saving import adding
from bot.actions.saving.recording import note
from bot.actions.slow import Fetch, Lane, slow
from bot.actions.tables.changing import check_changes
from bot.actions.transfer.leftovers import Leftovers
from bot.events.campaigns import CampaignImported
from bot.results import Notice, Reply, private
from bot.results.transfer import PartsAwaited, PartsQuestion
from bot.storage import queries
from bot.storage.columns import new_id
from bot.storage.database import claim_server
from bot.storage.exports import files
from bot.storage.exports.campaign_shapes import CAMPAIGN_LISTS
from bot.storage.exports.campaigns import CampaignFile
from bot.storage.exports.rows import Rows
from bot.storage.models import Board, Campaign, Character, Event, Portrait, Visitor
from rules.fights.shootout import Shootout
from rules.words.errors import Refusal
from rules.words.messages import say, say_counted

CheckPortrait = Callable[[bytes], None]

# By person and channel: the parts sent so far, and the name that was asked for. Only the way to fetch each is held.
_BEGUN: TTLCache[tuple[int, int], tuple[Sequence[Fetch], str | None]] = TTLCache(1_000, 60 * 60)


@dataclass
class _Arrival:
    """A campaign that the worker has checked and made ready to store."""

    name: str
    characters: int
    leftovers: Leftovers
    shootouts: tuple[Shootout, ...] = ()
    campaign_id: str = field(default_factory=new_id)
    rows: Rows = field(default_factory=Rows)
    # The ids of the extras, hunters and old acquaintances, who count toward no limit.
    uncounted: set[str] = field(default_factory=set)


def _check_room(context: Context, arrival: _Arrival) -> str:
    """The campaign's name, tidied, if it and its characters fit here."""
    adding.check_room_for(context, arrival.characters - len(arrival.uncounted | arrival.leftovers.returning.keys()))
    return check_new_campaign(context, arrival.name)


def _add_characters(context: Context, file: CampaignFile, arrival: _Arrival, check_portrait: CheckPortrait) -> None:
    """Names are not checked against the players' other characters: a clash would tell the importer of a draft."""
    here = {"server_id": context.server_id, "campaign_id": arrival.campaign_id, "created_by": context.user_id}
    ids = file.ids.by_list["characters"]
    for position, character in file.rows("characters"):
        leftover_id = arrival.leftovers.claim(character)
        if leftover_id:
            ids[position] = leftover_id
            continue
        arrival.rows.add(Character, **character.columns(position, file.ids), **here)
        if character.extra:
            arrival.uncounted.add(ids[position])
        if character.portrait:
            check_portrait(character.portrait)
            arrival.rows.add(Portrait, character_id=ids[position], picture=character.portrait)


def _made_ready(context: Context, uploads: list[bytes], name: str | None, check_portrait: CheckPortrait) -> _Arrival:
    file = CampaignFile(uploads)
    uploads.clear()
    heading = file.heading
    if heading.changes is not None:
        check_changes(heading.changes)
    arrival = _Arrival(name or heading.name, len(file.ids.by_list["characters"]), Leftovers.of(context, heading.name))
    arrival.rows.add(Campaign, id=arrival.campaign_id, server_id=context.server_id, **heading.columns())
    if arrival.characters > limits.IMPORT_CHARACTERS:
        raise Refusal(say("An import takes {most} characters, and this file has more.", most=limits.IMPORT_CHARACTERS))
    check_new_campaign(context, arrival.name)
    _add_characters(context, file, arrival, check_portrait)
    for list_name, shape in CAMPAIGN_LISTS.items():
        if shape.table is Character:
            continue
        for position, row in file.rows(list_name):
            columns = row.columns(position, file.ids)
            if shape.table is Event:
                arrival.leftovers.count(columns["character_id"], row)
            if shape.table is Visitor and columns["npc_id"]:
                arrival.uncounted.add(columns["npc_id"])
            arrival.rows.add(shape.table, campaign_id=arrival.campaign_id, **columns)
    arrival.shootouts = heading.shootouts_with(file.ids)
    return arrival


def _arrive(context: Context, arrival: _Arrival) -> Reply:
    session = context.session
    name = _check_room(context, arrival)
    claim_server(session, context.server_id)
    arrival.leftovers.check_unchanged(context)
    first_number = queries.next_number(session, Character.number, Character.server_id == context.server_id)
    arrival.rows.insert(session)
    theirs = update(Character).where(Character.campaign_id == arrival.campaign_id)
    session.execute(theirs.values(number=Character.number + first_number))
    campaign = open_campaign(context, session.get_one(Campaign, arrival.campaign_id), name)
    arrival.leftovers.take_back(context, campaign)
    channel_id = context.caller.channel_id
    for state in arrival.shootouts:
        session.add(
            Board(campaign=campaign, kind="shootout", state=state, channel_id=channel_id, created_at=context.now)
        )
    note(context, campaign, CampaignImported(name=campaign.name))
    done = Notice(
        say_counted("Imported, with {count} character.", "Imported, with {count} characters.", arrival.characters),
        next=say("Appoint any other GMs again with `/campaign gm add`."),
    )
    begun = Notice(now_running(context, campaign), what_to_change(context), say("See `/campaign info`."))
    return Reply(public=begun, private=done)


async def _fetched(fetches: Sequence[Fetch]) -> list[bytes]:
    uploads = []
    for fetch in fetches:
        uploads.append(await fetch())
        files.check_size(sum(map(len, uploads)))
    return uploads


async def _import(lane: Lane, fetches: Sequence[Fetch], name: str | None, check_portrait: CheckPortrait) -> Reply:
    whose = (lane.caller.user_id, lane.caller.channel_id)
    try:
        arrival = await lane.read_and_work(_made_ready, await _fetched(fetches), name, check_portrait)
    except files.PartsMissing as missing:
        _BEGUN[whose] = (fetches[-2 * limits.MOST_PARTS :], name)
        return private(PartsAwaited(missing.text, missing.count))
    reply = await lane.write(_arrive, arrival)
    _BEGUN.pop(whose, None)
    return reply


@slow
async def import_file(lane: Lane, fetch: Fetch, name: str | None, check_portrait: CheckPortrait) -> Reply:
    return await _import(lane, [fetch], name, check_portrait)


@stateless
def ask_for_parts(context: Context, missing: int) -> Reply:
    return Reply(form=PartsQuestion(missing))


@slow
async def import_parts(lane: Lane, fetches: Sequence[Fetch], check_portrait: CheckPortrait) -> Reply:
    """With those sent before. If a restart has forgotten them, they are asked for like any that are missing."""
    earlier, name = _BEGUN.get((lane.caller.user_id, lane.caller.channel_id), ((), None))
    if not fetches:
        raise Refusal(say("No file came with that. Begin again with `/campaign import`."))
    return await _import(lane, [*earlier, *fetches], name, check_portrait)
