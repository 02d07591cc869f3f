"""Posting in a server's channels, which needs no interaction."""

import logging

import discord

from bot.gateway.messages.outgoing import Outgoing, Page, ping_page
from bot.gateway.retries import SEND_FAULTS, post
from bot.results import Ping
from rules.words.messages import Language

log = logging.getLogger(__name__)

_UNKNOWN_CHANNEL = 10003


class Messenger:
    """For the posts of one action, whose nonces all begin with `key`."""

    def __init__(self, client: discord.Client, key: str, language: Language) -> None:
        self.client = client
        self.key = key
        self.language = language
        self._posts = 0
        # Channels that turned out to have been deleted.
        self.lost_channels: list[int] = []

    def _may_post(self, channel_id: int) -> bool:
        """Whether it is worth trying."""
        return True

    def _note_if_lost(self, channel_id: int, error: Exception) -> bool:
        lost = getattr(error, "code", None) == _UNKNOWN_CHANNEL
        if lost:
            self.lost_channels.append(channel_id)
        return lost

    async def _post(self, channel: discord.abc.Messageable, pages: list[Page]) -> int:
        self._posts += 1
        return await post(channel, pages, f"{self.key}{self._posts}")

    async def _post_if_possible(self, channel_id: int, pages: list[Page]) -> int | None:
        if not self._may_post(channel_id):
            return None
        try:
            return await self._post(self.client.get_partial_messageable(channel_id), pages)
        except SEND_FAULTS as error:
            log.warning("A post of action %s failed: %s", self.key, type(error).__name__)
            self._note_if_lost(channel_id, error)
            return None

    async def ping(self, ping: Ping) -> None:
        """What it is about is already on the board, so one that cannot be posted is let go."""
        await self._post_if_possible(ping.channel_id, [ping_page(ping, self.language)])

    async def in_channel(self, outgoing: Outgoing, channel_id: int) -> int | None:
        """Post something that is nobody's answer, and return its id."""
        return await self._post_if_possible(channel_id, outgoing.pages())
