"""Clocks: named tracks that a GM or a call moves. A secret one is apart from the open ones, in name and in number."""

from dataclasses import replace

from sqlalchemy import select

from bot import limits
from bot.actions.base.context import Context
from bot.actions.base.jobs import reads, writes
from bot.actions.base.rights import is_gm, require_gm
from bot.actions.lookup import finding
from bot.actions.saving.recording import note
from bot.actions.story.notes import campaign_meant
from bot.events import Audience
from bot.events.clocks import ClockRemoved, ClockSet
from bot.results import Notice, Reply, panel, private
from bot.results.clocks import ClockList, ClockNews, ClockPanel, ClockQuestion
from bot.storage import queries
from bot.storage.models import Campaign, Clock, Event
from rules.core.clocks import Track
from rules.words.errors import Refusal
from rules.words.messages import Text, say
from rules.words.names import find, fold, matches, tidy
from rules.words.wording import full_stop


def face_of(clock: Clock) -> ClockSet:
    return ClockSet(name=clock.name, filled=clock.track.filled, size=clock.track.size)


def _audience(clock: Clock) -> Audience:
    return "gm" if clock.secret else "public"


def _visible(context: Context, campaign: Campaign, secret: bool | None = None) -> list[Clock]:
    """The caller's, the latest first. `secret` keeps to one kind."""
    clocks = select(Clock).where(Clock.campaign_id == campaign.id).order_by(Clock.number.desc())
    if not is_gm(context, campaign.id):
        clocks = clocks.where(~Clock.secret)
    if secret is not None:
        clocks = clocks.where(Clock.secret == secret)
    return list(context.session.scalars(clocks))


def by_name(context: Context, campaign: Campaign, secret: bool | None = None) -> dict[Text, Clock]:
    """Of two that share a name, the secret one is marked."""
    clocks = _visible(context, campaign, secret)
    open_names = {fold(clock.name) for clock in clocks if not clock.secret}
    named: dict[Text, Clock] = {}
    for clock in clocks:
        clashes = clock.secret and fold(clock.name) in open_names
        named[say("{name} (secret)", name=clock.name) if clashes else clock.name] = clock
    return named


def clock_called(context: Context, campaign: Campaign, typed: str, secret: bool | None = None) -> Clock:
    missing, advice = say("There is no clock called “{typed}”."), say("See what there is with `/clock`.")
    return find(typed, _choices(context, campaign, secret), missing, advice, whole=True)


def _choices(context: Context, campaign: Campaign, secret: bool | None) -> dict[Text, Clock]:
    """A marked name from autocomplete still fits once `secret` has been given."""
    marked = {name: clock for name, clock in by_name(context, campaign).items() if clock.secret == secret}
    return marked | by_name(context, campaign, secret)


def _panel(clock: Clock, news: Text = "") -> ClockPanel:
    return ClockPanel(clock.id, clock.campaign_id, face_of(clock), clock.secret, news)


def _listing(context: Context, campaign: Campaign) -> ClockList:
    clocks = _visible(context, campaign)
    return ClockList(
        open={clock.id: face_of(clock) for clock in clocks if not clock.secret},
        secret={clock.id: face_of(clock) for clock in clocks if clock.secret},
        for_a_gm=is_gm(context, campaign.id),
    )


def _told(context: Context, clock: Clock) -> Reply:
    """Record where it stands, and show that to whoever may know."""
    note(context, clock.campaign, face_of(clock), _audience(clock))
    if clock.secret:
        return panel(_panel(clock))
    return replace(context.announce(clock.campaign, ClockNews(face_of(clock)), _panel(clock)), replace=True)


def _check_room(context: Context, campaign: Campaign, *, secret: bool) -> None:
    if len(_visible(context, campaign, secret)) >= limits.CLOCKS_A_CAMPAIGN:
        full = say("A campaign can keep {most} open clocks and {most} secret ones.", most=limits.CLOCKS_A_CAMPAIGN)
        raise Refusal(full, say("Put one away from `/clock`."))


def _move(context: Context, clock: Clock, by: int, size: int | None = None) -> Reply:
    moved = clock.track.moved(by, size=size)
    if (moved.filled, moved.size) == (clock.track.filled, clock.track.size):
        return panel(_panel(clock, say("Nothing changed.")))
    clock.track = moved
    return _told(context, clock)


