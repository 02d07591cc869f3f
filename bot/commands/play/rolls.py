"""Dice, checks, tables and odds."""

from discord import Interaction
from discord.app_commands import command, rename

from bot.actions.base.jobs import Job
from bot.actions.play import checks, dice_odds, opposed, rolls
from bot.actions.showing.audiences import To
from bot.commands.groups import roll
from bot.commands.options import (
    AnyCharacter,
    AnyCheck,
    Campaign,
    CheckName,
    FieldName,
    MacroName,
    Modifier,
    Playable,
    RollTable,
    Text,
    described,
    respond,
)
from bot.results import Reply
from rules.core.checks import Circumstances
from rules.core.macros import uses_a_sheet
from rules.core.numbers import Difficulty
from rules.words.errors import Refusal
from rules.words.messages import say


@roll.command(name="dice", description="Roll any dice")
@described(expression="Such as 1D100, 2D4 x $100, 4d6kh3 or 1d100<={revolver}", label="What the roll is for")
async def roll_dice(interaction: Interaction, expression: str, label: Text | None = None, to: To = "table") -> None:
    if uses_a_sheet(expression):
        await respond(interaction, rolls.dice_with_values(expression, label, to))
    elif to == "gm":
        await respond(interaction, rolls.dice_for_gm(expression, label))
    else:
        await respond(interaction, rolls.dice(expression, label, to == "me"))


@roll.command(description="Roll against a skill or characteristic")
@described(
    name="The skill or characteristic", to="Who sees it. A GM's roll for a player is secret, unless to the table"
)
async def check(
    interaction: Interaction,
    name: CheckName,
    difficulty: Difficulty = "normal",
    modifier: Modifier = 0,
    law: bool = False,
    character: Playable | None = None,
    to: To | None = None,
) -> None:
    await respond(interaction, checks.check(name, Circumstances(difficulty, modifier, law), character, to))


@roll.command(name="opposed", description="Roll a check against another character's")
@rename(their_skill="their-skill")
@described(
    name="The skill or characteristic",
    against="The other character",
    their_skill="What they roll (the same if left out)",
)
async def roll_opposed(
    interaction: Interaction,
    name: CheckName,
    against: AnyCharacter,
    their_skill: AnyCheck | None = None,
    character: Playable | None = None,
) -> None:
    await respond(interaction, opposed.roll(name, against, their_skill, character))


@roll.command(description="Roll on a random table")
@described(name="The table", modifier="Added to the roll, which stops at the first or last row")
async def table(
    interaction: Interaction,
    name: RollTable,
    to: To | None = None,
    campaign: Campaign | None = None,
    modifier: Modifier = 0,
) -> None:
    await respond(interaction, rolls.on_table(name, to, campaign, modifier))


@roll.command(description="Roll how someone takes to a character")
@described(field="The other party's line of work", known="Whether they know of the character's Decorations")
async def reaction(
    interaction: Interaction,
    field: FieldName | None = None,
    known: bool = False,
    modifier: Modifier = 0,
    character: Playable | None = None,
    to: To | None = None,
) -> None:
    await respond(interaction, rolls.reaction(field, known, modifier, character, to))


@roll.command(description="Make a saved roll")
@described(name="The macro")
async def macro(
    interaction: Interaction, name: MacroName, character: Playable | None = None, to: To | None = None
) -> None:
    await respond(interaction, rolls.macro(name, character, to))


@command(description="Work out the exact chances of some dice, a check or a macro")
@described(
    expression="Dice, such as 2d6+1 or 1d100<=45",
    check="A skill or characteristic, in place of dice",
    macro="A saved roll, in place of dice",
)
async def odds(
    interaction: Interaction,
    expression: str | None = None,
    check: CheckName | None = None,
    difficulty: Difficulty = "normal",
    modifier: Modifier = 0,
    law: bool = False,
    character: Playable | None = None,
    macro: MacroName | None = None,
) -> None:
    circumstances = Circumstances(difficulty, modifier, law)

    async def work_out() -> Job[Reply]:
        one_thing = sum(map(bool, (expression, check, macro))) == 1
        if one_thing and check:
            return checks.odds(check, circumstances, character)
        if one_thing and circumstances == Circumstances():
            if macro or uses_a_sheet(expression or ""):
                return dice_odds.with_values(expression, macro, character)
            if expression and not character:
                return dice_odds.work_out(expression)
        raise Refusal(say("Give a check such as Observe, or else an expression such as 2d6+1 or a macro on its own."))

    await respond(interaction, work_out)
