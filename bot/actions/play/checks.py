"""Checks on a skill or characteristic."""

from bot.actions.base.context import Context
from bot.actions.base.jobs import reads, writes
from bot.actions.lookup import finding
from bot.actions.lookup.states import Doing, able_to
from bot.actions.play import calls
from bot.actions.showing.audiences import To, addressed, tell
from bot.actions.showing.checks import check_facts, named_target, target_of
from bot.results import Reply, private
from bot.results.play import CheckOdds, CheckShown
from bot.storage.models import Character
from rules.core.checks import Circumstances, Trait


def roll_trait(
    context: Context, character: Character, trait: Trait, circumstances: Circumstances, to: To | None
) -> Reply:
    """If the GM is waiting for this very check, it is the answer."""
    able_to(context, character, Doing.CHECK)
    mine = character.owner_id == context.user_id
    openly = to == "table" or (mine and to is None)
    for board in calls.waiting_for(context, character) if openly else ():
        if board.call.trait == trait.key and circumstances in (Circumstances(), board.call.circumstances):
            return calls.answer_from_afar(context, board, character)
    target = target_of(context, character, trait, circumstances)
    rolled = target.goal.roll(context.die)
    privacy = tell(context, character, to, *check_facts(character, target, rolled))
    return addressed(
        CheckShown(character.name, target, rolled, privacy, by_the_gm=not mine and not character.npc), privacy
    )


@writes
def check(
    context: Context, name: str, circumstances: Circumstances, which_character: str | None, to: To | None
) -> Reply:
    character = finding.living(finding.character(context, which_character))
    return roll_trait(context, character, character.sheet.trait(name, context.rules_for(character)), circumstances, to)


@reads
def odds(context: Context, name: str, circumstances: Circumstances, which_character: str | None) -> Reply:
    character = finding.character(context, which_character)
    return private(CheckOdds(character.name, named_target(context, character, name, circumstances)))
