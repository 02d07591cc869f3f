"""A bar chart of the chances of a roll's totals."""

from collections.abc import Mapping
from decimal import Decimal
from fractions import Fraction
from itertools import accumulate
from math import ceil, floor, fsum, gcd, log10

from bot.printing.lettering import Lettering
from bot.printing.picture import Picture, shorten
from bot.printing.typeset import typeset

MOST_BARS = 120
_TAIL = 1e-6
_LONGEST_TITLE = 100
# How many characters of labels fit along the axis.
_AXIS_ROOM = 58


def draw_chart(title: str, chances: Mapping[int, Fraction]) -> Picture:
    # Floats are exact enough to draw, and summing thousands of long fractions would hold up the interpreter.
    rough = {total: float(chances[total]) for total in sorted(chances)}
    least, most = min(rough), max(rough)
    mean = least + Decimal(fsum((total - least) * chance for total, chance in rough.items()))
    drawn = _without_tails(rough)
    low, high = drawn[0], drawn[-1]
    # The totals of 2d4 x 100 are a hundred apart, and their bars should stand side by side.
    stride = gcd(*(total - low for total in drawn)) or 1
    span = stride * _round_up(Fraction((high - low) // stride + 1, MOST_BARS))
    bars = [0.0] * ((high - low) // span + 1)
    for total in drawn:
        bars[(total - low) // span] += rough[total]

    def position(total: int | Decimal) -> float:
        return float(total - low + Decimal(stride) / 2) / (span * len(bars))

    facts = (
        f"{_figure(least)} to {_figure(most)}, average {_figure(mean)}" if most > least else f"Always {_figure(most)}"
    )
    if span > stride:
        facts += f"; bars are {_figure(span)} wide"
    if len(drawn) < len(rough):
        facts += "; rarest totals not drawn"
    levels = _levels(max(bars))
    lettering = Lettering()
    data = {
        "title": lettering.text(shorten(title, _LONGEST_TITLE)),
        "facts": facts,
        "bars": [bar / levels[-1] for bar in bars],
        "levels": [(level / levels[-1], f"{level * 100:.3g}%") for level in levels],
        "ticks": [(position(total), _figure(total)) for total in _ticks(low, high, stride)],
        "mean": position(mean),
    }
    alt = f"Bar chart of the odds of {shorten(title, 500)}. {facts}."
    return Picture("odds.png", typeset("chart", data, "png"), shorten(alt), lettering.note)


def _without_tails(chances: Mapping[int, float]) -> list[int]:
    """The totals worth room: with all of its range, 100d6 would be a spike in an empty chart."""
    if len(chances) <= MOST_BARS:
        return list(chances)
    return [
        total
        for (total, chance), so_far in zip(chances.items(), accumulate(chances.values()), strict=True)
        if so_far >= _TAIL and so_far - chance <= 1 - _TAIL
    ]


def _round_up(least: Fraction) -> int:
    """The first of 1, 2, 5, 10, 20... that is large enough."""
    unit = 1
    while 5 * unit < least:
        unit *= 10
    return next(size for size in (unit, 2 * unit, 5 * unit) if size >= least)


def _levels(tallest: float) -> list[float]:
    """Round chances to rule lines at, from zero to the first that clears the tallest bar."""
    unit = 10.0 ** floor(log10(tallest / 5))
    step = unit * _round_up(Fraction(round(tallest / 5 / unit, 6)))
    return [step * line for line in range(ceil(round(tallest / step, 6)) + 1)]


def _ticks(low: int, high: int, stride: int) -> range:
    most = _AXIS_ROOM // (max(len(_figure(low)), len(_figure(high))) + 1)
    step = stride * _round_up(Fraction((high - low) // stride + 1, most))
    # Round numbers, unless no bar stands on one.
    first = low if low % stride else low + -low % step
    return range(first, high + 1, step)


def _figure(number: int | Decimal) -> str:
    if abs(int(number)) >= 10**12:
        return f"{Decimal(number):.3e}".replace("-", "−")
    return f"{round(Decimal(number), 2) + 0:,}".rstrip("0").rstrip(".").replace("-", "−")
