"""What becomes of a clock."""

from bot.events.base import Count, Facts
from rules.words.messages import Text, say
from rules.words.values import Name


class ClockSet(Facts):
    """Where a clock stands, once it has been made, moved or shown."""

    kind = "clock"
    routine = True

    name: Name
    filled: Count
    size: Count

    @property
    def reading(self) -> str:
        return f"{self.filled}/{self.size}"

    @property
    def told(self) -> Text:
        told = say("The clock “{name}” stands at {reading}")
        if self.filled == self.size:
            told = say("The clock “{name}” is full, at {reading}")
        return told.filled(name=self.name, reading=self.reading)


class ClockRemoved(Facts):
    kind = "clock removed"
    routine = True

    name: Name

    @property
    def told(self) -> Text:
        return say("The clock “{name}” is put away", name=self.name)
