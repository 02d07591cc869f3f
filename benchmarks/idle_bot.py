"""The yardstick: a discord.py bot that takes the same commands and does nothing but answer."""

import os

import discord
from discord import Interaction, app_commands

client = discord.Client(intents=discord.Intents(guilds=True))
tree = app_commands.CommandTree(client)
roll = app_commands.Group(name="roll", description="Roll")
tree.add_command(roll)


@roll.command()
async def dice(interaction: Interaction, expression: str) -> None:
    await interaction.response.send_message("ok")


@roll.command()
async def check(interaction: Interaction, name: str) -> None:
    await interaction.response.send_message("ok")


@tree.command()
async def sheet(interaction: Interaction, character: str | None = None) -> None:
    await interaction.response.send_message("ok")


@check.autocomplete("name")
@sheet.autocomplete("character")
async def nothing(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    return []


if __name__ == "__main__":
    client.run(os.environ["DISCORD_TOKEN"], log_handler=None)
