"""The real bot on a simulated server, in a browser, with a throwaway database.

Only `page`, `scripts`, `listing` and `messages` reach into simcord, which is pinned for that reason.
"""

from .serving import demo

__all__ = ["demo"]
