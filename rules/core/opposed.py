"""Two checks, one against the other."""

from typing import Literal

from rules.core.checks import Check

Winner = Literal["challenger", "opponent", "nobody"]
# Whether a check passed, whether with a critical, and by how much. The greater wins.
Standing = tuple[bool, bool, int]


def standing(check: Check) -> Standing:
    return (True, check.critical, check.margin) if check.passed else (False, False, 0)


def winner(challenger: Check, opponent: Check) -> Winner:
    """A pass beats a failure, a critical beats a pass, and then the wider margin wins."""
    first, second = standing(challenger), standing(opponent)
    if first == second:
        return "nobody"
    return "challenger" if first > second else "opponent"
