from collections.abc import Callable
from dataclasses import dataclass

from bot.results.clicks import Click
from bot.results.controls import Button
from rules.words.messages import say


@dataclass(frozen=True, slots=True)
class PageNumber:
    """Which page of a long list is shown, from 0, and whether another follows."""

    number: int
    more: bool

    def buttons(self, turn_to: Callable[[int], Click]) -> tuple[Button, ...]:
        buttons = []
        if self.number:
            buttons.append(Button(say("Previous"), turn_to(self.number - 1)))
        if self.more:
            buttons.append(Button(say("More"), turn_to(self.number + 1)))
        return tuple(buttons)
