"""Gear, money, counters and macros."""

from pydantic import Field

from bot.events.base import About, Count
from rules.core.belongings import Counter, Item, Macro
from rules.words.messages import Text, say
from rules.words.values import Name
from rules.words.wording import DOLLAR, dollars, labelled


class _Edit(About):
    nature = "edit"


class GearGot(_Edit):
    kind = "gear got"

    item: Item

    @property
    def told(self) -> Text:
        told = say("{who} got {item}, kept on the back") if self.item.back else say("{who} got {item}")
        return told.filled(who=self.who, item=self.item.label)


class GearBought(_Edit):
    kind = "gear bought"

    item: Item
    cents: Count
    currency: Name

    @property
    def told(self) -> Text:
        money = dollars(self.cents, self.currency)
        return say("{who} bought {item} for {money}", who=self.who, item=self.item.label, money=money)


class GearLost(_Edit):
    kind = "gear lost"

    item: Item

    @property
    def told(self) -> Text:
        return say("{who} parted with {item}", who=self.who, item=self.item.label)


class GearMoved(_Edit):
    kind = "gear moved"
    audience = "owner"

    # Where it is now.
    item: Item

    @property
    def told(self) -> Text:
        told = (
            say("{who} moved {item} to the back of the sheet")
            if self.item.back
            else say("{who} moved {item} to the front of the sheet")
        )
        return told.filled(who=self.who, item=self.item.label)


class MoneyChanged(_Edit):
    kind = "money changed"

    cents: int = Field(ge=-(10**15), le=10**15)
    reason: Name | None = None
    currency: Name = DOLLAR

    @property
    def told(self) -> Text:
        told = say("{who} got {money}") if self.cents > 0 else say("{who} paid {money}")
        change = told.filled(who=self.who, money=dollars(abs(self.cents), self.currency))
        return say("{change} ({reason})", change=change, reason=self.reason) if self.reason else change


class Gave(About):
    kind = "gift"
    nature = "transfer"

    # Gear, or cents.
    gift: Item | Count
    to: Name
    currency: Name = DOLLAR

    @property
    def told(self) -> Text:
        gift = self.gift.label if isinstance(self.gift, Item) else dollars(self.gift, self.currency)
        return say("{who} gave {gift} to {other}", who=self.who, gift=gift, other=self.to)


class NoRoom(About):
    """For a gift to someone whose sheet the giver cannot see."""

    kind = "no room"
    audience = "gm"

    gift: Gave

    @property
    def told(self) -> Text:
        return say("{gift}, but the sheet of {who} is too full to hold it", gift=self.gift.told, who=self.who)


class CounterSet(_Edit):
    kind = "counter"
    routine = True

    counter: Counter
    removed: bool = False

    @property
    def told(self) -> Text:
        if self.removed:
            return say("{who}: {counter} removed", who=self.who, counter=self.counter.name)
        return labelled(self.who, self.counter.label)


class MacroSaved(_Edit):
    kind = "macro-saved"
    audience = "owner"

    macro: Macro
    dropped: bool = False

    @property
    def told(self) -> Text:
        told = say("{who} dropped the macro {name}") if self.dropped else say("{who} saved {name}: {dice}")
        return told.filled(who=self.who, name=self.macro.name, dice=self.macro.expression)
