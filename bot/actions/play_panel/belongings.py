"""Gear, money, counters and macros, with no command."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from sqlalchemy import or_

from bot.actions.base.context import Context
from bot.actions.base.jobs import reads, writes
from bot.actions.base.paging import one_page
from bot.actions.lookup import finding
from bot.actions.lookup.states import Doing, able_to, obstacle
from bot.actions.play import counters, gear, macros, rolls, shopping
from bot.actions.play_panel.home import home
from bot.results import Notice, Reply, Result, panel
from bot.results.play_panel import (
    Carried,
    GearPanel,
    GearQuestion,
    Good,
    MacroPanel,
    MoneyQuestion,
    Recipient,
    ShopPanel,
)
from bot.storage import queries
from bot.storage.models import Character
from rules.core.belongings import HIGHEST_COUNT, MOST_OF_ONE_ITEM, Macro, gear_labels
from rules.core.numbers import SharedNumbers
from rules.words.errors import Refusal
from rules.words.messages import Text, english, say
from rules.words.names import as_spoken, whole_number
from rules.words.wording import dollars, sentences, series

_MENU = 25
_GOODS_A_PAGE = 3 * _MENU
_MOST_RECIPIENTS = 22
_SIGNS = {"add": 1, "remove": -1}


@contextmanager
def _repeating(*typed: str) -> Iterator[None]:
    """A form forgets what was typed in it."""
    try:
        yield
    except Refusal as refusal:
        if type(refusal) is not Refusal:
            raise
        raise Refusal(refusal.text, say("You typed: {typed}", typed=series(typed))) from None


def _news(reply: Reply) -> Text:
    done = reply.private or reply.public
    return sentences(done.text, *done.lines) if isinstance(done, Notice) else ""


def _on_to(shown: Result, reply: Reply) -> Reply:
    """The table hears what it would after the command, and the rest is told on the panel."""
    return replace(reply, private=shown, replace=True)


def _recipients(context: Context, giver: Character) -> tuple[Recipient, ...]:
    if not giver.seen:
        return ()
    others = queries.characters(
        context.session,
        Character.server_id == giver.server_id,
        Character.campaign_id == giver.campaign_id,
        Character.id != giver.id,
        or_(Character.public, Character.named),
        Character.status == "finished",
        Character.deleted_at.is_(None),
        sheets=False,
    )
    seated = [one for one in others if one.plays_in is giver.plays_in]
    # Of the GM's characters, the latest are the likeliest to be in the scene.
    players_first = [one for one in seated if not one.npc] + [one for one in reversed(seated) if one.npc]
    return tuple(Recipient(one.id, one.name) for one in players_first[:_MOST_RECIPIENTS])


def _money(context: Context, character: Character) -> Text:
    return dollars(character.sheet.cents, context.rules_for(character).currency)


def _count(typed: str) -> int:
    return whole_number(typed, 1, MOST_OF_ONE_ITEM) or 1


# Gear


def _carried(character: Character) -> list[Carried]:
    labelled_items = gear_labels(character.sheet.gear).items()
    return [Carried(item.tag, label, item.count, item.back) for label, item in labelled_items]


def _tagged(character: Character, tag: str) -> Carried:
    label, item = gear.tagged(character, tag)
    return Carried(tag, label, item.count, item.back)


def gear_panel(context: Context, character: Character, page: int = 0, news: Text = "") -> GearPanel:
    shown, number = one_page(context, _carried(character), page, _MENU)
    hands_tied = obstacle(context, character, Doing.HANDLE)
    return GearPanel(character.id, character.name, _money(context, character), tuple(shown), number, news, hands_tied)


@writes
def add_gear(context: Context, character_id: str, name: str, count: str, back: bool) -> Reply:
    character = finding.character(context, character_id)
    with _repeating(name, count):
        reply = gear.add_gear(name, _count(count), back, character_id)(context)
    return _on_to(gear_panel(context, character, news=_news(reply)), reply)


@reads
def pick_gear(context: Context, character_id: str, tag: str) -> Reply:
    character = finding.character(context, character_id)
    item = _tagged(character, tag)
    recipients = () if item.on_the_back else _recipients(context, character)
    return Reply(form=GearQuestion(character.id, item, recipients))


@writes
def use_gear(context: Context, character_id: str, tag: str, what: str, count: str) -> Reply:
    character = finding.character(context, character_id)
    if what == "counts":
        _, item = gear.tagged(character, tag)
        return panel(gear.ask_what_it_counts_as(context, character, item))
    name = english(_tagged(character, tag).label)
    if what == "remove":
        job = gear.remove_gear(name, _count(count), character_id)
    elif what == "move":
        job = gear.move_gear(name, character_id)
    else:
        job = gear.give_gear(name, what, _count(count), character_id)
    reply = job(context)
    return _on_to(gear_panel(context, character, news=_news(reply)), reply)


# Buying


def _goods(context: Context, character: Character) -> list[Good]:
    """A good's tag changes with its price, so an old menu never charges more than it said."""
    rules = context.rules_for(character)
    goods = [
        Good(finding.tag(f"{english(name)} {cents}"), name, dollars(cents, rules.currency))
        for name, cents in rules.numbers(SharedNumbers).for_sale.items()
    ]
    return sorted(goods, key=lambda good: as_spoken(good.name))


