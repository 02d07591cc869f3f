"""Slash commands and clicks. Each declares its options, calls one action and responds with the result."""

from typing import Any

from discord.app_commands import Command, Group

from bot.commands import campaigns, fights, groups, guides, law, lifepath, play_panel, story, tables, transfer
from bot.commands.characters import npcs, own, rulings
from bot.commands.play import belongings, calls, rolls

# These only add subcommands to the shared groups, which importing them does.
__all__ = ["COMMANDS", "calls", "rulings"]

COMMANDS: tuple[Group | Command[Any, ..., Any], ...] = (
    play_panel.play,
    groups.roll,
    rolls.odds,
    groups.character_group,
    own.skill_group,
    lifepath.lifepath,
    own.sheet,
    law.poster,
    law.show_map,
    law.bounties,
    story.note,
    story.clock,
    belongings.gear_group,
    belongings.money,
    belongings.counter,
    belongings.macro,
    fights.shootout,
    fights.attack,
    groups.campaign_group,
    campaigns.adventure,
    groups.gm,
    npcs.npc,
    tables.table,
    guides.show_help,
    guides.show_rules,
    guides.choose_pings,
    transfer.show_privacy,
)
