"""Export files, and what is stored about a person."""

from functools import partial

from discord import Attachment, Interaction
from discord.app_commands import command

from bot import limits
from bot.actions.transfer import campaign_files, campaign_imports, character_files, privacy
from bot.commands.groups import campaign_group, character_group
from bot.commands.options import (
    Campaign,
    Playable,
    Text,
    described,
    download,
    respond,
)
from bot.printing import check_portrait


@character_group.command(name="export", description="Get a character as a file")
@described()
async def export_character(interaction: Interaction, character: Playable | None = None) -> None:
    await respond(interaction, character_files.export(character))


@character_group.command(name="import", description="Bring in a character from a file")
@described(file="A file from /character export", name="A new name, if you already use the old one")
async def import_character(interaction: Interaction, file: Attachment, name: Text | None = None) -> None:
    fetch = partial(download, file, limits.CHARACTER_FILE_BYTES)
    await respond(interaction, character_files.import_file(fetch, name, check_portrait))


@campaign_group.command(name="export", description="GM: get the whole campaign as a file, secrets included")
@described()
async def export_campaign(interaction: Interaction, campaign: Campaign | None = None) -> None:
    await respond(interaction, campaign_files.export(campaign))


@campaign_group.command(name="import", description="Bring a campaign from a file into this channel, with you as its GM")
@described(
    file="A file from /campaign export",
    name="A new name, if the server already has the old one",
    **{f"part{number}": "Another part, if it came in several" for number in range(2, limits.MOST_PARTS + 1)},
)
async def import_campaign(
    interaction: Interaction,
    file: Attachment,
    name: Text | None = None,
    part2: Attachment | None = None,
    part3: Attachment | None = None,
    part4: Attachment | None = None,
    part5: Attachment | None = None,
    part6: Attachment | None = None,
    part7: Attachment | None = None,
    part8: Attachment | None = None,
    part9: Attachment | None = None,
    part10: Attachment | None = None,
    part11: Attachment | None = None,
    part12: Attachment | None = None,
    part13: Attachment | None = None,
    part14: Attachment | None = None,
    part15: Attachment | None = None,
    part16: Attachment | None = None,
    part17: Attachment | None = None,
    part18: Attachment | None = None,
    part19: Attachment | None = None,
    part20: Attachment | None = None,
) -> None:
    parts = (file, part2, part3, part4, part5, part6, part7, part8, part9, part10)
    more = (part11, part12, part13, part14, part15, part16, part17, part18, part19, part20)
    files = [partial(download, one, limits.CAMPAIGN_FILE_BYTES) for one in (*parts, *more) if one]
    await respond(interaction, campaign_imports.import_files(files, name, check_portrait))


@command(name="privacy", description="See, export or delete what is stored about you")
async def show_privacy(interaction: Interaction) -> None:
    await respond(interaction, privacy.summary())
