"""The answer to one interaction: in one request when the work is quick, and never public by accident."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial
from typing import Any

import discord

from bot.gateway.controls import pop_up
from bot.gateway.parcels import Message, Parcel
from bot.gateway.retries import SEND_FAULTS, persistently, post
from bot.results import Form, Notice
from bot.views import draw, refusal
from rules.names import listed

log = logging.getLogger(__name__)

# Discord allows 3 s from its own clock, and the acknowledgement has to travel.
DEFER_AFTER = 1.5
_ALREADY_ACKNOWLEDGED = 40060


class Answer:
    def __init__(self, interaction: discord.Interaction, server_id: int | None) -> None:
        self.interaction = interaction
        # Only what is shown in a DM has to carry its server.
        self._carried = None if interaction.guild_id else server_id
        self._deferring: asyncio.Task[None] | None = None
        self._timer = asyncio.get_running_loop().call_later(DEFER_AFTER, self._defer)
        self._acknowledged = False
        self._posts = 0
        # Whether the caller has seen anything come of it.
        self.answered = False

    def _defer(self) -> None:
        self._deferring = asyncio.create_task(self._acknowledge())

    async def _acknowledge(self) -> None:
        """Buy time without showing the table anything."""
        on_message = self.interaction.message is not None
        try:
            await self._first(
                partial(self.interaction.response.defer, ephemeral=not on_message, thinking=not on_message)
            )
        except SEND_FAULTS as error:
            log.warning("Interaction %s could not be deferred: %s", self.interaction.id, type(error).__name__)

    async def _first(self, respond: Callable[[], Awaitable[Any]]) -> Any:
        try:
            response = await persistently(respond)
        except discord.HTTPException as error:
            # A try that seemed lost had got through.
            if error.code != _ALREADY_ACKNOWLEDGED:
                raise
            response = None
        self._acknowledged = True
        return response

    async def stop_clock(self) -> None:
        self._timer.cancel()
        if self._deferring is not None:
            await self._deferring

    def _messages(self, parcel: Parcel) -> list[Message]:
        return parcel.messages(self._carried, self.interaction.filesize_limit)

    async def _follow_up(self, message: Message, ephemeral: bool) -> None:
        await persistently(lambda: self.interaction.followup.send(ephemeral=ephemeral, **message.new()))

    async def _say(self, parcel: Parcel, *, ephemeral: bool) -> int | None:
        messages, sent = self._messages(parcel), None
        if not self._acknowledged:
            first = messages.pop(0)
            sent = await self._first(lambda: self.interaction.response.send_message(ephemeral=ephemeral, **first.new()))
        for message in messages:
            await self._follow_up(message, ephemeral)
        self.answered = True
        return sent.message_id if sent else None

    async def whisper(self, parcel: Parcel) -> None:
        await self._say(parcel, ephemeral=True)

    async def update(self, parcel: Parcel) -> None:
        """Change the message that was clicked."""
        first, *rest = self._messages(parcel)
        if self._acknowledged:
            await persistently(lambda: self.interaction.edit_original_response(**first.in_place()))
        else:
            await self._first(lambda: self.interaction.response.edit_message(**first.in_place()))
        for message in rest:
            await self._follow_up(message, ephemeral=True)
        self.answered = True

    @property
    def on_private_message(self) -> bool:
        """Whether a panel may take the clicked message's place. A DM is kept, since it may be a briefing."""
        message = self.interaction.message
        return message is not None and message.flags.ephemeral

    async def ask(self, form: Form) -> None:
        if self._acknowledged:
            await self.whisper(Parcel(refusal("That took too long to open. Try it again.")))
        else:
            await self._first(partial(self.interaction.response.send_modal, pop_up(form, self._carried)))

    async def tell_table(self, parcel: Parcel, channel_id: int | None) -> int | None:
        """Show the table, and return the message's id if it is known."""
        interaction = self.interaction
        here = channel_id in (None, interaction.channel_id)
        # A public answer to a private message would quote it, so that goes out on its own too.
        if here and not self._acknowledged and not self.on_private_message:
            return await self._say(parcel, ephemeral=False)
        if not self._acknowledged:
            await self._acknowledge()
        target = channel_id or interaction.channel_id or 0
        self._posts += 1
        try:
            channel = interaction.client.get_partial_messageable(target)
            message_id = await post(
                channel, parcel.messages(), f"{interaction.id}{self._posts}", f"-# From {interaction.user.mention}"
            )
        except SEND_FAULTS as error:
            await self.whisper(Parcel(refusal(self._trouble(error, here))))
            await self.whisper(replace(parcel, card=replace(parcel.card, offers=())))
            return None
        if not self.answered and (interaction.message is None or not here):
            await self.whisper(Parcel(draw(Notice("Posted." if here else "Posted in the campaign's channel."))))
        return message_id

    def _trouble(self, error: Exception, here: bool) -> str:
        if not isinstance(error, discord.Forbidden | discord.NotFound):
            return "Discord would not take the message for the table. It is saved, and here it is for you."
        threaded = here and isinstance(self.interaction.channel, discord.Thread)
        needed = (
            "view_channel",
            "send_messages_in_threads" if threaded else "send_messages",
            "embed_links",
            "attach_files",
        )
        missing = [name for name in needed if here and not getattr(self.interaction.app_permissions, name)] or needed
        names = listed(name.replace("_", " ").title().replace(" In ", " in ") for name in missing)
        where = "this channel" if here else "the campaign's channel"
        return f"I may not post in {where}: ask a server admin to give me {names} there. Here it is for you."
