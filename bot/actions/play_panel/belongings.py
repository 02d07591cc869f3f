"""Gear, money, counters and macros, with no command."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial

from bot.actions.base.context import Context
from bot.actions.base.jobs import reads, writes
from bot.actions.base.paging import page_of
from bot.actions.lookup import finding
from bot.actions.lookup.states import Doing, obstacle
from bot.actions.play import counters, gear, macros, rolls
from bot.actions.play_panel.home import back_button, home
from bot.results import Notice, Reply, Result, clicks
from bot.results.controls import Button, Choice, Form, Menu, Pick, TextBox, Tick
from bot.storage import queries
from bot.storage.models import Character
from rules.core.belongings import HIGHEST_COUNT, MOST_OF_ONE_ITEM, Item, Macro, counted, gear_labels
from rules.words.errors import Refusal
from rules.words.messages import Text, english, present, say
from rules.words.names import whole_number
from rules.words.wording import dollars, labelled, series, shortened

_MENU = 25
_MOST_RECIPIENTS = 23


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
    return done.text if isinstance(done, Notice) else ""


def _on_to(screen: Result, reply: Reply) -> Reply:
    """The table hears what it would after the command, and the rest is told on the screen."""
    return replace(reply, private=screen, replace=True)


def _recipients(context: Context, giver: Character) -> Iterator[Choice]:
    others = queries.characters(
        context.session,
        Character.server_id == giver.server_id,
        Character.campaign_id == giver.campaign_id,
        Character.id != giver.id,
        Character.public.is_(True),
        Character.status == "finished",
        Character.deleted_at.is_(None),
        sheets=False,
    )
    seated = [one for one in others if giver.public and one.plays_in is giver.plays_in]
    for one in sorted(seated, key=lambda one: one.npc)[:_MOST_RECIPIENTS]:
        yield Choice(say("Give to {name}", name=one.name), one.id)


# Gear


def _tag(item: Item) -> str:
    return finding.tag(item.stack[0]) + ("b" if item.back else "f")


def _tagged(character: Character, tag: str) -> tuple[Text, Item]:
    for label, item in gear_labels(character.sheet.gear).items():
        if _tag(item) == tag:
            return label, item
    raise Refusal(say("{name} no longer has that. See what there is with `/gear list`.", name=character.name))


def gear_screen(context: Context, character: Character, page: int = 0, news: Text = "") -> Notice:
    labelled_items = list(gear_labels(character.sheet.gear).items())
    shown, turns = page_of(context, labelled_items, page, _MENU, partial(clicks.OpenPart, character.id, "gear"))
    choices = tuple(Choice(counted(label, item.count), _tag(item)) for label, item in shown)
    heading = say("{name} has {money} and this gear:") if shown else say("{name} has {money} and no gear.")
    hands_tied = obstacle(context, character, Doing.HANDLE)
    changes = (
        Menu(say("Use up, move or give…"), clicks.PickGear(character.id), choices),
        Button(say("Add…"), clicks.OpenPart(character.id, "new-gear"), "main"),
    )
    return Notice(
        heading.filled(
            name=character.name, money=dollars(character.sheet.cents, context.rules_for(character).currency)
        ),
        present(series(one.label for one in choices)),
        hands_tied or news,
        (
            *(() if hands_tied else changes),
            *turns,
            back_button(character),
        ),
        "secret",
    )


def _how_many() -> TextBox:
    return TextBox(say("How many"), "1", 5, required=False)


def new_gear_form(character: Character) -> Reply:
    questions = (TextBox(say("What it is"), longest=60), _how_many(), Tick(say("Keep it on the back of the sheet")))
    return Reply(form=Form(say("Add gear"), clicks.AddGear(character.id), questions))


@writes
def add_gear(context: Context, which_character: str, name: str, count: str, back: bool) -> Reply:
    character = finding.character(context, which_character)
    with _repeating(name, count):
        reply = gear.add_gear(name, whole_number(count, 1, MOST_OF_ONE_ITEM) or 1, back, which_character)(context)
    return _on_to(gear_screen(context, character, news=_news(reply)), reply)


@reads
def pick_gear(context: Context, character_id: str, tag: str) -> Reply:
    character = finding.character(context, character_id)
    label, item = _tagged(character, tag)
    choices = (
        Choice(say("Use up or lose"), "remove"),
        Choice(say("Move it all to the front") if item.back else say("Move it all to the back"), "move"),
        *(() if item.back else _recipients(context, character)),
    )
    questions = (Pick(say("What to do"), choices), _how_many())
    return Reply(form=Form(shortened(counted(label, item.count), 45), clicks.UseGear(character.id, tag), questions))


@writes
def use_gear(context: Context, character_id: str, tag: str, what: str, count: str) -> Reply:
    character = finding.character(context, character_id)
    name, number = english(_tagged(character, tag)[0]), whole_number(count, 1, MOST_OF_ONE_ITEM) or 1
    jobs = {"remove": gear.remove_gear(name, number, character_id), "move": gear.move_gear(name, character_id)}
    reply = jobs.get(what, gear.give_gear(name, what, number, character_id))(context)
    return _on_to(gear_screen(context, character, news=_news(reply)), reply)


# Money


def money_form(context: Context, character: Character) -> Reply:
    choices = (Choice(say("Spend or lose"), "remove"), Choice(say("Gain"), "add"), *_recipients(context, character))
    questions = (
        Pick(say("What to do"), choices),
        TextBox(say("How much"), say("Such as 12, 3.50 or 25c"), 20),
        TextBox(say("What for, if it is spent or gained"), required=False),
    )
    title = labelled(
        shortened(character.name, 25), dollars(character.sheet.cents, context.rules_for(character).currency)
    )
    return Reply(form=Form(title, clicks.UseMoney(character.id), questions))


@writes
def use_money(context: Context, character_id: str, what: str, amount: str, reason: str) -> Reply:
    character, sign = finding.character(context, character_id), {"add": 1, "remove": -1}.get(what)
    job = (
        gear.change_money(amount, sign, reason.strip() or None, character_id)
        if sign
        else gear.give_money(amount, what, character_id)
    )
    with _repeating(amount, reason):
        reply = job(context)
    return _on_to(home(context, character, _news(reply)), reply)


# Counters


def counter_form(character: Character) -> Reply:
    questions = (
        TextBox(say("Name"), say("Such as Wounds or Cartridges"), 30),
        TextBox(say("Its value now"), "0", 4, required=False),
        TextBox(say("The most it can be"), say("0 for no limit"), 4, required=False),
        Tick(say("Remove this counter")),
    )
    return Reply(form=Form(say("Add, set or remove a counter"), clicks.SetCounter(character.id), questions))


@writes
def set_counter(context: Context, typed: str, name: str, value: str, maximum: str, remove: bool) -> Reply:
    with _repeating(name, value, maximum):
        numbers = whole_number(value, 0, HIGHEST_COUNT), whole_number(maximum, 0, HIGHEST_COUNT)
        return (counters.remove(name, typed) if remove else counters.put(name, *numbers, typed))(context)


# Macros


def macro_screen(character: Character, news: Text = "") -> Notice:
    saved = character.sheet.macros
    choices = tuple(Choice(one.name, finding.tag(one.name), one.expression) for one in saved)
    heading = say("{name} has these macros:") if saved else say("{name} has no macros.")
    return Notice(
        heading.filled(name=character.name),
        present(series(one.name for one in saved)),
        news,
        (
            Menu(say("Roll…"), clicks.RollMacro(character.id), choices),
            Menu(say("Remove…"), clicks.RemoveMacro(character.id), choices),
            Button(say("Save one…"), clicks.OpenPart(character.id, "new-macro"), "main"),
            back_button(character),
        ),
        "secret",
    )


def macro_form(character: Character) -> Reply:
    questions = (
        TextBox(say("Name"), longest=40),
        TextBox(say("Dice, with any of your values in braces"), say("1d100 <= {{revolver}} - 10"), 200),
    )
    return Reply(form=Form(say("Save a roll"), clicks.SaveMacro(character.id), questions))


def _macro(character: Character, tag: str) -> Macro:
    if (macro := next((one for one in character.sheet.macros if finding.tag(one.name) == tag), None)) is None:
        raise Refusal(say("That macro has been removed. See the rest with `/macro list`."))
    return macro


@writes
def save_macro(context: Context, which_character: str, name: str, expression: str) -> Reply:
    character = finding.character(context, which_character)
    with _repeating(name, expression):
        reply = macros.save(name, expression, which_character)(context)
    return _on_to(macro_screen(character, _news(reply)), reply)


@writes
def remove_macro(context: Context, which_character: str, tag: str) -> Reply:
    character = finding.character(context, which_character)
    reply = macros.remove(_macro(character, tag).name, which_character)(context)
    return _on_to(macro_screen(character, _news(reply)), reply)


@writes
def roll_macro(context: Context, character_id: str, tag: str) -> Reply:
    character = finding.character(context, character_id)
    return replace(
        rolls.macro(_macro(character, tag).name, character_id, None)(context), redrawn=macro_screen(character)
    )
