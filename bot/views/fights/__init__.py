"""A shootout's board, its news and its panels."""

from bot.views.fights import board, forms, gm_view, health, news, turn_panel  # noqa: F401
