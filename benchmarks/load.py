"""A steady mixed load, sent on a timetable whether or not earlier commands have been answered."""

import asyncio
import os
import sqlite3
from contextlib import closing, suppress
from dataclasses import dataclass
from math import inf
from pathlib import Path
from random import Random
from statistics import median
from time import perf_counter

from benchmarks.campaigns import Attack, Table
from benchmarks.commands import (
    SETTLING_SECONDS,
    Command,
    Players,
    Sent,
    duration,
    most_memory,
    playing,
    print_headings,
    print_row,
    verdict,
)
from benchmarks.population import SERVERS, copied
from bot import limits

# Of each hundred commands.
MIX = {
    Command.DICE: 33,
    Command.SHEET: 20,
    Command.WHOSE: 10,
    Command.WHICH: 10,
    Command.CHECK: 10,
    Command.MONEY: 10,
    Command.ATTACK: 5,
    Command.POSTER: 2,
}
WRITES = (Command.CHECK, Command.MONEY, Command.ATTACK)
RATES = tuple(map(int, os.environ.get("RATES", "50 75 100 150").split()))
PAST_ITS_RATE = int(os.environ.get("PAST_ITS_RATE", "300"))
SECONDS, QUIET_SECONDS = 45, 3
# All that the bot is on, of which most are silent.
ALL_SERVERS = 10_000
TARGET_RATE, DEADLINE, MOST_MB = 150, 3, 400


@dataclass(frozen=True)
class Run:
    sent: list[Sent]
    memory: float
    # The ids of the interactions whose write was committed.
    saved: set[int]
    log: str


async def _send(players: Players, rate: int) -> list[Sent]:
    ready: asyncio.Queue[tuple[Table, Attack]] = asyncio.Queue()
    for table in players.tables:
        ready.put_nowait((table, await table.next_attack()))
    sent: list[Sent] = []

    async def attack(due: float) -> None:
        table, attack = ready.get_nowait()
        sent.append(one := (await players.attack(attack)).was_due(due))
        with suppress(TimeoutError):
            await one.answer()
            ready.put_nowait((table, await table.next_attack()))

    commands = [command for command, times in MIX.items() for _ in range(times)]
    random, start, attacks = Random(rate), perf_counter(), []
    for at in range(SECONDS * rate // 100 * 100):
        if at % 100 == 0:
            random.shuffle(commands)
        command, due = commands[at % 100], start + at / rate
        await asyncio.sleep(max(0.001, due - perf_counter()))
        if command is Command.ATTACK and not ready.empty():
            attacks.append(asyncio.create_task(attack(due)))
        else:
            # With every table still waiting for its last attack, someone makes a check.
            sent.append((await players.send(Command.CHECK if command is Command.ATTACK else command)).was_due(due))
    requests = 0
    while requests != players.discord.requests:
        requests = players.discord.requests
        await asyncio.sleep(QUIET_SECONDS)
    for task in attacks:
        task.cancel()
    return sent


async def _run(servers: Path, rate: int) -> Run:
    """On a bot of its own, so that no backlog counts against the next."""
    file = copied(servers, f"load-{rate}")
    async with playing(file, SERVERS, servers=ALL_SERVERS) as players:
        await asyncio.sleep(SETTLING_SECONDS)
        players.discord.deadline = DEADLINE
        sending = asyncio.create_task(_send(players, rate))
        memory = await most_memory(players.bot, sending, every=2)
    with closing(sqlite3.connect(file)) as database:
        saved = {key for (key,) in database.execute("SELECT interaction_id FROM receipts")}
    return Run(sending.result(), memory, saved, players.bot.output)


def _lost_or_late(run: Run) -> str:
    return f"{sum(not one.served or one.seconds > DEADLINE for one in run.sent):,} of {len(run.sent):,}"


async def report(servers: Path) -> None:
    figures = "Lost or late", "Posters drawn", "Median", "99th percentile", "Memory"
    print_headings(f"Mixed load for {SECONDS} s", *figures, "Holds")
    for rate in RATES:
        run = await _run(servers, rate)
        times = sorted(one.seconds if one.served else inf for one in run.sent)
        posters = [one for one in run.sent if one.command is Command.POSTER]
        drawn = sum(any(body["files"] for body in (*one.exchange.messages, *one.posted.messages)) for one in posters)
        print_row(
            f"{rate} a second",
            _lost_or_late(run),
            f"{drawn} of {len(posters)}",
            duration(median(times)),
            duration(times[len(times) * 99 // 100]),
            f"{run.memory:.0f} MB",
            verdict(times[-1] <= DEADLINE and drawn == len(posters) and run.memory < MOST_MB),
        )
    print_row(f"Target: {TARGET_RATE} a second", "none", "all", "", "", f"{MOST_MB} MB", "")


async def report_past_its_rate(servers: Path) -> None:
    run = await _run(servers, PAST_ITS_RATE)
    writes = [one for one in run.sent if one.command in WRITES]
    saved = [one for one in writes if int(one.exchange.payload["id"]) in run.saved]
    untold = [one for one in saved if not one.served]
    refused_but_saved = [one for one in saved if "busy" in one.exchange.text]
    told_in = [min(one.exchange.answered_in or inf, one.posted.answered_in or inf) for one in saved]
    tracebacks = run.log.count('  File "')
    print_headings(f"Past its rate: {PAST_ITS_RATE} a second for {SECONDS} s", "Measured", "Target")
    print_row("Commands lost or late", _lost_or_late(run), "")
    print_row("Writes refused unsaved", f"{len(writes) - len(saved):,} of {len(writes):,}", "")
    print_row("Writes saved, but refused or never shown", len(untold) + len(refused_but_saved), 0)
    print_row("Slowest saved write, until shown", duration(max(told_in)), f"starts in {limits.WRITE_WAIT_SECONDS} s")
    print_row("Lines of traceback in the log", tracebacks, 0)
    print_row("Memory", f"{run.memory:.0f} MB", "")
