"""What any character can carry: gear, money, counters and saved rolls."""

import re
from decimal import Decimal
from typing import Annotated

from pydantic import Field

from rules.errors import Refusal
from rules.names import find, fold, tidy
from rules.values import Frozen, Line, Name

MOST_GEAR = 200
MOST_OF_ONE_ITEM = 99_999
MOST_CENTS = 100_000_000_00
MOST_COUNTERS = 10
HIGHEST_COUNT = 9_999
MOST_MACROS = 25

Cents = Annotated[int, Field(ge=0, le=MOST_CENTS)]


class Item(Frozen):
    name: Name
    count: int = Field(1, ge=1, le=MOST_OF_ONE_ITEM)
    back: bool = False

    def __str__(self) -> str:
        return self.name if self.count == 1 else f"{self.name} × {self.count:,}"


class Counter(Frozen):
    name: Name
    value: int = Field(ge=0, le=HIGHEST_COUNT)
    maximum: int | None = Field(None, ge=1, le=HIGHEST_COUNT)

    @property
    def reading(self) -> str:
        return str(self.value) if self.maximum is None else f"{self.value}/{self.maximum}"


class Macro(Frozen):
    name: Name
    expression: Line


Gear = tuple[Item, ...]


def stow(gear: Gear, item: Item) -> Gear:
    """Each side has its own stacks and its own limit, so the front never depends on the back."""
    side = [held for held in gear if held.back == item.back]
    same = next((held for held in side if fold(held.name) == fold(item.name)), None)
    if same is None:
        if len(side) >= MOST_GEAR:
            raise Refusal(f"A side of the sheet holds {MOST_GEAR} kinds of gear. Make room with /gear remove.")
        return (*gear, item)
    if same.count + item.count > MOST_OF_ONE_ITEM:
        raise Refusal(f"Nobody can carry more than {MOST_OF_ONE_ITEM:,} of one thing. Use a smaller count.")
    return tuple(held.but(count=held.count + item.count) if held is same else held for held in gear)


def gear_labels(gear: Gear) -> dict[str, Item]:
    on_front = {fold(item.name) for item in gear if not item.back}
    return {f"{item.name} (back)" if item.back and fold(item.name) in on_front else item.name: item for item in gear}


def take(gear: Gear, typed: str, count: int | None) -> tuple[Gear, Item]:
    """The gear that is left, and what was taken from it. No count takes the lot."""
    held = find(typed, gear_labels(gear), "gear", "See what there is with /gear list.", forgiving=False)
    count = count or held.count
    if count > held.count:
        raise Refusal(f"There is only {held.count:,} of {held.name}. Use a count of {held.count:,} or less.")
    rest = [
        item.but(count=item.count - count) if item is held else item
        for item in gear
        if item is not held or count < item.count
    ]
    return tuple(rest), held.but(count=count)


def dollars(cents: int) -> str:
    return f"${cents // 100:,}.{cents % 100:02}"


def read_money(typed: str) -> int:
    text = typed.strip().lower().removeprefix("$").removesuffix("$").strip()
    cents = 0
    if small := re.fullmatch(r"([0-9]{1,9}) ?(c|¢|cents?)", text):
        cents = int(small[1])
    elif re.fullmatch(r"([0-9]{1,12}|[1-9][0-9]{0,2}(,[0-9]{3}){1,3})(\.[0-9]{1,2})?|\.[0-9]{1,2}", text):
        cents = int(Decimal(text.replace(",", "")) * 100)
    elif re.fullmatch(r"[0-9]{1,12},[0-9]{1,2}", text):
        cents = int(Decimal(text.replace(",", ".")) * 100)
    if cents <= 0:
        raise Refusal(f"“{typed[:40]}” is not an amount above zero in dollars and cents. Try 12, 3.50 or 25c.")
    return cents


def pay(held: int, change: int, name: str) -> int:
    if held + change < 0:
        raise Refusal(f"{name} has only {dollars(held)}. Use that much or less.")
    if held + change > MOST_CENTS:
        raise Refusal(f"A purse holds {dollars(MOST_CENTS)} at most. Use a smaller amount.")
    return held + change


def find_counter(counters: tuple[Counter, ...], typed: str) -> Counter:
    return find(typed, {c.name: c for c in counters}, "counter", "Make one with /counter set.", forgiving=False)


def set_counter(
    counters: tuple[Counter, ...], name: str, value: int | None, maximum: int | None
) -> tuple[Counter, ...]:
    name = tidy(name, "counter's name", 30)
    old = next((counter for counter in counters if fold(counter.name) == fold(name)), None)
    maximum = old.maximum if old and maximum is None else maximum or None
    value = (old.value if old else 0) if value is None else value
    top = maximum or HIGHEST_COUNT
    if not 0 <= value <= top:
        raise Refusal(f"{name} runs from 0 to {top:,}, so it cannot be {value:,}. Nothing changed.")
    new = Counter(name=old.name if old else name, value=value, maximum=maximum)
    if old is None and len(counters) >= MOST_COUNTERS:
        raise Refusal(f"A character can have {MOST_COUNTERS} counters. Make room with /counter remove.")
    return tuple(new if counter is old else counter for counter in counters) if old else (*counters, new)
