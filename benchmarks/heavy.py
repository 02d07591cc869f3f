"""One person sends the worst legal request of each kind, thirty at a time, while other servers play on."""

import asyncio
import json
import os
import subprocess
from math import inf
from pathlib import Path
from random import Random
from time import perf_counter

from benchmarks.commands import CHECK, DICE, MONEY, SETTLING_SECONDS, SHEET, WHICH, WHOSE, Command, served, verdict
from benchmarks.heavy_kinds import KINDS, Kind
from benchmarks.heavy_user import HeavyUser, Send, serving_uploads
from benchmarks.population import NAMES, populate
from tests.support.standin.child import running
from tests.support.standin.payloads import seat
from tests.support.standin.server import Exchange, StandIn, stand_in, text_of

SERVERS, AT_A_TIME, SECONDS = 100, 30, 5
ORDINARY, A_SECOND = (DICE, DICE, SHEET, WHOSE, WHICH, CHECK, MONEY), 40
ACKNOWLEDGED_MS, SLOWEST_PERCENT_MS, HELD_WRITE_MS, MOST_MB = 3_000, 1_000, 5_000, 600
WRITES = (CHECK, MONEY)


def _resident_mb(pid: int) -> float:
    """With its children."""
    processes = map(str.split, subprocess.check_output(["ps", "-A", "-o", "pid=,ppid=,rss="], text=True).splitlines())
    return sum(int(size) for *ids, size in processes if str(pid) in ids) * 1024 / 1e6


async def _flood(send: Send) -> list[Exchange]:
    sent: list[Exchange] = []
    end = perf_counter() + SECONDS
    while perf_counter() < end:
        sent += [await send() for _ in range(AT_A_TIME)]
        await asyncio.gather(asyncio.sleep(0.5), *(exchange.answer() for exchange in sent[-AT_A_TIME:]))
    return sent


async def _play(discord: StandIn, flood: asyncio.Task[list[Exchange]]) -> list[tuple[Command, Exchange]]:
    random, start = Random(1873), perf_counter()
    exchanges: list[tuple[Command, Exchange]] = []
    while not flood.done():
        due = start + len(exchanges) / A_SECOND
        await asyncio.sleep(due - perf_counter())
        who = seat(random.randrange(SERVERS), random.randrange(len(NAMES)))
        command = random.choice(ORDINARY)
        exchange = await command.send(discord, who)
        exchange.sent_at = due
        exchanges.append((command, exchange))
    await asyncio.gather(*(exchange.answer() for _, exchange in exchanges))
    return exchanges


async def _most_memory(pid: int, flood: asyncio.Task[list[Exchange]]) -> float:
    most = 0.0
    while not flood.done():
        most = max(most, await asyncio.to_thread(_resident_mb, pid))
        await asyncio.sleep(0.1)
    return most


def _answered_ms(exchange: Exchange) -> float:
    return (exchange.answered_in or inf) * 1000 if served(exchange) else inf


async def _row(kind: Kind, send: Send, discord: StandIn, pid: int) -> str:
    discord.posts.clear()
    flood = asyncio.create_task(_flood(send))
    others, memory = await asyncio.gather(_play(discord, flood), _most_memory(pid, flood))
    answers = [*(exchange.text for exchange in flood.result()), *(text_of(body) for _, body in discord.posts)]
    assert any(kind.proof in answer for answer in answers), (kind.label, flood.result()[0].text)
    assert not any("went wrong" in answer for answer in answers), kind.label
    acknowledged = max((exchange.acknowledged_in or inf) * 1000 for _, exchange in others)
    excused = WRITES if kind.holds_writes else ()
    times = sorted(_answered_ms(exchange) for command, exchange in others if command not in excused)
    slow = times[len(times) * 99 // 100]
    held = max((_answered_ms(exchange) for command, exchange in others if command in excused), default=0)
    holds = acknowledged < ACKNOWLEDGED_MS and slow < SLOWEST_PERCENT_MS and held < HELD_WRITE_MS and memory < MOST_MB
    held_cell = f"{held:.0f} ms" if excused else ""
    figures = f"{acknowledged:.0f} ms | {slow:.0f} ms | {held_cell} | {memory:.0f} MB"
    return f"| {kind.label} | {figures} | {verdict(holds)} |"


async def report(folder: Path) -> None:
    url = await populate(folder / "heavy.db", SERVERS)
    kinds = [kind for kind in KINDS if any(one in kind.label for one in os.environ.get("KINDS", "").split("|"))]
    async with (
        stand_in(SERVERS + len(kinds)) as discord,
        serving_uploads() as uploads,
        running(discord, folder, DATABASE_URL=url) as child,
    ):
        await asyncio.sleep(SETTLING_SECONDS)
        for command in ORDINARY:
            await (await command.send(discord, seat(0, 0))).answer()
        exported = await discord.ask(seat(0, len(NAMES)), "campaign export")
        small = json.loads(exported.messages[0]["files"][0])
        headings = "Last acknowledged | 99th percentile | Slowest held write | Memory"
        print(f"| Thirty at a time | {headings} | Holds |\n|---|--:|--:|--:|--:|---|")
        for server, kind in enumerate(kinds, SERVERS):
            send = await kind.scene(HeavyUser(discord, uploads, seat(server, 0)), small)
            print(await _row(kind, send, discord, child.process.pid), flush=True)
        print(f"| Target | {ACKNOWLEDGED_MS} ms | {SLOWEST_PERCENT_MS} ms | {HELD_WRITE_MS} ms | {MOST_MB} MB | |")
