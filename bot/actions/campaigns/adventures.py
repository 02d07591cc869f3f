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
from bot.actions.law.briefings import briefing, whole_briefing
from bot.actions.law.secret_rolls import catch_up, judge_all, roll_missing
from bot.actions.lookup import finding
from bot.actions.play import calls
from bot.actions.saving.recording import note, owe, record
from bot.events import Audience, is_routine
from bot.events.base import KINDS, Received
from bot.events.campaigns import AdventureTurned
from bot.events.characters import EffectsLifted
from bot.events.play import CheckRolled
from bot.results import Notice, Reply, clicks, panel, private
from bot.results.campaigns import AdventureLog, Recap
from bot.results.characters import Happening
from bot.results.controls import Button
from bot.storage import queries
from bot.storage.columns import deserialized
from bot.storage.models import Adventure, Campaign, Character, Delivery, Event
from rules.words.errors import Refusal
from rules.words.messages import present, say
from rules.words.names import tidy

_HIGHLIGHTS = 15
_LONGEST_TITLE = 80


def gm_adventure(context: Context, adventure_id: str) -> Adventure:
    adventure = context.session.get(Adventure, adventure_id)
    require_gm(context, adventure.campaign if adventure else None)
    assert adventure
    return adventure


def _prepare(context: Context, campaign: Campaign, title: str | None) -> tuple[Adventure, bool]:
    """The upcoming adventure with all its rolls made, and whether there is news in it for the GMs."""
    adventure = queries.adventure_in(context.session, campaign, "upcoming")
    new = adventure is None
    if adventure is None:
        number = queries.next_number(context.session, Adventure.number, Adventure.campaign_id == campaign.id)
        adventure = Adventure(campaign=campaign, number=number, phase="upcoming", prepared_at=context.now)
        context.session.add(adventure)
    if title is not None:
        adventure.title = tidy(title, _LONGEST_TITLE)
    if news := roll_missing(context, adventure) > 0 or new:
        owe(context, campaign, [gm.user_id for gm in campaign.gms], adventure_id=adventure.id)
    return adventure, news


@writes
def prepare(context: Context, title: str | None, which_campaign: str | None) -> Reply:
    campaign = finding.gm_campaign(context, which_campaign)
    adventure, news = _prepare(context, campaign, title)
    owed = (Delivery.adventure_id == adventure.id, Delivery.user_id == context.user_id)
    if not news and not queries.count(context.session, *owed):
        owe(context, campaign, [context.user_id], adventure_id=adventure.id)
    done = say("{adventure} is prepared.") if news else say("{adventure} was already prepared. Nothing was rerolled.")
    hint, invitation = left_out(context, campaign)
    return private(
        Notice(
            done.filled(adventure=adventure.heading),
            present(say("The briefing is on its way by DM. The table sees nothing."), hint),
            say("When you are ready: `/adventure start`."),
            (Button(say("Read it here"), clicks.ShowBriefing(adventure.id)), *invitation),
            "secret",
        )
    )


@writes
def roll_what_is_missing(context: Context, adventure_id: str) -> Reply:
    adventure = gm_adventure(context, adventure_id)
    if adventure.phase != "ended" and roll_missing(context, adventure):
        others = [gm.user_id for gm in adventure.campaign.gms if gm.user_id != context.user_id]
        owe(context, adventure.campaign, others, adventure_id=adventure.id)
    return panel(briefing(context, adventure, browsing=True))


