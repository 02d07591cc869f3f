"""Preparing, starting and ending adventures, and the record they leave."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from sqlalchemy import Row, Text, or_, select, type_coerce

from bot.actions.base.context import Context
from bot.actions.base.jobs import reads, writes
from bot.actions.base.rights import require_gm
from bot.actions.campaigns.party import left_out
from bot.actions.fights.healing import heal_all_button
from bot.actions.law import secret_rolls
from bot.actions.law.briefings import briefing
from bot.actions.law.outcomes import rolls_as_told
from bot.actions.law.recovery import recover
from bot.actions.law.wall import rewards_offered
from bot.actions.lookup import finding
from bot.actions.play import calls
from bot.actions.saving.recording import note, owe, record
from bot.actions.story import extras, newspaper
from bot.events import Audience
from bot.events.base import Received
from bot.events.campaigns import AdventureTurned
from bot.events.characters import EffectsLifted
from bot.results import RefusalWithButtons, Reply, clicks, panel, private
from bot.results.campaigns import AdventureBegun, AdventureLog, AdventurePrepared, StartLooksDoubled
from bot.results.characters import Happening
from bot.results.controls import Button
from bot.results.newspaper import Recap
from bot.storage import queries
from bot.storage.columns import deserialized
from bot.storage.models import Adventure, Campaign, Character, Delivery, Event
from rules.words.messages import say
from rules.words.names import tidy

_LONGEST_TITLE = 80


def gm_adventure(context: Context, adventure_id: str) -> Adventure:
    adventure = context.session.get(Adventure, adventure_id)
    require_gm(context, adventure.campaign if adventure else None)
    assert adventure
    return adventure


def _prepare(context: Context, campaign: Campaign, title: str | None) -> tuple[Adventure, bool]:
    """The upcoming adventure with all its rolls made, and whether the GMs were sent its briefing as news."""
    adventure = queries.adventure_in(context.session, campaign, "upcoming")
    new = adventure is None
    if adventure is None:
        number = queries.next_number(context.session, Adventure.number, Adventure.campaign_id == campaign.id)
        adventure = Adventure(
            campaign=campaign, number=number, phase="upcoming", prepared_at=context.now, rolls=(), leads=()
        )
        context.session.add(adventure)
    if title is not None:
        adventure.title = tidy(title, _LONGEST_TITLE)
    changed = secret_rolls.judge_again(context, adventure)
    rolled = secret_rolls.roll_missing(context, adventure)
    new_leads = secret_rolls.draw_leads(context, adventure)
    news = new or changed or rolled > 0 or new_leads
    if news:
        secret_rolls.send_briefing(context, adventure)
    return adventure, news


@writes
def prepare(context: Context, title: str | None, which_campaign: str | None) -> Reply:
    campaign = finding.gm_campaign(context, which_campaign)
    adventure, news = _prepare(context, campaign, title)
    owed = (Delivery.adventure_id == adventure.id, Delivery.user_id == context.user_id)
    if not news and not queries.count(context.session, *owed):
        owe(context, campaign, [context.user_id], adventure_id=adventure.id)
    another_runs = queries.adventure_in(context.session, campaign, "running") is not None
    outside = left_out(context, campaign)
    return private(AdventurePrepared(adventure.id, adventure.heading, news, another_runs, campaign.id, outside))


@writes
def roll_what_is_missing(context: Context, adventure_id: str) -> Reply:
    adventure = gm_adventure(context, adventure_id)
    changed = secret_rolls.judge_again(context, adventure)
    if adventure.phase != "ended" and (secret_rolls.roll_missing(context, adventure) or changed):
        secret_rolls.send_briefing(context, adventure)
    context.up_to_date = adventure.id
    return panel(briefing(context, adventure, browsing=True))


def _lift_temporary_effects(context: Context, campaign: Campaign) -> None:
    affected = or_(Character.exposed, queries.sheet_holds('"temporary":true'))
    for character in queries.characters(context.session, Character.campaign_id == campaign.id, affected):
        sheet = character.sheet.without_temporary()
        if sheet != character.sheet or character.exposed:
            record(context, character, EffectsLifted(who=character.name), sheet=sheet, exposed=False)


def _end(context: Context, adventure: Adventure) -> Recap:
    adventure.rolls = rolls_as_told(context, adventure)
    recover(context, adventure.campaign)
    _lift_temporary_effects(context, adventure.campaign)
    extras.after_an_adventure(context, adventure.campaign)
    note(context, adventure.campaign, AdventureTurned(number=adventure.number, title=adventure.title, ended=True))
    adventure.phase = "ended"
    calls.close_all(context, adventure.campaign)
    context.session.flush()
    newspaper.go_to_press(context, adventure, rewards_offered(context, adventure.campaign))
    return Recap(adventure.campaign_id, newspaper.front_page(context, adventure))


@dataclass(frozen=True)
class _Happenings:
    """Each is decoded as the log's file is written, which is off the event loop."""

    rows: Sequence[Row[datetime, int | None, str, Audience, bool]]

    def __iter__(self) -> Iterator[Happening]:
        for at, actor_id, facts, audience, undone in self.rows:
            yield Happening(at, actor_id, deserialized(Event.facts, facts), audience != "public", undone)


