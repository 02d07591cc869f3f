"""Making and keeping one's own characters."""

from functools import partial
from typing import Literal

from discord import Attachment, Interaction
from discord.app_commands import Group, Range, command

from bot.actions.characters import creation, history, lifecycle, listing, pasts, portraits, sheets, skills, trades
from bot.actions.characters.undo import undoing
from bot.commands.groups import character_group, roll
from bot.commands.options import (
    AnyCharacter,
    Archetype,
    Own,
    Playable,
    SkillName,
    Text,
    TradeName,
    Undoable,
    described,
    download,
    respond,
)
from bot.printing import LARGEST_PORTRAIT, prepare_portrait
from bot.results.characters import Format

skill_group = Group(name="skill", description="Spend a western character's skill points")


@character_group.command(description="Roll up a western character")
@described(
    name="The character's name",
    characteristics="From a paper sheet, such as: education 6, intelligence 14. The rest are rolled",
    trade="A former trade, which brings skills, a weapon and money",
)
async def create(
    interaction: Interaction, name: Text, characteristics: Text | None = None, trade: TradeName | None = None
) -> None:
    if trade is None:
        await respond(interaction, creation.create(name, characteristics))
    else:
        await respond(interaction, pasts.create_with_trade(name, characteristics, trade))


@character_group.command(description="Finish a draft, so that the table can see its front")
@described()
async def finish(interaction: Interaction, character: Playable | None = None) -> None:
    await respond(interaction, lifecycle.ask_to_finish(character))


@character_group.command(name="list", description="List your characters and the table's")
async def list_characters(interaction: Interaction) -> None:
    await respond(interaction, listing.listing())


@character_group.command(description="Choose your active character")
@described(character="Which one")
async def use(interaction: Interaction, character: Own) -> None:
    await respond(interaction, lifecycle.use(character))


@character_group.command(description="Change a character's name")
@described(name="The new name")
async def rename(interaction: Interaction, name: Text, character: Own | None = None) -> None:
    await respond(interaction, lifecycle.rename(name, character))


@character_group.command(description="Take a character out of play, and keep the sheet")
@described()
async def retire(interaction: Interaction, character: Own | None = None) -> None:
    await respond(interaction, lifecycle.retire(character))


@character_group.command(description="Delete a character, after a confirmation")
@described()
async def delete(interaction: Interaction, character: Own | None = None) -> None:
    await respond(interaction, lifecycle.ask_to_delete(character))


@character_group.command(description="Move a skill to the back of the sheet")
@described(skill="Which skill", hidden="False brings it back to the front")
async def hide(
    interaction: Interaction, skill: SkillName, hidden: bool = True, character: Playable | None = None
) -> None:
    await respond(interaction, skills.hide(skill, hidden, character))


@character_group.command(description="Give a character a face for posters and printed sheets")
@described(image="A picture of up to 10 MB", remove="True takes the portrait away")
async def portrait(
    interaction: Interaction, image: Attachment | None = None, remove: bool = False, character: Playable | None = None
) -> None:
    fetch = partial(download, image, LARGEST_PORTRAIT) if image else None
    await respond(interaction, portraits.change(fetch, remove, character, prepare_portrait))


@character_group.command(name="history", description="See who changed what")
@described()
async def show_history(interaction: Interaction, character: AnyCharacter | None = None) -> None:
    await respond(interaction, history.history(character))


@character_group.command(description="Take back your latest edit")
@described(
    character="Whose, even a deleted one (any character if left out)",
    roll="For a GM: choose one of the character's rolls to undo",
)
async def undo(interaction: Interaction, character: Undoable | None = None, roll: bool = False) -> None:
    await respond(interaction, undoing.offer_rolls(character) if roll else undoing.undo(character))


@skill_group.command(description="Put points into a skill")
@described(skill="Which skill", points="How many. A negative number refunds, in a draft")
async def spend(
    interaction: Interaction, skill: SkillName, points: Range[int, -1000, 1000], character: Playable | None = None
) -> None:
    await respond(interaction, skills.spend(skill, points, character))


@skill_group.command(description="Spend what is left of the pools in one go")
@described(archetype="What the character is good at")
async def auto(
    interaction: Interaction, archetype: Archetype = "gunslinger", character: Playable | None = None
) -> None:
    await respond(interaction, skills.spread(character, archetype))


@command(description="Show a character's sheet")
@described(side="The back is always private", format="In chat, as a picture, or to print")
async def sheet(
    interaction: Interaction,
    character: AnyCharacter | None = None,
    side: Literal["front", "back"] | None = None,
    format: Format = "chat",
) -> None:
    await respond(interaction, sheets.show(character, side, format))


@roll.command(name="bounty-hunter", description="Make a draft's one private attempt at a bounty hunter's past")
@described()
async def bounty_hunter(interaction: Interaction, character: Playable | None = None) -> None:
    await respond(interaction, trades.attempt(character))
