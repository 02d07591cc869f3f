"""Named counters, which mean whatever the table says."""

from bot.actions.base.context import Context
from bot.actions.base.jobs import reads, writes
from bot.actions.base.rights import Right, may
from bot.actions.fights import fight
from bot.actions.lookup import finding
from bot.actions.saving.recording import record
from bot.actions.showing.sides import play_button
from bot.events.play import CounterSet
from bot.results import Notice, Reply, clicks, panel, private
from bot.results.controls import Button, Choice, Menu
from bot.storage.models import Character
from rules.core.belongings import Counter, find_counter, set_counter, stepped
from rules.words.errors import Refusal
from rules.words.messages import Text, present, say
from rules.words.wording import labelled, series


def _panel(character: Character, news: Text = "") -> Notice:
    counters = character.sheet.counters
    # Each button carries the value it was drawn for, so a doubled click counts once.
    buttons = tuple(
        Button(
            f"{counter.name} {label}", clicks.StepCounter(character.id, finding.tag(counter.name), counter.value, step)
        )
        for counter in counters
        for label, step in (("−1", -1), ("+1", 1))
    )
    readings = series(counter.label for counter in counters) or say("no counters yet")
    others = (Button(say("Add or set…"), clicks.OpenPart(character.id, "counter")), play_button(character))
    return Notice(labelled(character.name, readings), present(news), controls=(*buttons, *others))


def _keep(context: Context, character: Character, counters: tuple[Counter, ...]) -> Reply:
    old = character.sheet.counters
    if counters != old:
        changed = [one for one in counters if one not in old] or [one for one in old if one not in counters]
        facts = CounterSet(who=character.name, counter=changed[0], removed=len(counters) < len(old))
        record(context, character, facts, sheet=character.sheet.but(counters=counters))
    return panel(_panel(character))


def _step(context: Context, character: Character, counter: Counter, by: int) -> Reply:
    return _keep(context, character, set_counter(character.sheet.counters, counter.name, stepped(counter, by), None))


@reads
def show(context: Context, which_character: str | None) -> Reply:
    return panel(_panel(finding.character(context, which_character)))


@writes
def put(context: Context, name: str, value: int | None, maximum: int | None, which_character: str | None) -> Reply:
    character = finding.character(context, which_character)
    return _keep(context, character, set_counter(character.sheet.counters, name, value, maximum))


@writes
def change(context: Context, name: str, by: int, which_character: str | None) -> Reply:
    character = finding.character(context, which_character)
    return _step(context, character, find_counter(character.sheet.counters, name), by)


@writes
def step(context: Context, which_character: str, tag: str, seen: int, by: int) -> Reply:
    character = finding.character(context, which_character)
    counter = next((one for one in character.sheet.counters if finding.tag(one.name) == tag), None)
    if counter is None or counter.value != seen:
        return panel(_panel(character, say("It had already changed, so that click did nothing.")))
    return _step(context, character, counter, by)


@writes
def remove(context: Context, name: str, which_character: str | None) -> Reply:
    character = finding.character(context, which_character)
    counter = find_counter(character.sheet.counters, name)
    return _keep(context, character, tuple(other for other in character.sheet.counters if other is not counter))


@reads
def in_shootout(context: Context, board_id: str) -> Reply:
    own = [one for one in fight.by_id(context, board_id).fighters if may(context, one, Right.BACK)]
    if not own:
        raise Refusal(say("You have nobody in this shootout. Click Join first."))
    if len(own) == 1:
        return private(_panel(own[0]))
    question = say("Whose counters?")
    menus = tuple(
        Menu(question, clicks.ShowCounters(at), tuple(Choice(one.name, one.id) for one in own[at : at + 25]))
        for at in range(0, len(own), 25)
    )
    return private(Notice(question, controls=menus))
