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
)
from bot.views.card import Card, draw, refusal

__all__ = ["Card", "draw", "refusal"]
