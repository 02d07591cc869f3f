"""Gathering what a campaign's leads are made from, drawing them, and keeping one as a note."""

from collections.abc import Iterator, Mapping, Sequence

from sqlalchemy import ColumnElement, exists, select

from bot.actions.base.context import Context
from bot.actions.base.jobs import writes
from bot.actions.base.rights import require_gm
from bot.actions.story import notes
from bot.events.fights import ShootoutEnded
from bot.results import RefusalWithButtons, Reply, clicks, private
from bot.results.controls import Button
from bot.storage import queries
from bot.storage.models import Adventure, Campaign, Character, Event, Visitor
from rules.story.leads import Material, Source, topped_up
from rules.words.errors import Refusal
from rules.words.languages import spoken
from rules.words.messages import say

# How far back the story reaches.
_LATEST_FIGHTS = 12
_LATEST_PEOPLE = 20


def _of_the_party(party: Sequence[Character], hunters: Mapping[str, Sequence[str]]) -> Iterator[Source]:
    for member in party:
        yield Source("character", member.name)
        if trade := member.sheet.former_trade:
            yield Source("veteran", member.name, {"trade": trade})
        record = member.sheet.wanted
        if record and record.at_large:
            yield Source("outlaw", member.name, record=record)
            for hunter in hunters.get(member.id, ()):
                yield Source("hunter", hunter, {"outlaw": member.name}, record)


def _npcs(context: Context, campaign: Campaign, *conditions: ColumnElement[bool]) -> Sequence[Character]:
    """The latest. Hunters and old acquaintances come by their own rolls, so none is among them."""
    theirs = (Character.campaign_id == campaign.id, Character.owner_id.is_(None), Character.deleted_at.is_(None))
    query = select(Character).where(*theirs, ~exists().where(Visitor.npc_id == Character.id), *conditions)
    return context.session.scalars(query.order_by(Character.number.desc()).limit(_LATEST_PEOPLE)).all()


def _of_the_fights(context: Context, campaign: Campaign) -> Iterator[Source]:
    endings = select(Event.facts).where(Event.campaign_id == campaign.id, Event.kind == ShootoutEnded.kind)
    latest = context.session.scalars(endings.order_by(Event.id.desc()).limit(_LATEST_FIGHTS))
    fights = [one for one in latest if isinstance(one, ShootoutEnded)]
    got_away = [name for fight in fights for name in (*fight.fled, *fight.surrendered)]
    for foe in _npcs(context, campaign, Character.name.in_(got_away), Character.status == "finished"):
        if foe.sheet.wanted is None:
            yield Source("foe", foe.name)
    killed = [name for fight in fights for name in fight.dead]
    for fallen in _npcs(context, campaign, Character.name.in_(killed), Character.status == "dead"):
        yield Source("fallen", fallen.name)


def _of_the_gms_people(context: Context, campaign: Campaign) -> Iterator[Source]:
    living = Character.status == "finished"
    at_large = (queries.sheet_holds('"wanted":{'), ~queries.sheet_holds('"custody":"'))
    for fugitive in _npcs(context, campaign, living, *at_large):
        yield Source("fugitive", fugitive.name, record=fugitive.sheet.wanted)
    for local in _npcs(context, campaign, living, Character.persona.is_not(None)):
        assert local.persona
        yield Source("local", local.name, {"occupation": local.persona.role})


def draw(
    context: Context, adventure: Adventure, party: Sequence[Character], hunters: Mapping[str, Sequence[str]]
) -> bool:
    """Bring an upcoming adventure's leads up to the moment, and say whether they changed.

    `hunters` has the names of those who are after each member of the party, and are not coming.
    """
    if adventure.phase != "upcoming" or not party:
        return False
    campaign, where = adventure.campaign, adventure.campaign.whereabouts
    sources = [
        *_of_the_party(party, hunters),
        *_of_the_fights(context, campaign),
        *_of_the_gms_people(context, campaign),
    ]
    material = Material(sources, (where.town or where.place) if where else None)
    earlier = select(Adventure.leads).where(Adventure.campaign_id == campaign.id, Adventure.id != adventure.id)
    past = [lead for leads in context.session.scalars(earlier.order_by(Adventure.number)) for lead in leads]
    before = adventure.leads
    adventure.leads = tuple(topped_up(before, past, material, context.rules(campaign), context.die))
    return adventure.leads != before


@writes
def keep(context: Context, adventure_id: str, tag: str) -> Reply:
    adventure = context.session.get(Adventure, adventure_id)
    campaign = require_gm(context, adventure.campaign if adventure else None)
    assert adventure
    lead = next((one for one in adventure.leads if one.tag == tag), None)
    if lead is None:
        gone = say("That lead no longer held, and another has taken its place.")
        raise RefusalWithButtons(gone, Button(say("Briefing"), clicks.ShowBriefing(adventure.id)))
    if lead.kept:
        raise Refusal(say("That lead is already kept. Find it with `/note`."))
    adventure.leads = tuple(one.but(kept=True) if one is lead else one for one in adventure.leads)
    note = notes.add_note(context, campaign, spoken()(lead), spoken()(lead.about or "")[:100])
    return private(notes.note_panel(context, note, just_saved=True))
