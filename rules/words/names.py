"""Names as people type them: any case, with or without accents, sometimes misspelt."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import cache, lru_cache
from typing import TypeVar

from rapidfuzz import fuzz, process

from rules.words.errors import Refusal
from rules.words.languages import spoken, spoken_first
from rules.words.messages import Message, Renderer, Text, english, say
from rules.words.stock import Stock, Word, glossary, named
from rules.words.wording import one_of

T = TypeVar("T")
N = TypeVar("N", bound=Text)

LONGEST_NAME = 60
_QUOTES = str.maketrans("’‘`´“”", "''''\"\"")
_BLANKS = re.compile("[\u115f\u1160\u2800\u3164\uffa0\U0001d159]")  # Letters and symbols that draw nothing.
_JOINERS = "\u200c\u200d"  # Persian and emoji need these two invisible marks.


@lru_cache(maxsize=4096)
def fold(name: str) -> str:
    """The form in which two spellings of one name are equal."""
    letters = unicodedata.normalize("NFKD", name.translate(_QUOTES))
    return " ".join("".join(c for c in letters if not unicodedata.combining(c)).casefold().split())


def key_of(word: Word) -> str:
    # Folding can lengthen a name past what a key may hold: ß becomes ss.
    return word.key if isinstance(word, Stock) else fold(word)[:100]


def spelling(name: Text) -> str:
    """What someone would type to mean it, in English."""
    return fold(english(name))


def as_spoken(name: Text) -> str:
    """Its spelling in the language of the command in hand, by which a list is put in order."""
    return fold(spoken()(name))


def spellings(name: Text) -> set[str]:
    """In every language."""
    return {fold(name)} if isinstance(name, str) else {fold(render(name)) for render in spoken_first()}


@cache
def keys_by_spelling(kind: str) -> dict[str, str]:
    """Our names of one kind, in every language. A key means itself."""
    keys = glossary().get(kind, {})
    return {spelt: key for key in keys for spelt in spellings(named(kind, key))} | {key: key for key in keys}


def key_as_spoken(kind: str, text: str) -> str:
    """For a name that may also be a new one: ours only if it is so in the campaign's own language."""
    key = keys_by_spelling(kind).get(fold(text))
    return key if key and fold(spoken()(named(kind, key))) == fold(text) else key_of(text)


@lru_cache(maxsize=2048)
def _stock_spelt(kind: str, key: str, render: Renderer) -> str:
    return fold(render(Stock(kind=kind, key=key)))


def _spelt(name: Text, render: Renderer) -> str:
    return _stock_spelt(name.kind, name.key, render) if type(name) is Stock else fold(render(name))


def _in_each_language(names: Iterable[N]) -> Iterator[list[tuple[N, str]]]:
    """The names as they are spelt, in the language spoken first."""
    names = list(names)
    for render in spoken_first():
        yield [(name, _spelt(name, render)) for name in names]
        if all(isinstance(name, str) for name in names):
            return


def _visible_line(typed: str) -> str:
    spaced = " ".join(_BLANKS.sub(" ", typed).split())
    kept = (c for c in spaced if c in _JOINERS or unicodedata.category(c) not in ("Cc", "Cf", "Cs"))
    return " ".join("".join(kept).split())


def tidy(typed: str, longest: int = LONGEST_NAME) -> str:
    """Typed text as one visible line."""
    return _within(_visible_line(typed), longest)


def tidy_lines(typed: str, longest: int) -> str:
    """Typed text as visible lines."""
    return _within("\n".join(filter(None, map(_visible_line, typed.splitlines()))), longest)


def _within(text: str, longest: int) -> str:
    """The text, unless it is empty or too long."""
    if not any(unicodedata.category(c)[0] in "LNPS" for c in fold(text)):
        raise Refusal(say("That text is empty. Type at least one letter."))
    if len(text) > longest:
        raise Refusal(
            say(
                "“{start}…” can have {longest} characters, and has {length}. Shorten it.",
                start=text[:20],
                longest=longest,
                length=len(text),
            )
        )
    return text


def _words(folded: str) -> str:
    return " ".join(re.sub(r"[\W_]+", " ", folded.replace("'", "")).split())


def _beginning_with(words: str, spelt: list[tuple[N, str]], any_word: bool) -> list[N]:
    starts = [(name, _words(folded)) for name, folded in spelt]
    return [name for name, theirs in starts if theirs == words] or [
        name for name, theirs in starts if (f" {words}" in f" {theirs}" if any_word else theirs.startswith(words))
    ]


def matches(typed: str, names: Iterable[N], *, any_word: bool = False, whole: bool = False) -> list[N]:
    """The names that the text spells out or, failing that, is the beginning of, or of any of whose words."""
    languages, wanted = [], fold(typed)
    for spelt in _in_each_language(names):
        if exact := [name for name, folded in spelt if folded == wanted]:
            # A name that somebody gave comes before a translation that happens to equal it.
            return [name for name in exact if isinstance(name, str)] or exact
        languages.append(spelt)
    if whole or not (words := _words(wanted)):
        return []
    for spelt in languages:
        if found := _beginning_with(words, spelt, any_word):
            return found
    return []


