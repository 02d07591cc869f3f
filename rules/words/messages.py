"""Words that are not yet in any language.

`say` holds a whole sentence and its values, and a `Renderer` turns it into a string on the way out. A plain `str` is
somebody's own text, and is shown as typed.
"""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from functools import lru_cache
from gettext import NullTranslations
from string import Formatter
from typing import Protocol

from babel.numbers import format_decimal


class Words(Protocol):
    def render(self, renderer: "Renderer") -> str: ...


Text = str | Words
Value = Text | int | Decimal

_SETTING = re.compile(r"(?<!\S)([a-z][a-z-]*):(\S*)")
# After any markup, a vowel or a mute h: “d’Honneur”, but “de Hank” and “de hors-la-loi”.
_ELIDES = re.compile(r"[\W_]*([aeiouæœ]|h(abi|erb|ist|omi|omm|onn|umi|yg|yp))", re.IGNORECASE)


@dataclass(frozen=True, eq=False)
class Language:
    # Babel's name for it, which decides how numbers and lists are written.
    locale: str
    catalogue: NullTranslations = field(default_factory=NullTranslations)
    # By a command's name, what to write in its place so that it can be clicked.
    links: Mapping[str, str] = field(default_factory=dict)
    # The commands that a DM does not offer, and whether a DM is where this is read.
    server_commands: frozenset[str] = frozenset()
    in_a_dm: bool = False
    # What the reader's Discord calls an option, such as “to”, and an option with a choice, such as “to:me”.
    options: Mapping[str, str] = field(default_factory=dict)

    def with_option_names(self, code: str) -> str:
        """Some text that was between backticks, where options are always written in English."""

        def as_shown(setting: re.Match[str]) -> str:
            name, value = setting.groups()
            return self.options.get(setting[0], f"{self.options.get(name, name)}:{value}")

        return self.options.get(code) or _SETTING.sub(as_shown, code)


ENGLISH = Language("en_GB")


@lru_cache(maxsize=4096)
def _number(number: int | Decimal, places: int, signed: bool, locale: str) -> str:
    pattern = f"#,##0.{'0' * places}".rstrip(".")
    return format_decimal(number, f"+{pattern};-{pattern}" if signed else pattern, locale)


@dataclass(frozen=True, eq=False)
class Renderer:
    """Renders plain text. Discord's Markdown has a subclass."""

    language: Language

    def __call__(self, value: Value, *, signed: bool = False) -> str:
        if isinstance(value, str):
            return self.typed(value)
        if isinstance(value, int):
            return _number(value, 0, signed, self.language.locale)
        if isinstance(value, Decimal):
            return _number(value, max(0, -int(value.as_tuple().exponent)), signed, self.language.locale)
        return value.render(self)

    def typed(self, text: str) -> str:
        """Text that anybody may have written."""
        return text

    def ours(self, text: str) -> str:
        """Text from the catalogue, in which `backticks` set off a command or an option."""
        parts = text.split("`")
        parts[1::2] = map(self.language.with_option_names, parts[1::2])
        return "".join(parts)


english = Renderer(ENGLISH)


@lru_cache(maxsize=4096)
def _parts(template: str) -> tuple[tuple[str, str | None, str], ...]:
    return tuple((literal, name, spec or "") for literal, name, spec, _ in Formatter().parse(template))


def word_before(text: str, forms: str) -> str:
    """Of “de /d’”, the second is for a vowel."""
    usual, _, elided = forms.partition("/")
    return elided if _ELIDES.match(unicodedata.normalize("NFKD", text[:12])) else usual


def _fitted(text: str, spec: str) -> str:
    if spec == "lower":
        return text[:1].lower() + text[1:]
    return word_before(text, spec) + text if "/" in spec else text


@dataclass(frozen=True, slots=True)
class Message:
    """A sentence with `{named}` values.

    `{amount:+}` shows a number's sign, `{name:de /d’}` elides, and `{name:lower}` begins with a small letter.
    """

    template: str
    values: tuple[tuple[str, Value], ...] = ()
    # The other English form, and the number that chooses between them.
    plural: tuple[str, int] | None = None

    def filled(self, **values: Value) -> "Message":
        return Message(self.template, (*self.values, *values.items()), self.plural)

    def render(self, renderer: Renderer) -> str:
        catalogue, values = renderer.language.catalogue, dict(self.values)
        template = catalogue.ngettext(self.template, *self.plural) if self.plural else catalogue.gettext(self.template)
        pieces = []
        for literal, name, spec in _parts(template):
            pieces.append(renderer.ours(literal))
            if name is not None:
                pieces.append(_fitted(renderer(values[name], signed=spec == "+"), spec))
        return "".join(pieces)


def say(template: str, /, **values: Value) -> Message:
    """The template must be a literal, so that it can be extracted for translation."""
    return Message(template, tuple(values.items()))


def say_counted(one: str, several: str, count: int, /, **values: Value) -> Message:
    """A sentence whose form depends on `{count}`."""
    return Message(one, (("count", count), *values.items()), (several, count))


def present(*parts: Text | None) -> tuple[Text, ...]:
    """Those that say something."""
    return tuple(part for part in parts if part)


def distinct(texts: Iterable[Text]) -> list[Text]:
    return list(dict.fromkeys(texts))
