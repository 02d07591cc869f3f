"""The action behind each button, menu and form. Importing an area's module registers its clicks."""

from bot.commands.clicks import (
    campaigns,
    characters,
    fights,
    guides,
    law,
    lifepath,
    newspaper,
    next_steps,
    play,
    play_panel,
    story,
    tables,
    transfer,
)
from bot.commands.clicks.registry import ACTIONS, handle_click

__all__ = [
    "ACTIONS",
    "campaigns",
    "characters",
    "fights",
    "guides",
    "handle_click",
    "law",
    "lifepath",
    "newspaper",
    "next_steps",
    "play",
    "play_panel",
    "story",
    "tables",
    "transfer",
]
