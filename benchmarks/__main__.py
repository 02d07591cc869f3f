"""Every speed target, as Markdown tables. Name parts to run only those: python -m benchmarks latency load"""

import asyncio
import os
import platform
import sqlite3
import sys
from collections.abc import Collection
from contextlib import AsyncExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import dice, heavy, latency, load, poster, postgres
from benchmarks.commands import SETTLING_SECONDS
from benchmarks.population import populate
from tests.support.standin.child import Child, launched
from tests.support.standin.server import StandIn, stand_in

PARTS = ("dice", "poster", "latency", "load", "heavy")
FEW_SERVERS, SOME_SERVERS, MANY_SERVERS = 100, 2_000, 10_000
_LARGE, _SHARDED = "100,000 characters", "PostgreSQL, two processes"


async def _bots(parts: Collection[str], folder: Path) -> None:
    async with AsyncExitStack() as stack:
        bots: dict[str, StandIn] = {}
        processes: dict[str, list[Child]] = {}

        async def start(name: str, servers: int, url: str = "", shards: int = 1, yardstick: str = "") -> None:
            bots[name], processes[name] = await stack.enter_async_context(stand_in(servers)), []
            program = (str(Path(__file__).with_name(yardstick)),) if yardstick else ("bot", "run")
            for shard in range(shards):
                own = {"SHARD_COUNT": str(shards), "SHARD_IDS": str(shard)} if shards > 1 else {}
                child = launched(bots[name].address, folder, program, DATABASE_URL=url, **own)
                processes[name].append(await stack.enter_async_context(child))
                await processes[name][-1].connected(bots[name], shard)

        if "load" in parts:
            await start(_LARGE, MANY_SERVERS, await populate(folder / "many.db", MANY_SERVERS))
        if "load" in parts and postgres.SERVER:
            print(f"\n{await postgres.described()}.")
            copy = postgres.copy_of(await populate(folder / "some.db", SOME_SERVERS))
            await start(_SHARDED, SOME_SERVERS, await stack.enter_async_context(copy), shards=2)
        if "latency" in parts:
            await start(latency.IDLE, FEW_SERVERS, yardstick="idle_bot.py")
            await start(
                latency.BARE, FEW_SERVERS, await populate(folder / "bare.db", FEW_SERVERS), yardstick="bare_bot.py"
            )
            await start(latency.USUAL, FEW_SERVERS, await populate(folder / "few.db", FEW_SERVERS))
        # Or the disk would still be writing them out while commits are timed.
        os.sync()
        await asyncio.sleep(SETTLING_SECONDS)
        if "latency" in parts:
            print(flush=True)
            await latency.report({name: bots[name] for name in (*latency.YARDSTICKS, latency.USUAL)})
        if "load" in parts:
            print(flush=True)
            await load.report({name: (bots[name], processes[name]) for name in (_LARGE, _SHARDED) if name in bots})


def main(parts: Collection[str]) -> None:
    if not set(parts) <= set(PARTS):
        sys.exit(f"The parts are {', '.join(PARTS)}.")
    machine = f"{platform.system()} on {platform.machine()}, {os.cpu_count()} cores"
    print(f"{machine}, Python {platform.python_version()}, SQLite {sqlite3.sqlite_version}.")
    for name, measure in (("dice", dice.main), ("poster", poster.main)):
        if name in parts:
            print(flush=True)
            measure()
    # Not the system's temporary folder, which may be in memory, where a commit costs nothing.
    Path("build").mkdir(exist_ok=True)
    with TemporaryDirectory(dir="build") as folder:
        if "latency" in parts or "load" in parts:
            asyncio.run(_bots(parts, Path(folder).absolute()))
        if "heavy" in parts:
            print(flush=True)
            asyncio.run(heavy.report(Path(folder).absolute()))


if __name__ == "__main__":
    main(sys.argv[1:] or PARTS)
