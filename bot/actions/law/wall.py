"""The sheriff's wall: the posters that the table knows of."""

from dataclasses import replace
from functools import partial

from sqlalchemy import ColumnElement, or_, select

from bot.actions.base.context import Context
from bot.actions.base.jobs import reads, writes
from bot.actions.base.paging import page_of
from bot.actions.base.rights import Right, may
from bot.actions.law.wanted import poster_of
from bot.actions.lookup import finding
from bot.actions.saving import adding
from bot.actions.saving.recording import record
from bot.actions.showing.sides import show_by_name
from bot.events.law import RecordRolled
from bot.results import RefusalWithButtons, Reply, clicks, panel, private
from bot.results.controls import Button
from bot.results.law import Bill, PinnedUp, Wall
from bot.storage import queries
from bot.storage.models import Campaign, Character
from rules.core.numbers import SharedNumbers
from rules.dice.picking import pick
from rules.law.capture import GRADE_OF
from rules.law.wanted import roll_record, with_record
from rules.story.newspaper import Reward
from rules.words.errors import Refusal
from rules.words.messages import say

_A_PAGE = 10


def _posted(campaign: Campaign) -> tuple[ColumnElement[bool], ...]:
    return (
        Character.campaign_id == campaign.id,
        Character.seat != "waiting",
        or_(Character.public, Character.named),
        Character.status != "retired",
        Character.deleted_at.is_(None),
        queries.sheet_holds('"wanted":{'),
    )


def _wall(context: Context, campaign: Campaign, page: int) -> Wall:
    """Open work comes first, and the newest first within it."""
    brought_in = queries.sheet_holds('"custody":"')
    posted = select(Character).where(*_posted(campaign))
    ordered = posted.order_by(brought_in, Character.status == "dead", Character.number.desc())
    shown, turns = page_of(context, ordered, page, _A_PAGE, partial(clicks.ShowWall, campaign.id))
    bills = {one.id: Bill(one.name, one.sheet.wanted, one.status == "dead") for one in shown if one.sheet.wanted}
    posters = queries.count(context.session, *_posted(campaign))
    return Wall(campaign.id, campaign.name, bills, posters, turns, context.rules(campaign).look)


def rewards_offered(context: Context, campaign: Campaign) -> list[Reward]:
    """For those on the wall who are alive and at large."""
    rewards = []
    for one in queries.characters(context.session, *_posted(campaign), Character.status != "dead"):
        wanted = one.sheet.wanted
        if wanted and wanted.at_large and wanted.reward:
            rewards.append(Reward(name=one.name, amount=wanted.reward, currency=wanted.currency))
    return rewards


@reads
def show_wall(context: Context) -> Reply:
    playing = None if context.here else finding.active(context)
    return Reply(public=_wall(context, (playing and playing.plays_in) or finding.campaign(context), 0))


@reads
def show_page(context: Context, campaign_id: str, page: int) -> Reply:
    return panel(_wall(context, finding.campaign(context, campaign_id), page))


@reads
def show_poster_privately(context: Context, character_id: str) -> Reply:
    character = finding.character(context, character_id, Right.NAME)
    if character.sheet.wanted is None:
        raise Refusal(say("That poster has been taken down. See `/bounties`."))
    poster = poster_of(context, character, character.sheet.wanted)
    at_large = character.npc and character.living and poster.record.at_large
    return private(replace(poster, can_be_fought=at_large and may(context, character, Right.GM)))


@writes
def pin_up(context: Context, campaign_id: str, posters: int) -> Reply:
    campaign = finding.gm_campaign(context, campaign_id)
    posted = queries.count(context.session, *_posted(campaign))
    if posters != posted:
        changed = say("The wall has changed since that was posted, so I pinned up nobody.")
        raise RefusalWithButtons(changed, Button(say("Pin up another"), clicks.PinUp(campaign.id, posted)))
    rules = context.rules(campaign)
    wanted = roll_record(rules, context.die)
    archetype = pick([*rules.numbers(SharedNumbers).archetypes], context.die)
    grade = GRADE_OF[wanted.category]
    outlaw = adding.add_ready_made(context, campaign, archetype, grade)
    show_by_name(context, outlaw)
    sheet = with_record(outlaw.sheet, wanted, rules)
    record(context, outlaw, RecordRolled.of(outlaw.name, wanted), "public", sheet=sheet)
    done = PinnedUp(campaign.id, outlaw.id, outlaw.name, archetype, grade, posted + 1)
    return context.announce(campaign, poster_of(context, outlaw, wanted), done)
