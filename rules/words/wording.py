"""Lists, numbers, money and letter case, all put off until the language is known."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from typing import Literal

from babel.lists import format_list

from rules.words.messages import Message, Renderer, Text, Value, say, say_counted

DOLLAR = "$"


@dataclass(frozen=True, slots=True)
class _Listed:
    items: tuple[Value, ...]
    style: Literal["standard", "or"]

    def render(self, renderer: Renderer) -> str:
        return format_list(list(map(renderer, self.items)), self.style, renderer.language.locale)


@dataclass(frozen=True, slots=True)
class _Joined:
    separator: str
    items: tuple[Value, ...]

    def render(self, renderer: Renderer) -> str:
        separator = self.separator
        if separator == "; ":
            separator = renderer.language.catalogue.pgettext("separator", separator)
        return separator.join(map(renderer, self.items))


@dataclass(frozen=True, slots=True)
class _Recased:
    text: Text
    change: Callable[[str], str]

    def render(self, renderer: Renderer) -> str:
        return self.change(renderer(self.text))


@dataclass(frozen=True, slots=True)
class _Shortened:
    text: Text
    longest: int

    def render(self, renderer: Renderer) -> str:
        # Cut before escaping, so that no escape is cut in two.
        return renderer.typed(clip(Renderer(renderer.language)(self.text), self.longest))


@dataclass(frozen=True, slots=True)
class Number:
    value: int | Decimal
    signed: bool = False

    def render(self, renderer: Renderer) -> str:
        return renderer(self.value, signed=self.signed)


def all_of(items: Iterable[Value]) -> Text:
    """“a, b and c”, or nothing."""
    return _Listed(listed, "standard") if (listed := tuple(items)) else ""


def one_of(items: Iterable[Value]) -> Text:
    """“a, b or c”, or nothing."""
    return _Listed(listed, "or") if (listed := tuple(items)) else ""


def joined(separator: str, items: Iterable[Value | None]) -> Text:
    """Those that are not empty, with punctuation between them."""
    kept = tuple(item for item in items if item is not None and item != "")
    return _Joined(separator, kept) if kept else ""


def series(items: Iterable[Value | None]) -> Text:
    return joined(", ", items)


def sentences(*parts: Text | None) -> Text:
    return joined(" ", parts)


def labelled(label: Text, value: Value) -> Message:
    return say("{label}: {value}", label=label, value=value)


def full_stop(text: Text) -> Message:
    return say("{sentence}.", sentence=text)


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def capitalised(text: Text) -> Text:
    return _Recased(text, capital)


def lower_case(text: Text) -> Text:
    return _Recased(text, str.lower)


def shortened(text: Text, longest: int) -> Text:
    return _Shortened(text, longest) if text else ""


def first_of(lines: list[Text], most: int, in_all: int | None = None) -> list[Text]:
    """So many lines, and how many were left out. `in_all` is for lines that are already only the first of more."""
    left_out = (in_all or len(lines)) - most
    if left_out <= 0:
        return lines
    return [*lines[:most], say_counted("…and {count} more.", "…and {count} more.", left_out)]


def whole_dollars(amount: int | Decimal, currency: str = DOLLAR) -> Message:
    """Or whatever a campaign has in their place. A sign goes before the number, and a name after it."""
    if currency == DOLLAR:
        return say("${amount}", amount=amount)
    told = say("{amount} {currency}") if currency[-1].isalpha() else say("{currency}{amount}")
    return told.filled(amount=amount, currency=currency)


def dollars(cents: int, currency: str = DOLLAR) -> Message:
    return whole_dollars(Decimal(cents).scaleb(-2), currency)


def percent(number: int | Decimal) -> Message:
    return say("{number}%", number=number)


def chance_in_percent(chance: Fraction, places: int = 1, *, estimated: bool = False) -> Message:
    """It never rounds to 0% or 100% unless it is."""
    step = Decimal(1).scaleb(-places)
    rounded = Decimal(round(chance * 100 / Fraction(step))) * step
    if chance > 0 and rounded == 0:
        return say("under {number}%", number=step)
    if chance < 1 and rounded == 100:
        return say("over {number}%", number=100 - step)
    figure = percent(int(rounded) if rounded == int(rounded) else rounded)
    return say("about {figure}", figure=figure) if estimated else figure


def length(text: str) -> int:
    """As Discord counts, in UTF-16, where an emoji is two."""
    return len(text) if text.isascii() else len(text.encode("utf-16-le", "replace")) // 2


def clip(text: str, longest: int) -> str:
    if length(text) <= longest:
        return text
    return text.encode("utf-16-le", "replace")[: 2 * (longest - 1)].decode("utf-16-le", "ignore").rstrip("\\") + "…"
