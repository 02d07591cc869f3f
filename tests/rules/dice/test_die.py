import os
import struct
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest

from rules.dice import die, roll, seeded_die, system_die


def test_a_seed_repeats_its_rolls():
    assert roll("50d6", seeded_die(1)) == roll("50d6", seeded_die(1)) != roll("50d6", seeded_die(2))
    assert set(roll("200d6", seeded_die(1)).throws[0].faces) == {1, 2, 3, 4, 5, 6}


@pytest.mark.parametrize("sides", [1, 6, 10_000])
def test_every_face_has_the_same_share_of_the_entropy(sides, monkeypatch):
    redrawn = []
    monkeypatch.setattr(die, "_words", list(range(1 << 16)))
    monkeypatch.setattr(die.secrets, "randbelow", lambda below: redrawn.append(below) or -1)
    counts = Counter(system_die(sides) for _ in range(1 << 16))
    del counts[0]
    assert counts == dict.fromkeys(range(1, sides + 1), (1 << 16) // sides)
    assert redrawn == [sides] * ((1 << 16) % sides)


def test_a_die_can_have_more_sides_than_a_word_has_values():
    assert 1 << 16 < system_die(1 << 100) <= 1 << 100


def test_threads_share_the_die_without_sharing_its_entropy(monkeypatch):
    words = iter(range(1 << 16))
    monkeypatch.setattr(die, "_words", [])
    monkeypatch.setattr(die.os, "urandom", lambda size: struct.pack("H", next(words)))
    with ThreadPoolExecutor(4) as threads:
        hands = list(threads.map(lambda _: [system_die(1 << 16) for _ in range(5000)], range(4)))
    assert len({face for hand in hands for face in hand}) == 20_000


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_forked_child_does_not_repeat_its_parent():
    system_die(6)
    reader, writer = os.pipe()
    if (child := os.fork()) == 0:
        try:
            os.write(writer, bytes(system_die(100) for _ in range(20)))
        finally:
            os._exit(0)
    os.close(writer)
    theirs = os.read(reader, 20)
    os.close(reader)
    os.waitpid(child, 0)
    assert len(theirs) == 20
    assert theirs != bytes(system_die(100) for _ in range(20))
