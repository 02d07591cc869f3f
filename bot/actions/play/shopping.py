"""Buying gear, in one step from the campaign's price list."""

from bot.actions.base.context import Context
from bot.actions.base.jobs import writes
from bot.actions.lookup import finding
from bot.actions.lookup.states import Doing, able_to
from bot.actions.play.gear import changed, kind_typed, with_its_kind
from bot.events.belongings import GearBought
from bot.results import Reply
from rules.core.belongings import Item, read_money, stow
from rules.core.numbers import SharedNumbers
from rules.core.ruleset import Ruleset
from rules.fights.weapons import read_name
from rules.words.errors import Refusal
from rules.words.messages import Text, say
from rules.words.names import find, fold, spelling, spellings, tidy
from rules.words.stock import Word
from rules.words.wording import dollars, joined


def price_tags(rules: Ruleset) -> dict[Text, Text]:
    """How each good is offered, by its name."""
    for_sale = rules.numbers(SharedNumbers).for_sale
    return {name: joined(" · ", (name, dollars(cents, rules.currency))) for name, cents in for_sale.items()}


def _good(typed: str, price: str | None, rules: Ruleset) -> tuple[Word, int]:
    """Its name, and the price of one."""
    for_sale, tags = rules.numbers(SharedNumbers).for_sale, price_tags(rules)
    # After a paste, Discord sends the label of a choice in place of its value.
    name = next((name for name in for_sale if fold(typed) in spellings(name) | spellings(tags[name])), None)
    if price is not None:
        return name or tidy(typed), read_money(price, rules.currency)
    missing = say("The price list has no “{typed}”. To buy it anyway, give a `price`.")
    name = name or find(typed, {name: name for name in for_sale}, missing, whole=True)
    return name, for_sale[name]


@writes
def buy(
    context: Context,
    good: str,
    count: int,
    price: str | None,
    which_character: str | None,
    typed_kind: str | None = None,
) -> Reply:
    character = able_to(context, finding.character(context, which_character), Doing.BUY)
    sheet, rules = character.sheet, context.rules_for(character)
    name, each = _good(good, price, rules)
    # A good that the campaign has renamed stays what it is, whatever a later pack calls it.
    renamed = spelling(name) in rules.numbers(SharedNumbers).renamed_goods
    kind = kind_typed(typed_kind, rules) or (read_name(name, rules).kind if renamed else None)
    item = Item(name=name, count=count, counts_as=kind)
    cost, currency = each * count, rules.currency
    if cost > sheet.cents:
        raise Refusal(
            say(
                "{item} costs {cost}, and {name} has only {money}.",
                item=item.label,
                cost=dollars(cost, currency),
                name=character.name,
                money=dollars(sheet.cents, currency),
            ),
            say("Buy less, agree a lower `price`, or gain some with `/money add`."),
        )
    sheet = sheet.but(gear=stow(sheet.gear, item), cents=sheet.cents - cost)
    facts = GearBought(who=character.name, item=item, cents=cost, currency=currency)
    left = say("That leaves {money}.", money=dollars(sheet.cents, currency))
    return with_its_kind(context, character, item, changed(context, character, facts, sheet, left))
