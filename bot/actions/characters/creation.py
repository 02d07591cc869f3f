"""Rolling up a western character, and the panel on which it is made."""

from bot.actions.base.context import Context
from bot.actions.base.jobs import stateless, writes
from bot.actions.characters import trade_menu
from bot.actions.lookup import finding
from bot.actions.saving import adding
from bot.events.characters import RolledUp
from bot.results import Reply, private
from bot.results.characters import CreationPanel, NameQuestion
from bot.storage.models import Character
from rules.core.numbers import SharedNumbers
from rules.core.sides import Entry
from rules.western import bounty_hunter, standing, trades
from rules.western.characteristics import read_characteristics, roll_character
from rules.western.sheet import WesternSheet, as_western
from rules.western.skill_list import skills_origin
from rules.western.traits import CHARACTERISTICS
from rules.words.messages import Text, present, say
from rules.words.wording import chance_in_percent, percent

_ANSWERS: dict[str | None, Text] = {
    "asked": say("The GM has been asked, in private. The answer will come by DM, so wait for it before you finish."),
    "denied": say("The GM said no."),
}


def western_sheet(character: Character) -> WesternSheet:
    return as_western(character.sheet, character.name)


def living_westerner(context: Context, which_character: str | None) -> tuple[Character, WesternSheet]:
    character = finding.living(finding.in_the_making(context, which_character, kind="western"))
    return character, western_sheet(character)


def creation_panel(context: Context, character: Character, *news: Text, first: bool = False) -> CreationPanel:
    """Only the `first` that a character gets says which rules are the house's."""
    sheet = western_sheet(character)
    rules = context.rules_for(character)
    obstacle = bounty_hunter.obstacle(sheet, rules, draft=character.draft, imported=character.imported)
    chance = chance_in_percent(bounty_hunter.chance(sheet, rules))
    may_try = say("May try once for a bounty hunter's past. The chance is {chance}.", chance=chance)
    hunter_is_open = obstacle not in (trades.NOT_OFFERED, trades.ONE_SECRET)
    waiting_on = None if sheet.former_bounty_hunter else character.trade_request
    return CreationPanel(
        character_id=character.id,
        name=character.name,
        draft=character.draft,
        news=present(*news),
        characteristics=tuple(Entry(sheet.name_of(key), str(sheet.score(key))) for key in CHARACTERISTICS),
        wanted=sheet.wanted,
        may_roll_wanted=sheet.may_roll_wanted,
        past=trade_menu.past_lines(character, sheet, rules),
        trades=trade_menu.offers(character, sheet, rules) if character.draft else (),
        may_leave_trade=trade_menu.may_leave_trade(sheet),
        unrolled_standings=standing.unrolled(sheet) if character.draft and not character.imported else (),
        trade=(_ANSWERS.get(waiting_on) or obstacle or may_try) if hunter_is_open else "",
        may_try_trade=obstacle is None,
        may_ask_for_trade=obstacle is not None
        and hunter_is_open
        and not (sheet.former_bounty_hunter or waiting_on)
        and character.plays_in is not None,
        points=sheet.points(),
        has_points=sheet.has_points,
        raised=tuple(Entry(s.name, percent(sheet.percent(s))) for s in sheet.skills if sheet.percent(s) != s.base),
        archetypes=tuple(rules.numbers(SharedNumbers).archetypes),
        house_skills=first and skills_origin(rules) == "house",
        house_pasts=first and trade_menu.are_house_rules(rules),
    )


def roll_up(context: Context, name: str, characteristics: str | None) -> Character:
    name = adding.vacancy(context, name, context.here)
    adding.check_allowed(context.here, "western")
    given = read_characteristics(characteristics) if characteristics else {}
    sheet = roll_character(context.rules(context.here), context.die, given)
    how = RolledUp(who=name, typed_in=tuple(map(sheet.name_of, given)))
    character = adding.add_character(context, name, sheet, context.here, how)
    character.typed_in = bool(given)
    return character


@writes
def create(context: Context, name: str, characteristics: str | None) -> Reply:
    character = roll_up(context, name, characteristics)
    return private(creation_panel(context, character, adding.who_stays_in_play(context, character), first=True))


@stateless
def ask_for_name(context: Context) -> Reply:
    return Reply(form=NameQuestion())
