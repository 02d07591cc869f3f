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
    fetch = partial(download, file, limits.FILE_BYTES)
    await respond(interaction, character_files.import_file(fetch, name, check_portrait))


@campaign_group.command(name="export", description="GM: get the whole campaign as a file, secrets included")
@described()
async def export_campaign(interaction: Interaction, campaign: Campaign | None = None) -> None:
    await respond(interaction, campaign_files.export(campaign))


@campaign_group.command(name="import", description="Bring a campaign from a file into this channel, with you as its GM")
@described(
    file="A file from /campaign export, or any one of its parts",
    name="A new name, if the server already has the old one",
)
async def import_campaign(interaction: Interaction, file: Attachment, name: Text | None = None) -> None:
    fetch = partial(download, file, limits.FILE_BYTES)
    await respond(interaction, campaign_imports.import_file(fetch, name, check_portrait))


@command(name="privacy", description="See, export or delete what is stored about you")
async def show_privacy(interaction: Interaction) -> None:
    await respond(interaction, privacy.summary())
