"""A result, drawn and packed as the messages that will carry it."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from io import BytesIO
from typing import Any

import discord

from bot import printing
from bot.gateway.controls import controls
from bot.gateway.pages import pages
from bot.printing import Picture, Press
from bot.results import Download, Result
from bot.results.characters import BackShown, FrontShown
from bot.results.rolls import DiceOdds, Wanted
from bot.views import Card, draw
from bot.views.card import quiet


@dataclass(frozen=True, slots=True)
class Message:
    embed: discord.Embed
    view: discord.ui.View | None = None
    # Each is a name, its bytes and any alt text.
    files: tuple[tuple[str, bytes, str | None], ...] = ()

    def _files(self) -> list[discord.File]:
        """Made afresh for each try, since sending uses a file up."""
        return [discord.File(BytesIO(data), name, description=alt) for name, data, alt in self.files]

    def new(self) -> dict[str, Any]:
        return (
            {"embed": self.embed}
            | ({"view": self.view} if self.view else {})
            | ({"files": self._files()} if self.files else {})
        )

    def in_place(self) -> dict[str, Any]:
        return {"content": None, "embed": self.embed, "view": self.view, "attachments": self._files()}


def _drawing(result: Result) -> Callable[[], Picture] | None:
    match result:
        case Wanted():
            return partial(printing.draw_poster, result.name, result.record, result.portrait)
        case FrontShown(format="image"):
            return partial(printing.draw_side, result.front, result.portrait)
        case BackShown(format="image"):
            return partial(printing.draw_side, result.back, None)
        case FrontShown(format="pdf"):
            return partial(printing.draw_pdf, result.front, None, result.portrait)
        case BackShown(format="pdf"):
            return partial(printing.draw_pdf, result.front, result.back, result.portrait)
        case DiceOdds():
            return partial(printing.draw_chart, result.odds.expression, result.odds.chances)
    return None


@dataclass(frozen=True, slots=True)
class Parcel:
    card: Card
    picture: Picture | None = None

    def with_note(self, note: str) -> "Parcel":
        return replace(self, card=replace(self.card, lines=(*self.card.lines, quiet(note))))

    def messages(self, server_id: int | None = None, largest_file: int = 10_000_000) -> list[Message]:
        """The controls and files go with the last. `server_id` is for controls that will be clicked in a DM."""
        card, picture = self.card, self.picture
        files: list[tuple[str, bytes, str | None]] = [(*card.file, None)] if card.file else []
        files += [(picture.filename, picture.data, picture.alt)] if picture else []
        if any(len(data) > largest_file for _, data, _ in files):
            note = f"The file is over the {largest_file // 1_000_000} MB that Discord allows here. Ask the bot's host."
            return Parcel(replace(card, file=None)).with_note(note).messages(server_id)
        *first, last = pages(card)
        if picture and not picture.filename.endswith(".pdf"):
            last.set_image(url=f"attachment://{picture.filename}")
        return [
            *map(Message, first),
            Message(last, controls(card.offers, server_id) if card.offers else None, tuple(files)),
        ]


async def wrap(result: Result, press: Press) -> Parcel:
    card = await asyncio.to_thread(draw, result) if isinstance(result, Download) else draw(result)
    drawing = _drawing(result)
    if drawing is None:
        return Parcel(card)
    picture = await press.draw(drawing)
    return Parcel(card, picture).with_note(picture.note if picture else "The picture could not be drawn this time.")
