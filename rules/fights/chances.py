"""The exact odds of an attack, and of an opposed check."""

from bisect import bisect_left
from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import product
from math import lcm

from rules.core.checks import Check, Goal
from rules.core.opposed import standing
from rules.dice import odds
from rules.fights.attacks import Attack
from rules.fights.scene import Body
from rules.fights.wounds import supposed_hit_points

# The number of ways to get each total.
Ways = Counter[int]


def _every_check(goal: Goal) -> list[Check]:
    count, sides = goal.dice
    return [Check(goal=goal, faces=faces) for faces in product(range(1, sides + 1), repeat=count)]


@lru_cache(maxsize=1024)
def _checks(goal: Goal) -> tuple[int, int, int, int]:
    """The number of ways to fumble, to miss, to hit, and to hit with a critical."""
    checks = _every_check(goal)
    fumbles, passes, criticals = (
        sum(getattr(one, what) for one in checks) for what in ("fumble", "passed", "critical")
    )
    return fumbles, len(checks) - passes - fumbles, passes - criticals, criticals


@lru_cache(maxsize=256)
def _totals(dice: str) -> Ways:
    chances = odds(dice).chances
    scale = lcm(*(chance.denominator for chance in chances.values()))
    return Counter({total: int(chance * scale) for total, chance in chances.items()})


def _sums(one: Ways, other: Ways, below: int) -> Ways:
    sums = Ways()
    for (first, ways), (second, more_ways) in product(one.items(), other.items()):
        if first + second < below:
            sums[first + second] += ways * more_ways
    return sums


def _bullet(attack: Attack, below: int, armour: int, *, never_stunning: bool) -> tuple[int, Ways, int]:
    """The ways for one bullet to fumble, to do each damage below a number otherwise, and in all."""
    numbers, hit, extra = attack.numbers, Ways(), Ways()
    rolls = _totals(attack.held.weapon.damage)
    faces = Counter(numbers.location(face) for face in range(1, 101))
    for (rolled, ways), (key, share) in product(rolls.items(), faces.items()):
        location = numbers.locations[key]
        if not (never_stunning and location.stuns):
            hit[attack.damage(rolled, location, armour)] += ways * share
    for rolled, ways in _totals(numbers.wounds.critical).items():
        extra[max(0, rolled)] += ways
    fumbles, misses, hits, criticals = _checks(attack.to_hit.goal)
    added = Counter({0: hits * extra.total()}) + Counter({more: criticals * ways for more, ways in extra.items()})
    each = rolls.total() * faces.total() * extra.total()
    damage = _sums(hit, added, below) + Counter({0: misses * each})
    return fumbles * each, damage, (fumbles + misses + hits + criticals) * each


def _chance_of_less(attack: Attack, below: int, armour: int, *, never_stunning: bool = False) -> Fraction:
    """That the whole burst does less damage than that."""
    fumbles, damage, in_all = _bullet(attack, below, armour, never_stunning=never_stunning)
    going_on, cut_short = Counter({0: 1}), Fraction()
    for shot in range(1, attack.shots + 1):
        cut_short += Fraction(going_on.total() * fumbles, in_all**shot)
        going_on = _sums(going_on, damage, below)
    return cut_short + Fraction(going_on.total(), in_all**attack.shots)


@dataclass(frozen=True, slots=True)
class Defence:
    """What it takes to bring someone down."""

    hit_points: int
    armour: int = 0
    # Their chance not to be knocked out.
    toughness: Fraction = Fraction(1)


def defence_of(target: Body, *, as_the_table_knows: bool = False) -> Defence:
    """In place of what the table does not know stands an ordinary person, in the state that it can see."""
    health, wounds = target.health, target.numbers.wounds
    skill = target.skill(wounds.toughness)
    toughness = target.target(skill).goal.chance if skill else Fraction(1)
    if not as_the_table_knows:
        return Defence(health.left, target.armour, toughness)
    if not target.public or (skill and skill.private):
        toughness = Fraction(max(0, wounds.usual_chance + wounds.badly_hurt * target.hindered), 100)
    known = target.public and not health.private
    left = health.left if known else supposed_hit_points(health.condition, target.rules)
    return Defence(left, target.armour_in_sight, min(toughness, Fraction(1)))


def chance_to_stop(attack: Attack, defence: Defence) -> Fraction:
    """That the whole burst brings the target down, or ties them."""
    effect = attack.held.weapon.effect
    if effect == "ties":
        fumbles, misses, *passes = _checks(attack.to_hit.goal)
        in_all = fumbles + misses + sum(passes)
        reached = sum(Fraction(misses, in_all) ** earlier for earlier in range(attack.shots))
        return reached * Fraction(sum(passes), in_all)
    stands = _chance_of_less(attack, defence.hit_points, defence.armour)
    if effect == "knocks out":
        untried = _chance_of_less(attack, defence.hit_points, defence.armour, never_stunning=True)
        stands = untried + (stands - untried) * defence.toughness
    return 1 - stands


def chance_to_beat(challenger: Goal, opponent: Goal) -> Fraction:
    """In an opposed check."""
    ours, theirs = _every_check(challenger), sorted(map(standing, _every_check(opponent)))
    wins = sum(bisect_left(theirs, standing(one)) for one in ours)
    return Fraction(wins, len(ours) * len(theirs))


@lru_cache(maxsize=256)
def _average(dice: str) -> float:
    totals = _totals(dice)
    return sum(total * ways for total, ways in totals.items()) / totals.total()


def expected_damage(attack: Attack) -> float:
    """To compare attacks by, so it leaves out what they have in common."""
    each = max(1.0, _average(attack.held.weapon.damage) + attack.bonus)
    return attack.shots * float(attack.to_hit.goal.chance) * each
