"""The one shape of every reply: the outcome, then the dice, then what to do next."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import singledispatch
from typing import Literal

from bot.results import Download, Notice, Result, Tone
from bot.results.controls import Control, Form
from bot.views.markup import md, quiet
from rules.words.messages import Language, Renderer, Text

# A board is edited in place, so its names must fit one message even if every letter needs an escape.
BOARD_ROOM = 1_700

# Lines that are empty or None are passed over.
Lines = Sequence[Text | None]


@dataclass(frozen=True, slots=True)
class Field:
    name: Text
    lines: Lines


@dataclass(frozen=True, slots=True)
class Card:
    title: Text = ""
    lines: Lines = ()
    fields: Sequence[Field] = ()
    # Never formatted.
    footer: Text = ""
    tone: Tone | Literal["refusal"] = "plain"
    controls: Sequence[Control] = ()
    # Gives a file's name and bytes. It can be slow, so it is called off the event loop.
    file: Callable[[Language], tuple[str, bytes]] | None = None
    # Drawn with Components V2. Discord can never turn such a message back into an embed.
    full_width: bool = False
    # Whose it is and its bytes, for a full-width card.
    portrait: tuple[str, bytes] | None = None


@singledispatch
def draw(result: Result) -> Card:
    raise NotImplementedError(f"no view for {type(result).__name__}")


@singledispatch
def form_for(asking: Form | Result) -> Form:
    if not isinstance(asking, Form):
        raise NotImplementedError(f"no form for {type(asking).__name__}")
    return asking


@dataclass(frozen=True, slots=True)
class _Heading:
    """Bold, unless it is long or has a mention, which stands out by itself."""

    text: Text

    def render(self, renderer: Renderer) -> str:
        line = renderer(self.text)
        return f"**{line}**" if 0 < len(line.replace("\\", "")) <= 90 and "<@" not in line else line


@draw.register
def _notice(notice: Notice) -> Card:
    return Card(
        lines=(_Heading(notice.text), *notice.lines, quiet(notice.next)), tone=notice.tone, controls=notice.controls
    )


@draw.register
def _download(download: Download) -> Card:
    return replace(_notice(download.notice), file=lambda _: (download.name, download.data))


def refusal(text: Text, controls: Sequence[Control] = ()) -> Card:
    return Card(lines=(md("⚠️ {}", text),), tone="refusal", controls=controls)
