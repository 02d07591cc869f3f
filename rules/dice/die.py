"""Where chance comes from."""

import os
import random
import secrets
import sys
from collections.abc import Callable

Die = Callable[[int], int]

_WORD_VALUES = 1 << 16
# Entropy is fetched in bulk, as a system call for each die would cost more than the rest of a roll.
# Popping from a list is atomic, so no two threads are handed the same word.
_words: list[int] = []

if sys.platform != "win32":
    # A forked child would otherwise repeat its parent's next rolls.
    os.register_at_fork(after_in_child=_words.clear)


def system_die(sides: int) -> int:
    """Roll one fair die on the operating system's entropy."""
    while True:
        try:
            word = _words.pop()
            break
        except IndexError:
            _words.extend(memoryview(os.urandom(4096)).cast("H"))
    if word < _WORD_VALUES - _WORD_VALUES % sides:
        return word % sides + 1
    # The words left over after the last full run of faces would favour the low ones.
    return secrets.randbelow(sides) + 1


def seeded_die(seed: int) -> Die:
    """A die that gives the same faces whenever it starts from the same seed."""
    source = random.Random(seed)
    return lambda sides: source.randint(1, sides)
