"""The panel from which a player does everything."""

from discord import Interaction
from discord.app_commands import command

from bot.actions.play_panel import home
from bot.commands.options import (
    Playable,
    described,
    respond,
)


@command(description="Open a character's private panel: checks, gear, money and the rest")
@described()
async def play(interaction: Interaction, character: Playable | None = None) -> None:
    await respond(interaction, home.show(character))
