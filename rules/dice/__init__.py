"""Dice notation: rolling it, bounding it and working out its odds."""

from rules.dice.bounds import span
from rules.dice.chances import Odds, odds
from rules.dice.die import Die, seeded_die, system_die
from rules.dice.limits import DiceError
from rules.dice.rolling import Roll, Throw, roll

__all__ = ["DiceError", "Die", "Odds", "Roll", "Throw", "odds", "roll", "seeded_die", "span", "system_die"]
