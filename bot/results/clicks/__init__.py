"""Everything that a button, menu or form can ask for.

A posted message carries a click's verb and its fields, in order, for good. So a verb is never renamed, and a new field
goes last, with a default.
"""

# ruff: noqa: F403
from bot.results.clicks.base import *
from bot.results.clicks.campaigns import *
from bot.results.clicks.characters import *
from bot.results.clicks.fights import *
from bot.results.clicks.guides import *
from bot.results.clicks.law import *
from bot.results.clicks.newspaper import *
from bot.results.clicks.play import *
from bot.results.clicks.play_panel import *
from bot.results.clicks.story import *
from bot.results.clicks.tables import *
from bot.results.clicks.transfer import *
