"""The commands that are timed, and the players who send them."""

import asyncio
import subprocess
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from enum import Enum
from math import inf
from pathlib import Path
from random import Random

from benchmarks.campaigns import SKILLS, Attack, Table
from benchmarks.population import playing_in, url_of
from bot.results.clicks import ShowWholeOrder
from tests.support.standin.child import Child, running
from tests.support.standin.payloads import EPHEMERAL, Json
from tests.support.standin.server import Exchange, StandIn, stand_in

# discord.py waits 2 s for more servers before it is ready, and then the bot does its housekeeping.
SETTLING_SECONDS = 6
TINSTAR = ("bot", "run")
_DICE = ("1d20+5", "1d100", "2d6+3", "4d6kh3", "2d4*100", "3d8-1")
_ID_DIGITS = 19


class Command(Enum):
    DICE = "`/roll dice`"
    SHEET = "`/sheet`"
    WHOSE = "Autocomplete of a character"
    WHICH = "Autocomplete of a skill"
    CHECK = "`/roll check`"
    MONEY = "`/money add`"
    ATTACK = "`/attack`, with its board"
    POSTER = "`/poster`"


@dataclass
class Sent:
    command: Command
    exchange: Exchange
    # What the bot posted in the channel because of it.
    posted: Exchange
    board: Exchange

    @property
    def _awaited(self) -> Exchange:
        return self.board if self.command is Command.ATTACK else self.exchange

    async def answer(self) -> "Sent":
        await self._awaited.answer()
        return self

    @property
    def seconds(self) -> float:
        """Until its answer or, for an attack, the board under it."""
        return self._awaited.answered_in or inf

    @property
    def served(self) -> bool:
        """Each command is public when it works, so a quick refusal or an empty list cannot pass for an answer."""
        return any(
            body.get("choices")
            or ((body.get("embeds") or body.get("components")) and not body.get("flags", 0) & EPHEMERAL)
            for body in (*self.exchange.messages, *self.posted.messages)
        )

    def was_due(self, due: float) -> "Sent":
        """A late start counts against the bot, which may have caused it."""
        self.exchange.sent_at = self.posted.sent_at = self.board.sent_at = due
        return self


class Players:
    """Everyone on the servers of one bot."""

    def __init__(self, discord: StandIn, bot: Child, tables: Sequence[Table]) -> None:
        self.discord = discord
        self.bot = bot
        self.tables = tables
        self._random = Random(1873)
        self._sent: dict[str, Sent] = {}
        discord.on_post = self._posted

    def _posted(self, channel_id: int, body: Json) -> None:
        """A post's nonce begins with the id of the interaction that led to it."""
        if sent := self._sent.get(body["nonce"][:_ID_DIGITS]):
            sent.posted.receive(body)
            if f"'{ShowWholeOrder.verb}:" in str(body.get("components")):
                sent.board.receive(body)

    def _follow(self, command: Command, exchange: Exchange) -> Sent:
        posted, board = (Exchange(exchange.who, {}, exchange.sent_at) for _ in range(2))
        sent = self._sent[exchange.payload["id"]] = Sent(command, exchange, posted, board)
        return sent

    async def attack(self, attack: Attack) -> Sent:
        exchange = await self.discord.send(attack.who, "attack", target=attack.target, weapon=attack.weapon)
        return self._follow(Command.ATTACK, exchange)

    async def send(self, command: Command, among: Sequence[int] = ()) -> Sent:
        """From a random player, on any server or on one of those numbered."""
        discord, choice = self.discord, self._random.choice
        table = self.tables[choice(among)] if among else choice(self.tables)
        who = choice(table.players)
        match command:
            case Command.DICE:
                sending = discord.send(who, "roll dice", expression=choice(_DICE))
            case Command.SHEET:
                sending = discord.send(who, "sheet")
            case Command.WHOSE:
                sending = discord.type_in(who, "sheet", "character", choice(("", "a", "e")))
            case Command.WHICH:
                sending = discord.type_in(who, "roll check", "name", choice(("", "r", "ri", "s", "co")))
            case Command.CHECK:
                sending = discord.send(table.onlooker, "roll check", name=choice(SKILLS))
            case Command.MONEY:
                sending = discord.send(table.onlooker, "money add", amount="1")
            case Command.POSTER:
                sending = discord.send(who, "poster")
            case Command.ATTACK:
                raise ValueError("An attack comes from whoever has the turn.")
        return self._follow(command, await sending)


@asynccontextmanager
async def playing(
    file: Path, tables: int, program: Sequence[str] = TINSTAR, servers: int = 0
) -> AsyncIterator[Players]:
    """Starts a bot on the database, with a stand-in of its own. It may be on more `servers` than those that play."""
    async with (
        stand_in(max(tables, servers)) as discord,
        running(discord, file.parent, program, DATABASE_URL=url_of(file)) as bot,
        playing_in(file) as runner,
    ):
        yield Players(discord, bot, [Table(runner, server) for server in range(tables)])


def _resident_mb(pid: int) -> float:
    """With its children."""
    processes = map(str.split, subprocess.check_output(["ps", "-A", "-o", "pid=,ppid=,rss="], text=True).splitlines())
    return sum(int(size) for *ids, size in processes if str(pid) in ids) * 1024 / 1e6


async def most_memory(bot: Child, until: asyncio.Task[object], every: float) -> float:
    most = 0.0
    while not until.done():
        most = max(most, await asyncio.to_thread(_resident_mb, bot.process.pid))
        await asyncio.sleep(every)
    return most


def print_row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def print_headings(first: str, *others: str) -> None:
    print()
    print_row(first, *others)
    print(f"|---|{'--:|' * len(others)}")


def duration(seconds: float) -> str:
    return "never" if seconds == inf else f"{seconds * 1000:,.0f} ms"


def verdict(holds: bool) -> str:
    return "yes" if holds else "**no**"
