"""One person's share of the bot."""

import time
from collections.abc import Callable

_MOST_TRACKED = 20_000


class Throttle:
    """A burst at once, and after that a steady rate."""

    def __init__(self, burst: int, per_second: float, clock: Callable[[], float] = time.monotonic) -> None:
        self._interval, self._allowance, self._clock = 1 / per_second, burst / per_second, clock
        # When each person's debt will be paid off, the least recently seen first.
        self._clear_at: dict[int, float] = {}

    def allows(self, user_id: int) -> bool:
        now = self._clock()
        clear_at = max(self._clear_at.pop(user_id, now), now)
        allowed = clear_at + self._interval - now <= self._allowance + 1e-6
        self._clear_at[user_id] = clear_at + self._interval * allowed
        if len(self._clear_at) > _MOST_TRACKED:
            del self._clear_at[next(iter(self._clear_at))]
        return allowed
