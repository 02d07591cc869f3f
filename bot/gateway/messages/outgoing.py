"""A result, drawn and packed as the messages that will carry it."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from functools import partial
from io import BytesIO
from typing import Any

import discord

from bot import printing
from bot.gateway.messages.controls import fits, view_of
from bot.gateway.messages.embeds import embeds_of
from bot.gateway.messages.layouts import layouts_of
from bot.printing import Picture, Press
from bot.printing.results import drawing_of
from bot.results import Ping, Result
from bot.results.mentions import user
from bot.results.subject import Subject
from bot.views import Card, draw
from bot.views.markup import Markdown, quiet
from bot.views.next_steps import with_next_steps
from rules.words.messages import Language, Text, say
from rules.words.wording import joined, sentences

# Not the worker, where a reply could wait behind someone else's export.
_SLOW_VIEWS = ThreadPoolExecutor(1, thread_name_prefix="view")


@dataclass(frozen=True, slots=True)
class Page:
    """One Discord message."""

    embed: discord.Embed | None
    view: discord.ui.View | discord.ui.LayoutView | None = None
    # Each is a name, its bytes and any alt text.
    files: tuple[tuple[str, bytes, str | None], ...] = ()
    content: str | None = None
    pings: tuple[int, ...] = ()

    def _files(self) -> list[discord.File]:
        """Made afresh for each try, since sending uses a file up."""
        return [discord.File(BytesIO(data), name, description=alt) for name, data, alt in self.files]

    def _allowed_mentions(self) -> discord.AllowedMentions:
        users = [discord.Object(user_id) for user_id in self.pings]
        return discord.AllowedMentions(everyone=False, users=users, roles=False, replied_user=False)

    def new(self) -> dict[str, Any]:
        return (
            ({"embed": self.embed} if self.embed is not None else {})
            | ({"content": self.content} if self.content else {})
            | ({"allowed_mentions": self._allowed_mentions()} if self.pings else {})
            | ({"view": self.view} if self.view else {})
            | ({"files": self._files()} if self.files else {})
        )

    def in_place(self) -> dict[str, Any]:
        return {"content": self.content, "embed": self.embed, "view": self.view, "attachments": self._files()}


@dataclass(frozen=True, slots=True)
class Outgoing:
    card: Card
    language: Language
    picture: Picture | None = None
    file: tuple[str, bytes] | None = None
    # The people to notify. Discord does that only for a mention outside the embed of a new message.
    pings: tuple[int, ...] = ()
    above: Text = ""
    # Whom the buttons for its next steps are about. What the table sees is about whoever clicks.
    subject: Subject = field(default_factory=Subject)

    def with_note(self, note: Text) -> "Outgoing":
        return replace(self, card=replace(self.card, lines=(*self.card.lines, quiet(note))))

    def pages(self, server_id: int | None = None, largest_file: int = 10_000_000) -> list[Page]:
        """`server_id` is for controls that will be clicked in a DM."""
        card, picture = self.card, self.picture
        files: list[tuple[str, bytes, str | None]] = [(*self.file, None)] if self.file else []
        files += [(picture.filename, picture.data, picture.alt)] if picture else []
        if any(len(data) > largest_file for _, data, _ in files):
            note = say(
                "The file is over the {most} MB that Discord allows here. Ask the bot's host.",
                most=largest_file // 1_000_000,
            )
            return Outgoing(card, self.language).with_note(note).pages(server_id)
        above = Markdown(self.language)(joined("\n", (sentences(*map(user, self.pings)), self.above)))
        if card.full_width:
            layout, *layouts = layouts_of(card, self.language, server_id, picture, above)
            return [Page(None, layout, tuple(files), pings=self.pings), *(Page(None, one) for one in layouts)]
        card, links = with_next_steps(card, self.language, self.subject, fits)
        if links:
            above = f"{above}\n-# {' · '.join(links)}".lstrip()
        *first, last = embeds_of(card, self.language)
        if picture and not picture.filename.endswith(".pdf"):
            last.set_image(url=f"attachment://{picture.filename}")
        pages = [*map(Page, first), Page(last, view_of(card.controls, self.language, server_id), tuple(files))]
        return [replace(pages[0], content=above or None, pings=self.pings), *pages[1:]]


def ping_page(ping: Ping, language: Language) -> Page:
    content = Markdown(language)(sentences(*map(user, ping.people), ping.text))
    return Page(None, view_of(ping.controls, language, None), content=content, pings=ping.people)


def _with_caption(outgoing: Outgoing) -> Outgoing:
    picture = outgoing.picture
    return outgoing.with_note(picture.note if picture else say("The picture could not be drawn this time."))


async def card_of(result: Result) -> Card:
    if result.slow_to_draw:
        return await asyncio.get_running_loop().run_in_executor(_SLOW_VIEWS, draw, result)
    return draw(result)


async def prepared(result: Result, language: Language, press: Press, person: int | None = None) -> Outgoing:
    card = await card_of(result)
    drawing = drawing_of(result)
    file = await asyncio.to_thread(card.file, language) if card.file else None
    if drawing is None:
        portrait = printing.as_stored(*card.portrait, language) if card.portrait else None
        return Outgoing(card, language, portrait, file)
    return _with_caption(Outgoing(card, language, await press.draw(partial(drawing, language), person)))
