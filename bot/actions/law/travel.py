"""Moving the party, and the secret rolls for whether anyone there knows a face."""

from collections.abc import Iterable
from dataclasses import replace

from sqlalchemy import func, select

from bot.actions.base.context import Context
from bot.actions.base.jobs import writes
from bot.actions.law.secret_rolls import party_to_roll_for
from bot.actions.lookup import finding
from bot.actions.saving.recording import note
from bot.actions.story import notebook
from bot.events.base import Undone
from bot.events.campaigns import AdventureTurned
from bot.events.law import ArrivalRolled, RecognitionDie, RecognitionRolled, Travelled
from bot.results import Notice, Reply, private
from bot.results.law import Arrival, JourneyMade, JourneyNews
from bot.results.story import LatestNotes
from bot.storage import queries
from bot.storage.models import Campaign, Character, Event
from rules.core.record import Record
from rules.law.numbers import LawNumbers
from rules.law.recognition import chance_in, place_meant
from rules.law.whereabouts import Whereabouts
from rules.story.people import roll_witness
from rules.words.errors import Refusal
from rules.words.messages import present, say
from rules.words.names import key_of, tidy
from rules.words.stock import Word

_MOST_NOTES = 8


def _rolls_in(context: Context, campaign: Campaign, place: Word, up_to: int | None = None) -> list[Event]:
    """Since an adventure last began or ended, so the time between two adventures counts as one."""
    ours = [Event.campaign_id == campaign.id]
    if up_to:
        ours.append(Event.id <= up_to)
    since = context.session.scalar(select(func.max(Event.id)).where(*ours, Event.kind == AdventureTurned.kind)) or 0
    rolls = select(Event).where(*ours, Event.id > since, Event.kind == ArrivalRolled.kind, ~Event.undone)
    return [
        event
        for event in context.session.scalars(rolls.order_by(Event.id))
        if isinstance(event.facts, ArrivalRolled) and key_of(event.facts.place) == key_of(place)
    ]


def _notes_about(context: Context, campaign: Campaign, where: Whereabouts) -> LatestNotes:
    subjects = [where.place, where.town] if where.town else [where.place]
    return notebook.latest(context, _MOST_NOTES, notebook.readable(context, campaign), notebook.about(subjects))


def _arrival(context: Context, campaign: Campaign, where: Whereabouts, rolls: list[Event]) -> Arrival:
    theirs = (Event.campaign_id == campaign.id, Event.kind == ArrivalRolled.kind)
    is_the_first = bool(rolls) and not queries.count(context.session, *theirs, Event.id < rolls[0].id)
    return Arrival(
        campaign.id,
        campaign.name,
        where.place,
        tuple(event.facts for event in rolls if isinstance(event.facts, ArrivalRolled)),
        house_rule=is_the_first and context.rules(campaign).numbers(LawNumbers).recognition.origin == "house",
        revealable={event.key: event.reveal for event in rolls if event.reveal},
        notes=_notes_about(context, campaign, where),
    )


def arrival_ending_with(context: Context, campaign: Campaign, last: Event) -> Arrival | None:
    """One DM tells of all the rolls, and of the notes. Where nothing was rolled, the last event is the journey."""
    if isinstance(last.facts, Travelled):
        arrival = _arrival(context, campaign, last.facts.to, [])
        return arrival if arrival.notes.notes else None
    assert isinstance(last.facts, ArrivalRolled)
    rolls = _rolls_in(context, campaign, last.facts.place, last.id)
    where = campaign.whereabouts
    if where is None or where.place != last.facts.place:
        where = Whereabouts(place=last.facts.place)
    return _arrival(context, campaign, where, rolls) if rolls else None


def _roll(context: Context, campaign: Campaign, place: Word, fugitives: list[Character]) -> None:
    rules = context.rules(campaign)
    faces = [context.die(100) for _ in fugitives]
    for character, face in zip(fugitives, faces, strict=True):
        assert character.sheet.wanted
        chance, wanted_there = chance_in(place, character.sheet.wanted, rules)
        die = RecognitionDie(face=face, chance=chance, wanted_there=wanted_there)
        outcome = RecognitionRolled(who=character.name, place=place, recognized=die.face <= chance)
        witness = roll_witness(rules, context.die, [one.name for one in fugitives]) if outcome.recognized else None
        facts = ArrivalRolled(who=outcome.who, place=place, recognized=outcome.recognized, die=die, witness=witness)
        note(context, character, facts, tell_gms=character is fugitives[-1], tell_caller=True, reveal=outcome)


def _records_at_large(characters: Iterable[Character]) -> dict[Character, Record]:
    return {one: one.sheet.wanted for one in characters if one.sheet.wanted and one.sheet.wanted.at_large}


def _news(context: Context, campaign: Campaign, journey: Travelled) -> JourneyNews:
    records = _records_at_large(queries.party(context.session, campaign, as_the_table_knows_it=True))
    wanted_here = tuple(one.name for one, record in records.items() if record.names(journey.to.place))
    return JourneyNews(campaign.id, journey, wanted_here, context.rules(campaign).has_map)


def _places_in_use(campaign: Campaign, party: Iterable[Character]) -> list[Word]:
    places = [place for one in party if one.sheet.wanted for place in one.sheet.wanted.places]
    if campaign.whereabouts:
        places.append(campaign.whereabouts.place)
    return places


@writes
def travel(context: Context, place: str, town: str | None, which_campaign: str | None) -> Reply:
    campaign = finding.gm_campaign(context, which_campaign)
    party = party_to_roll_for(context, campaign)
    meant = place_meant(tidy(place), _places_in_use(campaign, party), context.rules(campaign))
    to = Whereabouts(place=meant, town=town and tidy(town))
    journey = Travelled(to=to, came_from=campaign.whereabouts)

    earlier = _rolls_in(context, campaign, to.place)
    rolled_for = {event.character_id for event in earlier}
    fugitives = [one for one in _records_at_large(party) if one.id not in rolled_for]
    key = None
    if to != campaign.whereabouts:
        only_notes = not fugitives and bool(_notes_about(context, campaign, to).notes)
        key = note(context, campaign, journey, tell_gms=only_notes, tell_caller=True)
    campaign.whereabouts = to
    _roll(context, campaign, to.place, fugitives)
    done = JourneyMade(campaign.id, to, key, bool(fugitives), tuple(event.facts for event in earlier))
    if key is None:
        return private(done)
    return context.announce(campaign, _news(context, campaign, journey), done)


@writes
def undo_journey(context: Context, campaign_id: str, key: str) -> Reply:
    """The recognition rolls stand, so that a GM cannot reroll by accident."""
    campaign = finding.gm_campaign(context, campaign_id)
    journeys = select(Event).where(Event.campaign_id == campaign.id, Event.kind == Travelled.kind, ~Event.undone)
    latest = context.session.scalar(journeys.order_by(Event.id.desc()).limit(1))
    if latest is None or latest.key != key or not isinstance(latest.facts, Travelled):
        raise Refusal(say("That is no longer the party's last journey. Move the party with `/gm travel`."))
    campaign.whereabouts = latest.facts.came_from
    latest.undone = True
    facts = Undone(of=latest.facts)
    note(context, campaign, facts)
    back = present(say("The party is in {where}.", where=campaign.whereabouts.where) if campaign.whereabouts else None)
    done = Notice(facts.told, back, say("Any recognition rolls stand for this adventure."))
    return replace(context.announce(campaign, Notice(facts.told, back), done), replace=True)
