"""Puts words into a language, makes them printable, and keeps an account of what was not."""

import re
import unicodedata
from itertools import groupby

from bot.printing.fonts import BOOK_TYPE, WOOD_TYPE, characters
from rules.words.messages import Language, Message, Renderer, Text, say
from rules.words.wording import clip

LONGEST_ALT = 1024
# Newspapers of the day printed a dash for a word they would not or could not set.
_BLANK = "—"
_MAY_BREAK = "\u200b"
# Holds the place of a value while the sentence around it is translated.
_SLOT = "|"
_LONGEST_UNBROKEN = 18
_LONG_WORD = re.compile(f"[^ ]{{{_LONGEST_UNBROKEN + 1},}}")
_UP_TO_A_HYPHEN = re.compile("[^-]*-|[^-]+")
# All but those that hold a number together, or a French “!” to its word.
_BREAKING_SPACES = re.compile("[^\\S\u00a0\u202f]+")
_GREEK_ACCENT = re.compile("(?<=[Α-Ω])(\u0308?)[\u0300\u0301\u0313\u0314\u0342]+")
_VARIATION_SELECTOR = re.compile("[\ufe00-\ufe0f]")
_MOST_MARKS = 3
_MOST_EXAMPLES = 8


class Lettering:
    """One picture's text. All of it goes through here, so that `note` can speak for the whole picture."""

    def __init__(self, language: Language) -> None:
        self.render = Renderer(language)
        self._missing: dict[str, None] = {}

    def text(self, text: Text) -> str:
        words = self.render(text)
        return _LONG_WORD.sub(lambda word: _breakable(word[0]), self._printable(words) or (_BLANK if words else ""))

    def excerpt(self, text: Text, longest: int) -> str:
        words = self.render(text)
        return self.text(words if len(words) <= longest else words[: longest - 1].rstrip() + "…")

    def stressed(self, sentence: Message, **value: Text) -> tuple[str, str, str]:
        """What comes before a sentence's one value, the value, and what comes after, for setting it in other type."""
        [(name, words)] = value.items()
        before, slot, after = self.text(sentence.filled(**{name: _SLOT})).partition(_SLOT)
        return before, self.text(words) if slot else "", after

    def capitals(self, text: Text, otherwise: Text = _BLANK) -> str:
        words = self.text(_capitals(self.render(text)))
        return self.text(otherwise) if all(letter in f"{_BLANK} " or _is_mark(letter) for letter in words) else words

    def headline(self, name: Text) -> dict[str, object]:
        """A name in capitals: in wood type if that has every letter, since a mix of faces looks like a mistake."""
        words = self.capitals(name, say("NAME WITHHELD"))
        return {"words": words, "wood": characters(WOOD_TYPE).issuperset(words)}

    def alt(self, description: Text) -> str:
        """Alt text needs no font, so it keeps every character."""
        return clip(self.render(description), LONGEST_ALT)

    @property
    def note(self) -> Text:
        if not self._missing:
            return ""
        examples = [character for character in self._missing if unicodedata.category(character)[0] in "LNPS"]
        if not examples:
            return say("Some characters were left out, because the print shop has only Latin, Greek and Cyrillic type.")
        return say(
            "Some characters ({examples}) were left out, because the print shop has only Latin, Greek and Cyrillic "
            "type.",
            examples=" ".join(examples[:_MOST_EXAMPLES]),
        )

    def _printable(self, text: str) -> str:
        visible = "".join(
            character
            for character in _VARIATION_SELECTOR.sub("", _spaced(text))
            if unicodedata.category(character) not in ("Cc", "Cf")
        )
        letters = "".join(map(self._letter, _unstacked(unicodedata.normalize("NFC", visible))))
        return _spaced(re.sub("\0+", _BLANK, letters))

    def _letter(self, character: str) -> str:
        """The character or its plain form; failing that, NUL for part of a word and nothing for a decoration."""
        stock = characters(BOOK_TYPE)
        if character in stock:
            return character
        plain = unicodedata.normalize("NFKC", character)
        if stock.issuperset(plain):
            return plain
        self._missing[character] = None
        return "\0" if character.isalnum() else ""


def _spaced(text: str) -> str:
    """The wood type has only the wider of the two spaces that do not break."""
    return _BREAKING_SPACES.sub(" ", text).strip().replace("\u202f", "\u00a0")


def _capitals(text: str) -> str:
    # Decorative alphabets have no case until they are made plain, and Greek capitals drop their accents.
    plain = "".join(unicodedata.normalize("NFKD", letter) if letter.isalpha() else letter for letter in text)
    return _GREEK_ACCENT.sub(r"\1", plain.upper())


def _is_mark(character: str) -> bool:
    return unicodedata.category(character).startswith("M")


def _unstacked(text: str) -> str:
    """A tower of accents would run into the lines above."""
    return "".join("".join(run)[: _MOST_MARKS if marks else None] for marks, run in groupby(text, _is_mark))


def _breakable(word: str) -> str:
    """Typst lets a word that is wider than its column run over the edge. Its hyphens are the places to try first."""
    parts = _UP_TO_A_HYPHEN.findall(word)
    return _MAY_BREAK.join(part if len(part) <= _LONGEST_UNBROKEN else _breakable_anywhere(part) for part in parts)


def _breakable_anywhere(word: str) -> str:
    return word[0] + "".join(letter if _is_mark(letter) else _MAY_BREAK + letter for letter in word[1:])
