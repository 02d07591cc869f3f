"""Orders left out of turn. Leaving or withdrawing one draws no board, so the table sees no trace of it."""

from bot.actions.fights.fight import Fight
from bot.results.fights import Named, OrderLeft, OrderShown
from bot.storage.models import Character
from rules.fights.fitting import misfit
from rules.fights.moves import Move, Order
from rules.fights.orders import order_for, why_not
from rules.words.errors import Refusal


def described(fight: Fight, character: Character, order: Order) -> OrderShown:
    """For its player or a GM."""
    if order.move is None:
        return OrderShown(None)
    target = fight.characters.get(order.move.target)
    held = fight.body(character).weapons.get(order.move.weapon)
    return OrderShown(
        order.move,
        target.name if target and target.seen else "",
        held.label if held else "",
        why_not(fight.scene(), fight.body(character), order),
    )


def order_of(fight: Fight, character: Character) -> OrderShown | None:
    order = fight.state.orders.get(character.id)
    return described(fight, character, order) if order else None


def leave(fight: Fight, character: Character, move: Move | None, *, from_the_panel: bool = False) -> OrderLeft:
    """It takes the place of any earlier one, and must fit as things stand. With no move, the best is chosen then."""
    scene, body = fight.scene(), fight.body(character)
    order = Order()
    if move:
        if reason := misfit(scene, body, move):
            raise Refusal(reason)
        order = order_for(scene, body, move).but(from_the_panel=from_the_panel)
    if reason := why_not(scene, body, order):
        raise Refusal(reason)
    fight.state = fight.state.with_order(character.id, order)
    return OrderLeft(fight.board.id, Named(character.id, character.name), described(fight, character, order))
