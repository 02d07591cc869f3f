"""What every kind of character answers a check with."""

from dataclasses import dataclass
from fractions import Fraction

from rules.dice import Die, odds
from rules.traits import Difficulty


@dataclass(frozen=True, slots=True)
class Trait:
    """A skill, characteristic or attribute."""

    key: str
    name: str
    value: int
    # On the back of the sheet, so a roll on it is for the owner and the GMs.
    private: bool = False


@dataclass(frozen=True, slots=True)
class Circumstances:
    difficulty: Difficulty = "normal"
    modifier: int = 0
    law: bool = False
    # Known for a former bounty hunter.
    exposed: bool = False

    @property
    def words(self) -> list[str]:
        said = (self.difficulty != "normal" and self.difficulty, self.modifier and f"{self.modifier:+}")
        return [word for word in (*said, self.law and "with the law") if word]


@dataclass(frozen=True, slots=True)
class Target:
    """The totals of some dice that pass."""

    name: str
    dice: tuple[int, int]
    number: int
    roll_under: bool
    working: str
    private: bool
    # Whether the way it is rolled is ours and not the book's.
    house_rule: bool = True

    def passes(self, total: int) -> bool:
        return total <= self.number if self.roll_under else total >= self.number

    @property
    def needs(self) -> str:
        return f"{self.number} or {'less' if self.roll_under else 'more'}"

    @property
    def die_name(self) -> str:
        count, sides = self.dice
        return f"D{sides}" if count == 1 else f"{count}d{sides}"


@dataclass(frozen=True, slots=True)
class Check:
    target: Target
    faces: tuple[int, ...]

    @property
    def passed(self) -> bool:
        return self.target.passes(sum(self.faces))

    @property
    def verdict(self) -> str:
        return "passed" if self.passed else "failed"

    @property
    def dice(self) -> str:
        shown = f"{' + '.join(map(str, self.faces))} = " if len(self.faces) > 1 else ""
        return f"{self.target.die_name}: {shown}{sum(self.faces)}, needed {self.target.needs}"

    def __str__(self) -> str:
        return f"{self.verdict} {self.target.name} ({self.dice})"


def roll_check(target: Target, die: Die) -> Check:
    count, sides = target.dice
    return Check(target, tuple(die(sides) for _ in range(count)))


def chance_of(target: Target) -> Fraction:
    count, sides = target.dice
    return sum(
        (chance for total, chance in odds(f"{count}d{sides}").chances.items() if target.passes(total)), Fraction()
    )


def percent(chance: Fraction, places: int = 1) -> str:
    """A chance that never rounds to 0% or 100% unless it is."""
    step = Fraction(1, 10 ** (places + 2))
    if 0 < chance < step / 2:
        return f"under {float(step * 100):.{places}f}%"
    if 1 - step / 2 <= chance < 1:
        return f"over {float(100 - step * 100):.{places}f}%"
    return f"{float(chance * 100):.{places}f}".removesuffix("." + "0" * places) + "%"
