"""The two sides of a sheet, ready to show, the same for every kind of character."""

from dataclasses import dataclass

from rules.core.record import Record
from rules.words.messages import Language, Renderer, Text
from rules.words.names import fold
from rules.words.wording import DOLLAR


@dataclass(frozen=True, slots=True)
class Entry:
    name: Text
    value: Text
    # An untouched skill: printed on paper, left out of chat.
    minor: bool = False


@dataclass(frozen=True, slots=True)
class Section:
    title: Text
    entries: tuple[Entry, ...]
    # How to read it.
    note: Text = ""
    # By name, in whatever language it is shown in.
    alphabetical: bool = False

    def in_order(self, language: Language) -> tuple[Entry, ...]:
        if not self.alphabetical:
            return self.entries
        plain = Renderer(language)
        return tuple(sorted(self.entries, key=lambda entry: fold(plain(entry.name))))


@dataclass(frozen=True, slots=True)
class Front:
    """All that the table may know of a character. It holds totals, never their sources."""

    name: str
    tagline: Text
    sections: tuple[Section, ...]
    story: tuple[Text, ...] = ()
    wanted: Record | None = None
    cents: int = 0
    counters: tuple[Entry, ...] = ()
    gear: tuple[Text, ...] = ()
    currency: str = DOLLAR
    health: Entry | None = None

    @property
    def readings(self) -> tuple[Entry, ...]:
        return (self.health, *self.counters) if self.health else self.counters


@dataclass(frozen=True, slots=True)
class Back:
    """What only the owner and the GMs may know."""

    name: str
    sections: tuple[Section, ...]
    notes: tuple[Text, ...] = ()
    gear: tuple[Text, ...] = ()
