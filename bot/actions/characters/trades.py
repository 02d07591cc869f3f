"""A western character's past as a bounty hunter: trying for it, asking for it, and the GM's word on it."""

from bot.actions.base.context import Context
from bot.actions.base.jobs import writes
from bot.actions.characters.creation import creation_panel, living_westerner, western_sheet
from bot.actions.lookup import finding
from bot.actions.saving.recording import note, notice_of, record
from bot.events.western import Exposed, TradeAsked, TradeDenied, TradeGranted, TradeTried
from bot.results import Notice, Reply, panel, private
from bot.results.characters import GrantQuestion
from bot.storage.models import Character
from rules.western import bounty_hunter
from rules.western.numbers import WesternNumbers
from rules.words.errors import Refusal
from rules.words.messages import Text, say
from rules.words.wording import full_stop

_PLAYER_TOLD = say("The player is told by DM.")


def try_for_hunter(context: Context, character: Character) -> tuple[Text, ...]:
    sheet, checks, gains = bounty_hunter.attempt(
        western_sheet(character),
        context.rules_for(character),
        context.die,
        draft=character.draft,
        imported=character.imported,
    )
    facts = TradeTried(who=character.name, checks=checks, gains=gains)
    record(context, character, facts, sheet=sheet)
    return full_stop(facts.verdict), *facts.lines


@writes
def attempt(context: Context, which_character: str | None) -> Reply:
    character, _ = living_westerner(context, which_character)
    return panel(creation_panel(context, character, *try_for_hunter(context, character)))


@writes
def ask(context: Context, which_character: str) -> Reply:
    character, sheet = living_westerner(context, which_character)
    if character.plays_in is None:
        raise Refusal(say("{name} has no GM to ask. Join a campaign with `/campaign join`.", name=character.name))
    if character.trade_request is None and not sheet.former_bounty_hunter:
        record(context, character, TradeAsked(who=character.name), tell_gms=True, trade_request="asked")
    return panel(creation_panel(context, character, say("The GM said yes.") if sheet.former_bounty_hunter else ""))


@writes
def grant(context: Context, which_character: str, campaign: str | None = None, *, warned: bool = False) -> Reply:
    character = finding.living(finding.gm_character(context, which_character, campaign))
    sheet = western_sheet(character)
    if character.public and not warned and not sheet.former_bounty_hunter:
        return private(GrantQuestion(character.id, character.name))
    sheet, gains = bounty_hunter.take_up(sheet, context.rules_for(character), context.die)
    record(context, character, TradeGranted(who=character.name, gains=gains), sheet=sheet, tell_owner=True)
    done = say("{name} is a former bounty hunter.", name=character.name)
    return panel(Notice(done, gains.lines, _PLAYER_TOLD if character.owner_id else "", tone="secret"))


@writes
def deny(context: Context, character_id: str) -> Reply:
    character = finding.gm_character(context, character_id)
    if character.trade_request != "asked" or character.sheet.secret_past:
        raise Refusal(say("That has already been answered. See `/character history`."))
    character.trade_request = "denied"
    facts = TradeDenied(who=character.name)
    note(context, character, facts, tell_owner=True)
    return private(notice_of(facts, _PLAYER_TOLD))


@writes
def expose(context: Context, which_character: str, lift: bool, campaign: str | None) -> Reply:
    character = finding.gm_character(context, which_character, campaign)
    if not character.sheet.secret_past:
        raise Refusal(
            say("{name} was never a bounty hunter. For a wanted poster, use `/gm recognize`.", name=character.name)
        )
    facts = Exposed(who=character.name, lifted=lift)
    if character.exposed == lift:
        record(context, character, facts, exposed=not lift)
    if lift:
        return private(Notice(full_stop(facts.told), tone="secret"))
    penalty = context.rules_for(character).numbers(WesternNumbers).bounty_hunter.with_the_law
    lines = (say("Checks with the law take {penalty:+}% until the adventure ends.", penalty=penalty),)
    return private(
        Notice(full_stop(facts.told), lines, say("End it sooner with `/gm expose lift:True`."), tone="secret")
    )
