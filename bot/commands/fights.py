"""Shootouts and attacks."""

from typing import Literal

from discord import Interaction, app_commands
from discord.app_commands import Group

from bot.actions.fights import attacking, endings, shootouts, turns
from bot.commands.options import ON_SERVERS, Campaign, Fighter, Foes, Playable, Ruled, WeaponName, described, respond
from rules.core.numbers import Grade
from rules.fights.moves import Side
from rules.fights.numbers import Range

shootout = Group(name="shootout", description="Run a gunfight", allowed_contexts=ON_SERVERS)


@shootout.command(description="GM: start a shootout, or a duel")
@app_commands.rename(distance="range")
@described(
    foes="Brings in the party against these: names, or a number and a kind of foe",
    grade="How good new foes are (seasoned if left out)",
    surprise="Which side loses the first round",
    duel="For a duel: one of the two",
    against="For a duel: the other",
    distance="How far apart the sides begin (short if left out)",
    cover="Who begins in cover",
    nerve="Whether your characters can lose their nerve (False: they fight to the last)",
)
async def start(
    interaction: Interaction,
    campaign: Campaign | None = None,
    foes: Foes | None = None,
    grade: Grade = "seasoned",
    surprise: Side | None = None,
    duel: Ruled | None = None,
    against: Ruled | None = None,
    distance: Range = "short",
    cover: Literal["party", "foes", "both"] | None = None,
    nerve: bool = True,
) -> None:
    opening = shootouts.opening_of(distance, cover, nerve=nerve)
    await respond(interaction, shootouts.start(campaign, foes, grade, surprise, duel, against, opening))


@shootout.command(description="Bring a character into the shootout")
@described(side="Whose side (a player's character joins the party, and a GM's the foes)")
async def join(interaction: Interaction, character: Playable | None = None, side: Side | None = None) -> None:
    await respond(interaction, shootouts.join(None, character, side))


@shootout.command(name="next", description="End the turn (for whoever has it, or a GM)")
async def next_turn(interaction: Interaction) -> None:
    await respond(interaction, turns.next_turn())


@shootout.command(description="Take a character out of the shootout")
@described()
async def remove(interaction: Interaction, character: Playable | None = None) -> None:
    await respond(interaction, shootouts.remove(character))


@shootout.command(description="GM: end the shootout")
async def end(interaction: Interaction) -> None:
    await respond(interaction, endings.end())


@app_commands.command(description="Attack someone in the shootout")
@app_commands.allowed_contexts(guilds=True)
@app_commands.rename(distance="range", other_hand="other-hand")
@described(
    target="Whom",
    weapon="With what (the last one used if left out)",
    shots="How many (1 if left out)",
    distance="GM: how far, in place of what the board says",
    cover="GM: whether the target has cover, in place of what the board says",
    character="Who attacks (your character or, for a GM, whoever has the turn)",
    other_hand="With the other hand",
    wound="Harder, but it cannot kill (if left out, only against someone wanted alive)",
)
async def attack(
    interaction: Interaction,
    target: Fighter,
    weapon: WeaponName | None = None,
    shots: app_commands.Range[int, 1, 99] = 1,
    distance: Range | None = None,
    cover: bool | None = None,
    character: Playable | None = None,
    other_hand: bool = False,
    wound: bool | None = None,
) -> None:
    await respond(interaction, attacking.attack(target, weapon, shots, distance, cover, other_hand, character, wound))
