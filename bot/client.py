"""The Discord client: start-up, background work and shutdown."""

import asyncio
import logging
import sys
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

import discord
from discord import app_commands
from discord.ext import tasks

from bot.actions import deliveries
from bot.actions.base.jobs import Job
from bot.actions.running import Runner
from bot.commands import COMMANDS
from bot.commands.clicks import handle_click
from bot.gateway.dispatching import Dispatcher, log_fault
from bot.gateway.shards import own_shards
from bot.results import Reply
from bot.storage import ownership, uptime
from bot.storage.database import Database
from bot.storage.faults import StorageFault
from bot.storage.migrate import migrate
from bot.syncing import sync_commands
from bot.upkeep import Upkeep
from rules.campaign import default_rules
from rules.dice import Die, system_die
from rules.words.errors import Refusal
from rules.words.languages import load_catalogues
from rules.words.messages import say

log = logging.getLogger(__name__)

# View channels, send messages (in threads too), embed links and attach files.
PERMISSIONS = discord.Permissions(274877959168)
_CLICKS = (discord.InteractionType.component, discord.InteractionType.modal_submit)


class Tree(app_commands.CommandTree["Tinstar"]):
    async def on_error(
        self, interaction: discord.Interaction["Tinstar"], error: app_commands.AppCommandError, /
    ) -> None:
        """Commands answer their own errors, so this is one that Discord sent in a form we do not have."""
        log.warning("Interaction %s was not understood: %s", interaction.id, type(error).__name__)

        async def refuse() -> Job[Reply]:
            raise Refusal(say("That command has changed. Reload Discord, then try again."))

        if interaction.type is discord.InteractionType.application_command:
            await self.client.dispatcher.respond(interaction, refuse)


class Tinstar(discord.Client):
    dispatcher: Dispatcher

    def __init__(
        self, database_url: str, die: Die | None = None, *, moving_to: int | None = None, **options: Any
    ) -> None:
        """`moving_to` is the id of an application that may take the database over from another."""
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            **options,
        )
        self.runner = Runner(Database(database_url), die or system_die, lambda: discord.utils.utcnow())
        self.upkeep = Upkeep(self, self.runner)
        self.tree = Tree(self, allowed_installs=app_commands.AppInstallationType(guild=True))
        for command in COMMANDS:
            self.tree.add_command(command)
        self._moving_to = moving_to
        self._loops: list[tasks.Loop[Any]] = []

    @property
    def invite_link(self) -> str:
        return discord.utils.oauth_url(self.application_id or 0, permissions=PERMISSIONS)

    async def setup_hook(self) -> None:
        database = self.runner.database
        default_rules()
        load_catalogues()
        self.dispatcher = Dispatcher(self, self.runner)
        self.dispatcher.languages.learn_commands(self.tree)
        async with database.starting_alone():
            await migrate(database.url)
            await self._claim_database()
            self._link_commands(await sync_commands(self.tree, database))
        await self.upkeep.back_up()
        await self.dispatcher.languages.load()
        if own_shards(self) is None:
            await database.write(partial(deliveries.release_all, now=self.runner.clock()))
        self._loops = [
            _every(10, self.dispatcher.deliver_overdue),
            _every(15, self.dispatcher.act_on_what_is_due),
            _every(uptime.NOTED_EVERY.total_seconds(), self.upkeep.note_running),
            _every(3600, self.upkeep.keep_house),
        ]

    async def _claim_database(self) -> None:
        assert self.application_id
        claim = partial(ownership.claim, application_id=self.application_id, moving_to=self._moving_to)
        if await self.runner.database.write(claim):
            log.warning("The database now belongs to application %s: invite it to each server", self.application_id)

    def _link_commands(self, ids: dict[str, str]) -> None:
        links = {}
        for command in self.tree.walk_commands():
            name = command.qualified_name
            root = name.split()[0]
            if isinstance(command, app_commands.Command) and root in ids:
                links[f"/{name}"] = f"</{name}:{ids[root]}>"
        self.dispatcher.languages.link_commands(links)

    async def on_ready(self) -> None:
        self.upkeep.connected = True
        await self.upkeep.note_running()
        await self.upkeep.keep_house()

    async def on_resumed(self) -> None:
        self.upkeep.connected = True

    async def on_disconnect(self) -> None:
        self.upkeep.connected = False

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self.upkeep.mark([guild.id], removed=False)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self.upkeep.removed_from([guild.id])

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self.upkeep.forget_channel(channel.guild.id, channel.id)

    async def on_raw_thread_delete(self, deleted: discord.RawThreadDeleteEvent) -> None:
        await self.upkeep.forget_channel(deleted.guild_id, deleted.thread_id, deleted.parent_id)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type in _CLICKS:
            await handle_click(interaction)
        if interaction.guild_id:
            await self.upkeep.heard_from(interaction.guild_id)

    async def on_error(self, event: str, /, *args: Any, **kwargs: Any) -> None:
        if error := sys.exception():
            log_fault(f"The {event} event", error)

    async def finish_work(self) -> None:
        if hasattr(self, "dispatcher"):
            await self.dispatcher.close()

    def dispatch(self, event: str, /, *arguments: Any, **options: Any) -> None:
        # Stopped just after starting, discord.py still announces that it is ready, and then has no loop to do it on.
        if not self.is_closed():
            super().dispatch(event, *arguments, **options)

    async def close(self) -> None:
        await self.finish_work()
        running = [task for loop in self._loops if (task := loop.get_task())]
        for loop in self._loops:
            loop.cancel()
        await asyncio.gather(*running, return_exceptions=True)
        await super().close()
        await self.runner.database.close()


class ShardedTinstar(Tinstar, discord.AutoShardedClient):
    """For 2,500 servers or more, or for one of several processes."""


def _every(seconds: float, work: Callable[[], Awaitable[None]]) -> tasks.Loop[Any]:
    async def guarded() -> None:
        try:
            await work()
        except StorageFault as fault:
            log.warning("%s waits for the database: %s", work.__name__, fault)
        except Exception as error:
            log_fault(work.__name__, error)

    loop = tasks.loop(seconds=seconds)(guarded)
    loop.start()
    return loop
