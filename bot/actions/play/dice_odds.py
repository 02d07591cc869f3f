"""The odds of some dice, which can take a second to work out."""

from bot.actions.base.context import Context
from bot.actions.lookup import finding
from bot.actions.slow import Lane, slow
from bot.results import Reply, private
from bot.results.play import DiceOdds
from rules.core import macros
from rules.dice import odds
from rules.dice.chances import quick_odds


async def _odds(lane: Lane, expression: str) -> DiceOdds:
    """Everyday dice do not wait for the worker."""
    return DiceOdds(quick_odds(expression) or await lane.work(odds, expression))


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
