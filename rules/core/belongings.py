"""What any character can carry: gear, money, counters and saved rolls."""

import re
from dataclasses import dataclass
from decimal import Decimal
from hashlib import blake2s
from typing import Annotated

from pydantic import Field

from rules.words.errors import Refusal
from rules.words.messages import Text, say
from rules.words.names import find, fold, spelling, spellings, tidy
from rules.words.stock import Word
from rules.words.values import Frozen, Line, Name
from rules.words.wording import DOLLAR, dollars

MOST_GEAR = 200
MOST_OF_ONE_ITEM = 99_999
MOST_CENTS = 100_000_000_00
MOST_COUNTERS = 10
HIGHEST_COUNT = 9_999
MOST_MACROS = 25
NOTHING = "nothing"

Cents = Annotated[int, Field(ge=0, le=MOST_CENTS)]


def counted(name: Text, count: int) -> Text:
    return name if count == 1 else say("{item} × {number}", item=name, number=count)


class Item(Frozen):
    name: Word
    count: int = Field(1, ge=1, le=MOST_OF_ONE_ITEM)
    back: bool = False
    # The key of a weapon or armour, or NOTHING. With none, its name decides.
    counts_as: Name | None = None

    @property
    def label(self) -> Text:
        return counted(self.name, self.count)

    @property
    def stack(self) -> tuple[str, bool]:
        """Each side has its own stacks, so the front never depends on the back."""
        return spelling(self.name), self.back

    @property
    def tag(self) -> str:
        """A short stand-in for its stack, for a button."""
        return blake2s(self.stack[0].encode(), digest_size=4).hexdigest() + ("b" if self.back else "f")

    def stacks_with(self, other: "Item") -> bool:
        return self.back == other.back and bool(spellings(self.name) & spellings(other.name))


class Counter(Frozen):
    name: Name
    value: int = Field(ge=0, le=HIGHEST_COUNT)
    maximum: int | None = Field(None, ge=1, le=HIGHEST_COUNT)

    @property
    def reading(self) -> str:
        return str(self.value) if self.maximum is None else f"{self.value}/{self.maximum}"

    @property
    def label(self) -> str:
        return f"{self.name} {self.reading}"


class Macro(Frozen):
    name: Name
    expression: Line


Gear = tuple[Item, ...]


def stow(gear: Gear, item: Item) -> Gear:
    same = next((held for held in gear if held.stacks_with(item)), None)
    if same is None:
        if sum(held.back == item.back for held in gear) >= MOST_GEAR:
            raise Refusal(
                say("A side of the sheet holds {most} kinds of gear. Make room with `/gear remove`.", most=MOST_GEAR)
            )
        return (*gear, item)
    if same.count + item.count > MOST_OF_ONE_ITEM:
        raise Refusal(
            say("Nobody can carry more than {most} of one thing. Use a smaller count.", most=MOST_OF_ONE_ITEM)
        )
    stacked = same.but(count=same.count + item.count, counts_as=item.counts_as or same.counts_as)
    return tuple(stacked if held is same else held for held in gear)


@dataclass(frozen=True, slots=True)
class Outfit:
    """What a character starts play with."""

    kit: tuple[Word, ...] = ()
    cents: int = 0


def one_fewer(gear: Gear, item: Item) -> Gear:
    rest = (held.but(count=held.count - 1) if held == item else held for held in gear if held != item or held.count > 1)
    return tuple(rest)


def on_the_back(item: Text) -> Text:
    return say("{item} (back)", item=item)


def gear_labels(gear: Gear) -> dict[Text, Item]:
    """One on the back is marked as such, as often as it takes to differ from every other label."""
    labels: dict[Text, Item] = {item.name: item for item in gear if not item.back}
    taken = set(map(spelling, labels))
    for item in (item for item in gear if item.back):
        label = on_the_back(item.name)
        while spelling(label) in taken:
            label = on_the_back(label)
        labels[label] = item
        taken.add(spelling(label))
    return labels


