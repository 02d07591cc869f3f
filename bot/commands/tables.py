"""A campaign's tables and numbers."""

from functools import partial
from typing import Literal

from discord import Attachment, Interaction
from discord.app_commands import Group

from bot.actions.tables import browsing, changing, importing, packs
from bot.commands.options import AnyTable, Campaign, described, download, respond
from bot.packs import LARGEST_PACK
from bot.tablefiles import LARGEST_FILE
from bot.tablefiles.upload import Upload

table = Group(name="table", description="The campaign's tables and numbers")


@table.command(name="list", description="List the tables, and where each comes from")
@described()
async def listing(interaction: Interaction, campaign: Campaign | None = None) -> None:
    await respond(interaction, browsing.listing(campaign))


@table.command(description="Read a table")
@described(name="Which table")
async def show(interaction: Interaction, name: AnyTable, campaign: Campaign | None = None) -> None:
    await respond(interaction, browsing.show(name, campaign))


@table.command(name="import", description="GM: replace a table or add your own, after a preview")
@described(
    name="The table to replace, or a name for a new one",
    file="A spreadsheet or text file (leave it out to paste)",
    kind="For a new table: a random table, or a lifepath term of some stage",
    secret="Keep a random table from the players",
)
async def import_table(
    interaction: Interaction,
    name: AnyTable,
    file: Attachment | None = None,
    kind: Literal["random", "background", "learning", "professional"] | None = None,
    secret: bool | None = None,
    campaign: Campaign | None = None,
) -> None:
    upload = Upload(name=name, use=kind, secret=secret)
    if file is None:
        await respond(interaction, importing.ask_for_paste(upload, campaign))
    else:
        await respond(interaction, importing.begin(upload, partial(download, file, LARGEST_FILE), campaign))


@table.command(description="GM: get a table as a file to edit")
@described(name="Which table", format="The kind of spreadsheet (the numbers are always TOML)")
async def export(
    interaction: Interaction, name: AnyTable, format: Literal["xlsx", "csv"] = "xlsx", campaign: Campaign | None = None
) -> None:
    await respond(interaction, browsing.export(name, format, campaign))


@table.command(description="GM: go back to the default, or remove a table of your own")
@described(name="Which table")
async def reset(interaction: Interaction, name: AnyTable, campaign: Campaign | None = None) -> None:
    await respond(interaction, changing.ask_to_reset(name, campaign))


@table.command(description="GM: get the whole game as one workbook, or import one after a preview")
@described(file="A pack to import (leave it out to export)", secrets="For an export: True includes your secret tables")
async def pack(
    interaction: Interaction, file: Attachment | None = None, secrets: bool = False, campaign: Campaign | None = None
) -> None:
    if file is None:
        await respond(interaction, packs.export(secrets, campaign))
    else:
        await respond(interaction, packs.begin(partial(download, file, LARGEST_PACK), campaign))
