"""Arriving somewhere, the map and the sheriff's wall."""

from collections.abc import Iterator, Mapping

from bot.events import Facts
from bot.results import Notice, clicks
from bot.results.controls import Button, Choice, Menu
from bot.results.law import Arrival, Bill, JourneyMade, JourneyNews, MapShown, PinnedUp, Wall
from bot.views.card import Card, Field, draw
from bot.views.law.wanted import fight_button, price
from bot.views.markup import bold, quiet
from bot.views.story.notes import note_menu, notes_field
from rules.law.whereabouts import at, at_all_of
from rules.words.messages import Text, say
from rules.words.stock import named
from rules.words.wording import all_of, first_of, full_stop, joined, labelled, lower_case, sentences, series, shortened

_MOST_FUGITIVES = 12
_MOST_NAMED = 10


def reveal_menu(campaign_id: str, revealable: Mapping[str, Facts]) -> Menu:
    choices = tuple(Choice(facts.told, event_key) for event_key, facts in revealable.items())
    return Menu(say("Reveal one to the table…"), clicks.RevealRoll(campaign_id), choices[:25])


@draw.register
def _journey_news(news: JourneyNews) -> Card:
    names = all_of(news.wanted_here[:_MOST_NAMED])
    lines = (say("Wanted here: {names}.", names=names),) if news.wanted_here else ()
    the_map = Button(say("Map"), clicks.ShowMap(news.campaign_id))
    return draw(Notice(full_stop(news.journey.told), lines, controls=(the_map,) if news.has_map else ()))


def _recognition(journey: JourneyMade) -> Iterator[Text]:
    if journey.rolled:
        yield say("The recognition rolls are on their way by DM. The table sees nothing of them.")
    elif journey.earlier:
        yield say("Nothing was rolled, as this adventure's rolls for the place stand.")
        yield from first_of([roll.told for roll in journey.earlier], _MOST_NAMED)
    else:
        yield say("Nobody in the party is at large, so nothing was rolled.")


@draw.register
def _journey_made(journey: JourneyMade) -> Card:
    lines = tuple(_recognition(journey))
    if journey.event_key is None:
        return draw(Notice(say("The party is already in {where}.", where=journey.to.where), lines, tone="secret"))
    undo = Button(say("Take it back"), clicks.UndoTravel(journey.campaign_id, journey.event_key))
    return draw(Notice(say("The party is in {where}.", where=journey.to.where), lines, controls=(undo,), tone="secret"))


@draw.register
def _arrival(arrival: Arrival) -> Card:
    known = [roll.who for roll in arrival.rolls if roll.recognized]
    outcome = say("Recognized: {names}.", names=all_of(known)) if known else say("Nobody is recognized.")
    rolls = [joined(" · ", (roll.who, roll.die.told)) for roll in arrival.rolls if roll.die]
    witnesses = [labelled(bold(roll.who), roll.witness.told) for roll in arrival.rolls if roll.witness]
    return Card(
        say("Arriving in {where}", where=at(arrival.place)),
        (bold(outcome) if arrival.rolls else None, quiet(arrival.campaign), *witnesses[:_MOST_NAMED], *rolls),
        (notes_field(arrival.notes),),
        footer=sentences(say("For GMs only."), say("The chance is a house rule.") if arrival.house_rule else None),
        tone="secret",
        controls=(reveal_menu(arrival.campaign_id, arrival.revealable), note_menu(arrival.notes.notes)),
    )


def _where(bill: Bill) -> Text:
    return say("{name} is wanted in {where}.", name=bold(bill.name), where=at_all_of(bill.record.places))


@draw.register
def _map(shown: MapShown) -> Card:
    party = (
        say("The party is in {where}.", where=bold(shown.party.where))
        if shown.party
        else quiet(say("A GM says where the party is with `/gm travel`."))
    )
    nobody = (
        say("The law is not looking for {name}.", name=shown.name)
        if shown.name
        else say("The law is not looking for anyone in the party.")
    )
    return Card(
        say("The map of {name}", name=shown.name) if shown.name else say("The party's map"),
        (party, *(first_of([*map(_where, shown.fugitives)], _MOST_FUGITIVES) or [nobody])),
        full_width=True,
    )


def _bill(bill: Bill) -> Field:
    dead = say("dead, and not brought in") if bill.dead and not bill.record.custody else None
    places = say("In {where}", where=shortened(series(map(at, bill.record.places)), 200))
    return Field(bill.name, (joined(" · ", (price(bill.record), dead)), places))


@draw.register
def _wall(wall: Wall) -> Card:
    choices = tuple(Choice(bill.name, character_id, bill.record.price) for character_id, bill in wall.bills.items())
    titles = {"frontier": say("The sheriff's wall in {campaign}"), "plain": say("Most wanted in {campaign}")}
    return Card(
        titles[wall.look].filled(campaign=wall.campaign),
        (None if wall.bills else say("The wall is bare. A GM can pin up an outlaw."),),
        [*map(_bill, wall.bills.values())],
        controls=(
            Menu(say("Look at a poster…"), clicks.ShowPoster(), choices),
            *wall.page_turns,
            Button(say("GM: pin up an outlaw"), clicks.PinUp(wall.campaign_id, wall.posters)),
        ),
    )


@draw.register
def _pinned_up(outlaw: PinnedUp) -> Card:
    kind = say(
        "{archetype}, {grade}. The table knows the name and the poster, and no figure.",
        archetype=named("archetype", outlaw.archetype),
        grade=lower_case(named("grade", outlaw.grade)),
    )
    buttons = (
        fight_button(outlaw.character_id),
        Button(say("Sheet"), clicks.ShowFront(outlaw.character_id)),
        Button(say("Pin up another"), clicks.PinUp(outlaw.campaign_id, outlaw.posters)),
    )
    next_step = say("Pay the reward with `/gm capture`, or take the poster down with `/npc remove`.")
    return draw(Notice(say("{name} is on the wall.", name=outlaw.name), (kind,), next_step, buttons, "secret"))
