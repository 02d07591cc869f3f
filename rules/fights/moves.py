"""What a fighter chooses and what the table sees come of it. None of it holds a figure from a sheet."""

from typing import Literal

from pydantic import Field

from rules.fights.numbers import MOST_SHOTS, Range
from rules.words.stock import Word
from rules.words.values import Frozen, Line

LONGEST_WORDS = 300

Side = Literal["party", "foes"]
Condition = Literal["unhurt", "hurt", "badly hurt", "down", "dying", "dead"]
# The ways of being out of a fight, besides wounds.
Out = Literal["surrendered", "tied", "fled"]
Kind = Literal[
    "attack",
    "aim",
    "cover",
    "close in",
    "fall back",
    "dodge",
    "hands up",
    "surrender",
    "tie",
    "reload",
    "first aid",
    "grit",
    "other",
]


class Move(Frozen):
    """One turn's choice, whole, so that it can be kept. `misfit` says if it fits, and `carry_out` makes it."""

    kind: Kind
    # A character's id.
    target: Line = ""
    # The key of a held weapon.
    weapon: Line = ""
    shots: int = Field(1, ge=1, le=MOST_SHOTS)
    to_wound: bool = False
    other_hand: bool = False
    # A GM's word for this one attack, in place of the board's.
    range: Range | None = None
    cover: bool | None = None
    # What "something else" is.
    words: Line = ""


class Order(Frozen):
    """What a player has left to be done when their turn comes."""

    # None leaves the choice until then, when it is the move that the panel would open on.
    move: Move | None = None
    # Whether falling back meant fleeing when it was left.
    flees: bool = False
    # A choice made there becomes the character's habit.
    from_the_panel: bool = False


class Bullet(Frozen):
    """What one shot or blow did. A lariat strikes no location."""

    result: Literal["miss", "fumble", "hit", "critical"]
    location: Word | None = None
    damage: int = Field(0, ge=0, le=10_000)

    @property
    def struck(self) -> bool:
        return self.result in ("hit", "critical")
