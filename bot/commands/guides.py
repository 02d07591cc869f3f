"""Help, the rules and pings."""

from typing import Literal

from discord import Interaction
from discord.app_commands import Choice, choices, command

from bot.actions import guides, pings
from bot.commands.options import described, respond
from rules.core.topics import topics
from rules.words.messages import english


@command(name="help", description="What Tinstar can do, on one screen")
@described(role="For a player or a GM")
async def show_help(interaction: Interaction, role: Literal["player", "gm"] | None = None) -> None:
    await respond(interaction, guides.help_for(role))


@command(name="rules", description="The rules: what is the book's, what we ruled and why")
@choices(topic=[Choice(name=english(topic.title), value=key) for key, topic in topics().items()])
@described(topic="Which part")
async def show_rules(interaction: Interaction, topic: str | None = None) -> None:
    await respond(interaction, guides.rules_on(topic))


@command(name="pings", description="Choose whether the bot pings you")
@described(turn="On or off (leave it out to see which)")
async def choose_pings(interaction: Interaction, turn: Literal["on", "off"] | None = None) -> None:
    await respond(interaction, pings.choose(turn))
