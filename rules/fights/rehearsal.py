"""Whole fights played by the real rules, with nobody at the table."""

from collections.abc import Callable, Iterator, Sequence

from rules.core.ruleset import Ruleset
from rules.core.sheet import Sheet
from rules.dice import Die
from rules.fights.estimate import Estimate
from rules.fights.moves import Move, Side
from rules.fights.resolving import carry_out
from rules.fights.scene import Body, Scene
from rules.fights.shootout import Fighter, Opening, Shootout
from rules.fights.tactics import left_to_themselves

# Two sides that cannot hit each other would never finish.
_MOST_ROUNDS = 30

Way = Callable[[Scene, Body, Die], Move | None]


def cast(party: Sequence[Sheet], foes: Sequence[Sheet], rules: Ruleset) -> list[Body]:
    """The players' characters, then the GM's, who are known by name."""
    sheets = [(sheet, npc) for npc, side in ((False, party), (True, foes)) for sheet in side]
    return [
        Body(str(at), str(at), sheet, rules, npc, sheet.wounds, public=not npc)
        for at, (sheet, npc) in enumerate(sheets)
    ]


def _set(bodies: Sequence[Body], opening: Opening, die: Die) -> Scene:
    fighters = []
    for body in bodies:
        body.wounds = body.sheet.wounds
        side: Side = "foes" if body.npc else "party"
        speed, thrown = body.throw_for_order(die)
        spot, cover = opening.distance if body.npc else 0, side in opening.cover
        fighters.append(Fighter(character=body.id, side=side, speed=speed, thrown=thrown, spot=spot, cover=cover))
    return Scene(Shootout(fighters=tuple(fighters), opening=opening), bodies)


def play_out(bodies: Sequence[Body], opening: Opening, die: Die, party_plays: Way = left_to_themselves) -> Scene:
    """One fight from the wounds on the sheets, until a side is out. The foes do as when a GM runs their turns."""
    scene = _set(bodies, opening, die)
    while scene.contested:
        scene.pass_the_turn(die)
        if scene.state.round > _MOST_ROUNDS:
            break
        body = scene.bodies[scene.state.turn or ""]
        way = left_to_themselves if body.npc else party_plays
        if move := way(scene, body, die):
            carry_out(scene, body, move, die)
    return scene


def rehearsals(party: Sequence[Sheet], foes: Sequence[Sheet], rules: Ruleset, die: Die) -> Iterator[Estimate]:
    """One fight after another: at short range, in the open, with nobody surprised."""
    bodies = cast(party, foes, rules)
    while True:
        scene = play_out(bodies, Opening(), die)
        down = [body for body in bodies if not body.health.standing]
        yield Estimate(
            fights=1,
            wins=int(not scene.still_fighting("foes")),
            party_down=sum(not body.npc for body in down),
            foes_down=sum(body.npc for body in down),
            rounds=min(scene.state.round, _MOST_ROUNDS),
        )