def _log(context: Context, adventure: Adventure) -> AdventureLog:
    stored = select(Event.at, Event.actor_id, type_coerce(Event.facts, Text), Event.audience, Event.undone)
    events = stored.where(Event.adventure_id == adventure.id, Event.kind != Received.kind).order_by(Event.id)
    happenings = _Happenings(context.session.execute(events).all())
    return AdventureLog(
        campaign_id=adventure.campaign.id,
        campaign=adventure.campaign.name,
        adventure_id=adventure.id,
        number=adventure.number,
        heading=adventure.heading,
        ended=adventure.phase == "ended",
        rolls=rolls_as_told(context, adventure),
        happenings=happenings,
    )


def _closing_log(context: Context, adventure: Adventure) -> AdventureLog:
    return replace(_log(context, adventure), healing=heal_all_button(context, adventure))


def _start(context: Context, campaign: Campaign, title: str | None) -> Reply:
    last = queries.adventure_in(context.session, campaign, "running")
    recap = _end(context, last) if last else None
    # From any fight between the two adventures.
    recover(context, campaign)
    adventure, _ = _prepare(context, campaign, title)
    adventure.phase = "running"
    note(context, campaign, AdventureTurned(number=adventure.number, title=adventure.title, ended=False))
    if last and recap:
        return context.announce(campaign, replace(recap, followed_by=adventure.heading), _closing_log(context, last))
    return context.announce(campaign, AdventureBegun(adventure.heading))


def _looks_doubled(context: Context, running: Adventure, title: str | None) -> bool:
    if queries.adventure_in(context.session, running.campaign, "upcoming"):
        return False
    if title and tidy(title, _LONGEST_TITLE) != running.title:
        return False
    return not queries.count(context.session, Event.adventure_id == running.id, Event.kind != AdventureTurned.kind)


@writes
def start(context: Context, title: str | None, which_campaign: str | None, *, ask: bool = False) -> Reply:
    """With `ask`, it never ends an adventure unasked."""
    campaign = finding.gm_campaign(context, which_campaign)
    running = queries.adventure_in(context.session, campaign, "running")
    if running and (ask or _looks_doubled(context, running, title)):
        return private(StartLooksDoubled(running.id, running.heading))
    return _start(context, campaign, title)


@writes
def start_next(context: Context, running_id: str) -> Reply:
    running = gm_adventure(context, running_id)
    if running.phase != "running":
        ended = say("{adventure} has already ended. See `/gm secrets`.", adventure=running.heading)
        raise RefusalWithButtons(ended, Button(say("Briefing"), clicks.ShowSecrets(running.campaign_id)))
    return _start(context, running.campaign, None)


@writes
def start_prepared(context: Context, adventure_id: str) -> Reply:
    adventure = gm_adventure(context, adventure_id)
    if adventure.phase != "upcoming":
        begun = say("{adventure} has already begun. Prepare the next with `/adventure prepare`.")
        next_one = Button(say("Prepare the next adventure"), clicks.PrepareAdventure(adventure.campaign_id))
        raise RefusalWithButtons(begun.filled(adventure=adventure.heading), next_one)
    return _start(context, adventure.campaign, None)


@writes
def end(context: Context, title: str | None, which_campaign: str | None) -> Reply:
    campaign = finding.gm_campaign(context, which_campaign)
    adventure = queries.adventure_in(context.session, campaign, "running")
    if adventure is None:
        next_one = Button(say("Prepare the next adventure"), clicks.PrepareAdventure(campaign.id))
        raise RefusalWithButtons(say("No adventure is running. Begin one with `/adventure start`."), next_one)
    if title is not None:
        adventure.title = tidy(title, _LONGEST_TITLE)
    recap = _end(context, adventure)
    return context.announce(campaign, recap, replace(_closing_log(context, adventure), none_follows=True))


@reads
def show_log(context: Context, adventure_id: str) -> Reply:
    return private(_log(context, gm_adventure(context, adventure_id)))