def take(gear: Gear, typed: str, count: int | None) -> tuple[Gear, Item]:
    """The gear that is left, and what was taken from it. No count takes the lot."""
    missing, advice = say("There is no gear called “{typed}”."), say("See what there is with `/gear list`.")
    labels = gear_labels(gear)
    taken = set(map(spelling, labels))
    unmarked = {item.name: item for item in gear if item.back and spelling(item.name) not in taken}
    held = find(typed, {**unmarked, **labels}, missing, advice, whole=True)
    count = count or held.count
    if count > held.count:
        raise Refusal(
            say("There is only {held} of {item}. Use a count of {held} or less.", held=held.count, item=held.name)
        )
    rest = [
        item.but(count=item.count - count) if item is held else item
        for item in gear
        if item is not held or count < item.count
    ]
    return tuple(rest), held.but(count=count)


def read_money(typed: str, currency: str = DOLLAR) -> int:
    text = typed.strip().lower()
    for mark in (currency.lower(), DOLLAR):
        text = text.removeprefix(mark).removesuffix(mark).strip()
    # French sets off thousands with a space.
    text, cents = re.sub(r"(?<=[0-9])\s(?=[0-9]{3}(?![0-9]))", "", text), 0
    if small := re.fullmatch(r"([0-9]{1,9}) ?(c|¢|cents?)", text):
        cents = int(small[1])
    elif re.fullmatch(r"([0-9]{1,12}|[1-9][0-9]{0,2}(,[0-9]{3}){1,3})(\.[0-9]{1,2})?|\.[0-9]{1,2}", text):
        cents = int(Decimal(text.replace(",", "")) * 100)
    elif re.fullmatch(r"[0-9]{1,12},[0-9]{1,2}", text):
        cents = int(Decimal(text.replace(",", ".")) * 100)
    if cents <= 0:
        fault = (
            say("“{typed}” is not an amount above zero in dollars and cents. Try 12, 3.50 or 25c.")
            if currency == DOLLAR
            else say("“{typed}” is not an amount above zero. Try 12 or 3.50.")
        )
        raise Refusal(fault.filled(typed=typed[:40]))
    return cents


def pay(held: int, change: int, name: str, currency: str = DOLLAR) -> int:
    if held + change < 0:
        raise Refusal(say("{name} has only {money}. Use that much or less.", name=name, money=dollars(held, currency)))
    if held + change > MOST_CENTS:
        raise Refusal(say("A purse holds {money} at most. Use a smaller amount.", money=dollars(MOST_CENTS, currency)))
    return held + change


def shares(cents: int, among: int) -> list[int]:
    """The first get any odd cents, so that the shares add up."""
    each, odd = divmod(cents, among)
    return [each + (at < odd) for at in range(among)]


def find_counter(counters: tuple[Counter, ...], typed: str) -> Counter:
    missing, advice = say("There is no counter called “{typed}”."), say("Make one with `/counter set`.")
    return find(typed, {counter.name: counter for counter in counters}, missing, advice, whole=True)


def stepped(counter: Counter, by: int) -> int:
    """It stops at either end."""
    return max(0, min(counter.value + by, counter.maximum or HIGHEST_COUNT))


def set_counter(
    counters: tuple[Counter, ...], name: str, value: int | None, maximum: int | None
) -> tuple[Counter, ...]:
    name = tidy(name, 30)
    old = next((counter for counter in counters if fold(counter.name) == fold(name)), None)
    maximum = old.maximum if old and maximum is None else maximum or None
    value = (old.value if old else 0) if value is None else value
    top = maximum or HIGHEST_COUNT
    if not 0 <= value <= top:
        raise Refusal(
            say(
                "{name} runs from 0 to {top}, so it cannot be {value}. Nothing changed.",
                name=name,
                top=top,
                value=value,
            )
        )
    new = Counter(name=old.name if old else name, value=value, maximum=maximum)
    if old is None and len(counters) >= MOST_COUNTERS:
        raise Refusal(
            say("A character can have {most} counters. Make room with `/counter remove`.", most=MOST_COUNTERS)
        )
    return tuple(new if counter is old else counter for counter in counters) if old else (*counters, new)
