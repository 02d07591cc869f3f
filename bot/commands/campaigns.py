"""Campaigns, their GMs, their parties and their adventures."""

from typing import Literal

from discord import Interaction, User
from discord.app_commands import Choice, Group, Range, choices

from bot.actions.campaigns import adventures, gms, party, secrets, setup
from bot.commands.groups import campaign_group, gm
from bot.commands.options import (
    Campaign,
    Own,
    Text,
    described,
    respond,
)
from bot.events.campaigns import MOST_HOURS, Pace
from bot.storage.models import Games
from rules.core.setting import SETTINGS
from rules.words.languages import LANGUAGES, own_name

gm_group = Group(name="gm", description="Who runs the campaign", parent=campaign_group)


adventure = Group(name="adventure", description="GM: prepare and run adventures")


@campaign_group.command(description="Start a campaign in this channel, with you as its GM")
@described(name="The campaign's name", setting="When and where it is played (the West of 1873 if left out)")
@choices(setting=[Choice(name=key, value=key) for key in SETTINGS])
async def create(interaction: Interaction, name: Text, setting: str = SETTINGS[0]) -> None:
    await respond(interaction, setup.create(name, setting))


@campaign_group.command(description="See a campaign's GMs, channels and characters")
@described()
async def info(interaction: Interaction, campaign: Campaign | None = None) -> None:
    await respond(interaction, setup.info(campaign))


@campaign_group.command(description="GM: see or change the campaign's settings")
@described(
    ties="Whether a D20 equal to the characteristic passes",
    games="Which kinds of character can be made or join",
    language="The language of all that the bot says in it",
    pace="By post, foes act by themselves, and turns and calls have a deadline",
    hours="By post, how long a turn or a call waits (24 at first)",
)
@choices(language=[Choice(name=own_name(code), value=code) for code in LANGUAGES])
async def settings(
    interaction: Interaction,
    ties: Literal["fail", "pass"] | None = None,
    games: Games | None = None,
    campaign: Campaign | None = None,
    language: str | None = None,
    pace: Pace | None = None,
    hours: Range[int, 1, MOST_HOURS] | None = None,
) -> None:
    ties_pass = None if ties is None else ties == "pass"
    await respond(interaction, setup.settings(ties_pass, games, campaign, language, pace, hours))


@gm_group.command(description="Offer someone a place as GM (for a GM, or with Manage Server)")
@described(user="Who")
async def add(interaction: Interaction, user: User, campaign: Campaign | None = None) -> None:
    await respond(interaction, gms.appoint(user.id, user.bot, campaign))


@gm_group.command(description="Remove a GM (for a GM, or with Manage Server)")
@described(user="Who")
async def remove(interaction: Interaction, user: User, campaign: Campaign | None = None) -> None:
    await respond(interaction, gms.dismiss(user.id, campaign))


@campaign_group.command(description="GM: add this channel to a campaign")
@described(campaign="Which campaign (your only one if left out)")
async def link(interaction: Interaction, campaign: Campaign | None = None) -> None:
    await respond(interaction, setup.link(campaign))


@campaign_group.command(description="GM: take this channel out of its campaign")
async def unlink(interaction: Interaction) -> None:
    await respond(interaction, setup.unlink())


@campaign_group.command(description="Ask the GM to admit a character made elsewhere")
@described()
async def join(interaction: Interaction, character: Own | None = None, campaign: Campaign | None = None) -> None:
    await respond(interaction, party.join(character, campaign))


@campaign_group.command(description="Take a character out of its campaign")
@described()
async def leave(interaction: Interaction, character: Own | None = None) -> None:
    await respond(interaction, party.leave(character))


@campaign_group.command(description="Delete a campaign for good (for a GM, or with Manage Server)")
@described()
async def delete(interaction: Interaction, campaign: Campaign | None = None) -> None:
    await respond(interaction, setup.ask_to_delete(campaign))


@adventure.command(description="GM: make the secret rolls for the next adventure, and get them by DM")
@described(title="The adventure's title, kept from the table until it starts")
async def prepare(interaction: Interaction, title: Text | None = None, campaign: Campaign | None = None) -> None:
    await respond(interaction, adventures.prepare(title, campaign))


@adventure.command(description="GM: announce the next adventure, preparing it first if need be")
@described(title="The adventure's title")
async def start(interaction: Interaction, title: Text | None = None, campaign: Campaign | None = None) -> None:
    await respond(interaction, adventures.start(title, campaign))


@adventure.command(description="GM: end the adventure, post its newspaper and get its log")
@described(title="A title, if it has earned another")
async def end(interaction: Interaction, title: Text | None = None, campaign: Campaign | None = None) -> None:
    await respond(interaction, adventures.end(title, campaign))


@gm.command(name="secrets", description="Read the briefings and the private rolls")
@described()
async def show_secrets(interaction: Interaction, campaign: Campaign | None = None) -> None:
    await respond(interaction, secrets.show_secrets(campaign))


@gm.command(name="party", description="See the party, bench characters and admit newcomers")
@described()
async def show_party(interaction: Interaction, campaign: Campaign | None = None) -> None:
    await respond(interaction, party.overview(campaign))
