"""The odds of some dice, which can take a second to work out and draw."""

from bot.actions.base.context import Context
from bot.actions.base.steps import Steps, heavy
from bot.actions.lookup import finding
from bot.results import Reply, private
from bot.results.play import DiceOdds
from rules.core import macros
from rules.dice import Odds, odds
from rules.dice.chances import quick_odds


def _shown(found: Odds, public: bool) -> Reply:
    return Reply(public=DiceOdds(found)) if public else private(DiceOdds(found))


def _in_full(expression: str, public: bool) -> Reply:
    return _shown(odds(expression), public)


def _worked_out(steps: Steps, expression: str, *, public: bool) -> Reply:
    """Everyday dice do not wait for the worker."""
    found = quick_odds(expression)
    return _shown(found, public) if found else steps.draw_apart(_in_full, expression, public)


@heavy
def work_out(steps: Steps, expression: str) -> Reply:
    return _worked_out(steps, expression, public=True)


def _filled(context: Context, expression: str | None, macro: str | None, which_character: str | None) -> str:
    character = finding.character(context, which_character)
    dice = expression or macros.find_macro(character.sheet, macro or "").expression
    return macros.fill(dice, character.sheet, context.rules_for(character))[0]


@heavy
def with_values(steps: Steps, expression: str | None, macro: str | None, which_character: str | None) -> Reply:
    """Always private, since a value may be from the back of the sheet."""
    return _worked_out(steps, steps.read(_filled, expression, macro, which_character), public=False)
