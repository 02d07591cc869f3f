"""One person sends the worst legal request of each kind, thirty at a time, while other servers play on."""

import asyncio
import json
import os
from math import inf
from pathlib import Path
from random import Random
from time import perf_counter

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
from benchmarks.heavy_kinds import KINDS, Kind
from benchmarks.heavy_user import HeavyUser, Send, serving_uploads
from benchmarks.population import BETWEEN_ADVENTURES, SERVERS, copied
from tests.support.standin.payloads import seat
from tests.support.standin.server import Exchange, text_of

AT_A_TIME, SECONDS, A_SECOND = 30, 5, 40
WRITES = (Command.CHECK, Command.MONEY)
ORDINARY = (Command.DICE, Command.DICE, Command.SHEET, Command.WHOSE, Command.WHICH, *WRITES)
ACKNOWLEDGED_IN, ANSWERED_IN, HELD_FOR, MOST_MB = 3, 1, 5, 600


async def _flood(send: Send) -> list[Exchange]:
    sent: list[Exchange] = []
    end = perf_counter() + SECONDS
    while perf_counter() < end:
        sent += [await send() for _ in range(AT_A_TIME)]
        await asyncio.gather(asyncio.sleep(0.5), *(exchange.answer() for exchange in sent[-AT_A_TIME:]))
    return sent


async def _play(players: Players, flood: asyncio.Task[list[Exchange]]) -> list[Sent]:
    random, start = Random(1873), perf_counter()
    sent: list[Sent] = []
    while not flood.done():
        due = start + len(sent) / A_SECOND
        await asyncio.sleep(due - perf_counter())
        sent.append((await players.send(random.choice(ORDINARY))).was_due(due))
    return await asyncio.gather(*(one.answer() for one in sent))


def _seconds(sent: Sent) -> float:
    return sent.seconds if sent.served else inf


async def _measure(kind: Kind, send: Send, players: Players) -> None:
    posts = players.discord.posts
    posts.clear()
    flood = asyncio.create_task(_flood(send))
    others, memory = await asyncio.gather(_play(players, flood), most_memory(players.bot, flood, every=0.1))
    answers = [*(exchange.text for exchange in flood.result()), *(text_of(body) for _, body in posts)]
    assert any(kind.proof in answer for answer in answers), (kind.label, flood.result()[0].text)
    assert not any("went wrong" in answer for answer in answers), kind.label
    acknowledged = max(one.exchange.acknowledged_in or inf for one in others)
    excused = WRITES if kind.holds_writes else ()
    times = sorted(_seconds(one) for one in others if one.command not in excused)
    slow = times[len(times) * 99 // 100]
    held = max((_seconds(one) for one in others if one.command in excused), default=0)
    holds = acknowledged < ACKNOWLEDGED_IN and slow < ANSWERED_IN and held < HELD_FOR and memory < MOST_MB
    figures = duration(acknowledged), duration(slow), duration(held) if excused else "", f"{memory:.0f} MB"
    print_row(kind.label, *figures, verdict(holds))


async def report(servers: Path) -> None:
    kinds = [kind for kind in KINDS if any(one in kind.label for one in os.environ.get("KINDS", "").split("|"))]
    async with (
        serving_uploads() as uploads,
        playing(copied(servers, "heavy"), SERVERS, servers=SERVERS + len(kinds)) as players,
    ):
        await asyncio.sleep(SETTLING_SECONDS)
        for command in ORDINARY:
            await (await players.send(command)).answer()
        exported = await players.discord.ask(players.tables[BETWEEN_ADVENTURES[0]].gm, "campaign export")
        small = json.loads(exported.messages[0]["files"][0])
        figures = "Last acknowledged", "99th percentile", "Slowest held write", "Memory"
        print_headings("Thirty at a time", *figures, "Holds")
        for server, kind in enumerate(kinds, SERVERS):
            send = await kind.scene(HeavyUser(players.discord, uploads, seat(server, 0)), small)
            await _measure(kind, send, players)
        print_row("Target", *map(duration, (ACKNOWLEDGED_IN, ANSWERED_IN, HELD_FOR)), f"{MOST_MB} MB", "")
