"""The two sides of a sheet, ready to show, the same for every kind of character."""

from dataclasses import dataclass

from rules.western.record import Record


@dataclass(frozen=True, slots=True)
class Entry:
    name: str
    value: str
    # An untouched skill: printed on paper, left out of chat.
    minor: bool = False


@dataclass(frozen=True, slots=True)
class Section:
    title: str
    entries: tuple[Entry, ...]


@dataclass(frozen=True, slots=True)
class Front:
    """All that the table may know of a character. It holds totals, never their sources."""

    name: str
    tagline: str
    sections: tuple[Section, ...]
    story: tuple[str, ...] = ()
    wanted: Record | None = None
    money: str = "$0.00"
    counters: tuple[Entry, ...] = ()
    gear: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Back:
    """What only the owner and the GMs may know."""

    name: str
    sections: tuple[Section, ...]
    notes: tuple[str, ...] = ()
    gear: tuple[str, ...] = ()