def shop(context: Context, character: Character, page: int = 0, news: Text = "") -> ShopPanel:
    able_to(context, character, Doing.BUY)
    shown, number = one_page(context, _goods(context, character), page, _GOODS_A_PAGE)
    return ShopPanel(character.id, character.name, _money(context, character), tuple(shown), number, news)


@writes
def buy_picked(context: Context, character_id: str, page: int, tag: str) -> Reply:
    character = finding.character(context, character_id)
    good = next((good for good in _goods(context, character) if good.tag == tag), None)
    if good is None:
        return panel(shop(context, character, news=say("The price list has changed, so nothing was bought.")))
    reply = shopping.buy(english(good.name), 1, None, character_id)(context)
    return _on_to(shop(context, character, page, _news(reply)), reply)


@writes
def buy_typed(context: Context, character_id: str, name: str, count: str, price: str) -> Reply:
    character = finding.character(context, character_id)
    with _repeating(name, count, price):
        reply = shopping.buy(name, _count(count), price.strip() or None, character_id)(context)
    return _on_to(shop(context, character, news=_news(reply)), reply)


# Money


def money_question(context: Context, character: Character) -> MoneyQuestion:
    return MoneyQuestion(character.id, character.name, _money(context, character), _recipients(context, character))


@writes
def use_money(context: Context, character_id: str, what: str, amount: str, reason: str) -> Reply:
    character = finding.character(context, character_id)
    if what in _SIGNS:
        job = gear.change_money(amount, _SIGNS[what], reason.strip() or None, character_id)
    else:
        job = gear.give_money(amount, what, character_id)
    with _repeating(amount, reason):
        reply = job(context)
    return _on_to(home(context, character, _news(reply)), reply)


# Counters


@writes
def set_counter(context: Context, character_id: str, name: str, value: str, maximum: str, remove: bool) -> Reply:
    with _repeating(name, value, maximum):
        if remove:
            return counters.remove(name, character_id)(context)
        now = whole_number(value, 0, HIGHEST_COUNT)
        most = whole_number(maximum, 0, HIGHEST_COUNT)
        return counters.put(name, now, most, character_id)(context)


# Macros


def _macros_by_tag(character: Character) -> dict[str, Macro]:
    return {finding.tag(macro.name): macro for macro in character.sheet.macros}


def macro_panel(character: Character, news: Text = "") -> MacroPanel:
    return MacroPanel(character.id, character.name, _macros_by_tag(character), news)


def _macro(character: Character, tag: str) -> Macro:
    macro = _macros_by_tag(character).get(tag)
    if macro is None:
        raise Refusal(say("That macro has been removed. See the rest with `/macro list`."))
    return macro


@writes
def save_macro(context: Context, character_id: str, name: str, expression: str) -> Reply:
    character = finding.character(context, character_id)
    with _repeating(name, expression):
        reply = macros.save(name, expression, character_id)(context)
    return _on_to(macro_panel(character, _news(reply)), reply)


@writes
def remove_macro(context: Context, character_id: str, tag: str) -> Reply:
    character = finding.character(context, character_id)
    reply = macros.remove(_macro(character, tag).name, character_id)(context)
    return _on_to(macro_panel(character, _news(reply)), reply)


@writes
def roll_macro(context: Context, character_id: str, tag: str) -> Reply:
    character = finding.character(context, character_id)
    reply = rolls.macro(_macro(character, tag).name, character_id, None)(context)
    return replace(reply, redrawn=macro_panel(character))
