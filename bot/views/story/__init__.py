"""Importing each module registers its views."""

from bot.views.story import newspaper, notes, people  # noqa: F401
