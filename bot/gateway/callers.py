"""Who is calling, and from where."""

from dataclasses import replace

import discord

from bot.actions import servers
from bot.actions.base.context import Caller
from bot.actions.running import Runner
from bot.gateway.membership import Unconfirmed, require_member, require_recent_member
from bot.gateway.troubles import missing_permissions


def _home_id(interaction: discord.Interaction) -> int | None:
    """A private thread is no part of its channel's table: a ping there would add the player to it."""
    channel = interaction.channel
    if interaction.guild_id is None:
        return None
    if isinstance(channel, discord.Thread) and not channel.is_private():
        return channel.parent_id
    return interaction.channel_id


def _in_own_thread(interaction: discord.Interaction) -> bool:
    channel = interaction.channel
    if not isinstance(channel, discord.Thread):
        return False
    return channel.is_private() or not isinstance(channel.parent, discord.TextChannel)


def caller_of(interaction: discord.Interaction, language: str, carried_server_id: int | None = None) -> Caller:
    theirs = interaction.permissions
    return Caller(
        user_id=interaction.user.id,
        server_id=interaction.guild_id or carried_server_id,
        channel_id=interaction.channel_id or 0,
        home_id=_home_id(interaction),
        interaction_id=interaction.id,
        language=language,
        in_own_thread=_in_own_thread(interaction),
        manages_server=interaction.guild_id is not None and (theirs.manage_guild or theirs.administrator),
        bot_lacks=missing_permissions(interaction),
    )


async def on_each_server(interaction: discord.Interaction, runner: Runner, caller: Caller) -> list[Caller]:
    """The sender of a command in a DM, on each server that it may be about and that they are still on."""
    options = interaction.namespace
    candidates, _ = await runner.run(servers.servers(options.campaign or None, options.character or None), caller)
    typing = interaction.type is discord.InteractionType.autocomplete
    confirm = require_recent_member if typing else require_member
    callers = []
    for server_id in candidates:
        try:
            await confirm(interaction.client, server_id, caller.user_id)
            callers.append(replace(caller, server_id=server_id))
        except Unconfirmed as answer:
            # Passing one over on a doubt could make the command act on another.
            if answer.passing:
                raise
    return callers


async def placed(interaction: discord.Interaction, runner: Runner, caller: Caller) -> Caller:
    """Someone in a DM, on the one server that they mean if there is one. Its buttons stay with those who leave it."""
    if caller.server_id is not None:
        await require_member(interaction.client, caller.server_id, caller.user_id)
    elif interaction.type is discord.InteractionType.application_command:
        callers = await on_each_server(interaction, runner, caller)
        return callers[0] if len(callers) == 1 else caller
    return caller
