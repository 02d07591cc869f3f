"""A called roll: the GM asks for a check, and each character answers once."""

from collections.abc import Mapping
from typing import Literal

from rules.core.checks import Check, Circumstances
from rules.core.opposed import Standing
from rules.words.stock import Word
from rules.words.values import Frozen, Line, Name

MOST_CALLED = 25

# What moves a call's clock. In a race, the pass of a GM's character moves it back.
TicksOn = Literal["each pass", "each failure", "race"]


class Answer(Frozen):
    """What the table may know of one character's roll."""

    outcome: Literal["passed", "failed", "blind", "private"]
    check: Check | None = None
    # The key of the roll's event, for when that is undone.
    event: str = ""
    # The check as version 1 of a board wrote it out.
    old_text: Line = ""


class Call(Frozen):
    trait: Name
    name: Word
    circumstances: Circumstances
    blind: bool
    # By character, and None until they have rolled.
    answers: dict[str, Answer | None]
    left_out: tuple[str, ...]
    # The id of the clock that it moves, which may be a secret.
    clock: str = ""
    ticks_on: TicksOn = "each pass"
    # As in an opposed check, the table learns the outcome of a player's roll on the back of the sheet.
    opposed: bool = False
    # For each answer whose outcome is shown. Only the order may be told, since a hidden value can be behind one.
    standings: dict[str, Standing] = {}

    def tick_for(self, *, passed: bool, npc: bool) -> int:
        if self.ticks_on == "each failure":
            return int(not passed)
        if self.ticks_on == "race" and npc:
            return -int(passed)
        return int(passed)


def places(standings: Mapping[str, Standing]) -> dict[str, int]:
    """From 1, for those who passed, as in an opposed check. Equals share a place, and one result alone has none."""
    if len(standings) < 2:
        return {}
    passes = {one: standing for one, standing in standings.items() if standing[0]}
    return {one: 1 + sum(other > standing for other in passes.values()) for one, standing in passes.items()}
