"""A weapon keeps its load whoever holds it, and on whichever side of the sheet."""

from collections.abc import Sequence

from bot.actions.base.context import Context
from bot.storage import queries
from bot.storage.models import Character
from rules.core.belongings import Item
from rules.fights.shootout import Trace
from rules.fights.traces import traced
from rules.fights.weapons import key_of_weapon, kind_of


def _as_held(character: Character, item: Item) -> Item:
    """It may have joined a stack that goes by its name in another language."""
    return next((held for held in character.sheet.gear if held.stacks_with(item)), item)


def carry(context: Context, event: str, giver: Character, taker: Character, moved: Sequence[tuple[Item, Item]]) -> None:
    """Once gear has changed places, as it was and as it is. Of a pair, each takes its share of the shots gone."""
    if giver.plays_in is None:
        return
    guns = [(old, new) for old, new in moved if kind_of(old, context.rules(giver.plays_in))]
    for board in queries.open_shootouts(context.session, giver.plays_in) if guns else ():
        before = state = board.shootout
        if not {giver.id, taker.id} & {*state.order, *state.spent}:
            continue
        touched = []
        for old, new in guns:
            source, destination = key_of_weapon(old), key_of_weapon(_as_held(taker, new))
            kept = sum(item.count for item in giver.sheet.gear if item.stack == old.stack)
            shots = state.gone_from(giver.id, source) * old.count // (old.count + kept)
            state = state.spending(giver.id, source, -shots).spending(taker.id, destination, shots)
            touched.append((taker.id, destination, 0))
        board.state = traced(before, state, Trace(event=event, spent=tuple(touched)))