def near_misses(typed: str, names: Iterable[N], cutoff: int = 60) -> list[N]:
    for spelt in _in_each_language(names):
        found = process.extract(
            fold(typed), [folded for _, folded in spelt], scorer=fuzz.ratio, limit=3, score_cutoff=cutoff
        )
        if found:
            return [spelt[at][0] for _, _, at in found]
    return []


class NearMiss(Refusal):
    """A name that is not acted on, with what could be typed in its place, by label."""

    def __init__(self, typed: str, meant: Mapping[Text, str], *parts: Text) -> None:
        super().__init__(*parts)
        self.typed, self.meant = typed, meant
        # The action's parameter that held the name, if the action has said.
        self.option: str | None = None


@contextmanager
def reading_option(option: str) -> Iterator[None]:
    """Says which parameter a near miss is in, for an action in which two could read the same."""
    try:
        yield
    except NearMiss as miss:
        miss.option = option
        raise


def _close_to(typed: str, names: Collection[N]) -> list[N]:
    return list(dict.fromkeys([*matches(typed, names, any_word=True), *near_misses(typed, names)]))


def unknown(typed: str, names: Iterable[Text], missing: Message, advice: Text) -> Refusal:
    close = _close_to(typed, list(names))[:3]
    hint = say("Did you mean {names}?", names=one_of(close)) if close else advice
    return NearMiss(typed, {name: english(name) for name in close}, missing.filled(typed=typed[:100]), hint)


def find(typed: str, things: Mapping[N, T], missing: Message, advice: Text = "", *, whole: bool = False) -> T:
    """The one thing that the text names or, unless the `whole` name is needed, is the beginning of.

    `missing` says that there is no `{typed}`.
    """
    found = matches(typed, things, whole=whole)
    if not found:
        # Of a thing's several names, one is enough to suggest.
        close = {id(things[name]): name for name in reversed(_close_to(typed, things))}
        raise unknown(typed, reversed(close.values()), missing, advice or say("Pick one from the list as you type."))
    if any(things[name] != things[found[0]] for name in found):
        question = say("“{typed}” could be {names}. Type more of the name.", typed=typed[:100], names=one_of(found[:5]))
        raise NearMiss(typed, {name: english(name) for name in found[:5]}, question)
    return things[found[0]]


def completions(typed: str, names: Iterable[N]) -> list[N]:
    """Names for a half-typed word, likeliest first."""
    names, start = list(names), fold(typed)
    for spelt in _in_each_language(names):
        places = [(folded.find(start), name) for name, folded in spelt]
        if inside := [name for at, name in places if at == 0] + [name for at, name in places if at > 0]:
            return inside
    return matches(typed, names, any_word=True) or near_misses(typed, names)


_AMOUNT = re.compile(r"\s*([^,;\n]+?)\s*[:=]?\s*([+-]?)\s*([0-9]{1,6})\s*%?\s*(?:[,;\n]+|$|(?<=\s)(?=[^\W\d]))")


def amounts(typed: str, example: Text) -> list[tuple[str, str, int]]:
    """Read “observe 40, climbing +20” as (name, sign, number)."""
    text = typed.replace("−", "-").replace("–", "-")
    text = "\n".join(" ".join(line.split()) for line in text.splitlines()).strip(" ,;\n")
    found: list[tuple[str, str, int]] = []
    at = 0
    while at < len(text) or not found:
        part = _AMOUNT.match(text, at)
        if part is None or not re.search(r"[^\W\d]", part[1]) or re.search(r"[0-9][.]?$", part[1]):
            raise Refusal(
                say(
                    "I cannot read “{typed}”. Give a name and a whole number, like: {example}",
                    typed=re.split(r"[,;\n]", text[at:])[0].strip()[:60],
                    example=example,
                )
            )
        found.append((part[1], part[2], int(part[3])))
        at = part.end()
    return found


def whole_number(typed: str, lowest: int, highest: int) -> int | None:
    """From a form's text box, where nothing stands for no answer."""
    if not (text := typed.replace("−", "-").replace(" ", "")):
        return None
    if not re.fullmatch(r"[+-]?[0-9]{1,9}", text) or not lowest <= int(text) <= highest:
        raise Refusal(
            say(
                "“{typed}” is not a whole number from {lowest} to {highest}. Try again with one.",
                typed=typed,
                lowest=lowest,
                highest=highest,
            )
        )
    return int(text)


def slug(name: str, otherwise: str) -> str:
    """A safe file name."""
    return re.sub(r"[^a-z0-9]+", "-", fold(name)).strip("-")[:60] or otherwise
