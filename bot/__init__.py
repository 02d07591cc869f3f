"""Tinstar, the Discord bot."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from bot.client import Tinstar
    from rules.dice import Die

__all__ = ["create_bot"]


def create_bot(database_url: str, die: "Die | None" = None) -> "Tinstar":
    """The real client, with its commands at `.tree`. Starting it migrates the database."""
    # Imported late, so that the shell tools start without loading Discord.
    from bot.client import Tinstar

    return Tinstar(database_url, die)
