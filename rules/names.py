"""Names as people type them: any case, with or without accents, sometimes misspelt."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import TypeVar

from rapidfuzz import fuzz, process

from rules.errors import Refusal

T = TypeVar("T")

LONGEST_NAME = 60
_QUOTES = str.maketrans("’‘`´“”", "''''\"\"")
_JOINERS = "\u200c\u200d"  # Persian and emoji need these two invisible marks.


@lru_cache(maxsize=4096)
def fold(name: str) -> str:
    """The form in which two spellings of one name are equal."""
    letters = unicodedata.normalize("NFKD", name.translate(_QUOTES))
    return " ".join("".join(c for c in letters if not unicodedata.combining(c)).casefold().split())


def tidy(typed: str, what: str = "name", longest: int = LONGEST_NAME) -> str:
    """Typed text as one visible line."""
    spaced = " ".join(typed.split())
    kept = (c for c in spaced if c in _JOINERS or unicodedata.category(c) not in ("Cc", "Cf", "Cs"))
    text = " ".join("".join(kept).split())
    if not fold(text).strip(_JOINERS + " "):
        raise Refusal(f"The {what} is empty. Type at least one letter.")
    if len(text) > longest:
        raise Refusal(f"A {what} can have {longest} characters, and that one has {len(text)}. Shorten it.")
    return text


def _words(name: str) -> str:
    return " ".join(re.sub(r"[\W_]+", " ", fold(name).replace("'", "")).split())


def matches(typed: str, names: Iterable[str]) -> list[str]:
    """The names that the text spells out or, failing that, has the start of a word of."""
    names = list(names)
    words = _words(typed)
    exact = [name for name in names if fold(name) == fold(typed)]
    if exact or not words:
        return exact
    return [name for name in names if _words(name) == words] or [
        name for name in names if f" {words}" in f" {_words(name)}"
    ]


def near_misses(typed: str, names: Iterable[str], cutoff: int = 60) -> list[tuple[str, float]]:
    found = process.extract(typed, list(names), scorer=fuzz.ratio, processor=fold, limit=3, score_cutoff=cutoff)
    return [(name, score) for name, score, _ in found]


def unknown(typed: str, names: Iterable[str], what: str, advice: str) -> Refusal:
    close = [name for name, _ in near_misses(typed, names)]
    hint = f"Did you mean {listed(close, 'or')}?" if close else advice
    return Refusal(f"There is no {what} called “{typed[:100]}”. {hint}")


def find(
    typed: str,
    things: Mapping[str, T],
    what: str,
    advice: str = "Pick one from the list as you type.",
    *,
    forgiving: bool = True,
) -> T:
    """The one thing that the text names. A forgiving search also takes a clear near miss."""
    found = matches(typed, things)
    if not found and forgiving:
        close = near_misses(typed, things, cutoff=75)
        found = [name for name, score in close if score > close[0][1] - 8]
    if not found:
        raise unknown(typed, things, what, advice)
    if any(things[name] != things[found[0]] for name in found):
        raise Refusal(f"“{typed[:100]}” could be {listed(found[:5], 'or')}. Type more of the name.")
    return things[found[0]]


def completions(typed: str, names: Iterable[str]) -> list[str]:
    """Names for a half-typed word, likeliest first."""
    names = list(names)
    start = fold(typed)
    inside = sorted((name for name in names if start in fold(name)), key=lambda name: not fold(name).startswith(start))
    return inside or matches(typed, names) or [name for name, _ in near_misses(typed, names)]


def listed(names: Iterable[str], joiner: str = "and") -> str:
    *others, last = list(names) or [""]
    return f"{', '.join(others)} {joiner} {last}" if others else last


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def capital(key: str) -> str:
    return key[:1].upper() + key[1:]


_AMOUNT = re.compile(r"\s*([^,;\n]+?)\s*[:=]?\s*([+-]?)\s*([0-9]{1,6})\s*%?\s*(?:[,;\n]+|$|(?<=\s)(?=[^\W\d]))")


def amounts(typed: str, example: str) -> list[tuple[str, str, int]]:
    """Read “observe 40, climbing +20” as (name, sign, number)."""
    text = typed.replace("−", "-").replace("–", "-")
    text = "\n".join(" ".join(line.split()) for line in text.splitlines()).strip(" ,;\n")
    found: list[tuple[str, str, int]] = []
    at = 0
    while at < len(text) or not found:
        part = _AMOUNT.match(text, at)
        if part is None or not re.search(r"[^\W\d]", part[1]) or re.search(r"[0-9][.]?$", part[1]):
            piece = re.split(r"[,;\n]", text[at:])[0].strip()
            raise Refusal(f"I cannot read “{piece[:60]}”. Give a name and a whole number, like: {example}")
        found.append((part[1], part[2], int(part[3])))
        at = part.end()
    return found


def slug(name: str, otherwise: str) -> str:
    """A safe file name."""
    return re.sub(r"[^a-z0-9]+", "-", fold(name)).strip("-")[:60] or otherwise
