"""Rolling up a western character."""

from collections.abc import Mapping

from rules.dice import Die, roll
from rules.errors import Refusal
from rules.names import amounts, find
from rules.numbers import Throws
from rules.ruleset import Ruleset
from rules.traits import CHARACTERISTICS, OTHER_NAMES, POOLS, Characteristic
from rules.western.sheet import WesternSheet, top_score

_NAMES: dict[str, Characteristic] = {key: key for key in CHARACTERISTICS} | {
    other: key for other, meant in OTHER_NAMES.items() for key in CHARACTERISTICS if key == meant
}


def read_characteristics(typed: str) -> dict[Characteristic, int]:
    """Scores copied from a paper sheet."""
    scores: dict[Characteristic, int] = {}
    for name, sign, score in amounts(typed, "education 6, intelligence 14"):
        key = find(name, _NAMES, "characteristic", f"They are {', '.join(CHARACTERISTICS)}.")
        if key in scores:
            raise Refusal(f"{key.title()} is given twice. Give it once.")
        if sign == "-" or score > top_score(key):
            raise Refusal(f"{key.title()} runs from 0 to {top_score(key)}, so it cannot be {sign}{score}.")
        scores[key] = score
    return scores


def roll_characteristic(key: Characteristic, throws: Throws, die: Die) -> int:
    dice = throws.other_dice.get(key, throws.dice)
    first = roll(dice, die).total
    if key in throws.better_of_two:
        return max(first, roll(dice, die).total)
    if key in throws.average_of_two:
        return (first + roll(dice, die).total + 1) // 2
    return first


def roll_character(rules: Ruleset, die: Die, given: Mapping[Characteristic, int] | None = None) -> WesternSheet:
    given, numbers = given or {}, rules.numbers
    scores = {
        key: given[key] if key in given else roll_characteristic(key, numbers.throws, die) for key in CHARACTERISTICS
    }
    return WesternSheet(
        characteristics=scores,
        ambidextrous=die(100) <= numbers.throws.ambidextrous,
        back_characteristics=tuple(dict.fromkeys(numbers.back_of_sheet.characteristics)),
        skills=rules.skills,
        pools={
            pool: max(0, sum(times * scores[key] for key, times in numbers.pools.formula(pool).items()))
            for pool in POOLS
        },
    )
