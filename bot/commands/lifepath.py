"""Making a character by living their life."""

from discord import Interaction
from discord.app_commands import Group, Range

from bot.actions.lifepath import living
from bot.commands.options import (
    Own,
    Text,
    described,
    respond,
)
from rules.lifepath.lives import Span

lifepath = Group(name="lifepath", description="Make a character by living their life")


@lifepath.command(description="Begin a life, and choose each term")
@described(
    name="The character's name",
    attributes="From a paper sheet: 7A8659, or some by name, such as: stamina 7. The rest are rolled",
    skills="To copy a whole paper sheet, such as: fire 2, brawling 1",
    age="For a whole paper sheet",
    decorations="For a whole paper sheet, the field of each, such as: military, law",
)
async def start(
    interaction: Interaction,
    name: Text,
    attributes: Text | None = None,
    skills: Text | None = None,
    age: Range[int, 1, 300] | None = None,
    decorations: Text | None = None,
) -> None:
    typed_in = (attributes, skills, age, decorations)
    await respond(interaction, living.copy(name, *typed_in) if any(typed_in) else living.start(name))


@lifepath.command(description="Carry on with a life")
@described(character="Whose (your latest if left out)")
async def resume(interaction: Interaction, character: Own | None = None) -> None:
    await respond(interaction, living.resume(character))


@lifepath.command(description="Live a whole life in one step")
@described(
    name="The character's name",
    span="How much of a life (adult if left out)",
    terms="The terms you want, such as: rural, school, army, army",
)
async def quick(interaction: Interaction, name: Text, span: Span | None = None, terms: Text | None = None) -> None:
    await respond(interaction, living.quick(name, span, terms))
