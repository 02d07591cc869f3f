"""The commands whose subcommands come from several areas."""

from discord.app_commands import Group

from bot.commands.options import ON_SERVERS

gm = Group(name="gm", description="The GM's screen")


roll = Group(name="roll", description="Roll dice, checks and tables")


character_group = Group(name="character", description="Make and keep your characters")


campaign_group = Group(
    name="campaign", description="Start, join and look after a campaign", allowed_contexts=ON_SERVERS
)
