"""What the creation panel says of trades and standing."""

from bot.actions.lookup import finding
from bot.results.characters import TradeOffer
from bot.storage.models import Character
from rules.core.ruleset import Ruleset
from rules.western import standing, trades
from rules.western.numbers import HUNTER, Trade, WesternNumbers
from rules.western.outcomes import Past, former
from rules.western.sheet import WesternSheet
from rules.western.traits import pool_key
from rules.words.messages import Text, present, say
from rules.words.wording import (
    Number,
    all_of,
    chance_in_percent,
    dollars,
    full_stop,
    joined,
    labelled,
    sentences,
    series,
)


def _bonuses(sheet: WesternSheet, trade: Trade) -> Text:
    known = {skill.key for skill in sheet.skills}
    amounts = {
        **{key: amount for key, amount in trade.skills.items() if key in known},
        **{str(key): amount for key, amount in trade.characteristics.items()},
        **{pool_key(pool): amount for pool, amount in trade.pools.items()},
    }
    return series(sentences(sheet.name_of(key), Number(amount, signed=True)) for key, amount in amounts.items())


def _detail(sheet: WesternSheet, key: str, rules: Ruleset) -> Text:
    trade = rules.numbers(WesternNumbers).trades[key]
    chance = say("one try, {chance}", chance=chance_in_percent(trades.chance_of(sheet, key, rules)))
    return joined(
        " · ", (say("secret") if trade.secret else None, chance if trade.tested else None, _bonuses(sheet, trade))
    )


def offers(character: Character, sheet: WesternSheet, rules: Ruleset) -> tuple[TradeOffer, ...]:
    """One that cannot be had stays among them, and says why."""
    offered = []
    for key, name in rules.numbers(WesternNumbers).trade_names.items():
        if key != HUNTER:
            obstacle = trades.obstacle(sheet, key, rules, draft=character.draft, imported=character.imported)
            offered.append(TradeOffer(finding.tag(key), former(name), obstacle or _detail(sheet, key, rules)))
    return tuple(offered)


def may_leave_trade(sheet: WesternSheet) -> bool:
    return any(past and not past.final for past in (sheet.open_trade, sheet.secret_trade))


def brought(past: Past, rules: Ruleset) -> Text:
    things = all_of(present(*past.kit, dollars(past.cents, rules.currency) if past.cents else None))
    return full_stop(labelled(former(past.name), things) if things else former(past.name))


def past_lines(character: Character, sheet: WesternSheet, rules: Ruleset) -> tuple[Text, ...]:
    offered = any(key != HUNTER for key in rules.numbers(WesternNumbers).trade_names)
    may_roll = not sheet.standings and not character.imported
    return present(
        say("Choose a trade for skills, a weapon and money.") if offered and not sheet.open_trade else None,
        *(brought(past, rules) for past in (sheet.open_trade, sheet.secret_trade) if past),
        *(labelled(one.table, one.result) for one in sheet.standings.values()),
        say("Standing with the army or the Indian nations is optional. One roll each can raise or lower a pool.")
        if may_roll
        else None,
    )


def are_house_rules(rules: Ruleset) -> bool:
    listed = rules.numbers(WesternNumbers).trades
    origins = [trade.origin for key, trade in listed.items() if key != HUNTER and trade.offered]
    return "house" in (
        *origins,
        *(table.origin for table in rules.tables.values() if table.use == standing.STANDING.use),
    )
