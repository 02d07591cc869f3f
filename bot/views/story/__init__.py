"""Importing each module registers its views."""

from bot.views.story import notes  # noqa: F401
