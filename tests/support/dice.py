from collections import deque

from rules.dice import seeded_die


class Loaded:
    """A die that shows the faces it is given, and then rolls from a seed or, with none, fails."""

    def __init__(self, *faces, seed=None):
        self.faces = deque(faces)
        self.asked = []
        self.reseed(seed)

    def reseed(self, seed):
        self._rest = None if seed is None else seeded_die(seed)

    def script(self, *faces):
        assert not self.faces, f"unused faces: {list(self.faces)}"
        self.faces.extend(faces)

    def __call__(self, sides):
        self.asked.append(sides)
        if not self.faces:
            assert self._rest, f"an unscripted D{sides} was rolled"
            return self._rest(sides)
        face = self.faces.popleft()
        assert 1 <= face <= sides, f"{face} is not on a D{sides}"
        return face


# Category, number of places, one western place, reward, hunters, one motive.
OUTLAW_FOR_ARSON = (1, 1, 2, 85, 4, 2, 1, 88)
CRIMINAL_FOR_MURDER = (70, 1, 2, 85, 2, 3, 2, 1, 1)
