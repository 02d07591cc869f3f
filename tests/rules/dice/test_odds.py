from fractions import Fraction

import icepool
import pytest
from icepool import d

from rules.dice import DiceError, odds, span


def chances_of(die: icepool.Die) -> dict[int, Fraction]:
    return {total: Fraction(ways, die.denominator()) for total, ways in die.items() if ways}


EXACT = {
    "7": lambda: icepool.Die([7]),
    "d%": lambda: d(100),
    "100d6": lambda: 100 @ d(6),
    "2D4 x $100": lambda: (2 @ d(4)) * 100,
    "-(1d6*1d8)/1d3-2d4": lambda: -(d(6) * d(8)) // d(3) - 2 @ d(4),
    "4d6kh3": lambda: d(6).highest(4, 3),
    "10d10kh3": lambda: d(10).highest(10, 3),
    "9d8dh2": lambda: d(8).lowest(9, 7),
    "7d6dl1dh3": lambda: d(6).pool(7)[1:4].sum(),
    "1d20 adv": lambda: d(20).highest(2),
    "2d6ro<3": lambda: 2 @ d(6).reroll([1, 2], depth=1),
    "4d6rr1kh3": lambda: d(6).reroll([1], depth="inf").highest(4, 3),
    "3d6eo5": lambda: 3 @ d(6).explode([5, 6], depth=1),
    "8d6mi2ma5": lambda: 8 @ d(6).clip(2, 5),
    "5d10t8f1": lambda: 5 @ d(10).map(lambda face: (face >= 8) - (face == 1)),
    "3#2d6 damage": lambda: 2 @ d(6),
}


@pytest.mark.parametrize("expression", EXACT)
def test_odds_equal_icepools(expression):
    result, expected = odds(expression), EXACT[expression]()
    assert list(result.chances.items()) == sorted(chances_of(expected).items())
    assert (result.mean, result.passing, result.note) == (expected.mean(), None, "")


def best_two_exploding(count: int) -> icepool.Die:
    # Two explosions put two sixes in the pool, after which nothing changes the best two.
    chain = d(6).map(lambda a: d(6).map(lambda b: (6, b)) if a == 6 else (0, a))
    return icepool.map(lambda *chains: sum(sorted(sum(chains, ()))[-2:]), *[chain] * count, star=False)


EXPLODING = {
    "1d6!": lambda: d(6).explode(depth=20),
    "3d6e>4": lambda: 3 @ d(6).explode([5, 6], depth=30),
    "1d6e=1-1d4!": lambda: d(6).explode([1], depth=20) - d(4).explode(depth=25),
    "2d6ro1!": lambda: 2 @ d(6).reroll([1], depth=1).explode(depth=20),
    "3d6!kh2": lambda: best_two_exploding(3),
}


@pytest.mark.parametrize("expression", EXPLODING)
def test_exploding_odds_are_as_close_as_their_note_says(expression):
    result, expected = odds(expression), chances_of(EXPLODING[expression]())
    assert "one in a trillion" in result.note
    assert sum(result.chances.values()) == 1
    for total in {*expected, *result.chances}:
        assert abs(result.chances.get(total, 0) - expected.get(total, 0)) < Fraction(1, 10**12)


def test_short_runs_of_explosions_are_exact():
    chances = odds("1d6!").chances
    assert (chances[5], chances.get(6), chances[7]) == (Fraction(1, 6), None, Fraction(1, 36))


@pytest.mark.parametrize(
    ("expression", "passing"),
    [
        ("2d20kl1+5>=15", Fraction(121, 400)),
        ("1d100<=45", Fraction(45, 100)),
        ("1d20>1d20", Fraction(19, 40)),
        ("2d6=7", Fraction(1, 6)),
        ("1d6>6", 0),
    ],
)
def test_the_chance_of_passing(expression, passing):
    result = odds(f"{expression} to hit")
    assert (result.expression, result.passing) == (expression, passing)


@pytest.mark.parametrize(
    ("expression", "cause"),
    [
        ("1000d10000", "too many outcomes"),
        ("1000d6", "too many outcomes"),
        ("1000d100kh500", "too many outcomes"),
        ("1d10000*1d10000", "too many outcomes"),
        ("1d100e>1", "1,000 dice"),
        ("4d6eokh3", "highest faces"),
        ("4d6e=1kh3", "highest faces"),
        ("6/(1d6-1)", "zero"),
        ("1d6*1000000000000", "cannot go beyond"),
    ],
)
def test_odds_refuses(expression, cause):
    with pytest.raises(DiceError, match=cause) as refusal:
        odds(expression)
    assert odds(refusal.value.example).chances


@pytest.mark.parametrize(
    ("expression", "bounds"),
    [
        ("5", (5, 5)),
        ("2D4 x $100", (200, 800)),
        ("1+1D3", (2, 4)),
        ("4d6kh3", (3, 18)),
        ("-(1d6-3)*1d4", (-12, 8)),
        ("1d100/1d4", (0, 100)),
        ("2d6ro1eo", (2, 24)),
        ("5d10t8f1", (-5, 5)),
        ("1000d10000", (1000, 10_000_000)),
    ],
)
def test_span(expression, bounds):
    assert span(expression) == bounds


@pytest.mark.parametrize(
    ("expression", "cause"),
    [
        ("1d6 dollars", "no label"),
        ("1d6>3", "comparison"),
        ("2#1d6", "repeats"),
        ("1d6!", "1,000 dice"),
        ("1d6rr1", "1,000 dice"),
        ("501d6ro1", "1,000 dice"),
        ("6/(1d6-3)", "zero"),
        ("1d6*1000000000000", "cannot go beyond"),
    ],
)
def test_span_refuses_what_is_not_a_safe_formula(expression, cause):
    with pytest.raises(DiceError, match=cause) as refusal:
        span(expression)
    assert span(refusal.value.example)
