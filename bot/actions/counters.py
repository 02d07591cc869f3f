"""Named counters. The books' combat rules are not known, so a counter means whatever the table says."""

from bot.actions import finding, ledger, shootouts
from bot.actions.rights import Right, may
from bot.actions.scene import Scene, reads, writes
from bot.results import Choice, Menu, Notice, Offer, Reply, panel, private
from bot.storage.models import Character
from rules.belongings import Counter, find_counter, set_counter
from rules.errors import Refusal


def _panel(character: Character, news: str = "") -> Notice:
    counters = character.sheet.counters
    # Each button carries the value it was drawn for, so a doubled click counts once.
    offers = tuple(
        Offer(f"{counter.name} {label}", "count", (character.id, finding.tag(counter.name), str(counter.value), step))
        for counter in counters
        for label, step in (("−1", "-1"), ("+1", "1"))
    )
    readings = ", ".join(f"{counter.name} {counter.reading}" for counter in counters) or "no counters yet"
    return Notice(f"{character.name}: {readings}", (news,) * bool(news), "Add or reset one with /counter set.", offers)


def _keep(scene: Scene, character: Character, counters: tuple[Counter, ...]) -> Reply:
    old = {counter.name: counter.reading for counter in character.sheet.counters}
    new = {counter.name: counter.reading for counter in counters}
    changes = [f"{name} {new.get(name, 'removed')}" for name in old | new if old.get(name) != new.get(name)]
    if changes:
        summary, sheet = f"{character.name}: {', '.join(changes)}", character.sheet.but(counters=counters)
        ledger.change(scene, character, "counter", summary, ledger.seen_by(character), sheet=sheet)
    return Reply(caller=_panel(character), replace=True, board=shootouts.board_with(scene, character))


@reads
def show(scene: Scene, typed: str | None) -> Reply:
    return panel(_panel(finding.character(scene, typed)))


@writes
def put(scene: Scene, name: str, value: int | None, maximum: int | None, typed: str | None) -> Reply:
    character = finding.character(scene, typed)
    return _keep(scene, character, set_counter(character.sheet.counters, name, value, maximum))


@writes
def change(scene: Scene, name: str, by: int, typed: str | None) -> Reply:
    character = finding.character(scene, typed)
    counter = find_counter(character.sheet.counters, name)
    return _keep(scene, character, set_counter(character.sheet.counters, counter.name, counter.value + by, None))


@writes
def click(scene: Scene, typed: str, tag: str, seen: str, step: str) -> Reply:
    character = finding.character(scene, typed)
    counter = next((one for one in character.sheet.counters if finding.tag(one.name) == tag), None)
    if counter is None or counter.value != int(seen):
        return panel(_panel(character, "It had already changed, so that click did nothing."))
    return _keep(scene, character, set_counter(character.sheet.counters, counter.name, counter.value + int(step), None))


@writes
def remove(scene: Scene, name: str, typed: str | None) -> Reply:
    character = finding.character(scene, typed)
    counter = find_counter(character.sheet.counters, name)
    return _keep(scene, character, tuple(other for other in character.sheet.counters if other is not counter))


@reads
def in_shootout(scene: Scene, board_id: str) -> Reply:
    board, _ = shootouts.running(scene, board_id)
    own = [one for one in shootouts.fighters(scene, board) if may(scene, one, Right.BACK)]
    if not own:
        raise Refusal("You have nobody in this shootout. Click Join first.")
    if len(own) == 1:
        return private(_panel(own[0]))
    menus = tuple(
        Menu("Whose counters?", "counters-of", (str(at),), tuple(Choice(one.name, one.id) for one in own[at : at + 25]))
        for at in range(0, len(own), 25)
    )
    return private(Notice("Whose counters?", offers=menus))
