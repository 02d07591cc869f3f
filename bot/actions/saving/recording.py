"""Every change to a character goes through here, and leaves an event."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import timedelta
from typing import Any

from sqlalchemy import bindparam, select

from bot.actions.base.context import Context
from bot.actions.saving.pinging import willing
from bot.events import Audience, Facts
from bot.events.base import Undone
from bot.events.campaigns import AskedToJoin
from bot.results import Notice, Reply
from bot.results.characters import Happening
from bot.storage import queries
from bot.storage.columns import new_id
from bot.storage.models import Adventure, Campaign, Character, Delivery, Event
from rules.core.differences import Difference, difference
from rules.fights.wounds import health_of, passing_effects
from rules.games import AnySheet
from rules.words.messages import Text
from rules.words.wording import full_stop

# How long a process has to send a DM before another may try.
LEASE = timedelta(seconds=60)
_UNDOABLE_COLUMNS = ("name", "status", "exposed", "extra", "offstage")
_ON_BOARDS = {"name", "status", "public", "named", "deleted_at"}

_RUNNING = select(Adventure.id).where(Adventure.campaign_id == bindparam("of"), Adventure.phase == "running")
_INSERT_EVENT = Event.metadata.tables["events"].insert().values(adventure_id=_RUNNING.scalar_subquery())


def audience_of(subject: Character | Campaign, facts: Facts) -> Audience:
    if facts.audience != "front":
        return facts.audience
    return "public" if isinstance(subject, Campaign) or subject.public else "owner"


def _changed_by_a_gm(context: Context, character: Character) -> bool:
    """And its player wants to hear of such things."""
    return bool(willing(context, [character.owner_id])) and character.campaign_id in context.runs


@contextmanager
def together(context: Context) -> Iterator[None]:
    """The events recorded inside are undone all at once or not at all, such as the two sides of a gift."""
    outer = context.group
    context.group = outer or new_id()
    try:
        yield
    finally:
        context.group = outer


def note(
    context: Context,
    subject: Character | Campaign,
    facts: Facts,
    audience: Audience | None = None,
    *,
    tell_gms: bool = False,
    tell_owner: bool = False,
    tell_caller: bool = False,
    quietly: bool = False,
    **columns: Any,
) -> str:
    """Record what happened, and return its key. The GMs and the owner can be owed a DM, which skips the caller.

    The owner hears of a GM's change, unless it is made `quietly` or the reply tells the table of it.
    """
    character = subject if isinstance(subject, Character) else None
    campaign = subject if isinstance(subject, Campaign) else subject.campaign
    if character and character.seat == "waiting" and not isinstance(facts, AskedToJoin):
        campaign = None
    context.session.flush()
    context.just_rolled = False
    key, campaign_id = new_id(), campaign.id if campaign else None
    row = {
        "key": key,
        "group_key": context.group,
        "of": campaign_id,
        "campaign_id": campaign_id,
        "character_id": character.id if character else None,
        "actor_id": context.actor_id,
        "at": context.now,
        "kind": facts.filed_under,
        "nature": facts.nature,
        "audience": audience or audience_of(subject, facts),
        "facts": facts,
    }
    inserted = context.session.connection().execute(_INSERT_EVENT, row | columns).inserted_primary_key
    if campaign and context.caller.home_id is None and row["audience"] == "public":
        context.after_commit.table_channel_id = context.news_channel(campaign)
    if not (campaign and inserted):
        return key
    owner = {character.owner_id} if character and character.owner_id else set()
    told = {gm.user_id for gm in campaign.gms} if tell_gms else set()
    if tell_owner:
        told |= owner
    owe(context, campaign, sorted(told if tell_caller else told - {context.user_id}), event_id=inserted[0])
    is_a_change = columns.get("change") is not None or isinstance(facts, Undone)
    if character and is_a_change and row["audience"] != "gm" and not quietly and _changed_by_a_gm(context, character):
        owed = owe(context, campaign, owner - told, event_id=inserted[0])
        if row["audience"] == "public":
            context.echoes += owed
    return key


def redraw_boards(context: Context, character: Character) -> None:
    """Never for a secret change: even an edit that changed nothing would be a trace."""
    if character.seen and character.campaign_id:
        context.on_boards.setdefault(character.campaign_id, set()).add(character.id)


def _on_posters(sheet: AnySheet) -> str | None:
    if sheet.wanted is None:
        return None
    return sheet.wanted.custody or "at large"


def shows_on_boards(context: Context, character: Character, sheet: AnySheet) -> bool:
    """Whether a shootout's board would differ with this sheet."""
    old = character.sheet
    if character.public and sheet.counters != old.counters:
        return True
    if _on_posters(sheet) != _on_posters(old):
        return True
    if (sheet.wounds, sheet.adjustments) == (old.wounds, old.adjustments):
        return False
    rules = context.rules_for(character)
    if character.public and passing_effects(sheet, rules) != passing_effects(old, rules):
        return True
    before, after = (health_of(one, rules) for one in (old, sheet))
    return before.condition != after.condition if character.npc else before.for_the_table != after.for_the_table


