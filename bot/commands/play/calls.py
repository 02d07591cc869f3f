"""Asking the party for a roll."""

from discord import Interaction

from bot.actions import pings
from bot.actions.play import calls
from bot.commands.groups import gm
from bot.commands.options import (
    AnyCheck,
    Campaign,
    Modifier,
    Text,
    described,
    respond,
)
from rules.core.checks import Circumstances
from rules.core.numbers import Difficulty


@gm.command(description="Ask the party for a check")
@described(
    name="The skill or characteristic",
    players="Mentions, or characters' names with commas (the whole party if left out)",
    mode="Blind: only you learn the results. Secret: rolled at once, with nobody knowing",
)
async def call(
    interaction: Interaction,
    name: AnyCheck,
    difficulty: Difficulty = "normal",
    modifier: Modifier = 0,
    law: bool = False,
    players: Text | None = None,
    mode: calls.Mode = "open",
    campaign: Campaign | None = None,
) -> None:
    await respond(interaction, calls.call(name, Circumstances(difficulty, modifier, law), players, mode, campaign))


@gm.command(description="Ping whoever a call or a turn is waiting for")
@described()
async def nudge(interaction: Interaction, campaign: Campaign | None = None) -> None:
    await respond(interaction, pings.nudge(campaign))
