"""The panel's first screen, and the rolls made from it."""

import re
from dataclasses import replace

from bot.actions.base.context import Context
from bot.actions.base.jobs import reads, writes
from bot.actions.fights.fight import of_character
from bot.actions.lookup import finding
from bot.actions.lookup.states import Doing, can, obstacle
from bot.actions.play import calls, checks, rolls
from bot.actions.showing.audiences import To, usual_audience
from bot.actions.showing.checks import target_of
from bot.actions.showing.sides import armed_front_of, standing_of
from bot.results import Reply, clicks, panel
from bot.results.play_panel import Chance, PlayPanel, WaitingCall
from bot.storage.models import Character
from rules.core.checks import Circumstances, Trait
from rules.core.numbers import Difficulty
from rules.western.sheet import is_western
from rules.words.messages import Text, present, say
from rules.words.names import as_spoken, whole_number

# A menu holds 25 choices, and the last may turn the page.
_SKILLS_A_PAGE = 24
_LARGEST_MODIFIER = 200
_USUAL = Circumstances()


def _chance(context: Context, character: Character, trait: Trait, circumstances: Circumstances) -> Chance:
    target = target_of(context, character, trait, circumstances)
    return Chance(trait.name, finding.tag(trait.key), target.goal.chance, target.goal.asks, target.private)


def _waiting_call(context: Context, character: Character) -> WaitingCall | None:
    boards = calls.waiting_for(context, character)
    return WaitingCall(boards[0].id, calls.check_of(boards[0])) if boards else None


def home(
    context: Context,
    character: Character,
    *news: Text,
    circumstances: Circumstances = _USUAL,
    to: To | None = None,
    page: int = 0,
) -> PlayPanel:
    sheet = character.sheet
    no_checks = obstacle(context, character, Doing.CHECK)
    traits = [] if no_checks else sheet.traits(context.rules_for(character))
    characteristics = [_chance(context, character, trait, circumstances) for trait in traits if trait.innate]
    skills = [_chance(context, character, trait, circumstances) for trait in traits if not trait.innate]
    skills.sort(key=lambda one: (-one.chance, as_spoken(one.name)))
    start = page * _SKILLS_A_PAGE
    fight = of_character(context, character)
    if fight and not fight.scene().gets_a_turn(fight.body(character)):
        fight = None
    return PlayPanel(
        character_id=character.id,
        front=armed_front_of(context, character),
        standing=standing_of(character),
        circumstances=circumstances,
        to=to or usual_audience(context, character),
        characteristics=tuple(characteristics),
        skills=tuple(skills[start : start + _SKILLS_A_PAGE]),
        page=page,
        more_skills=len(skills) > start + _SKILLS_A_PAGE,
        news=present(*news, no_checks if character.living else None),
        may_buy=can(context, character, Doing.BUY),
        has_points=character.living and is_western(sheet) and sheet.has_points,
        awarded=sum(sheet.awards.values()) if character.living and is_western(sheet) else 0,
        call=None if no_checks else _waiting_call(context, character),
        shootout_id=fight.board.id if fight else None,
        may_spend=can(context, character, Doing.HANDLE),
        campaign_id=character.campaign_id if character.plays_in else None,
    )


def _with_a_fresh_panel(context: Context, character: Character, reply: Reply) -> Reply:
    """A menu keeps showing what was picked until it is drawn again."""
    return replace(reply, redrawn=home(context, character), replace=False)


@reads
def show(context: Context, which_character: str | None) -> Reply:
    return panel(home(context, finding.character(context, which_character)))


@writes
def roll_picked(context: Context, character_id: str, circumstances: Circumstances, to: To, tag: str) -> Reply:
    character = finding.living(finding.character(context, character_id))
    if page := re.fullmatch(rf"{clicks.PAGE}(\d\d?)", tag):
        return panel(home(context, character, circumstances=circumstances, to=to, page=int(page[1])))
    traits = character.sheet.traits(context.rules_for(character))
    if (trait := next((one for one in traits if finding.tag(one.key) == tag), None)) is None:
        return panel(home(context, character, say("That skill is no longer on the sheet.")))
    return _with_a_fresh_panel(context, character, checks.roll_trait(context, character, trait, circumstances, to))


@reads
def set_difficulty(
    context: Context, character_id: str, difficulty: Difficulty, modifier: str, law: bool, to: To
) -> Reply:
    circumstances = Circumstances(difficulty, whole_number(modifier, -_LARGEST_MODIFIER, _LARGEST_MODIFIER) or 0, law)
    return panel(home(context, finding.character(context, character_id), circumstances=circumstances, to=to))


@writes
def roll_dice(context: Context, character_id: str, expression: str, to: To) -> Reply:
    character = finding.living(finding.character(context, character_id))
    return _with_a_fresh_panel(context, character, rolls.characters_dice(context, character, expression, None, to))
