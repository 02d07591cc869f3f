"""The odds of some dice, which can take a second to work out."""

from bisect import bisect_left
from fractions import Fraction
from itertools import accumulate

from bot.actions.base.context import Context
from bot.actions.lookup import finding
from bot.actions.slow import Lane, slow
from bot.results import Reply, private
from bot.results.play import DiceOdds
from rules.core import macros
from rules.dice import Odds, odds
from rules.dice.chances import quick_odds


def _summed_up(found: Odds) -> DiceOdds:
    totals, chances = list(found.chances), list(found.chances.values())
    running = list(accumulate(chances))
    low, high = (totals[bisect_left(running, share)] for share in (Fraction(1, 4), Fraction(3, 4)))
    highest = max(chances)
    return DiceOdds(found, (low, high), totals[chances.index(highest)], all_alike=min(chances) == highest)


def _in_full(expression: str) -> DiceOdds:
    return _summed_up(odds(expression))


async def _odds(lane: Lane, expression: str) -> DiceOdds:
    """Everyday dice do not wait for the worker."""
    found = quick_odds(expression)
    return _summed_up(found) if found else await lane.work(_in_full, expression)


@slow
async def work_out(lane: Lane, expression: str) -> Reply:
    return Reply(public=await _odds(lane, expression))


def _filled(context: Context, expression: str | None, macro: str | None, which_character: str | None) -> str:
    character = finding.character(context, which_character)
    dice = expression or macros.find_macro(character.sheet, macro or "").expression
    return macros.fill(dice, character.sheet, context.rules_for(character))[0]


@slow
async def with_values(lane: Lane, expression: str | None, macro: str | None, which_character: str | None) -> Reply:
    """Always private, since a value may be from the back of the sheet."""
    filled = await lane.read(_filled, expression, macro, which_character)
    return private(await _odds(lane, filled))
