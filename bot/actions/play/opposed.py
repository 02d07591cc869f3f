"""Opposed checks."""

from bot.actions.base.context import Context
from bot.actions.base.jobs import writes
from bot.actions.base.rights import Right
from bot.actions.lookup import finding
from bot.actions.showing.checks import contest, named_target
from bot.results import Reply
from rules.core.checks import Circumstances
from rules.words.errors import Refusal
from rules.words.messages import english, say


@writes
def roll(context: Context, name: str, against: str, their_skill: str | None, which_character: str | None) -> Reply:
    challenger = finding.living(finding.character(context, which_character))
    opponent = finding.living(finding.character(context, against, Right.NAME))
    if opponent is challenger:
        raise Refusal(say("{name} needs someone else to roll against. Name another character.", name=opponent.name))
    finding.in_one_campaign(challenger, opponent)
    for one in (challenger, opponent):
        if not one.npc:
            finding.presentable(one)
    mine = named_target(context, challenger, name, Circumstances())
    theirs = named_target(context, opponent, their_skill or english(mine.goal.name), Circumstances())
    return contest(context, {challenger: mine, opponent: theirs})[1]
