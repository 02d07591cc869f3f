"""Median time to answer, from the gateway event to the bot's request, one command at a time."""

from collections import defaultdict
from collections.abc import Mapping
from random import Random
from statistics import median

from benchmarks.commands import ATTACK, CHECK, DICE, SHEET, WHICH, Command, served, verdict
from tests.support.standin.server import StandIn

ROUNDS, BATCH = 10, 40
IDLE, BARE, USUAL = "Do-nothing bot", "One-query bot", "Tinstar"
YARDSTICKS = (IDLE, BARE)
# How many times as long as which bot each command may take.
TARGETS = {DICE: (1.5, IDLE), SHEET: (1.4, BARE), WHICH: (1.3, BARE), CHECK: (1.3, BARE), ATTACK: (2.5, BARE)}


async def _medians(bots: Mapping[str, StandIn]) -> dict[tuple[Command, str], float]:
    """The bots take turns, so that a busy machine favours none. The first round is a warm-up."""
    random = Random(1873)
    times: dict[tuple[Command, str], list[float]] = defaultdict(list)
    for turn in range(ROUNDS + 1):
        for command in TARGETS:
            for name, discord in bots.items():
                # They post no board.
                sent = CHECK if name in YARDSTICKS and command is ATTACK else command
                for _ in range(BATCH):
                    exchange = await (await sent.by_anyone(discord, random)).answer()
                    if exchange.answered_in is None or not (name in YARDSTICKS or served(exchange)):
                        raise RuntimeError(f"{command.label} was refused: {exchange.text}")
                    if turn:
                        times[command, name].append(exchange.answered_in * 1000)
    return {key: median(taken) for key, taken in times.items()}


async def report(bots: Mapping[str, StandIn]) -> None:
    medians = await _medians(bots)
    print(
        f"| Median time to answer | {IDLE} | {BARE} | {USUAL} | Ratio | Target | Holds |\n|---|--:|--:|--:|--:|--:|---|"
    )
    for command, (most, yardstick) in TARGETS.items():
        figures = " | ".join(f"{medians[command, name]:.2f} ms" for name in (IDLE, BARE, USUAL))
        ratio = medians[command, USUAL] / medians[command, yardstick]
        against = f"{ratio:.1f}× the {yardstick.lower()}"
        print(f"| {command.label} | {figures} | {against} | {most}× | {verdict(ratio <= most)} |")
