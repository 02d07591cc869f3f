"""Importing a campaign that came in parts."""

from bot.results.clicks.base import Click


class AskForParts(Click, verb="ask-parts"):
    missing: int


class SendParts(Click, verb="send-parts"):
    pass
