"""What is stored about one person, on every server: seeing it, taking it and deleting it."""

from collections.abc import Iterator, Sequence

from sqlalchemy import and_, delete, or_, select, union, update

from bot import limits
from bot.actions.base.context import Context
from bot.actions.base.jobs import reads, stateless, writes
from bot.actions.saving.recording import redraw_boards
from bot.actions.slow import Lane, slow
from bot.actions.transfer.character_files import character_file, exported_events
from bot.actions.transfer.downloads import downloads
from bot.events.play import DiceRolled, TableRolled
from bot.results import Notice, Reply, panel, private
from bot.results.transfer import ForgetMeQuestion, WhatIsStored
from bot.storage import erasing, queries
from bot.storage.database import claim_server
from bot.storage.exports import files
from bot.storage.exports.shapes import PersonalHeading, StandingOrder, WrittenNote
from bot.storage.models import (
    Campaign,
    Character,
    Delivery,
    Event,
    GameMaster,
    Note,
    Pending,
    QuietPerson,
    Stranger,
)
from rules.words.errors import Refusal
from rules.words.messages import say
from rules.words.names import fold, spellings

_DELETE = say("delete")


def _own(context: Context) -> Sequence[Character]:
    return queries.characters(context.session, Character.owner_id == context.user_id, sheets=False)


@reads
def summary(context: Context) -> Reply:
    owned = queries.count(context.session, Character.owner_id == context.user_id)
    return private(WhatIsStored(owned, len(context.runs), limits.GRACE.days))


def _orders(context: Context) -> Iterator[StandingOrder]:
    for character in _own(context):
        for board in queries.open_shootouts(context.session, character.campaign) if character.campaign else ():
            if order := board.shootout.orders.get(character.id):
                yield StandingOrder(character=character.name, order=order)


def _files(context: Context) -> list[files.File]:
    session, mine = context.session, Character.owner_id == context.user_id
    # A former GM's secret deeds are still the campaign's secrets.
    sent_to_a_gm = and_(Event.kind == TableRolled.kind, Event.reveal.is_(None))
    # Only here is it known that a GM is still on the server.
    run_here = select(Campaign.id).where(Campaign.id.in_(context.runs), Campaign.server_id == context.caller.server_id)
    theirs = or_(
        Event.audience == "public", Event.kind == DiceRolled.kind, sent_to_a_gm, Event.campaign_id.in_(run_here)
    )
    elsewhere = or_(Event.character_id.is_(None), Event.character_id.not_in(select(Character.id).where(mine)))
    events = select(Event).where(Event.actor_id == context.user_id, theirs, elsewhere).order_by(Event.id)
    run = session.scalars(select(Campaign.name).where(Campaign.id.in_(context.runs)).order_by(Campaign.name))
    pings = session.get(QuietPerson, context.user_id) is None
    heading = PersonalHeading(
        format="tinstar personal data", user_id=context.user_id, campaigns_run=tuple(run), pings=pings
    )
    own = queries.streamed(session, select(Character).where(mine).order_by(Character.number))
    strangers = select(Stranger.record).where(Stranger.user_id == context.user_id).order_by(Stranger.created_at)
    # What they wrote as a GM is the campaign's, and the other GMs may have added to it.
    still_theirs = or_(~Note.by_a_gm, Note.shared_at.is_not(None), Note.campaign_id.in_(run_here))
    notes = select(Note).where(Note.author_id == context.user_id, still_theirs).order_by(Note.written_at, Note.number)
    lists: files.Lists = {
        "characters": (character_file(context, one) for one in own),
        "strangers": session.scalars(strangers).all(),
        "notes": map(WrittenNote.model_validate, queries.streamed(session, notes)),
        "orders": _orders(context),
        "other_actions": exported_events(context, events),
    }
    return files.packed_in_parts(heading, lists, "my-tinstar-data")


@slow
async def export(lane: Lane) -> Reply:
    notice = Notice(
        say("Here is what is stored about you."), next=say("A GM exports a whole campaign with `/campaign export`.")
    )
    return downloads(notice, await lane.read_and_work(_files))


@stateless
def ask_to_forget(context: Context) -> Reply:
    return Reply(form=ForgetMeQuestion(_DELETE))


@writes
def forget(context: Context, word: str) -> Reply:
    if fold(word) not in spellings(_DELETE):
        raise Refusal(say("Nothing was deleted. To go ahead, type the word {word}.", word=_DELETE))
    session, me = context.session, context.user_id
    servers = union(
        select(Character.server_id).where(Character.owner_id == me),
        select(Campaign.server_id).where(Campaign.id.in_(context.runs)),
    )
    for server_id in sorted(session.scalars(servers)):
        claim_server(session, server_id)
    for character in _own(context):
        redraw_boards(context, character)
        context.changed[character].add("deleted_at")
    erasing.forget_actor(session, me)
    for statement in (
        delete(Character).where(Character.owner_id == me),
        delete(GameMaster).where(GameMaster.user_id == me),
        delete(Pending).where(or_(Pending.user_id == me, Pending.offered_by == me)),
        delete(Delivery).where(Delivery.user_id == me),
        delete(Stranger).where(Stranger.user_id == me),
        delete(Note).where(Note.author_id == me),
        delete(QuietPerson).where(QuietPerson.user_id == me),
        update(Character).where(Character.created_by == me).values(created_by=None),
        update(Campaign).where(Campaign.created_by == me).values(created_by=None),
    ):
        session.execute(statement)
    lines = (
        say("Any campaign you ran stays for its players. Someone with Manage Server can give it a GM or delete it."),
    )
    return panel(
        Notice(say("Your characters and notes are deleted, and your Discord id is gone from the rest."), lines)
    )
