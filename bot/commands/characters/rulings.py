"""A GM's changes to a character."""

from discord import Interaction
from discord.app_commands import Range

from bot.actions.characters import pasts, rulings, trades
from bot.commands.groups import gm
from bot.commands.options import (
    WHICH_CHARACTER,
    Adjustable,
    Campaign,
    CheckName,
    Ruled,
    RuledOrParty,
    Text,
    TradeName,
    described,
    respond,
)
from rules.western.traits import Pool


@gm.command(description="A former bounty hunter is recognized: −30% with the law for this adventure")
@described(character=WHICH_CHARACTER, lift="True ends it")
async def expose(
    interaction: Interaction, character: Ruled, lift: bool = False, campaign: Campaign | None = None
) -> None:
    await respond(interaction, trades.expose(character, lift, campaign))


@gm.command(description="Give a character a former trade, without its needs and tests")
@described(character=WHICH_CHARACTER, trade="Which (bounty hunter if left out)")
async def grant(
    interaction: Interaction, character: Ruled, trade: TradeName | None = None, campaign: Campaign | None = None
) -> None:
    await respond(
        interaction, pasts.give_trade(character, trade, campaign) if trade else trades.grant(character, campaign)
    )


@gm.command(description="Change a characteristic, skill or pool")
@described(
    character=WHICH_CHARACTER,
    name="The characteristic, skill or pool",
    amount="By how much, such as 2 or -10",
    reason="Why. The player sees it",
    temporary="True lifts it when the adventure ends",
)
async def adjust(
    interaction: Interaction,
    character: Ruled,
    name: Adjustable,
    amount: Range[int, -1000, 1000],
    reason: Text,
    temporary: bool = False,
    campaign: Campaign | None = None,
) -> None:
    await respond(interaction, rulings.adjust(character, name, amount, reason, temporary, campaign))


@gm.command(description="Give western skill points, or levels of a lifepath skill")
@described(
    points="How many",
    pool="For which skills (any if left out)",
    character="To whom (the whole party if left out)",
    skill="For a lifepath character: the skill that gains that many levels",
)
async def award(
    interaction: Interaction,
    points: Range[int, 1, 1000],
    pool: Pool | None = None,
    character: RuledOrParty | None = None,
    skill: CheckName | None = None,
    campaign: Campaign | None = None,
) -> None:
    if skill is not None:
        await respond(interaction, rulings.award_levels(points, skill, character, campaign))
    else:
        await respond(interaction, rulings.award(points, pool or "any", character, campaign))


@gm.command(description="Kill a character, or take that back")
@described(character=WHICH_CHARACTER, revive="True brings them back")
async def kill(
    interaction: Interaction, character: Ruled, revive: bool = False, campaign: Campaign | None = None
) -> None:
    await respond(interaction, rulings.kill(character, revive, campaign))
