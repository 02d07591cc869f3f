"""Asking the party for a roll."""

from discord import Interaction

from bot.actions import pings
from bot.actions.play import calling
from bot.commands.groups import gm
from bot.commands.options import (
    AnyCheck,
    Campaign,
    ClockName,
    Modifier,
    Text,
    described,
    respond,
)
from rules.core.calls import TicksOn
from rules.core.checks import Circumstances
from rules.core.numbers import Difficulty


@gm.command(description="Ask the party for a check")
@described(
    name="The skill or characteristic",
    players="Mentions, or names with commas, your own characters' too (the party if left out)",
    mode="Blind: only you learn the results. Secret: rolled at once, with nobody knowing",
    clock="A clock that the rolls move",
    ticks="What moves the clock by one. In a race, a pass by one of your characters moves it back",
    opposed="Show and rank the outcome of rolls on the back of a player's sheet too, with no dice",
)
async def call(
    interaction: Interaction,
    name: AnyCheck,
    difficulty: Difficulty = "normal",
    modifier: Modifier = 0,
    law: bool = False,
    players: Text | None = None,
    mode: calling.Mode = "open",
    clock: ClockName | None = None,
    ticks: TicksOn = "each pass",
    opposed: bool = False,
    campaign: Campaign | None = None,
) -> None:
    circumstances = Circumstances(difficulty, modifier, law)
    await respond(interaction, calling.call(name, circumstances, players, mode, campaign, clock, ticks, opposed))


@gm.command(description="Ping whoever a call or a turn is waiting for")
@described()
async def nudge(interaction: Interaction, campaign: Campaign | None = None) -> None:
    await respond(interaction, pings.nudge(campaign))
