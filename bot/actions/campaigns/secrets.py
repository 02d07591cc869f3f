"""The GM's screen: reading the briefings and the private rolls, and revealing them."""

from dataclasses import replace
from functools import partial

from sqlalchemy import or_, select

from bot import limits
from bot.actions.base.context import Context
from bot.actions.base.jobs import reads, writes
from bot.actions.base.paging import page_of
from bot.actions.campaigns.adventures import gm_adventure
from bot.actions.law.briefings import briefing
from bot.actions.law.secret_rolls import catch_up, judge_all
from bot.actions.lookup import finding
from bot.actions.saving.recording import happening
from bot.events import kinds_of
from bot.events.campaigns import AskedToJoin
from bot.events.fights import UnseenTurns
from bot.events.western import TradeAsked
from bot.results import Notice, Reply, clicks, panel, private
from bot.results.characters import History
from bot.results.controls import Button, Choice, Control, Menu
from bot.results.law import SecretRollsRevealed
from bot.storage.models import Adventure, Campaign, Event
from rules.words.errors import Refusal
from rules.words.messages import Text, say, say_counted


def _briefing(context: Context, adventure: Adventure) -> Reply:
    catch_up(context, adventure)
    return panel(briefing(context, adventure, browsing=True))


@writes
def secrets(context: Context, which_campaign: str | None) -> Reply:
    """Shows the running adventure's briefing, or else the latest. With none, it shows the private rolls."""
    campaign = finding.gm_campaign(context, which_campaign)
    theirs = select(Adventure).where(Adventure.campaign_id == campaign.id)
    latest = context.session.scalar(theirs.order_by(Adventure.phase != "running", Adventure.number.desc()).limit(1))
    if latest:
        return _briefing(context, latest)
    return panel(_private_rolls(context, campaign, 0, say("No adventure is prepared yet: use `/adventure prepare`.")))


@writes
def read_briefing(context: Context, adventure_id: str) -> Reply:
    return _briefing(context, gm_adventure(context, adventure_id))


def _private_rolls(context: Context, campaign: Campaign, page: int, next_step: Text = "") -> History:
    """The rolls and requests that were kept from the table."""
    kept = select(Event).where(
        Event.campaign_id == campaign.id,
        Event.audience != "public",
        or_(Event.nature == "roll", Event.kind.in_(kinds_of(TradeAsked, AskedToJoin, UnseenTurns))),
    )
    events, turns = page_of(
        context, kept.order_by(Event.id.desc()), page, 15, partial(clicks.ShowPrivateRolls, campaign.id)
    )
    choices = tuple(Choice(e.reveal.told, e.key) for e in events if e.reveal and not e.undone)
    menu = Menu(say("Reveal one to the table…"), clicks.RevealRoll(campaign.id), choices)
    controls: tuple[Control, ...] = (menu, *turns, Button(say("Briefing"), clicks.ShowSecrets(campaign.id)))
    return History(
        say("Private rolls in {campaign}", campaign=campaign.name), tuple(map(happening, events)), controls, next_step
    )


@reads
def private_rolls(context: Context, campaign_id: str, page: int) -> Reply:
    return panel(_private_rolls(context, finding.gm_campaign(context, campaign_id), page))


def _revealable(context: Context, adventure: Adventure) -> SecretRollsRevealed:
    if adventure.phase != "ended" or adventure.revealed:
        raise Refusal(say("The rolls are revealed once, after `/adventure end`. Read them with `/gm secrets`."))
    rolls = tuple(
        roll.but(visitors=(), dead_or_alive=None) for roll in judge_all(context, adventure)[: 2 * limits.LARGEST_PARTY]
    )
    return SecretRollsRevealed(adventure.heading, rolls)


@reads
def preview_reveal(context: Context, adventure_id: str) -> Reply:
    shown = _revealable(context, gm_adventure(context, adventure_id))
    buttons = [Button(say("Reveal all of this"), clicks.RevealSecretRolls(adventure_id, "all"), "grave")]
    if any(roll.reason == "acquaintance" for roll in shown.rolls):
        buttons.append(Button(say("Leave out past trades"), clicks.RevealSecretRolls(adventure_id, "pursuit"), "main"))
    return private(replace(shown, controls=(*buttons, Button(say("Keep them secret"), clicks.Cancel()))))


@writes
def reveal(context: Context, adventure_id: str, which: str) -> Reply:
    adventure = gm_adventure(context, adventure_id)
    shown = _revealable(context, adventure)
    shown = replace(shown, rolls=tuple(roll for roll in shown.rolls if which == "all" or roll.reason != "acquaintance"))
    adventure.revealed = True
    done = Notice(say_counted("Revealed {count} roll.", "Revealed {count} rolls.", len(shown.rolls)))
    return replace(context.announce(adventure.campaign, shown, done), replace=True)
