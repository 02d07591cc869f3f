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
from bot.results.controls import Button, Choice, Form, Pick, TextBox, Tick
from bot.results.play_panel import Chance, PlayPanel
from bot.storage.models import Character
from rules.core.checks import Circumstances
from rules.core.numbers import DIFFICULTIES, Difficulty
from rules.words.messages import Text, present, say
from rules.words.names import whole_number
from rules.words.stock import named
from rules.words.wording import series

# A menu holds 25 choices, and the last may turn the page.
_SKILLS_A_PAGE = 24
_LARGEST_MODIFIER = 200
_USUAL = Circumstances()


def home(
    context: Context,
    character: Character,
    *news: Text,
    circumstances: Circumstances = _USUAL,
    to: To | None = None,
    page: int = 0,
) -> PlayPanel:
    no_checks = obstacle(context, character, Doing.CHECK)
    traits = [] if no_checks else character.sheet.traits(context.rules_for(character))
    chances: dict[bool, list[Chance]] = {True: [], False: []}
    for trait in traits:
        target = target_of(context, character, trait, circumstances)
        chance = Chance(trait.name, finding.tag(trait.key), target.goal.chance, target.goal.asks, target.private)
        chances[trait.innate].append(chance)
    skills, start = sorted(chances[False], key=lambda one: -one.chance), page * _SKILLS_A_PAGE
    asked = [] if no_checks else calls.waiting_for(context, character)[:1]
    fight = of_character(context, character)
    return PlayPanel(
        character.id,
        armed_front_of(context, character),
        standing_of(character),
        circumstances,
        to or usual_audience(context, character),
        tuple(chances[True]),
        tuple(skills[start : start + _SKILLS_A_PAGE]),
        page,
        len(skills) > start + _SKILLS_A_PAGE,
        present(
            *news,
            no_checks if character.living else None,
            *(say("The GM calls for {check}.", check=calls.check_of(one)) for one in asked),
        ),
        (
            *(Button(say("Answer the GM"), clicks.AnswerFor(one.id, character.id), "main") for one in asked),
            *((Button(say("Fight"), clicks.Act(fight.board.id, 0, character.id), "main"),) if fight else ()),
        ),
        can(context, character, Doing.HANDLE),
    )


def _with_a_fresh_panel(context: Context, character: Character, reply: Reply) -> Reply:
    """A menu keeps showing what was picked until it is drawn again."""
    return replace(reply, redrawn=home(context, character), replace=False)


def back_button(character: Character) -> Button:
    return Button(say("Back"), clicks.Play(character.id))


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


def _who_sees(context: Context, character: Character) -> Pick:
    choices = (Choice(say("The table"), "table"), Choice(say("The GM"), "gm"), Choice(say("Only me"), "me"))
    return Pick(say("Who sees it"), choices, usual_audience(context, character))


def difficulty_form(context: Context, character: Character) -> Reply:
    questions = (
        Pick(say("Difficulty"), tuple(Choice(named("difficulty", one), one) for one in DIFFICULTIES), "normal"),
        TextBox(say("Modifier"), say("Such as 10 or -5"), 5, required=False),
        Tick(say("With the law (always private)")),
        _who_sees(context, character),
    )
    return Reply(form=Form(say("The next check"), clicks.SetDifficulty(character.id), questions))


@reads
def set_difficulty(
    context: Context, character_id: str, difficulty: Difficulty, modifier: str, law: bool, to: To
) -> Reply:
    circumstances = Circumstances(difficulty, whole_number(modifier, -_LARGEST_MODIFIER, _LARGEST_MODIFIER) or 0, law)
    return panel(home(context, finding.character(context, character_id), circumstances=circumstances, to=to))


def dice_form(context: Context, character: Character) -> Reply:
    examples = series(("2d6+1", "1d100 <= {observe} - 10"))
    questions = (TextBox(say("Dice"), examples), _who_sees(context, character))
    return Reply(form=Form(say("Roll dice"), clicks.PlayDice(character.id), questions))


@writes
def roll_dice(context: Context, character_id: str, expression: str, to: To) -> Reply:
    character = finding.living(finding.character(context, character_id))
    return _with_a_fresh_panel(context, character, rolls.characters_dice(context, character, expression, None, to))
