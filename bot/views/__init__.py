"""Results to cards. Importing each module registers its views."""

from bot.views import (  # noqa: F401
    adventures,
    campaigns,
    characters,
    creation,
    fights,
    guides,
    law,
    lifepath,
    play,
    play_panel,
    sheets,
    story,
    tables,
    transfer,
)
from bot.views.card import Card, draw, form_for, refusal

__all__ = ["Card", "draw", "form_for", "refusal"]
