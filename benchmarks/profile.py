"""What each timed command costs the bot: statements, requests, and processor time by library."""

import asyncio
import json
import signal
from collections import Counter
from pathlib import Path

from benchmarks.commands import SETTLING_SECONDS, Players, playing, print_headings, print_row
from benchmarks.latency import BATCH, ROWS, batch, catch_up
from benchmarks.population import SERVERS, copied
from tests.support.standin.payloads import Json
from tests.support.standin.server import until

COMMANDS = 600
# The event loop's own share includes the time that aiosqlite's threads use while it waits.
_SHARES = {
    "Tinstar and pydantic": ("bot", "rules"),
    "SQLAlchemy": ("sqlalchemy", "aiosqlite"),
    "discord.py and aiohttp": ("discord", "aiohttp", "tenacity"),
    "Event loop and SQLite": ("asyncio",),
}
_SHARE_OF = {package: share for share, packages in _SHARES.items() for package in packages}


def _share_of(stack: str) -> str | None:
    """By the innermost call that belongs to one."""
    packages = (call.partition(":")[0].partition(".")[0] for call in stack.split())
    return next(filter(None, map(_SHARE_OF.get, packages)), None)


async def _seen(players: Players, folder: Path) -> Json:
    file = folder / "profile.json"
    file.unlink(missing_ok=True)
    await catch_up(players)
    players.bot.process.send_signal(signal.SIGUSR1)
    await until(file.exists)
    seen: Json = json.loads(file.read_text())
    return seen | {"requests": players.discord.requests}


async def report(servers: Path) -> None:
    program = [str(Path(__file__).with_name("profiled_bot.py"))]
    async with playing(copied(servers, "profile"), SERVERS, program) as players:
        await asyncio.sleep(SETTLING_SECONDS)
        print_headings("For each", "Statements", "Requests", "Processor time", *_SHARES)
        for row in ROWS:
            await batch(players, row.command, BATCH, row.among)
            before = await _seen(players, servers.parent)
            await batch(players, row.command, COMMANDS, row.among)
            after = await _seen(players, servers.parent)
            samples: Counter[str | None] = Counter()
            for stack, times in after["stacks"].items():
                samples[_share_of(stack)] += times
            print_row(
                row.label,
                f"{sum(after['statements'].values()) / COMMANDS:.1f}",
                f"{(after['requests'] - before['requests']) / COMMANDS:.1f}",
                f"{(after['seconds'] - before['seconds']) / COMMANDS * 1000:.1f} ms",
                *(f"{samples[share] / samples.total():.0%}" for share in _SHARES),
            )
