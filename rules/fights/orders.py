"""Orders left out of turn, and what is done for a player who has left none in time."""

from rules.fights import tactics
from rules.fights.attacks import struck_by
from rules.fights.fitting import misfit
from rules.fights.moves import Move, Order
from rules.fights.resolving import flees_at, spot_after
from rules.fights.scene import Body, Scene
from rules.words.messages import Text, say


def _flees(scene: Scene, body: Body, move: Move) -> bool:
    return move.kind == "fall back" and flees_at(scene, body, spot_after(scene, body, move))


def order_for(scene: Scene, body: Body, move: Move) -> Order:
    """For a move that fits now. Range and cover will be the board's when it is carried out."""
    return Order(move=move.but(range=None, cover=None), flees=_flees(scene, body, move))


def move_of(scene: Scene, body: Body, order: Order) -> Move | None:
    return order.move or tactics.suggested(scene, body)


def why_not(scene: Scene, body: Body, order: Order) -> Text | None:
    """Why the order cannot be carried out now. What a player could do on purpose is not done to them by surprise."""
    move = move_of(scene, body, order)
    if move is None:
        return say("{name} has no enemy left in sight.", name=body.name)
    if reason := misfit(scene, body, move):
        return reason
    if move.kind in ("attack", "close in"):
        enemies = scene.enemies(body)
        concerned = struck_by(scene, body, move) if move.kind == "attack" else [scene.bodies[move.target]]
        for one in concerned:
            if one not in enemies:
                return say("An order is only for enemies who still fight, and {name} is not one.", name=one.name)
    if _flees(scene, body, move) and not order.flees:
        return say("Falling back would now mean fleeing.")
    return None


def when_time_is_up(scene: Scene, body: Body) -> Move | None:
    """Cover, where it helps. Nothing is rolled, spent or shown."""
    cover = Move(kind="cover")
    helps = any(scene.distance(body, enemy) for enemy in scene.enemies(body))
    return cover if helps and misfit(scene, body, cover) is None else None
