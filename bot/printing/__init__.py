"""Posters, maps, sheets, charts and newspapers: plain values in, finished files out."""

from bot.printing.chart import draw_chart
from bot.printing.fonts import font_faults
from bot.printing.map import draw_map
from bot.printing.newspaper import draw_newspaper
from bot.printing.picture import Picture, as_stored
from bot.printing.portraits import check_portrait
from bot.printing.poster import draw_poster
from bot.printing.press import Press
from bot.printing.sheet import draw_pdf, draw_side
from bot.printing.uploads import LARGEST_PORTRAIT, prepare_portrait

__all__ = [
    "LARGEST_PORTRAIT",
    "Picture",
    "Press",
    "as_stored",
    "check_portrait",
    "draw_chart",
    "draw_map",
    "draw_newspaper",
    "draw_pdf",
    "draw_poster",
    "draw_side",
    "font_faults",
    "prepare_portrait",
]
