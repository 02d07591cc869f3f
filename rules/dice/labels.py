"""Telling a label from a piece of the roll that was mistyped."""

import re
import unicodedata

from rules.dice import modifiers
from rules.dice.limits import DiceError, quoted

ADVANTAGES = ("adv", "dis")

# Ours out of place, and those that only other dice rollers have.
_MODIFIER_WORDS = modifiers.NAMES | {*ADVANTAGES, "x", "p", "ra", "cs", "cf", "sa", "sd", "df", "min", "max"}
_JOINED_WORDS = re.compile(r"(?<=[^\W\d_])[-/](?=[^\W\d_])")


def read_label(text: str) -> str:
    """Anything goes after #. Without it, only words do, so that a slip cannot quietly change the roll."""
    if text.startswith("#"):
        return text[1:].strip()
    label = text.removeprefix("!").strip()
    if not label:
        return ""
    words = label.lower().split()
    for word, reserved in ((words[0], _MODIFIER_WORDS), (words[-1], ADVANTAGES)):
        if word in reserved:
            raise DiceError(
                f"{quoted(word)} is a dice modifier that does not work there. If it is a label, put # before it.",
                "2d20kh1+5 # first shot",
            )
    # After Dice Maiden's comment mark, only the first word could still be meant as part of the roll.
    doubtful = words[0] if text.startswith("!") else label
    if any(map(_is_arithmetic, _JOINED_WORDS.sub("", doubtful))) or label[0] in ")].,;":
        raise DiceError(
            f"{quoted(label)} is not dice notation. If it is a label with numbers or signs in it, put # before it.",
            "1d20+5 # shot 2",
        )
    return label


def _is_arithmetic(character: str) -> bool:
    return character.isnumeric() or character in "-–*/%^" or unicodedata.category(character) == "Sm"
