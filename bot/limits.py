"""How much one person or campaign may use. All are well above real play."""

from datetime import timedelta

CHARACTERS_A_PLAYER = 50
# On one server, counting the deleted, the GM's characters and those that came with a campaign.
CHARACTERS_MADE = 1_000
CAMPAIGNS_A_GM = 10
CAMPAIGNS_A_SERVER = 200
GMS_A_CAMPAIGN = 10
CHANNELS_A_CAMPAIGN = 25
NPCS_A_CAMPAIGN = 200
TABLES_A_CAMPAIGN = 60
TABLE_BYTES_A_CAMPAIGN = 2_000_000
# For each character, or each campaign's other business, and each audience.
EVENTS_KEPT = 5_000

CHARACTER_FILE_BYTES = 5_000_000
CAMPAIGN_FILE_BYTES = 10_000_000
UNPACKED_CAMPAIGN_BYTES = 30_000_000

COMMAND_BURST = 300
COMMANDS_A_SECOND = 5

GRACE = timedelta(days=30)
PENDING_FOR = timedelta(days=7)
