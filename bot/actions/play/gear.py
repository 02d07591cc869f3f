"""Gear and money."""

from dataclasses import replace

from bot.actions.base.context import Context
from bot.actions.base.jobs import reads, writes
from bot.actions.base.rights import Right, may
from bot.actions.lookup import finding
from bot.actions.lookup.states import Doing, able_to
from bot.actions.saving.recording import audience_of, notice_of, record, together
from bot.events import Audience, Facts
from bot.events.base import Received
from bot.events.play import Gave, GearGot, GearLost, GearMoved, MoneyChanged
from bot.results import Notice, Reply, private
from bot.storage.models import Character
from rules.core.belongings import Item, counted, gear_labels, pay, read_money, stow, take
from rules.games import AnySheet
from rules.words.errors import Refusal
from rules.words.messages import Text, say
from rules.words.names import tidy
from rules.words.wording import dollars

_SEE_IT_ALL = say("See it all with `/gear list`.")


def changed(
    context: Context, character: Character, facts: Facts, sheet: AnySheet, next_step: Text, *, back: bool = False
) -> Reply:
    audience: Audience = "owner" if back else audience_of(character, facts)
    record(context, character, facts, audience, sheet=sheet)
    notice = notice_of(facts, next_step)
    return Reply(public=notice) if audience == "public" else private(replace(notice, tone="secret"))


def _holder(context: Context, which_character: str | None) -> Character:
    return able_to(context, finding.character(context, which_character), Doing.HANDLE)


def _pair(context: Context, which_character: str | None, recipient: str) -> tuple[Character, Character]:
    giver = _holder(context, which_character)
    taker = finding.character(context, recipient, Right.FRONT)
    if giver is taker:
        raise Refusal(say("{name} already has it. Name another character.", name=giver.name))
    finding.in_one_campaign(giver, taker)
    for one in (giver, finding.living(taker)):
        if not one.public:
            finding.presentable(one)
    return giver, taker


def _hand_over(
    context: Context, gift: Item | int, giver: Character, gave: AnySheet, taker: Character, got: AnySheet
) -> Gave:
    facts = Gave(who=giver.name, gift=gift, to=taker.name, currency=context.rules_for(giver).currency)
    with together(context):
        record(context, giver, facts, sheet=gave)
        record(context, taker, Received(of=facts), sheet=got)
    return facts


@writes
def add_gear(context: Context, name: str, count: int, back: bool, which_character: str | None) -> Reply:
    character = _holder(context, which_character)
    item = Item(name=tidy(name), count=count, back=back)
    sheet = character.sheet.but(gear=stow(character.sheet.gear, item))
    return changed(context, character, GearGot(who=character.name, item=item), sheet, _SEE_IT_ALL, back=back)


@writes
def remove_gear(context: Context, name: str, count: int, which_character: str | None) -> Reply:
    character = _holder(context, which_character)
    gear, item = take(character.sheet.gear, name, count)
    facts, next_step = GearLost(who=character.name, item=item), say("Take it back with `/character undo`.")
    return changed(context, character, facts, character.sheet.but(gear=gear), next_step, back=item.back)


@writes
def move_gear(context: Context, name: str, which_character: str | None) -> Reply:
    character = _holder(context, which_character)
    gear, item = take(character.sheet.gear, name, None)
    facts = GearMoved(who=character.name, item=item.but(back=not item.back))
    return changed(context, character, facts, character.sheet.but(gear=stow(gear, facts.item)), _SEE_IT_ALL)


@writes
def give_gear(context: Context, name: str, recipient: str, count: int, which_character: str | None) -> Reply:
    giver, taker = _pair(context, which_character, recipient)
    gear, item = take(giver.sheet.gear, name, count)
    if item.back:
        # Whether it fitted would tell the giver what the other keeps on the back.
        raise Refusal(
            say("{item} is on the back of the sheet. Bring it out with `/gear move`, then give it.", item=item.name)
        )
    gave, got = giver.sheet.but(gear=gear), taker.sheet.but(gear=stow(taker.sheet.gear, item))
    return Reply(public=notice_of(_hand_over(context, item, giver, gave, taker, got), _SEE_IT_ALL))


@reads
def list_gear(context: Context, which_character: str | None) -> Reply:
    character = finding.character(context, which_character, Right.FRONT)
    gear = tuple(item for item in character.sheet.gear if not item.back or may(context, character, Right.BACK))
    lines = [counted(name, item.count) for name, item in gear_labels(gear).items()]
    heading = say("{name} has {money} and this gear:") if lines else say("{name} has {money} and no gear.")
    heading = heading.filled(
        name=character.name, money=dollars(character.sheet.cents, context.rules_for(character).currency)
    )
    return private(Notice(heading, tuple(lines), say("Change it with `/gear buy`, `/gear add` and `/money add`.")))


@writes
def change_money(context: Context, amount: str, sign: int, reason: str | None, which_character: str | None) -> Reply:
    character = _holder(context, which_character)
    currency = context.rules_for(character).currency
    cents = sign * read_money(amount, currency)
    sheet = character.sheet.but(cents=pay(character.sheet.cents, cents, character.name, currency))
    why = tidy(reason, 100) if reason else None
    facts = MoneyChanged(who=character.name, cents=cents, reason=why, currency=currency)
    return changed(context, character, facts, sheet, say("That leaves {money}.", money=dollars(sheet.cents, currency)))


@writes
def give_money(context: Context, amount: str, recipient: str, which_character: str | None) -> Reply:
    giver, taker = _pair(context, which_character, recipient)
    currency = context.rules_for(giver).currency
    cents = read_money(amount, currency)
    gave = giver.sheet.but(cents=pay(giver.sheet.cents, -cents, giver.name, currency))
    got = taker.sheet.but(cents=pay(taker.sheet.cents, cents, taker.name, currency))
    left = say(
        "That leaves them {one} and {other}.", one=dollars(gave.cents, currency), other=dollars(got.cents, currency)
    )
    return Reply(public=notice_of(_hand_over(context, cents, giver, gave, taker, got), left))
