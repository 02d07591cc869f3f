"""The GM's own characters."""

from typing import Literal

from discord import Interaction
from discord.app_commands import Group

from bot.actions.characters import npcs
from bot.commands.options import (
    WHICH_CHARACTER,
    Archetype,
    Campaign,
    Npc,
    Text,
    described,
    respond,
)
from rules.core.numbers import Grade
from rules.games import Kind

npc = Group(name="npc", description="GM: your own characters")


@npc.command(description="Make a playable person in one step, secret until shown")
@described(
    archetype="What they are good at",
    name="Rolled if left out",
    kind="Which game's sheet",
    wanted="Give them a wanted record",
    grade="How good they are (seasoned if left out)",
    role="What they do, such as banker. With no archetype, they are unarmed and ordinary",
)
async def create(
    interaction: Interaction,
    archetype: Archetype | None = None,
    name: Text | None = None,
    kind: Kind | None = None,
    wanted: bool = False,
    campaign: Campaign | None = None,
    grade: Grade = "seasoned",
    role: Text | None = None,
) -> None:
    await respond(interaction, npcs.create(archetype, name, kind, wanted, campaign, grade, role))


@npc.command(name="list", description="List your characters")
@described()
async def listing(interaction: Interaction, campaign: Campaign | None = None) -> None:
    await respond(interaction, npcs.listing(campaign))


@npc.command(description="Show one to the table")
@described(
    character=WHICH_CHARACTER, reveal="The front of the sheet (if left out), or only a name, a face and a poster"
)
async def show(
    interaction: Interaction,
    character: Npc,
    campaign: Campaign | None = None,
    reveal: Literal["name", "sheet"] = "sheet",
) -> None:
    await respond(
        interaction, npcs.show_name(character, campaign) if reveal == "name" else npcs.show(character, campaign)
    )


@npc.command(description="Remove one of your characters")
@described(character=WHICH_CHARACTER)
async def remove(interaction: Interaction, character: Npc, campaign: Campaign | None = None) -> None:
    await respond(interaction, npcs.delete(character, campaign))
