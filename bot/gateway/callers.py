"""Who is calling, and from where."""

from dataclasses import replace

import discord

from bot.actions import servers
from bot.actions.base.context import Caller
from bot.actions.running import Runner
from bot.gateway.membership import Unconfirmed, require_member


def caller_of(interaction: discord.Interaction, language: str, carried_server_id: int | None = None) -> Caller:
    channel, in_server = interaction.channel, interaction.guild_id is not None
    home_id = channel.parent_id if isinstance(channel, discord.Thread) else interaction.channel_id
    return Caller(
        user_id=interaction.user.id,
        server_id=interaction.guild_id or carried_server_id,
        channel_id=interaction.channel_id or 0,
        home_id=home_id if in_server else None,
        interaction_id=interaction.id,
        language=language,
        in_forum=isinstance(channel, discord.Thread) and not isinstance(channel.parent, discord.TextChannel),
        manages_server=in_server and (interaction.permissions.manage_guild or interaction.permissions.administrator),
    )


async def on_each_server(interaction: discord.Interaction, runner: Runner, caller: Caller) -> list[Caller]:
    """The sender of a command in a DM, on each server that it may be about and that they are still on."""
    options = interaction.namespace
    candidates, _ = await runner.run(servers.servers(options.campaign or None, options.character or None), caller)
    callers = []
    for server_id in candidates:
        try:
            await require_member(interaction.client, server_id, caller.user_id)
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