@contextmanager
def changing_rules(context: Context, campaign: Campaign) -> Iterator[None]:
    """New numbers can bring a fighter down, or change what a board says of them."""
    ids = [one for board in queries.open_shootouts(context.session, campaign) for one in board.shootout.order]
    fighters = queries.characters_by_id(context.session, campaign, ids).values()

    def as_shown(character: Character) -> Text:
        health = health_of(character.sheet, context.rules(campaign))
        return health.word if character.npc else health.for_the_table

    before = {one: as_shown(one) for one in fighters}
    yield
    context.session.expire(campaign, ["changes", "edition"])
    for character, shown in before.items():
        if as_shown(character) != shown:
            redraw_boards(context, character)


def record(
    context: Context,
    character: Character,
    facts: Facts,
    audience: Audience | None = None,
    *,
    sheet: AnySheet | None = None,
    tell_gms: bool = False,
    tell_owner: bool = False,
    quietly: bool = False,
    **columns: Any,
) -> str:
    """Change the sheet and any columns, and keep what differs so that it can be undone."""
    if character.extra and sheet and sheet.wanted:
        # A poster keeps an extra in the story, so undoing it lets them go again.
        columns |= {"extra": False, "offstage": False}
    undoable = {name: (getattr(character, name), value) for name, value in columns.items() if name in _UNDOABLE_COLUMNS}
    change = (difference(character.sheet, sheet) if sheet else Difference()).but(columns=undoable)
    shows = columns.keys() & _ON_BOARDS or (sheet and shows_on_boards(context, character, sheet))
    for name, value in (columns | ({"sheet": sheet} if sheet else {})).items():
        setattr(character, name, value)
    context.changed[character] |= {*columns, *change.before}
    if shows:
        redraw_boards(context, character)
    return note(
        context, character, facts, audience, tell_gms=tell_gms, tell_owner=tell_owner, quietly=quietly, change=change
    )


def owe(context: Context, campaign: Campaign, user_ids: Iterable[int], **about: str | int) -> list[Delivery]:
    owed = [Delivery(campaign_id=campaign.id, user_id=one, due_at=context.now + LEASE, **about) for one in user_ids]
    context.session.add_all(owed)
    context.after_commit.deliveries += [delivery.id for delivery in owed]
    return owed


def drop_echoes(context: Context, reply: Reply) -> None:
    """Nobody is sent by DM what the reply shows at their own table."""
    if not (reply.public and context.echoes):
        return
    sent_there = reply.channel_id or context.after_commit.table_channel_id
    context.session.flush()
    for delivery in context.echoes:
        if sent_there or (context.here and context.here.id == delivery.campaign_id):
            context.session.delete(delivery)
            context.after_commit.deliveries.remove(delivery.id)


def notice_of(facts: Facts, next_step: Text = "") -> Notice:
    return Notice(full_stop(facts.told), next=next_step)


def happening(event: Event) -> Happening:
    return Happening(event.at, event.actor_id, event.facts, event.audience != "public", event.undone)
