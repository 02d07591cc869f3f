"""The answer to one interaction: in one request when the work is quick, and never public by accident.

If it comes too late for Discord, the public part is posted in the channel and the private part goes by DM.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import discord

from bot.gateway.languages import for_client, in_a_dm
from bot.gateway.messages.controls import modal_of
from bot.gateway.messages.outgoing import Outgoing, Page
from bot.gateway.messenger import Messenger
from bot.gateway.retries import SEND_FAULTS, persistently
from bot.gateway.troubles import may_post_here, why_not_posted
from bot.results import Notice
from bot.results.controls import Control, Form
from bot.results.mentions import user
from bot.results.subject import Subject
from bot.views import draw, refusal
from bot.views.markup import md
from rules.words.messages import Language, Text, say

log = logging.getLogger(__name__)

# Discord allows 3 s from its own clock, and the acknowledgement has to travel.
DEFER_AFTER = 1.5
_ALREADY_ACKNOWLEDGED = 40060
# An unknown interaction, an unknown webhook, and a token that has expired.
_TOO_LATE = (10062, 10015, 50027)


class Answer(Messenger):
    def __init__(
        self, interaction: discord.Interaction, server_id: int | None, language: Language, subject: Subject
    ) -> None:
        # The language is the caller's at first, and then that of the campaign that it turns out to concern.
        super().__init__(interaction.client, str(interaction.id), language)
        self.interaction = interaction
        self.server_id = server_id
        self._language_of_client = language
        self._subject = subject
        self._deferring: asyncio.Task[None] | None = None
        self._timer = asyncio.get_running_loop().call_later(DEFER_AFTER, self._defer)
        self._acknowledged = False
        # Whether a “thinking…” message is waiting to be replaced.
        self._thinking = False
        self._too_late = False
        # Whether the caller has seen anything come of it.
        self.answered = False

    @property
    def _carried(self) -> int | None:
        """Only what is shown in a DM has to carry its server."""
        return None if self.interaction.guild_id else self.server_id

    @property
    def _on_private_message(self) -> bool:
        """Whether a panel may take the clicked message's place. A DM is kept, since it may be a briefing."""
        message = self.interaction.message
        return message is not None and message.flags.ephemeral

    def _can_become(self, outgoing: Outgoing) -> bool:
        message = self.interaction.message
        return outgoing.card.full_width or not (message and message.flags.components_v2)

    async def _through_token(self, send: Callable[[], Awaitable[Any]]) -> Any:
        if self._too_late:
            return None
        try:
            sent = await persistently(send)
        except discord.HTTPException as error:
            self._too_late = error.code in _TOO_LATE
            # With the second, a try that seemed lost had got through.
            if not self._too_late and error.code != _ALREADY_ACKNOWLEDGED:
                raise
            sent = None
        self._acknowledged = True
        return sent

    def _defer(self) -> None:
        self._deferring = asyncio.create_task(self._buy_time())

    async def _think(self, *, ephemeral: bool) -> None:
        await self._through_token(partial(self.interaction.response.defer, ephemeral=ephemeral, thinking=True))
        self._thinking = True

    async def _buy_time(self) -> None:
        """Without showing the table anything."""
        try:
            if self.interaction.message is None:
                await self._think(ephemeral=True)
            else:
                await self._through_token(self.interaction.response.defer)
        except SEND_FAULTS as error:
            log.warning("Interaction %s could not be deferred: %s", self.interaction.id, type(error).__name__)

    async def stop_clock(self) -> None:
        self._timer.cancel()
        if self._deferring is not None:
            await self._deferring

    def _pages(self, outgoing: Outgoing) -> list[Page]:
        if self.interaction.guild_id is None:
            outgoing = replace(outgoing, language=in_a_dm(outgoing.language))
        return outgoing.pages(self._carried, self.interaction.filesize_limit)

    async def _send(self, page: Page, ephemeral: bool) -> int | None:
        interaction = self.interaction
        if page.files and not self._acknowledged:
            # An upload would count towards the deadline.
            await self._think(ephemeral=ephemeral)
        if self._thinking:
            message = await self._through_token(lambda: interaction.edit_original_response(**page.in_place()))
            self._thinking = False
            return message.id if message else None
        if self._acknowledged:
            await self._through_token(lambda: interaction.followup.send(ephemeral=ephemeral, **page.new()))
            return None
        sent = await self._through_token(lambda: interaction.response.send_message(ephemeral=ephemeral, **page.new()))
        return sent.message_id if sent else None

    async def _say(self, pages: list[Page], *, ephemeral: bool) -> int | None:
        ids = [await self._send(page, ephemeral) for page in pages]
        self.answered = not self._too_late
        return ids[0] if ids else None

    def _may_post(self, channel_id: int) -> bool:
        return channel_id != self.interaction.channel_id or may_post_here(self.interaction)

    async def _by_dm(self, outgoing: Outgoing) -> None:
        outgoing = replace(outgoing, language=in_a_dm(outgoing.language))
        late = outgoing.with_note(say("Discord had stopped waiting for this answer, so it comes by DM."))
        try:
            await self._post(await persistently(self.interaction.user.create_dm), late.pages(self.server_id))
        except SEND_FAULTS as error:
            log.warning("Interaction %s could not be answered by DM: %s", self.interaction.id, type(error).__name__)
        self.answered = True

    async def privately(self, outgoing: Outgoing, *, in_place: bool = False) -> None:
        language = for_client(outgoing.language, self._language_of_client)
        outgoing = replace(outgoing, language=language, subject=self._subject)
        if in_place and self._on_private_message and self._can_become(outgoing):
            await self.update(outgoing)
        else:
            await self._say(self._pages(outgoing), ephemeral=True)
        if self._too_late:
            await self._by_dm(outgoing)

    async def refuse(self, text: Text, controls: Sequence[Control] = ()) -> None:
        await self.privately(Outgoing(refusal(text, controls), self.language))

    async def update(self, outgoing: Outgoing) -> bool:
        """Change the message that was clicked, and say whether that was in time."""
        first, *rest = self._pages(outgoing)
        if first.files and not self._acknowledged:
            await self._through_token(self.interaction.response.defer)
        edit = self.interaction.edit_original_response if self._acknowledged else self.interaction.response.edit_message
        await self._through_token(lambda: edit(**first.in_place()))
        await self._say(rest, ephemeral=True)
        return not self._too_late

    async def ask(self, form: Form) -> None:
        if not self._acknowledged:
            modal = modal_of(form, for_client(self.language, self._language_of_client), self._carried)
            await self._through_token(partial(self.interaction.response.send_modal, modal))
            if not self._too_late:
                return
        await self.refuse(say("That took too long to open. Try it again."))

    async def publicly(
        self, outgoing: Outgoing, channel_id: int | None, *, or_here: bool = False
    ) -> tuple[int, int] | None:
        """Show the table, and return the channel and the message if they are known."""
        interaction = self.interaction
        here, target = channel_id in (None, interaction.channel_id), channel_id or interaction.channel_id or 0
        # A public answer to a private message would quote it, so that goes out on its own too.
        if here and not self._acknowledged and not self._on_private_message:
            message_id = await self._say(self._pages(outgoing), ephemeral=False)
            if not self._too_late:
                return (target, message_id) if message_id else None
        if not self._acknowledged:
            await self._buy_time()
        if here and interaction.guild_id is None:
            outgoing = replace(outgoing, language=in_a_dm(outgoing.language))
        signed = replace(outgoing, above=md("-# {}", say("From {person}", person=user(interaction.user.id))))
        try:
            message_id = await self._post(interaction.client.get_partial_messageable(target), signed.pages())
        except SEND_FAULTS as error:
            lost = self._note_if_lost(target, error)
            if lost and or_here and not here:
                return await self.publicly(outgoing, None)
            await self.refuse(why_not_posted(interaction, error, here=here, lost=lost))
            await self.privately(replace(outgoing, card=replace(outgoing.card, controls=()), pings=()))
            return None
        if not self.answered and not self._too_late and (interaction.message is None or not here):
            posted = say("Posted.") if here else say("Posted in the campaign's channel.")
            await self.privately(Outgoing(draw(Notice(posted)), self.language))
        return target, message_id
