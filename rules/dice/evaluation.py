"""Throwing a formula's dice and doing its sums."""

from typing import NamedTuple

from rules.dice.die import Die
from rules.dice.limits import MAX_DICE, too_many_dice, within_limit
from rules.dice.syntax import COMPARISONS, OPERATIONS, Chain, Formula, Negation, Pool, Term


class Landing(NamedTuple):
    """How one pool fell. The sets hold positions in `faces`, which is in the order rolled."""

    faces: tuple[int, ...]
    rerolled: frozenset[int] = frozenset()
    exploded: frozenset[int] = frozenset()
    dropped: frozenset[int] = frozenset()


class Outcome(NamedTuple):
    total: int
    passed: bool | None
    landings: tuple[Landing, ...]


def evaluate(formula: Formula, die: Die) -> list[Outcome]:
    """One outcome for each repeat."""
    hand = _Hand(die)
    return [hand.throw(formula) for _ in range(formula.repeats)]


class _Hand:
    """Throws dice, counting them against the limit for the whole roll."""

    __slots__ = ("_dice_left", "_die", "_landings")

    def __init__(self, die: Die) -> None:
        self._die = die
        self._dice_left = MAX_DICE
        self._landings: list[Landing] = []

    def throw(self, formula: Formula) -> Outcome:
        self._landings.clear()
        total = self._value(formula.term)
        passed = None
        if comparison := formula.comparison:
            passed = COMPARISONS[comparison.sign](total, self._value(comparison.target))
        return Outcome(total, passed, tuple(self._landings))

    def _value(self, term: Term) -> int:
        if isinstance(term, int):
            return term
        if isinstance(term, Pool):
            return self._pool(term)
        if isinstance(term, Chain):
            value = self._value(term.first)
            for sign, operand in term.rest:
                value = within_limit(OPERATIONS[sign](value, self._value(operand)))
            return value
        value = self._value(term.inner)
        return -value if isinstance(term, Negation) else value

    def _pool(self, pool: Pool) -> int:
        landing = self._roll_in_turn(pool) if pool.rerolls or pool.explodes else self._roll_together(pool)
        faces = landing.faces
        if pool.is_plain:
            self._landings.append(landing)
            return sum(faces)
        standing = [position for position in range(len(faces)) if position not in landing.rerolled]
        standing.sort(key=faces.__getitem__)
        kept = pool.kept(len(standing))
        dropped = frozenset(standing[: kept.start] + standing[kept.stop :])
        self._landings.append(Landing(faces, landing.rerolled, landing.exploded, dropped))
        return sum([pool.score(faces[position]) for position in standing[kept.start : kept.stop]])

    def _roll_together(self, pool: Pool) -> Landing:
        self._take(pool.count)
        return Landing(tuple(map(self._die, [pool.sides] * pool.count)))

    def _roll_in_turn(self, pool: Pool) -> Landing:
        """Settle each die, with its rerolls and explosions, before picking up the next."""
        faces: list[int] = []
        rerolled: set[int] = set()
        exploded: set[int] = set()
        for _ in range(pool.count):
            may_reroll = may_explode = True
            while True:
                self._take(1)
                face = self._die(pool.sides)
                faces.append(face)
                if may_reroll and face in pool.rerolls:
                    rerolled.add(len(faces) - 1)
                    may_reroll = not pool.rerolls_once
                elif may_explode and face in pool.explodes:
                    exploded.add(len(faces) - 1)
                    may_reroll, may_explode = True, not pool.explodes_once
                else:
                    break
        return Landing(tuple(faces), frozenset(rerolled), frozenset(exploded))

    def _take(self, count: int) -> None:
        self._dice_left -= count
        if self._dice_left < 0:
            raise too_many_dice()
