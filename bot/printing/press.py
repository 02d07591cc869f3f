"""Draws pictures on one thread, off the event loop."""

import asyncio
import logging
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from weakref import WeakValueDictionary

from bot.printing.picture import Picture

MOST_DRAWINGS = 32
MOST_DRAWINGS_A_PERSON = 10

log = logging.getLogger(__name__)


class Press:
    """A bounded queue of pictures, in which people take turns."""

    def __init__(self) -> None:
        # More threads would each keep memory of their own.
        self._executor = ThreadPoolExecutor(1, thread_name_prefix="drawing")
        self._waiting: Counter[int | None] = Counter()
        self._turns: WeakValueDictionary[int | None, asyncio.Lock] = WeakValueDictionary()
        self._closed = False

    async def draw(self, drawing: Callable[[], Picture], person: int | None = None) -> Picture | None:
        """The picture, or None if there is none to be had, so that the text of a reply can go out without it."""
        if self._is_full_for(person):
            log.warning("A picture was not drawn: the press is full")
            return None
        self._waiting[person] += 1
        try:
            async with self._turns.setdefault(person, asyncio.Lock()):
                if self._closed:
                    return None
                return await asyncio.get_running_loop().run_in_executor(self._executor, _attempt, drawing)
        finally:
            self._waiting -= Counter([person])

    def _is_full_for(self, person: int | None) -> bool:
        if person is not None and self._waiting[person] >= MOST_DRAWINGS_A_PERSON:
            return True
        return self._waiting.total() >= MOST_DRAWINGS

    def close(self) -> None:
        """Turns away the pictures that wait. Cancelling them would cancel their replies too."""
        self._closed = True
        self._executor.shutdown(wait=False)


def _attempt(drawing: Callable[[], Picture]) -> Picture | None:
    """The picture, or None if drawing it fails."""
    try:
        return drawing()
    except BaseException as error:  # A panic inside Typst is not an Exception.
        # The message and the traceback may quote a sheet's secrets.
        log.warning("A picture could not be drawn: %s", type(error).__name__)
        return None
