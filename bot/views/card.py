"""The one shape of every reply: the outcome, then the dice, then what to do next."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import singledispatch
from typing import Literal

from bot.results import Download, Menu, Notice, Offer, Result, Tone
from bot.views.markup import Markup, join, md, prose, user
from rules.names import listed


@dataclass(frozen=True, slots=True)
class Field:
    name: str
    lines: Sequence[str]


@dataclass(frozen=True, slots=True)
class Card:
    title: str = ""
    lines: Sequence[str] = ()
    fields: Sequence[Field] = ()
    # Never formatted, so it needs no escaping.
    footer: str = ""
    tone: Tone | Literal["refusal"] = "plain"
    offers: Sequence[Offer | Menu] = ()
    file: tuple[str, bytes] | None = None


@singledispatch
def draw(result: Result) -> Card:
    raise NotImplementedError(f"no view for {type(result).__name__}")


def quiet(text: str) -> Markup:
    return md("*{}*", prose(text)) if text else Markup()


def house(*tables: str) -> str:
    return f"House {'table' if len(tables) == 1 else 'tables'}, not the book's: {listed(tables)}." if tables else ""


def footer(*parts: str) -> str:
    return " ".join(filter(None, parts))


@draw.register
def _notice(notice: Notice) -> Card:
    heading = prose(notice.text)
    heading = join(
        " ", (user(notice.about), md("**{}**", heading) if len(notice.text) <= 90 and not notice.about else heading)
    )
    return Card(lines=(heading, *map(prose, notice.lines), quiet(notice.next)), tone=notice.tone, offers=notice.offers)


@draw.register
def _download(download: Download) -> Card:
    notice = _notice(download.notice)
    return Card(lines=notice.lines, tone=notice.tone, file=download.pack())


def refusal(text: str, offers: Sequence[Offer | Menu] = ()) -> Card:
    return Card(lines=(md("⚠️ {}", prose(text)),), tone="refusal", offers=offers)
