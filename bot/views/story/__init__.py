"""Importing each module registers its views."""

from bot.views.story import clocks, newspaper, notes, people  # noqa: F401
