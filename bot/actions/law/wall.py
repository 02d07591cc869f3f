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
from bot.results import Notice, RefusalWithButtons, Reply, clicks, panel, private
from bot.results.controls import Button, Choice, Menu
from bot.results.law import Bill, Wall
from bot.storage import queries
from bot.storage.models import Campaign, Character
from rules.core.numbers import SharedNumbers
from rules.dice.picking import pick
from rules.law.capture import GRADE_OF
from rules.law.wanted import roll_record, with_record
from rules.words.errors import Refusal
from rules.words.messages import Text, say
from rules.words.stock import named
from rules.words.wording import lower_case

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


def _pin_button(context: Context, campaign: Campaign, label: Text) -> Button:
    return Button(label, clicks.PinUp(campaign.id, queries.count(context.session, *_posted(campaign))))


def _fight_button(outlaw: Character) -> Button:
    return Button(say("Start the fight"), clicks.Confront(outlaw.id), "grave")


def _wall(context: Context, campaign: Campaign, page: int) -> Wall:
    """Open work comes first, and the newest first within it."""
    brought_in = queries.sheet_holds('"custody":"')
    posted = select(Character).where(*_posted(campaign))
    ordered = posted.order_by(brought_in, Character.status == "dead", Character.number.desc())
    shown, turns = page_of(context, ordered, page, _A_PAGE, partial(clicks.ShowWall, campaign.id))
    bills = {one.id: Bill(one.name, wanted, one.status == "dead") for one in shown if (wanted := one.sheet.wanted)}
    choices = tuple(Choice(bill.name, key, bill.record.price) for key, bill in bills.items())
    menu = Menu(say("Look at a poster…"), clicks.ShowPoster(), choices)
    pin = _pin_button(context, campaign, say("GM: pin up an outlaw"))
    return Wall(campaign.name, tuple(bills.values()), (menu, *turns, pin))


@reads
def show(context: Context) -> Reply:
    playing = None if context.here else finding.active(context)
    return Reply(public=_wall(context, (playing and playing.plays_in) or finding.campaign(context), 0))


@reads
def turn_to(context: Context, campaign_id: str, page: int) -> Reply:
    return panel(_wall(context, finding.campaign(context, campaign_id), page))


@reads
def look_at(context: Context, character_id: str) -> Reply:
    character = finding.character(context, character_id, Right.NAME)
    if character.sheet.wanted is None:
        raise Refusal(say("That poster has been taken down. See `/bounties`."))
    shown = poster_of(context, character, character.sheet.wanted)
    if character.npc and character.living and shown.record.at_large and may(context, character, Right.GM):
        shown = replace(shown, controls=(_fight_button(character), *shown.controls))
    return private(shown)


@writes
def pin_up(context: Context, campaign_id: str, posters: int) -> Reply:
    campaign, another = finding.gm_campaign(context, campaign_id), say("Pin up another")
    if posters != queries.count(context.session, *_posted(campaign)):
        changed = say("The wall has changed since that was posted, so I pinned up nobody.")
        raise RefusalWithButtons(changed, _pin_button(context, campaign, another))
    rules = context.rules(campaign)
    wanted = roll_record(rules, context.die)
    archetype, grade = pick([*rules.numbers(SharedNumbers).archetypes], context.die), GRADE_OF[wanted.category]
    outlaw = adding.add_ready_made(context, campaign, archetype, grade)
    show_by_name(context, outlaw)
    record(
        context, outlaw, RecordRolled.of(outlaw.name, wanted), "public", sheet=with_record(outlaw.sheet, wanted, rules)
    )
    kind = say(
        "{archetype}, {grade}. The table knows the name and the poster, and no figure.",
        archetype=named("archetype", archetype),
        grade=lower_case(named("grade", grade)),
    )
    done = Notice(
        say("{name} is on the wall.", name=outlaw.name),
        (kind,),
        say("Pay the reward with `/gm capture`, or take the poster down with `/npc remove`."),
        (
            _fight_button(outlaw),
            Button(say("Sheet"), clicks.ShowFront(outlaw.id)),
            _pin_button(context, campaign, another),
        ),
        "secret",
    )
    return context.announce(campaign, poster_of(context, outlaw, wanted), done)
