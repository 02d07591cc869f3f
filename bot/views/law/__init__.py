"""Importing each module registers its views."""

from bot.views.law import briefings, hunters, manhunt, secret_rolls, wanted  # noqa: F401
