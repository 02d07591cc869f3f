"""What can happen, as typed facts. Importing each module registers its kinds."""

from bot.events import belongings, campaigns, characters, clocks, fights, law, play, transfer, western  # noqa: F401
from bot.events.base import AnyFacts, Audience, Facts, Nature, OldText, is_routine, kinds_of

__all__ = ["AnyFacts", "Audience", "Facts", "Nature", "OldText", "is_routine", "kinds_of"]
