"""What a game puts in the registry."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Generic, Protocol, TypeVar

from rules.core.numbers import Archetype, Grade
from rules.core.ruleset import Chapter, Ruleset
from rules.core.sheet import Sheet
from rules.dice import Die
from rules.words.messages import Text

S_co = TypeVar("S_co", bound=Sheet, covariant=True)


class Briefed(Protocol):
    """The figures that were rolled for a hunter or an old acquaintance."""

    @property
    def shooting(self) -> int: ...

    @property
    def tracking(self) -> int: ...

    @property
    def courage(self) -> int: ...

    @property
    def speed(self) -> int: ...


@dataclass(frozen=True)
class Game(Generic[S_co]):
    chapter: Chapter
    # Tells a player the command that begins such a character.
    how_to_start: Text
    # A living, armed and playable person in one step.
    ready_made: Callable[[Archetype, Grade, Ruleset, Die], S_co]
    # The sheet of a hunter or an old acquaintance.
    from_briefing: Callable[[Briefed, Ruleset, Die], S_co]
    # What a check can be made on, for when no character is named.
    trait_names: Callable[[Ruleset], Iterable[Text]]
