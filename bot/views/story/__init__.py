"""Importing each module registers its views."""

from bot.views.story import notes, people  # noqa: F401
