"""Every speed target, as Markdown tables. Name parts to run only those: python -m benchmarks latency load"""

import asyncio
import os
import platform
import sqlite3
import sys
from collections.abc import Collection
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import dice, heavy, latency, load, population, profile

ON_SERVERS = {
    "latency": latency.report,
    "profile": profile.report,
    "load": load.report,
    "overload": load.report_past_its_rate,
    "heavy": heavy.report,
}
PARTS = ("dice", "age", *ON_SERVERS)


def _measure_bots(parts: Collection[str], folder: Path) -> None:
    servers, first, last = (folder / f"{name}.db" for name in ("servers", "first", "last"))
    with ProcessPoolExecutor(2) as pool:
        making = [pool.submit(population.make_long_campaign, first, last)] if "age" in parts else []
        if ON_SERVERS.keys() & parts:
            making.append(pool.submit(population.make_servers, servers))
        for made in making:
            made.result()
    if "age" in parts:
        asyncio.run(latency.report_on_age(first, last))
    for name, report in ON_SERVERS.items():
        if name in parts:
            asyncio.run(report(servers))


def main(parts: Collection[str]) -> None:
    if not set(parts) <= set(PARTS):
        sys.exit(f"The parts are {', '.join(PARTS)}.")
    machine = f"{platform.system()} on {platform.machine()}, {os.cpu_count()} cores"
    print(f"{machine}, Python {platform.python_version()}, SQLite {sqlite3.sqlite_version}.", flush=True)
    if "dice" in parts:
        dice.main()
    # Not the system's temporary folder, which may be in memory, where a commit costs nothing.
    Path("build").mkdir(exist_ok=True)
    with TemporaryDirectory(dir="build") as folder:
        _measure_bots(parts, Path(folder).absolute())


if __name__ == "__main__":
    main(sys.argv[1:] or PARTS)
