"""A campaign's tables, skill list and numbers. Importing each module registers its views."""

from bot.views.tables import browsing, changing, importing, packs  # noqa: F401