def _make_or_resize(context: Context, campaign: Campaign, name: str, size: int, by: int, secret: bool | None) -> Reply:
    clocks = _choices(context, campaign, secret)
    if found := matches(name, clocks, whole=True):
        clock = clocks[found[0]]
        if clock.secret and secret is None:
            raise Refusal(
                say("There is already a secret clock called “{name}”.", name=clock.name),
                say("Add `secret:True` to change its size, or `secret:False` to make an open one beside it."),
            )
        return _move(context, clock, by, size)
    _check_room(context, campaign, secret=bool(secret))
    track = Track(size=size).moved(by)
    number = queries.next_number(context.session, Clock.number, Clock.campaign_id == campaign.id)
    clock = Clock(campaign=campaign, number=number, name=tidy(name), secret=bool(secret), track=track)
    context.session.add(clock)
    return _told(context, clock)


@reads
def show(context: Context, name: str | None, secret: bool | None, which_campaign: str | None) -> Reply:
    campaign = campaign_meant(context, which_campaign)
    if name is None:
        return panel(_listing(context, campaign))
    clock = clock_called(context, campaign, name, secret)
    return private(_panel(clock) if is_gm(context, campaign.id) else ClockNews(face_of(clock)))


@writes
def change(
    context: Context, name: str | None, size: int | None, by: int, secret: bool | None, which_campaign: str | None
) -> Reply:
    campaign = finding.gm_campaign(context, which_campaign)
    if name is None:
        raise Refusal(say("Say which clock, in `name`."), say("See what there is with `/clock`."))
    if size is not None:
        return _make_or_resize(context, campaign, name, size, by, secret)
    return _move(context, clock_called(context, campaign, name, secret), by)


def _of_a_gm(context: Context, clock_id: str) -> Clock:
    """Anyone else is refused as if it did not exist."""
    clock = context.session.get(Clock, clock_id)
    if clock is None or not is_gm(context, clock.campaign_id):
        raise Refusal(say("That clock is no longer there, or is not yours to move. See what there is with `/clock`."))
    require_gm(context, clock.campaign)
    return clock


@reads
def open_clock(context: Context, clock_id: str) -> Reply:
    return panel(_panel(_of_a_gm(context, clock_id)))


@writes
def step(context: Context, clock_id: str, seen: int, secret: bool, by: int) -> Reply:
    clock = _of_a_gm(context, clock_id)
    if (clock.track.filled, clock.secret) != (seen, secret):
        return panel(_panel(clock, say("It had changed since, so that click did nothing.")))
    return _move(context, clock, by)


@writes
def reveal(context: Context, clock_id: str, *, sure: bool) -> Reply:
    clock = _of_a_gm(context, clock_id)
    if not clock.secret:
        return panel(_panel(clock))
    if any(fold(other.name) == fold(clock.name) for other in _visible(context, clock.campaign, secret=False)):
        raise Refusal(say("The table already sees a clock called “{name}”. Put that one away first.", name=clock.name))
    _check_room(context, clock.campaign, secret=False)
    if not sure:
        return panel(ClockQuestion(clock.id, clock.name, "reveal"))
    clock.secret = False
    return _told(context, clock)


@writes
def remove(context: Context, clock_id: str, *, sure: bool) -> Reply:
    clock = _of_a_gm(context, clock_id)
    if not sure:
        return panel(ClockQuestion(clock.id, clock.name, "remove"))
    campaign, facts = clock.campaign, ClockRemoved(name=clock.name)
    context.session.delete(clock)
    note(context, campaign, facts, _audience(clock))
    if clock.secret:
        return panel(_listing(context, campaign))
    return replace(context.announce(campaign, Notice(full_stop(facts.told)), _listing(context, campaign)), replace=True)


def _follow_rolls(context: Context, clock: Clock, track: Track, *, may_tell_gms: bool) -> None:
    """It is recorded under nobody, since a player can export whatever they did."""
    moves = track.filled != clock.track.filled
    clock.track = track
    if moves:
        tell = may_tell_gms and clock.secret and track.full
        note(context, clock.campaign, face_of(clock), _audience(clock), tell_gms=tell, tell_caller=True, actor_id=None)


def tick(context: Context, clock: Clock, by: int, roll_key: str, *, gm_is_watching: bool = False) -> None:
    """For a roll. The GMs get a DM when it fills a secret clock, which no board shows."""
    if by:
        _follow_rolls(context, clock, clock.track.moved(by, roll=roll_key), may_tell_gms=not gm_is_watching)


def take_back(context: Context, roll: Event) -> None:
    for clock in context.session.scalars(select(Clock).where(Clock.campaign_id == roll.campaign_id)).all():
        _follow_rolls(context, clock, clock.track.without(roll.key), may_tell_gms=False)
