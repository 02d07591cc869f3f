"""Background work on what is stored: backups, the running-time clock, and servers and channels that come and go."""

import asyncio
import logging
from functools import partial
from pathlib import Path

import discord
from cachetools import TTLCache

from bot import limits
from bot.actions.running import Runner
from bot.gateway.shards import serves
from bot.storage import housekeeping, uptime
from bot.storage.backup import back_up_daily
from bot.storage.faults import StorageFault
from rules.words.errors import Refusal
from rules.words.messages import english

log = logging.getLogger(__name__)

_NOTED_FOR_SECONDS = 3600


class Upkeep:
    def __init__(self, client: discord.Client, runner: Runner) -> None:
        self._client, self._database, self._clock = client, runner.database, runner.clock
        self._noted: TTLCache[int, None] = TTLCache(10_000, _NOTED_FOR_SECONDS, lambda: self._clock().timestamp())
        self._backing_up = asyncio.Lock()
        # A client without shards does not say whether its gateway is up, so it sets this.
        self.connected = True

    def _connected_shards(self) -> list[int]:
        if isinstance(self._client, discord.AutoShardedClient):
            return [shard.id for shard in self._client.shards.values() if not shard.is_closed()]
        return [0] if self.connected else []

    async def note_running(self) -> None:
        if not self._client.is_ready():
            return
        shards, shard_count = self._connected_shards(), self._client.shard_count or 1
        await self._database.write(lambda session: uptime.note_running(session, shards, shard_count, self._clock()))

    async def back_up(self) -> None:
        """Make the day's backup of a SQLite file, if it is due and there is anything to lose."""
        if not self._database.sqlite or not await self._database.read(housekeeping.servers):
            return
        try:
            async with self._backing_up:
                await asyncio.to_thread(back_up_daily, Path(str(self._database.url.database)), self._clock())
        except Refusal as refusal:
            log.error("Today's backup was not made. %s", english(refusal.text))
        except OSError as error:
            log.error("The daily backups cannot be kept: %s", error)

    async def keep_house(self) -> None:
        # Not before the servers are known: one of them may have invited the bot back while it was down.
        if not self._client.is_ready():
            return
        await self.back_up()
        await self._count_servers()
        await self._count_channels()
        await self._erase_the_long_gone()
        await self._database.write(partial(housekeeping.sweep, now=self._clock()))

    async def _erase_the_long_gone(self) -> None:
        """One at a time, which leaves room for commands in between."""
        now = self._clock()
        for server_id in await self._database.read(partial(housekeeping.long_gone, now=now)):
            # Only a server's own process knows whether it is back.
            if not serves(self._client, server_id):
                continue
            if await self._database.write(partial(housekeeping.erase_server, server_id=server_id, now=now), server_id):
                log.warning("Server %s was erased, after %s days without the bot", server_id, limits.GRACE.days)

    async def _count_servers(self) -> None:
        """Notice removals and returns that happened while the bot was down. An outage leaves a server in the list."""
        client, stored = self._client, await self._database.read(housekeeping.servers)
        changed = [
            one for one, was_on in stored.items() if serves(client, one) and was_on != bool(client.get_guild(one))
        ]
        await self.removed_from([one for one in changed if stored[one]])
        await self.mark([one for one in changed if not stored[one]], removed=False)

    async def _count_channels(self) -> None:
        """Discord replays no deletion, but lists even the channels that the bot may not see."""
        for server_id, channel_id in await self._database.read(housekeeping.linked_channels):
            server = self._client.get_guild(server_id)
            # An update to a server that has yet to arrive makes it look available, with no channels.
            if server and not server.unavailable and server.get_channel(channel_id) is None and server.channels:
                await self.forget_channel(server_id, channel_id)

    async def removed_from(self, server_ids: list[int]) -> None:
        await self.mark(server_ids, removed=True)
        for server_id in server_ids:
            log.warning(
                "The bot is not on server %s, whose data will be erased after %s days of running unless it is used "
                "there or invited back",
                server_id,
                limits.GRACE.days,
            )

    async def mark(self, server_ids: list[int], *, removed: bool) -> None:
        if server_ids:
            when = self._clock() if removed else None
            await self._database.write(partial(housekeeping.mark_removed, server_ids=server_ids, when=when))

    async def heard_from(self, server_id: int) -> None:
        """Commands also work where the bot is no member. There, use restarts the countdown to deletion."""
        if self._client.get_guild(server_id) or server_id in self._noted:
            return
        self._noted[server_id] = None
        try:
            await self.mark([server_id], removed=True)
        except StorageFault:
            self._noted.pop(server_id, None)
            raise

    async def forget_channel(self, server_id: int, channel_id: int, parent_id: int | None = None) -> None:
        server = self._client.get_guild(server_id)
        in_text_channel = isinstance(server and server.get_channel(parent_id or 0), discord.TextChannel)
        forget = partial(housekeeping.forget_channel, channel_id=channel_id, in_text_channel=in_text_channel)
        await self._database.write(forget, server_id)
