"""Named counters, which mean whatever the table says."""

from bot.actions.base.context import Context
from bot.actions.base.jobs import reads, writes
from bot.actions.base.rights import Right, may
from bot.actions.fights import fight
from bot.actions.lookup import finding
from bot.actions.saving.recording import record
from bot.events.belongings import CounterSet
from bot.results import Reply, panel, private
from bot.results.play import CounterPanel, WhoseCounters
from bot.storage.models import Character
from rules.core.belongings import Counter, find_counter, set_counter, stepped
from rules.words.errors import Refusal
from rules.words.messages import Text, say


def _by_tag(character: Character) -> dict[str, Counter]:
    return {finding.tag(counter.name): counter for counter in character.sheet.counters}


def _panel(character: Character, news: Text = "") -> CounterPanel:
    return CounterPanel(character.id, character.name, character.draft, _by_tag(character), news)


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
def step(context: Context, character_id: str, tag: str, seen: int, by: int) -> Reply:
    character = finding.character(context, character_id)
    counter = _by_tag(character).get(tag)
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
    return private(WhoseCounters({one.id: one.name for one in own}))
