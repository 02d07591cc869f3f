"""The odds that a panel shows, against two ways of working them out that share nothing with it."""

from fractions import Fraction
from itertools import product

import icepool
import pytest

from rules.fights.attacks import prepare, setting_of
from rules.fights.chances import Defence, chance_to_stop, defence_of
from rules.fights.moves import Move
from rules.fights.nerve import chance_to_cow, hands_up
from rules.fights.resolving import carry_out
from tests.support.scenes import attack, gear, lifer, own_rules, staged, westerner


def by_icepool(shots, target, damage, at_least):
    """The rules written out again, with no code of ours."""

    def located(face, rolled):
        return max(1, rolled * 2 if face <= 10 else rolled if face <= 55 else (rolled + 1) // 2)

    hit = icepool.map(located, icepool.d100, damage)

    def burst(left):
        rest = burst(left - 1) if left > 1 else icepool.Die([0])
        after = {"fumble": 0, "miss": rest, "hit": hit + rest, "critical": hit + icepool.d6 + rest}
        return target.map(after)

    return burst(shots).probability(">=", at_least)


def on_d100(number):
    critical = (number + 9) // 10
    return icepool.d100.map(
        lambda face: (
            ("critical" if face <= critical else "hit") if face <= number else "fumble" if face > 98 else "miss"
        )
    )


def on_2d6(number):
    return (2 @ icepool.d6).map(
        lambda total: ("critical" if total == 12 else "hit") if total >= number else "fumble" if total == 2 else "miss"
    )


@pytest.mark.parametrize(("shots", "left"), list(product((1, 2, 5), (1, 9, 17, 40))))
def test_the_odds_agree_with_icepool(shots, left):
    colt = 2 @ icepool.d6 + 1
    for sheet, target in (
        (westerner(99, speed=24), on_d100(99 - 15 * (shots - 1))),
        (lifer(4), on_2d6({1: 4, 2: 6, 5: 10}[shots])),
    ):
        scene, body, foe = staged([sheet], [westerner()])
        move = attack(body, foe, shots=shots)
        prepared = prepare(body, setting_of(scene, body, move), move)
        assert chance_to_stop(prepared, Defence(left)) == by_icepool(shots, target, colt, left)


class _OutOfFaces(Exception):
    pass


def by_brute_force(scene, body, move, foe, stretches):
    """The chance that the real move puts the foe out, over every way that its dice can fall.

    One face stands for each stretch of a D100, up to the next, that the rules treat alike.
    """
    state, wounds = scene.state, foe.wounds
    d100 = {face: end - face for face, end in zip(stretches, (*stretches[1:], 101), strict=True)}

    def onward(faces):
        scene.state, foe.wounds, left = state, wounds, list(faces)

        def die(sides):
            if not left:
                raise _OutOfFaces(sides)
            return left.pop(0)

        try:
            carry_out(scene, body, move, die)
        except _OutOfFaces as wanted:
            (sides,) = wanted.args
            shares = d100 if sides == 100 else dict.fromkeys(range(1, sides + 1), 1)
            return sum(Fraction(share, sides) * onward((*faces, face)) for face, share in shares.items())
        return int(not scene.fighting(foe))

    chance = onward(())
    scene.state, foe.wounds = state, wounds
    return chance


# Small dice, so that every way can be tried, and a flurry of two blows.
SMALL = own_rules(
    '[wounds]\ncritical = "1D2"\n[weapons.club]\ndamage = "1D2"\nshots = 2\n[weapons.derringer]\ndamage = "1D3+4"\n'
    "[weapons.lariat]\nshots = 2\n"
)


@pytest.mark.parametrize(
    ("weapon", "distance", "choices", "target"),
    [
        ("Fists", 0, {}, westerner().but(wounds=9)),
        ("Club", 0, {"shots": 2}, lifer(stamina=2, physique=2).but(gear=gear("Heavy leather"), wounds=3)),
        ("Derringer", 1, {"shots": 2}, westerner().but(gear=gear("Breastplate"), wounds=8)),
        ("Derringer", 1, {"to_wound": True}, westerner().but(wounds=11)),
        ("Lariat", 0, {"shots": 2}, westerner()),
    ],
)
def test_the_odds_of_an_attack_agree_with_brute_force(weapon, distance, choices, target):
    sheet = westerner(skills={"lasso": 60}).but(gear=gear("Club", "Derringer", "Lariat"))
    scene, body, foe = staged([sheet], [target], distance, rules=SMALL)
    move = attack(body, foe, weapon, **choices)
    prepared = prepare(body, setting_of(scene, body, move), move)
    number = prepared.to_hit.goal.number
    stretches = sorted({1, 11, 41, 56, 99, number + 1, (number + 9) // 10 + 1})
    shown = chance_to_stop(prepared, defence_of(foe))
    assert 0 < shown < 1 and shown == by_brute_force(scene, body, move, foe, stretches)


@pytest.mark.parametrize("target", [westerner(), westerner(courage=16).but(wounds=9), lifer(resolve=9)])
def test_the_odds_of_hands_up_agree_with_brute_force(target):
    scene, body, _, foe = staged([westerner(skills={"intimidation": 45})] * 2, [target], nerve=True)
    shown = chance_to_cow(scene, hands_up(scene, body, foe), foe, as_the_table_knows=False)
    assert 0 < shown == by_brute_force(scene, body, Move(kind="hands up", target=foe.id), foe, range(1, 101))
