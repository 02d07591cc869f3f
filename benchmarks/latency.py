"""Median time to answer, from the gateway event to the bot's request, one command at a time."""

import asyncio
from collections import defaultdict
from collections.abc import Sequence
from contextlib import AsyncExitStack
from pathlib import Path
from random import Random
from statistics import median
from typing import NamedTuple

from benchmarks.commands import SETTLING_SECONDS, Command, Players, Sent, playing, print_headings, print_row, verdict
from benchmarks.population import BETWEEN_ADVENTURES, IN_AN_ADVENTURE, SERVERS, copied

ROUNDS, BATCH = 10, 40
# Fewer, since every attack ages the campaign.
AGE_ROUNDS, AGE_BATCH = 20, 8
IDLE, BARE = "do-nothing bot", "one-query bot"
MOST_WITH_AGE = 1.2


class Row(NamedTuple):
    command: Command
    # How many times as long as which bot it may take.
    most: float
    yardstick: str
    when: str = ""
    among: Sequence[int] = ()

    @property
    def label(self) -> str:
        return f"{self.command.value} {self.when}".strip()


ROWS = (
    Row(Command.DICE, 1.5, IDLE, "between adventures", BETWEEN_ADVENTURES),
    Row(Command.DICE, 1.5, IDLE, "in an adventure, which logs it", IN_AN_ADVENTURE),
    Row(Command.SHEET, 1.4, BARE),
    Row(Command.WHICH, 1.3, BARE),
    Row(Command.CHECK, 1.3, BARE),
    Row(Command.ATTACK, 2.5, BARE),
)
_random = Random(1873)


async def _attacks(players: Players, count: int) -> list[Sent]:
    """Each table's next attack is looked up beforehand, so one table makes one at a time."""
    sent: list[Sent] = []
    while len(sent) < count:
        tables = _random.sample(players.tables, min(count - len(sent), len(players.tables)))
        for attack in [await table.next_attack() for table in tables]:
            sent.append(await (await players.attack(attack)).answer())
    return sent


async def batch(players: Players, command: Command, count: int, among: Sequence[int] = ()) -> list[Sent]:
    """Each is sent as soon as the last is answered."""
    if command is Command.ATTACK:
        return await _attacks(players, count)
    return [await (await players.send(command, among)).answer() for _ in range(count)]


async def catch_up(players: Players) -> None:
    """A write is answered after those that earlier commands left to do, which would count against the next batch."""
    await (await players.send(Command.CHECK)).answer()


def _milliseconds(sent: list[Sent], *, by_tinstar: bool = True) -> list[float]:
    for one in sent:
        if by_tinstar and not one.served:
            raise RuntimeError(f"{one.command.value} was refused: {one.exchange.text}")
    return [one.seconds * 1000 for one in sent]


async def report(servers: Path) -> None:
    """The bots take turns, so that a busy machine favours none. The first round is a warm-up."""
    times: dict[tuple[int, str], list[float]] = defaultdict(list)
    async with AsyncExitStack() as stack:
        bots = {"Tinstar": await stack.enter_async_context(playing(copied(servers, "latency"), SERVERS))}
        for name, script in ((IDLE, "idle_bot.py"), (BARE, "bare_bot.py")):
            program = [str(Path(__file__).with_name(script))]
            bots[name] = await stack.enter_async_context(playing(copied(servers, name), SERVERS, program))
        await asyncio.sleep(SETTLING_SECONDS)
        for _ in range(ROUNDS + 1):
            for at, row in enumerate(ROWS):
                for name, players in bots.items():
                    by_tinstar = name == "Tinstar"
                    # The other bots have no board to post.
                    command = Command.CHECK if row.command is Command.ATTACK and not by_tinstar else row.command
                    sent = await batch(players, command, BATCH, row.among)
                    times[at, name] += _milliseconds(sent, by_tinstar=by_tinstar)
                    await catch_up(players)
    print_headings("Median time to answer", IDLE.capitalize(), BARE.capitalize(), "Tinstar", "Ratio", "Target", "Holds")
    for at, row in enumerate(ROWS):
        medians = {name: median(times[at, name][BATCH:]) for name in (IDLE, BARE, "Tinstar")}
        ratio = medians["Tinstar"] / medians[row.yardstick]
        figures = (f"{taken:.2f} ms" for taken in medians.values())
        print_row(row.label, *figures, f"{ratio:.2f}× the {row.yardstick}", f"{row.most}×", verdict(ratio <= row.most))


async def report_on_age(first: Path, last: Path) -> None:
    commands = dict.fromkeys(row.command for row in ROWS)
    times: dict[tuple[Command, Players], list[float]] = defaultdict(list)
    async with playing(first, 1) as young, playing(last, 1) as old:
        await asyncio.sleep(SETTLING_SECONDS)
        for _ in range(AGE_ROUNDS + 1):
            for command in commands:
                for players in (young, old):
                    times[command, players] += _milliseconds(await batch(players, command, AGE_BATCH))
                    await catch_up(players)
    print_headings("Median time to answer", "Evening 1", "Evening 100", "Ratio", "Target", "Holds")
    for command in commands:
        early, late = (median(times[command, players][AGE_BATCH:]) for players in (young, old))
        figures = f"{early:.2f} ms", f"{late:.2f} ms", f"{late / early:.2f}×"
        print_row(command.value, *figures, f"{MOST_WITH_AGE}×", verdict(late / early <= MOST_WITH_AGE))
