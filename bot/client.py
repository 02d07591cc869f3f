"""The Discord client: start-up, background work and shutdown."""

import asyncio
import json
import logging
import sys
from collections.abc import Awaitable, Callable
from functools import partial
from hashlib import sha256
from typing import Any

import discord
from discord import app_commands
from discord.ext import tasks

from bot.actions import deliveries
from bot.actions.base.jobs import Job
from bot.actions.running import Runner
from bot.commands import COMMANDS
from bot.commands.clicks import handle_click
from bot.commands.translating import FromCatalogues, translations
from bot.gateway.dispatching import Dispatcher, log_fault
from bot.gateway.shards import own_shards
from bot.results import Reply
from bot.storage.database import Database
from bot.storage.faults import StorageFault
from bot.storage.migrate import migrate
from bot.storage.models import Fact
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

    def __init__(self, database_url: str, die: Die | None = None, **options: Any) -> None:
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
        self._loops: list[tasks.Loop[Any]] = []

    @property
    def invite_link(self) -> str:
        return discord.utils.oauth_url(self.application_id or 0, permissions=PERMISSIONS)

    async def setup_hook(self) -> None:
        database = self.runner.database
        default_rules()
        load_catalogues()
        self.dispatcher = Dispatcher(self, self.runner)
        async with database.starting_alone():
            await migrate(database.url)
            await self._sync_commands()
        await self.upkeep.back_up()
        await self.dispatcher.languages.load()
        if own_shards(self) is None:
            await database.write(partial(deliveries.release_all, now=self.runner.clock()))
        self._loops = [_every(10, self.dispatcher.deliver_overdue), _every(3600, self.upkeep.keep_house)]

    async def _sync_commands(self) -> None:
        """Discord limits how often commands can be created, so they are sent only when they differ."""
        database, name = self.runner.database, f"commands of {self.application_id}"
        sent = [[command.to_dict(self.tree) for command in COMMANDS], translations()]
        digest = sha256(json.dumps(sent, sort_keys=True).encode()).hexdigest()
        last = await database.read(lambda session: session.get(Fact, name))
        known = await self._commands_on_discord() if last and last.value == digest else []
        if known is not None and {command.name for command in known} != {command.name for command in COMMANDS}:
            await self.tree.set_translator(FromCatalogues())
            known = await self.tree.sync()
            # It would also be asked about each choice of every autocomplete.
            await self.tree.set_translator(None)
            await database.write(lambda session: session.merge(Fact(name=name, value=digest)))
        ids = {command.name: command.id for command in known or ()}
        names = [one.qualified_name for one in self.tree.walk_commands() if isinstance(one, app_commands.Command)]
        links = {f"/{one}": f"</{one}:{ids[root]}>" for one in names if (root := one.split()[0]) in ids}
        self.dispatcher.languages.link_commands(links)

    async def _commands_on_discord(self) -> list[app_commands.AppCommand] | None:
        """None if Discord would not say."""
        try:
            return await self.tree.fetch_commands()
        except discord.HTTPException:
            return None

    async def on_ready(self) -> None:
        await self.upkeep.keep_house()

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self.upkeep.mark([guild.id], removed=False)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self.upkeep.mark([guild.id], removed=True)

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
