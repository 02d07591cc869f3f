"""Sending the commands to Discord at start-up."""

import pytest
from sqlalchemy import update

from bot.storage.models import Application
from tests.support.direct import ANN
from tests.support.standin.faults import Fault

pytestmark = pytest.mark.thorough

OF_AN_OLDER_VERSION = update(Application).values(commands_digest="older")
ENTRY_POINT = {"id": "9", "application_id": "1", "type": 4, "name": "launch", "description": "", "handler": 2}


def refusal():
    errors = {"3": {"name": {"_errors": [{"code": "BAD", "message": "Not a name"}]}}}
    return Fault("/commands", 400, code=50035, method="PUT", errors=errors)


async def test_commands_are_synced_only_when_they_differ(discord, start, direct):
    async def syncs_after_a_start():
        async with start():
            return discord.syncs

    assert [await syncs_after_a_start() for _ in range(2)] == [1, 1]
    await direct.execute(OF_AN_OLDER_VERSION)
    assert await syncs_after_a_start() == 2
    discord.commands.pop()
    assert await syncs_after_a_start() == 3
    # As when a newer version has run, and then its database is replaced by a backup.
    discord.commands[0]["version"] = "sent by someone else"
    assert await syncs_after_a_start() == 4
    assert {"fr": "jet"} in [command["name_localizations"] for command in discord.commands]


async def test_a_refused_first_sync_ends_with_discords_reason(discord, launch):
    discord.commands, discord.faults = [ENTRY_POINT], [refusal()]
    async with launch() as bot:
        assert await bot.ended() == 1
    (sentence,) = bot.output.splitlines()
    assert "code 50035" in sentence and "In 3.name: Not a name" in sentence and "try again" not in sentence


@pytest.mark.parametrize(
    ("fault", "reason"), [(refusal(), "Not a name"), (Fault("/commands", 403, method="GET"), "status 403")]
)
async def test_with_older_commands_the_bot_runs_and_the_next_start_tries_again(discord, start, direct, fault, reason):
    async with start():
        await direct.execute(OF_AN_OLDER_VERSION)
    discord.faults = [fault]
    async with start() as bot:
        assert "🎲 7" in await discord.hear(ANN, "roll dice", expression="1d1+6")
    assert "stay as they were" in bot.output and reason in bot.output and discord.syncs == 1
    async with start():
        assert discord.syncs == 2


async def test_an_activitys_entry_point_is_kept_and_causes_no_second_sync(discord, start):
    discord.commands = [ENTRY_POINT]
    for _ in range(2):
        async with start():
            assert discord.syncs == 1
    commands = {command["name"]: command for command in discord.commands}
    assert "roll" in commands and commands["launch"]["handler"] == 2
