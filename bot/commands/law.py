"""Wanted records and the manhunt."""

from discord import Interaction
from discord.app_commands import Range, command

from bot.actions.law import capture, hunters, maps, records, travel, wall, wanted
from bot.commands.groups import gm, roll
from bot.commands.options import (
    WHICH_CHARACTER,
    AnyCharacter,
    Campaign,
    Captor,
    Place,
    Ruled,
    RuledOrParty,
    Text,
    described,
    respond,
)
from rules.core.record import HIGHEST_REWARD, MOST_HUNTERS, Category


@roll.command(description="Find out what the law wants a character for")
@described(character="Who is wanted. The record is permanent")
async def outlaw(interaction: Interaction, character: AnyCharacter | None = None) -> None:
    await respond(interaction, wanted.roll(character))


@command(description="Show a character's wanted poster")
@described()
async def poster(interaction: Interaction, character: AnyCharacter | None = None) -> None:
    await respond(interaction, wanted.show_poster(character))


@command(name="map", description="Show where the party is, and where it is wanted")
@described(character="Whose places (the whole party's if left out)")
async def show_map(interaction: Interaction, character: AnyCharacter | None = None) -> None:
    await respond(interaction, maps.show_map(character))


@command(description="Show every wanted poster that the table knows of")
async def bounties(interaction: Interaction) -> None:
    await respond(interaction, wall.show_wall())


@gm.command(name="hunters", description="See who is on whose trail, and mark hunters gone or back")
@described()
async def show_hunters(interaction: Interaction, campaign: Campaign | None = None) -> None:
    await respond(interaction, hunters.show_account(campaign))


@gm.command(name="wanted", description="Write or edit a wanted record")
@described(
    character=WHICH_CHARACTER,
    category="How badly (outlaw for a new record if left out)",
    motives="Such as: bank robbery, arson. Start with + to add to the record",
    places="Such as: Texas, Kansas. Start with + to add to the record",
    reward="In dollars (rolled for a new record or worse category if left out)",
    hunters="How many took up the trail, which is public (if left out, rolled for a new or worse record)",
)
async def write_record(
    interaction: Interaction,
    character: RuledOrParty,
    category: Category | None = None,
    motives: Text | None = None,
    places: Text | None = None,
    reward: Range[int, 0, HIGHEST_REWARD] | None = None,
    hunters: Range[int, 0, MOST_HUNTERS] | None = None,
    campaign: Campaign | None = None,
) -> None:
    await respond(interaction, records.write(character, category, motives, places, reward, hunters, campaign))


@gm.command(description="Lift a wanted record")
@described(character=WHICH_CHARACTER, reroll="Allow a new /roll outlaw, whose bonuses replace the old")
async def pardon(
    interaction: Interaction, character: Ruled, reroll: bool = False, campaign: Campaign | None = None
) -> None:
    await respond(interaction, records.pardon(character, reroll, campaign))


@gm.command(description="Roll in secret for whether someone knows a face from a poster")
@described(character=WHICH_CHARACTER, place="The state or territory they are in")
async def recognize(interaction: Interaction, character: Ruled, place: Place, campaign: Campaign | None = None) -> None:
    await respond(interaction, records.recognize(character, place, campaign))


@gm.command(name="travel", description="Move the party, and roll in secret for whether its wanted are recognized")
@described(place="The state or territory", town="The town, or anywhere else in it")
async def move_party(
    interaction: Interaction, place: Place, town: Text | None = None, campaign: Campaign | None = None
) -> None:
    await respond(interaction, travel.travel(place, town, campaign))


@gm.command(name="capture", description="Bring in someone who is wanted, and pay the reward")
@described(
    character="Who is brought in", by="Who is paid (if left out: the party, or the law for a player's character)"
)
async def bring_in(
    interaction: Interaction, character: RuledOrParty, by: Captor | None = None, campaign: Campaign | None = None
) -> None:
    await respond(interaction, capture.capture(character, by, campaign))