def _end(context: Context, adventure: Adventure) -> Recap:
    catch_up(context, adventure)
    adventure.settled = judge_all(context, adventure)
    affected = or_(Character.exposed, queries.sheet_holds('"temporary":true'))
    for character in queries.characters(context.session, Character.campaign_id == adventure.campaign_id, affected):
        if (sheet := character.sheet.without_temporary()) != character.sheet or character.exposed:
            record(context, character, EffectsLifted(who=character.name), sheet=sheet, exposed=False)
    note(context, adventure.campaign, AdventureTurned(number=adventure.number, title=adventure.title, ended=True))
    adventure.phase = "ended"
    calls.close_all(context, adventure.campaign)
    context.session.flush()
    public = (Event.adventure_id == adventure.id, Event.audience == "public", ~Event.undone)
    notable = (*public, Event.kind.not_in(list(filter(is_routine, KINDS))))
    latest = context.session.scalars(select(Event.facts).where(*notable).order_by(Event.id.desc()).limit(_HIGHLIGHTS))
    highlights = tuple(latest)[::-1]
    checks = queries.count(context.session, *public, Event.kind == CheckRolled.kind)
    return Recap(adventure.heading, highlights, queries.count(context.session, *notable) - len(highlights), checks)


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
    buttons = (Button(say("Reveal the rolls…"), clicks.PreviewSecretRolls(adventure.id)),)
    return AdventureLog(adventure.number, whole_briefing(context, adventure), happenings, buttons)


def _closing_log(context: Context, adventure: Adventure) -> AdventureLog:
    log = _log(context, adventure)
    return replace(log, controls=(*log.controls, *heal_all_button(context, adventure)))


def _start(context: Context, campaign: Campaign, title: str | None) -> Reply:
    last = queries.adventure_in(context.session, campaign, "running")
    recap = _end(context, last) if last else None
    adventure, _ = _prepare(context, campaign, title)
    adventure.phase = "running"
    note(context, campaign, AdventureTurned(number=adventure.number, title=adventure.title, ended=False))
    if last and recap:
        return context.announce(campaign, replace(recap, followed_by=adventure.heading), _closing_log(context, last))
    begins = say("{adventure} begins.", adventure=adventure.heading)
    return context.announce(campaign, Notice(begins, next=say("Roll with `/roll check`."), tone="good"))


def _looks_doubled(context: Context, running: Adventure, title: str | None) -> bool:
    if queries.adventure_in(context.session, running.campaign, "upcoming") or (
        title and tidy(title, _LONGEST_TITLE) != running.title
    ):
        return False
    return not queries.count(context.session, Event.adventure_id == running.id, Event.kind != AdventureTurned.kind)


@writes
def start(context: Context, title: str | None, which_campaign: str | None) -> Reply:
    campaign = finding.gm_campaign(context, which_campaign)
    running = queries.adventure_in(context.session, campaign, "running")
    if running and _looks_doubled(context, running, title):
        buttons = (
            Button(say("Start the next one"), clicks.StartNextAdventure(running.id), "grave"),
            Button(say("Carry on"), clicks.Cancel()),
        )
        question = say("{adventure} has begun, and nothing has happened in it yet. End it?", adventure=running.heading)
        return private(Notice(question, controls=buttons))
    return _start(context, campaign, title)


@writes
def start_next(context: Context, running_id: str) -> Reply:
    running = gm_adventure(context, running_id)
    if running.phase != "running":
        raise Refusal(say("{adventure} has already ended. See `/gm secrets`.", adventure=running.heading))
    return _start(context, running.campaign, None)


@writes
def start_prepared(context: Context, adventure_id: str) -> Reply:
    adventure = gm_adventure(context, adventure_id)
    if adventure.phase != "upcoming":
        raise Refusal(
            say(
                "{adventure} has already begun. Prepare the next with `/adventure prepare`.",
                adventure=adventure.heading,
            )
        )
    return _start(context, adventure.campaign, None)


@writes
def end(context: Context, title: str | None, which_campaign: str | None) -> Reply:
    campaign = finding.gm_campaign(context, which_campaign)
    if (adventure := queries.adventure_in(context.session, campaign, "running")) is None:
        raise Refusal(say("No adventure is running. Begin one with `/adventure start`."))
    if title is not None:
        adventure.title = tidy(title, _LONGEST_TITLE)
    return context.announce(campaign, _end(context, adventure), _closing_log(context, adventure))


@reads
def log(context: Context, adventure_id: str) -> Reply:
    return private(_log(context, gm_adventure(context, adventure_id)))
