import asyncio

import pytest

from bot.cli import main


@pytest.fixture
def tinstar(monkeypatch, tmp_path, capsys, database_url):
    """Runs a verb in an empty folder, and returns its status and all that it printed."""

    async def run(*arguments, **settings):
        usual = {"DISCORD_TOKEN": "a.b.c", "DATABASE_URL": database_url, "SHARD_COUNT": "", "SHARD_IDS": ""}
        for name, value in (usual | settings).items():
            monkeypatch.setenv(name, value)
        return await asyncio.to_thread(main, arguments), "".join(capsys.readouterr())

    monkeypatch.chdir(tmp_path)
    return run
