"""How much one person or campaign may use. All are well above real play."""

from datetime import timedelta

CHARACTERS_A_PLAYER = 50
# On one server, counting the deleted, the GM's characters and those that came with a campaign, but no extra or visitor.
CHARACTERS_MADE = 1_000
CAMPAIGNS_A_GM = 10
CAMPAIGNS_A_SERVER = 200
GMS_A_CAMPAIGN = 10
CHANNELS_A_CAMPAIGN = 25
NPCS_A_CAMPAIGN = 500
# Foes made for a fight are apart from those. Past this many, the oldest lose their sheets and stay in the logs.
EXTRAS_REMEMBERED = 300
# Hunters and old acquaintances are apart from those. Past this many, each gets a sheet only when it is called for.
VISITORS_WITH_SHEETS = 500
SHOOTOUTS_A_CAMPAIGN = 10
# Open ones, and as many secret ones.
CLOCKS_A_CAMPAIGN = 500
# In one campaign, and the characters in each.
NOTES_A_WRITER = 3_000
LONGEST_NOTE = 2_000
TABLES_A_CAMPAIGN = 60
TABLE_BYTES_A_CAMPAIGN = 2_000_000
# Counting each alternative in a row.
RESULTS_A_TABLE = 6_000
RESULTS_A_CAMPAIGN = 12_000
# In memory, of all campaigns.
RESULTS_CACHED = 40_000
# For whom an adventure's secret rolls are made.
LARGEST_PARTY = 100

# Discord's usual limit on an upload.
FILE_BYTES = 10_000_000
MOST_PARTS = 20
# Of all of an import's parts together: their size unpacked, and the rows of any one list.
IMPORT_BYTES = 100_000_000
IMPORT_ROWS = 150_000

# With the extras and the visitors.
IMPORT_CHARACTERS = 2_500

# Running or waiting, one for each person.
SLOW_JOBS = 24
WORKER_BYTES = 350_000_000
WORKER_SECONDS = 300

# How long a command's write may wait for its turn.
WRITE_WAIT_SECONDS = 10
COMMAND_BURST = 300
COMMANDS_A_SECOND = 5

GRACE = timedelta(days=30)
PENDING_FOR = timedelta(days=7)
