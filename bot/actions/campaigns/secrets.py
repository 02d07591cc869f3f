"""The GM's screen: reading the briefings and the private rolls, and revealing them."""

from dataclasses import replace
from functools import partial

from sqlalchemy import or_, select

from bot import limits
from bot.actions.base.context import Context
from bot.actions.base.jobs import reads, writes
from bot.actions.base.paging import page_of
from bot.actions.campaigns.adventures import gm_adventure
from bot.actions.law import secret_rolls
from bot.actions.law.briefings import briefing
from bot.actions.lookup import finding
from bot.actions.saving.recording import happening
from bot.events import kinds_of
from bot.events.campaigns import AskedToJoin
from bot.events.fights import UnseenTurns
from bot.events.western import TradeAsked
from bot.results import Notice, RefusalWithButtons, Reply, clicks, panel, private
from bot.results.campaigns import PrivateRolls
from bot.results.controls import Button
from bot.results.law import RevealPreview, SecretRollsRevealed
from bot.storage import queries
from bot.storage.models import Adventure, Campaign, Event
from rules.words.messages import say, say_counted

_A_PAGE = 15


def _briefing(context: Context, adventure: Adventure) -> Reply:
    # An upgrade can change the chances with no action to follow.
    secret_rolls.brief_again_if_changed(context, adventure)
    context.up_to_date = adventure.id
    return panel(briefing(context, adventure, browsing=True))


@writes
def show_secrets(context: Context, which_campaign: str | None) -> Reply:
    """Shows the running adventure's briefing, or else the latest. With none, it shows the private rolls."""
    campaign = finding.gm_campaign(context, which_campaign)
    theirs = select(Adventure).where(Adventure.campaign_id == campaign.id)
    latest = context.session.scalar(theirs.order_by(Adventure.phase != "running", Adventure.number.desc()).limit(1))
    if latest:
        return _briefing(context, latest)
    return panel(_private_rolls(context, campaign, 0))


@writes
def show_briefing(context: Context, adventure_id: str) -> Reply:
    return _briefing(context, gm_adventure(context, adventure_id))


def _private_rolls(context: Context, campaign: Campaign, page: int) -> PrivateRolls:
    kept = select(Event).where(
        Event.campaign_id == campaign.id,
        Event.audience != "public",
        or_(Event.nature == "roll", Event.kind.in_(kinds_of(TradeAsked, AskedToJoin, UnseenTurns))),
    )
    turn_to = partial(clicks.ShowPrivateRolls, campaign.id)
    events, page_turns = page_of(context, kept.order_by(Event.id.desc()), page, _A_PAGE, turn_to)
    return PrivateRolls(
        campaign_id=campaign.id,
        campaign=campaign.name,
        happenings=tuple(map(happening, events)),
        revealable={event.key: event.reveal for event in events if event.reveal and not event.undone},
        page_turns=page_turns,
        any_adventure=queries.count(context.session, Adventure.campaign_id == campaign.id) > 0,
    )


@reads
def show_private_rolls(context: Context, campaign_id: str, page: int) -> Reply:
    return panel(_private_rolls(context, finding.gm_campaign(context, campaign_id), page))


def _revealable(adventure: Adventure) -> SecretRollsRevealed:
    """The dice and what became of them, and not who the visitors were."""
    if adventure.phase != "ended" or adventure.revealed:
        once = say("The rolls are revealed once, after `/adventure end`. Read them with `/gm secrets`.")
        raise RefusalWithButtons(once, Button(say("Briefing"), clicks.ShowBriefing(adventure.id)))
    counted = [roll for roll in adventure.rolls if roll.void != "replaced"][: 2 * limits.LARGEST_PARTY]
    rolls = tuple(roll.but(visitors=(), dead_or_alive=None, earlier=None) for roll in counted)
    return SecretRollsRevealed(adventure.heading, rolls)


@reads
def preview_reveal(context: Context, adventure_id: str) -> Reply:
    return private(RevealPreview(adventure_id, _revealable(gm_adventure(context, adventure_id))))


@writes
def reveal(context: Context, adventure_id: str, which: str) -> Reply:
    adventure = gm_adventure(context, adventure_id)
    shown = _revealable(adventure)
    shown = replace(shown, rolls=tuple(roll for roll in shown.rolls if which == "all" or roll.reason != "acquaintance"))
    adventure.revealed = True
    done = Notice(say_counted("Revealed {count} roll.", "Revealed {count} rolls.", len(shown.rolls)))
    return replace(context.announce(adventure.campaign, shown, done), replace=True)
