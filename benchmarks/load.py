"""A steady mixed load, sent on a timetable whether or not earlier commands have been answered."""

import asyncio
import os
import subprocess
from collections.abc import Mapping, Sequence
from math import inf
from random import Random
from statistics import median
from time import perf_counter

from benchmarks.commands import ATTACK, CHECK, DICE, MONEY, POSTER, SHEET, WHICH, WHOSE, served, verdict
from tests.support.standin.child import Child
from tests.support.standin.server import Exchange, StandIn

# Of each hundred commands.
MIX = {DICE: 33, SHEET: 20, WHOSE: 10, WHICH: 10, CHECK: 10, MONEY: 10, ATTACK: 5, POSTER: 2}
RATES = tuple(map(int, os.environ.get("RATES", "100 150").split()))
SECONDS = 45
TARGET_RATE, DEADLINE_MS, MOST_MB = 150, 3_000, 400


def _resident_mb(bots: Sequence[Child]) -> float:
    """Of the largest."""
    sizes = subprocess.check_output(["ps", "-o", "rss=", "-p", ",".join(str(bot.process.pid) for bot in bots)])
    return max(map(int, sizes.split())) * 1024 / 1e6


async def _send(discord: StandIn, bots: Sequence[Child], rate: int) -> tuple[list[Exchange], list[float]]:
    random, exchanges, memory = Random(rate), list[Exchange](), []
    commands = [command for command, times in MIX.items() for _ in range(times)]
    start = perf_counter()
    for hundred in range(SECONDS * rate // 100):
        random.shuffle(commands)
        for command in commands:
            due = start + len(exchanges) / rate
            await asyncio.sleep(due - perf_counter())
            exchanges.append(await command.by_anyone(discord, random))
            # A late start counts against the bot, which may have caused it.
            exchanges[-1].sent_at = due
        if hundred % 3 == 0:
            memory.append(asyncio.create_task(asyncio.to_thread(_resident_mb, bots)))
    await asyncio.sleep(DEADLINE_MS / 1000)
    return exchanges, await asyncio.gather(*memory)


async def _row(name: str, discord: StandIn, bots: Sequence[Child], rate: int) -> str:
    exchanges, memory = await _send(discord, bots, rate)
    times = sorted((exchange.answered_in or inf) * 1000 for exchange in exchanges)
    missed = sum(not served(one) or (one.answered_in or inf) * 1000 > DEADLINE_MS for one in exchanges)
    slow, posters = times[len(times) * 99 // 100], MIX[POSTER] * len(exchanges) // 100
    pictures = sum(bool(body.get("files")) for exchange in exchanges for body in exchange.messages)
    holds = not missed and pictures == posters and max(memory) < MOST_MB
    slowest = "no answer" if slow == inf else f"{slow:.0f} ms"
    figures = f"{missed:,} of {len(times):,} | {pictures} of {posters} | {median(times):.1f} ms | {slowest}"
    return f"| {name} | {rate} | {figures} | {max(memory):.0f} MB | {verdict(holds)} |"


async def report(bots: Mapping[str, tuple[StandIn, Sequence[Child]]]) -> None:
    headings = "A second | Lost or late | Posters drawn | Median | 99th percentile | Memory"
    print(f"| Mixed load for {SECONDS} s | {headings} | Holds |\n|---|{'--:|' * 6}---|")
    for name, (discord, processes) in bots.items():
        for rate in RATES:
            print(await _row(name, discord, processes, rate), flush=True)
        # Its backlog would count against the next.
        await asyncio.gather(*(bot.kill() for bot in processes))
    print(f"| Target | {TARGET_RATE} | none | all | | | {MOST_MB} MB | |")
