"""Gear, money, counters and macros."""

from discord import Interaction
from discord.app_commands import Group, Range, rename

from bot.actions.play import counters, gear, macros, shopping
from bot.commands.options import (
    ON_SERVERS,
    AnyCharacter,
    CounterName,
    GearKind,
    GearName,
    GoodName,
    MacroName,
    Playable,
    PlayableOrParty,
    Text,
    described,
    respond,
)
from rules.core.belongings import HIGHEST_COUNT, MOST_OF_ONE_ITEM

gear_group = Group(name="gear", description="What a character carries", allowed_contexts=ON_SERVERS)
money = Group(name="money", description="A character's dollars and cents", allowed_contexts=ON_SERVERS)
counter = Group(name="counter", description="Named counters, such as wounds or cartridges", allowed_contexts=ON_SERVERS)
macro = Group(name="macro", description="Saved rolls", allowed_contexts=ON_SERVERS)

Count = Range[int, 1, MOST_OF_ONE_ITEM]
_AMOUNT = "Such as 12, 3.50 or 25c"
_COUNTS_AS = "A weapon or armour, or nothing (by its name if left out)"
_WHOSE_PURSE = "Whose (your active character if left out). A GM can split it among the party"
_RECIPIENT = "The character who gets it"


@gear_group.command(name="add", description="Add gear")
@rename(counts_as="counts-as")
@described(item="What it is", back="Keep it on the back of the sheet", counts_as=_COUNTS_AS)
async def add_gear(
    interaction: Interaction,
    item: Text,
    count: Count = 1,
    back: bool = False,
    character: Playable | None = None,
    counts_as: GearKind | None = None,
) -> None:
    await respond(interaction, gear.add_gear(item, count, back, character, counts_as))


@gear_group.command(name="buy", description="Buy gear, and pay for it")
@rename(counts_as="counts-as")
@described(
    item="From the price list, or anything if you give a price",
    price="For each one, in place of the list's",
    counts_as=_COUNTS_AS,
)
async def buy_gear(
    interaction: Interaction,
    item: GoodName,
    count: Count = 1,
    price: Text | None = None,
    character: Playable | None = None,
    counts_as: GearKind | None = None,
) -> None:
    await respond(interaction, shopping.buy(item, count, price, character, counts_as))


@gear_group.command(name="remove", description="Use up or lose gear")
@described(item="Which")
async def remove_gear(
    interaction: Interaction, item: GearName, count: Count = 1, character: Playable | None = None
) -> None:
    await respond(interaction, gear.remove_gear(item, count, character))


@gear_group.command(name="give", description="Give gear to another character")
@described(item="Which", to=_RECIPIENT)
async def give_gear(
    interaction: Interaction, item: GearName, to: AnyCharacter, count: Count = 1, character: Playable | None = None
) -> None:
    await respond(interaction, gear.give_gear(item, to, count, character))


@gear_group.command(name="move", description="Move gear to the other side of the sheet")
@described(item="Which")
async def move_gear(interaction: Interaction, item: GearName, character: Playable | None = None) -> None:
    await respond(interaction, gear.move_gear(item, character))


@gear_group.command(name="list", description="List a character's gear and money")
@described()
async def list_gear(interaction: Interaction, character: AnyCharacter | None = None) -> None:
    await respond(interaction, gear.list_gear(character))


@money.command(name="add", description="Gain money")
@described(amount=_AMOUNT, reason="What for", character=_WHOSE_PURSE)
async def add_money(
    interaction: Interaction, amount: Text, reason: Text | None = None, character: PlayableOrParty | None = None
) -> None:
    await respond(interaction, gear.change_money(amount, 1, reason, character))


@money.command(name="remove", description="Spend or lose money")
@described(amount=_AMOUNT, reason="What for", character=_WHOSE_PURSE)
async def remove_money(
    interaction: Interaction, amount: Text, reason: Text | None = None, character: PlayableOrParty | None = None
) -> None:
    await respond(interaction, gear.change_money(amount, -1, reason, character))


@money.command(name="give", description="Give money to another character")
@described(amount=_AMOUNT, to=_RECIPIENT)
async def give_money(
    interaction: Interaction, amount: Text, to: AnyCharacter, character: Playable | None = None
) -> None:
    await respond(interaction, gear.give_money(amount, to, character))


@counter.command(name="set", description="Add a counter, or set its value")
@described(
    name="Such as Wounds or Cartridges",
    value="Its value now (a new one starts at 0)",
    maximum="The most it can be (0 for no limit)",
)
async def set_counter(
    interaction: Interaction,
    name: CounterName,
    value: Range[int, 0, HIGHEST_COUNT] | None = None,
    maximum: Range[int, 0, HIGHEST_COUNT] | None = None,
    character: Playable | None = None,
) -> None:
    await respond(interaction, counters.put(name, value, maximum, character))


@counter.command(name="change", description="Raise or lower a counter")
@described(name="Which counter", by="Such as 2 or -1")
async def change_counter(
    interaction: Interaction, name: CounterName, by: int, character: Playable | None = None
) -> None:
    await respond(interaction, counters.change(name, by, character))


@counter.command(name="show", description="Get buttons for a character's counters")
@described()
async def show_counters(interaction: Interaction, character: Playable | None = None) -> None:
    await respond(interaction, counters.show(character))


@counter.command(name="remove", description="Remove a counter")
@described(name="Which counter")
async def remove_counter(interaction: Interaction, name: CounterName, character: Playable | None = None) -> None:
    await respond(interaction, counters.remove(name, character))


@macro.command(name="save", description="Save a roll for /roll macro")
@described(
    name="What to call it", expression="Dice, with any of the character's values in braces: 1d100 <= {revolver} - 10"
)
async def save_macro(interaction: Interaction, name: Text, expression: Text, character: Playable | None = None) -> None:
    await respond(interaction, macros.save(name, expression, character))


@macro.command(name="list", description="List a character's saved rolls")
@described()
async def list_macros(interaction: Interaction, character: Playable | None = None) -> None:
    await respond(interaction, macros.listing(character))


@macro.command(name="remove", description="Remove a saved roll")
@described(name="Which macro")
async def remove_macro(interaction: Interaction, name: MacroName, character: Playable | None = None) -> None:
    await respond(interaction, macros.remove(name, character))
