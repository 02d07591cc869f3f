"""The floor: the do-nothing bot, but it reads the caller's character first, and for a check commits one row."""

import os
from datetime import UTC, datetime
from functools import partial
from math import inf

from discord import Interaction
from sqlalchemy.orm import Session

from benchmarks import idle_bot
from bot.storage import queries
from bot.storage.database import Asked, Database


def _character(interaction: Interaction, session: Session) -> None:
    place = queries.Channel(interaction.channel_id, interaction.channel_id)
    assert interaction.guild_id
    assert queries.active_character(session, interaction.guild_id, interaction.user.id, place)


if __name__ == "__main__":
    database = Database(os.environ["DATABASE_URL"])
    idle_bot.run(
        read=lambda one: database.read(partial(_character, one)),
        write=lambda one: database.write(partial(_character, one), one.guild_id, Asked(one.id, datetime.now(UTC), inf)),
    )
