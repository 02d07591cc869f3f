"""Telling Discord which commands there are.

discord.py's own sync leaves out an Activity's entry point, and Discord then refuses it all. Its objects cannot carry
one whole, so this works on Discord's JSON.
"""

import asyncio
import json
import logging
from hashlib import sha256
from typing import Any

import discord
from discord import app_commands
from sqlalchemy import select, update

from bot.commands.translating import FromCatalogues, translations
from bot.gateway.retries import SEND_FAULTS, persistently
from bot.storage.database import Database
from bot.storage.models import Application
from rules.words.errors import Refusal
from rules.words.messages import Text, english, say

log = logging.getLogger(__name__)

Tree = app_commands.CommandTree[Any]
# Commands as Discord lists them.
Listed = list[Any]

_ENTRY_POINT = 4
# Past the day's limit on new commands, discord.py would wait in silence for hours.
_PATIENCE_SECONDS = 90


def why_not_synced(error: Exception) -> Text:
    if not isinstance(error, discord.HTTPException):
        return say("Discord did not answer when sent the commands: check the network, or try again later.")
    return say(
        "Discord refused the commands (status {status}, code {code}): {reason}",
        status=str(error.status),
        code=str(error.code),
        reason=" ".join(error.text.split())[:1000],
    )


async def fetch_commands(tree: Tree) -> Listed:
    client = tree.client
    return list(await persistently(lambda: client.http.get_global_commands(client.application_id)))


async def send_commands(tree: Tree, listed: Listed) -> Listed:
    """Put the tree's commands in place of those listed, and return the new list."""
    client = tree.client
    commands = [await command.get_translated_payload(tree, FromCatalogues()) for command in tree.get_commands()]
    commands += [command for command in listed if command["type"] == _ENTRY_POINT]
    async with asyncio.timeout(_PATIENCE_SECONDS):
        sent = await persistently(lambda: client.http.bulk_upsert_global_commands(client.application_id, commands))
    return list(sent)


def _digest(tree: Tree, listed: Listed) -> str:
    """It changes with our commands, and when anything else changes Discord's."""
    ours = [command.to_dict(tree) for command in tree.get_commands()]
    theirs = sorted((command["name"], command.get("version", "")) for command in listed)
    return sha256(json.dumps([ours, translations(), theirs], sort_keys=True).encode()).hexdigest()


async def sync_commands(tree: Tree, database: Database) -> dict[str, str]:
    """Send the commands if they differ, since Discord limits how often. Returns the id of each one that it has."""
    last_sent = await database.read(lambda session: session.scalar(select(Application.commands_digest)))
    listed = None
    try:
        listed = await fetch_commands(tree)
        if _digest(tree, listed) != last_sent:
            listed = await send_commands(tree, listed)
            remember = update(Application).values(commands_digest=_digest(tree, listed))
            await database.write(lambda session: session.execute(remember).close())
    except SEND_FAULTS as error:
        has_older_commands = last_sent is not None if listed is None else bool(_ids(tree, listed))
        if not has_older_commands:
            raise Refusal(why_not_synced(error)) from None
        log.warning("The commands stay as they were until the next start. %s", english(why_not_synced(error)))
    return _ids(tree, listed or [])


def _ids(tree: Tree, listed: Listed) -> dict[str, str]:
    return {command["name"]: command["id"] for command in listed if tree.get_command(command["name"])}
