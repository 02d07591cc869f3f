"""How much one roll may ask for, and the error for asking wrongly."""

from rules.errors import Refusal

MAX_CHARACTERS = 500
MAX_DEPTH = 20
MAX_DICE = 1_000
MAX_REPEATS = 20
MAX_SIDES = 10_000
MAX_VALUE = 10**12


class DiceError(Refusal):
    """Dice that cannot be read or rolled. The message names the cause, then shows something that works."""

    def __init__(self, cause: str, example: str = "2d6+3") -> None:
        super().__init__(cause, example)
        self.cause = cause
        self.example = example

    def __str__(self) -> str:
        return f"{self.cause} For example: {self.example}"


def too_many_dice() -> DiceError:
    return DiceError(f"A roll can use at most {MAX_DICE:,} dice, counting rerolls, explosions and repeats.", "100d6")


def within_limit(value: int) -> int:
    if -MAX_VALUE <= value <= MAX_VALUE:
        return value
    raise DiceError(f"Numbers and totals cannot go beyond {MAX_VALUE:,}.", "2d4 x 100")


def quoted(text: str) -> str:
    """Enough of what was typed to find the place, without swamping the message."""
    return f"“{text}”" if len(text) <= 24 else f"“{text[:23]}…”"
