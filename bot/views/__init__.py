"""Results to cards. Importing each module registers its views."""

from bot.views import boards, campaigns, characters, guides, making, rolls  # noqa: F401
from bot.views.card import Card, draw, refusal

__all__ = ["Card", "draw", "refusal"]
