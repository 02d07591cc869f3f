"""Saved rolls that can use a character's values, as in “1d100 <= {revolver} - 10”."""

import re

from rules.belongings import MOST_MACROS, Macro
from rules.dice import roll, seeded_die
from rules.errors import Refusal
from rules.names import find, fold, tidy
from rules.ruleset import Ruleset
from rules.sheet import Sheet

_VALUE = re.compile(r"\{([^{}]*)\}")


def fill(expression: str, sheet: Sheet, rules: Ruleset) -> tuple[str, bool]:
    """The expression with its values put in, and whether any came from the back of the sheet."""
    traits = {name: sheet.trait(name, rules) for name in _VALUE.findall(expression)}
    filled = _VALUE.sub(lambda value: str(traits[value[1]].value), expression)
    return filled, any(trait.private for trait in traits.values())


def find_macro(sheet: Sheet, typed: str) -> Macro:
    return find(typed, {macro.name: macro for macro in sheet.macros}, "macro", "Save one with /macro save.")


def saved(sheet: Sheet, name: str, expression: str, rules: Ruleset) -> tuple[Macro, ...]:
    """The sheet's macros with this one added or replaced. A trial roll finds a slip now and not at the table."""
    macro = Macro(name=tidy(name, "macro's name", 40), expression=tidy(expression, "roll", 200))
    roll(fill(macro.expression, sheet, rules)[0], seeded_die(0))
    others = tuple(other for other in sheet.macros if fold(other.name) != fold(macro.name))
    if len(others) >= MOST_MACROS:
        raise Refusal(f"A character can have {MOST_MACROS} macros. Make room with /macro remove.")
    return (*others, macro)
