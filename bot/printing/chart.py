"""A bar chart of the chances of a roll's totals."""

from collections.abc import Mapping
from decimal import Decimal
from fractions import Fraction
from itertools import count
from math import ceil, floor, fsum, gcd, log10

from bot.printing.lettering import Lettering
from bot.printing.picture import Picture, shorten
from bot.printing.typeset import typeset

MOST_BARS = 120
_LONGEST_TITLE = 100
# How many characters of labels fit along the axis.
_AXIS_ROOM = 58


def draw_chart(title: str, chances: Mapping[int, Fraction]) -> Picture:
    # Floats are exact enough to draw, and summing thousands of long fractions would hold up the interpreter.
    rough = {total: float(chance) for total, chance in chances.items()}
    low, high = min(rough), max(rough)
    # The totals of 2d4 x 100 are a hundred apart, and their bars should stand side by side.
    stride = gcd(*(total - low for total in rough)) or 1
    span = stride * _round_up(Fraction((high - low) // stride + 1, MOST_BARS))
    bars = [0.0] * ((high - low) // span + 1)
    for total, chance in rough.items():
        bars[(total - low) // span] += chance

    def position(total: int | Decimal) -> float:
        return float(total - low + Decimal(stride) / 2) / (span * len(bars))

    mean = low + Decimal(fsum((total - low) * chance for total, chance in rough.items()))
    levels = _levels(max(bars))
    lettering = Lettering()
    facts = f"Always {_figure(low)}" if low == high else f"{_figure(low)} to {_figure(high)}, average {_figure(mean)}"
    data = {
        "title": lettering.text(shorten(title, _LONGEST_TITLE)),
        "facts": facts + (f", in bars {_figure(span)} wide" if span > stride else ""),
        "bars": [bar / levels[-1] for bar in bars],
        "levels": [(level / levels[-1], f"{level * 100:.3g}%") for level in levels],
        "ticks": [(position(total), _figure(total)) for total in _ticks(low, high, stride)],
        "mean": position(mean),
    }
    alt = f"Bar chart of the odds of {shorten(title, 500)}. {facts}."
    return Picture("odds.png", typeset("chart", data, "png"), shorten(alt), lettering.note)


def _round_up(least: Fraction) -> int:
    """The first of 1, 2, 5, 10, 20... that is large enough."""
    return next(size for power in count() for digit in (1, 2, 5) if (size := digit * int(10**power)) >= least)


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
    if abs(number) >= 10**12:
        return f"{Decimal(number):.3e}".replace("-", "−")
    return f"{round(Decimal(number), 2) + 0:,}".rstrip("0").rstrip(".").replace("-", "−")
