"""A campaign's tables and packs."""

from bot.results.clicks.base import Click


class TakeBackPack(Click, verb="take-back-pack"):
    upload: str
    # Of the rules as the pack left them.
    edition: str = ""
