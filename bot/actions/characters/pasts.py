"""A western character's former trade and standing."""

from bot.actions.base.context import Context
from bot.actions.base.jobs import writes
from bot.actions.characters import trade_menu
from bot.actions.characters.creation import creation_panel, living_westerner, roll_up, western_sheet
from bot.actions.characters.trades import grant, try_for_hunter
from bot.actions.lookup import finding
from bot.actions.saving import adding
from bot.actions.saving.recording import record
from bot.events.western import StandingRolled, TradeChosen, TradeGiven, TradeTested
from bot.results import Notice, Reply, clicks, panel, private
from bot.storage.models import Character
from rules.western import bounty_hunter, standing, trades
from rules.western.numbers import HUNTER, WesternNumbers
from rules.western.outcomes import former
from rules.western.sheet import WesternSheet
from rules.western.skills import changed_skills
from rules.western.traits import With
from rules.words.errors import Refusal
from rules.words.messages import Text, say
from rules.words.wording import full_stop, labelled, series


def _skills_moved(before: WesternSheet, after: WesternSheet) -> Text:
    return series(change.told for change in changed_skills(before, after))


def _take(context: Context, character: Character, key: str) -> tuple[Text, ...]:
    before = western_sheet(character)
    rules = context.rules_for(character)
    if held := next((past for past in (before.open_trade, before.secret_trade) if past and past.key == key), None):
        return (full_stop(labelled(character.name, former(held.name))),)
    sheet, checks, past = trades.attempt(
        before, key, rules, context.die, draft=character.draft, imported=character.imported
    )
    name = rules.numbers(WesternNumbers).trade_names[key]
    facts = (
        TradeTested(who=character.name, trade=name, checks=checks)
        if checks
        else TradeChosen(who=character.name, past=past)
    )
    record(context, character, facts, sheet=sheet)
    return full_stop(facts.told), _skills_moved(before, sheet)


def _first_trade(context: Context, character: Character, key: str) -> tuple[Text, ...]:
    """One that the new scores do not allow must not undo the character, or asking for it would be a free reroll."""
    sheet = western_sheet(character)
    rules = context.rules_for(character)
    if key == HUNTER:
        barred = bounty_hunter.obstacle(sheet, rules, draft=True)
        return (barred,) if barred else try_for_hunter(context, character)
    barred = trades.obstacle(sheet, key, rules, draft=True)
    return (barred,) if barred else _take(context, character, key)


@writes
def create_with_trade(context: Context, name: str, characteristics: str | None, trade: str) -> Reply:
    key = trades.find_trade(trade, context.rules(context.here))
    character = roll_up(context, name, characteristics)
    news = _first_trade(context, character, key)
    return private(creation_panel(context, character, *news, adding.who_stays_in_play(context, character), first=True))


@writes
def choose_trade(context: Context, character_id: str, tag: str) -> Reply:
    character, before = living_westerner(context, character_id)
    if tag == clicks.NO_TRADE:
        sheet = trades.leave(before, draft=character.draft)
        facts = TradeChosen(who=character.name, past=None)
        if sheet != before:
            record(context, character, facts, sheet=sheet)
        return panel(creation_panel(context, character, full_stop(facts.told), _skills_moved(before, sheet)))
    names = context.rules_for(character).numbers(WesternNumbers).trade_names
    key = next((key for key in names if key != HUNTER and finding.tag(key) == tag), "")
    return panel(creation_panel(context, character, *_take(context, character, key)))


@writes
def roll_standing(context: Context, character_id: str, side: With) -> Reply:
    character, before = living_westerner(context, character_id)
    if side not in standing.unrolled(before):
        return panel(creation_panel(context, character, say("That standing has been rolled, and it stays.")))
    sheet, rolled = standing.roll_standing(
        before, side, context.rules_for(character), context.die, draft=character.draft, imported=character.imported
    )
    facts = StandingRolled(who=character.name, standing=rolled)
    record(context, character, facts, sheet=sheet)
    return panel(creation_panel(context, character, full_stop(facts.told), _skills_moved(before, sheet)))


@writes
def give_trade(context: Context, which_character: str, trade: str, campaign: str | None) -> Reply:
    character = finding.living(finding.gm_character(context, which_character, campaign))
    before = western_sheet(character)
    rules = context.rules_for(character)
    if (key := trades.find_trade(trade, rules)) == HUNTER:
        return grant(character.id, campaign)(context)
    if any(past and past.key == key for past in (before.open_trade, before.secret_trade)):
        raise Refusal(say("{name} already has that trade. See `/sheet`.", name=character.name))
    sheet, past = trades.take_up(before, key, rules, final=True)
    facts = TradeGiven(who=character.name, past=past)
    record(context, character, facts, sheet=sheet)
    lines = (trade_menu.brought(past, rules), _skills_moved(before, sheet))
    return private(Notice(facts.told, lines, say("Take it back with `/character undo`."), tone="secret"))
