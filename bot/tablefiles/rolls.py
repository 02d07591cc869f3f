"""The ways people write a roll, a die and the heading over them."""

import re
import unicodedata
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from typing import Literal

from bot.tablefiles.dates import date_ranges
from rules.tables.table_die import TableDie

DASH = "[-‐‑‒–—―−－]"
_NUMBER = r"\d{1,9}"
_BETWEEN = rf"(?:{DASH}{{1,2}}|\.{{2,3}}|[…~]|to|thru|through|à|(?-i:a)|au|bis|al)"
RANGE = rf"{_NUMBER}\s?{_BETWEEN}\s?{_NUMBER}"
_OR = "(?:or|and|&|ou|et|oder|und|o|y)"
_AND_UP = (
    rf"{_NUMBER}(?:\+| {_OR} (?:\+|more|higher|greater|above|over|up|plus|mehr|höher|m[aá]s))|(?:≥|>=?) ?{_NUMBER}"
)
_AND_DOWN = rf"{_NUMBER} {_OR} (?:{DASH}|less|lower|fewer|below|under|moins|weniger|menos)|(?:≤|<=?) ?{_NUMBER}"
_ROLL = re.compile(
    rf"(?P<range>{RANGE})|(?P<up>{_AND_UP}|{_NUMBER} \+)|(?P<down>{_AND_DOWN}|{_NUMBER}{DASH})"
    rf"|(?P<one>{_NUMBER})(?:[.,]0{{1,2}})?|(?P<several>{_NUMBER}(?:(?: ?[,/&] ?|,? {_OR} ){_NUMBER})+)",
    re.I,
)
_LEADING = re.compile(
    rf"({RANGE}|{_AND_UP}|{_AND_DOWN}|{_NUMBER})(?:$|[.:)](?!\d)\s*|{DASH}\s+|\s+(?:(?:{DASH}|[:=])\s+)?)", re.I
)
_BOLD_ROLL = re.compile(r"^\*\*(\d[^*]{0,20})\*\*")
# German tables write W6 for D6, and Russian ones К6. A 2D that no word follows is 2D6.
_SIDES = rf"[dwкд] ?(\d{{1,5}}|%)|(?<=[1-9])d(?= ?(?:$|[):+]|{DASH} ?\d))"
_DIE = re.compile(rf"(?<![^\W_])(\d{{0,2}})(?:{_SIDES})(?![^\W_])( ?(?:[+×*]|{DASH}) ?\d)?", re.I)
_LONGEST = 40

_ROLL_WORDS = {"roll", "rolls", "die", "dice", "range", "throw", "jet", "dé", "dés", "tirage", "wurf", "tirada"}
# These head the rolls only beside one of those, as in “Die result”.
_ALSO_WORDS = {"result", "score", "total", "résultat", "ergebnis", "resultado"}
_FROM_WORDS = {"from", "min", "minimum", "low", "lower", "start", "de", "von", "desde"}
_TO_WORDS = {"to", "max", "maximum", "high", "upper", "end", "à", "a", "bis", "hasta"}


@dataclass(frozen=True)
class Roll:
    """A roll as written. An open end is None, and 00 is still 0."""

    low: int | None
    high: int | None


@dataclass(frozen=True)
class Die(TableDie):
    """As a heading names it."""

    has_modifier: bool = False


def parse_roll(text: str) -> Roll | None:
    return _parse_roll(text) if 0 < len(text) <= _LONGEST else None


# Every cell of a table is tried, and several times over.
@lru_cache(maxsize=4096)
def _parse_roll(text: str) -> Roll | None:
    # An apostrophe or ="…" is how people keep a spreadsheet from making a date of a range.
    match = _ROLL.fullmatch(_plain(text).lstrip("'=(").rstrip(".:)").strip('"'))
    if not match:
        return None
    numbers = [int(digits) for digits in re.findall(r"\d+", match["one"] or match[0])]
    if match["several"] and any(after != before + 1 for before, after in pairwise(numbers)):
        return None
    low, high = numbers[0], numbers[-1]
    if re.match("[<>][^=]", match[0]):
        low, high = low + 1, max(high - 1, 0)
    return Roll(None if match["down"] else low, None if match["up"] else high)


def next_rolls(high: int) -> tuple[int, ...]:
    """Where the next row may start. A 0 stands for 10 or 100, and a d66 goes from 16 to 21."""
    if high in (9, 99, 999):
        return high + 1, 0
    return (high + 1, high + 5) if high in (16, 26, 36, 46, 56) else (high + 1,)


def follows(before: Roll, after: Roll) -> bool:
    return before.high is not None and after.low in next_rolls(before.high)


def is_roll(text: str) -> bool:
    """Whether a cell is a roll, or a date that may have been one."""
    return not text.isalpha() and (parse_roll(text) is not None or bool(date_ranges(text)))


def split_roll(text: str) -> tuple[str, str] | None:
    """Split “01 – 05 Murder” into its roll and the rest."""
    text = _BOLD_ROLL.sub(r"\1", text)
    match = _LEADING.match(text)
    return (match[1], text[match.end() :]) if match else None


def find_die(text: str) -> Die | None:
    match = _DIE.search(text)
    if not match:
        return None
    sides = 100 if match[2] in ("%", "00") else int(match[2] or 6)
    return Die(int(match[1] or 1), sides, has_modifier=bool(match[3]))


def heading_kind(text: str) -> Literal["roll", "from", "to"] | None:
    """What a heading says its column holds, if it says nothing else: “Damage (1d6)” heads results."""
    if len(text) > _LONGEST or text[:1] in ("+", "-"):
        return None
    words = set(re.findall(r"[^\W_]+", _DIE.sub(" ", _plain(text)).casefold()))
    rest = words - _ROLL_WORDS
    if not rest or (rest <= _ALSO_WORDS and rest != words):
        return "roll" if words or find_die(text) else None
    if rest <= _FROM_WORDS:
        return "from"
    return "to" if rest <= _TO_WORDS else None


def _plain(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", text).split())
