"""A GM who attacks for whoever has the turn. The attack is answered when the board has been posted under it."""

from collections import defaultdict, deque
from functools import cache

from benchmarks.population import GM, TARGETS
from tests.support.standin.payloads import Json, Seat, seat, server_id
from tests.support.standin.server import Exchange, StandIn, text_of


class _Fights:
    def __init__(self, discord: StandIn) -> None:
        self._discord, discord.on_post = discord, self._posted
        self._targets: dict[int, str] = {}
        self._waiting: dict[int, deque[Exchange]] = defaultdict(deque)

    def _posted(self, channel_id: int, body: Json) -> None:
        if self._waiting[channel_id] and "Shootout: round" in (board := text_of(body)):
            self._targets[channel_id] = TARGETS[1] if f"turn of {TARGETS[0]}" in board else TARGETS[0]
            self._waiting[channel_id].popleft().receive(body)

    async def attack(self, gm: Seat) -> Exchange:
        """With fists, so that the fight outlasts the benchmark."""
        board = Exchange(gm, {})
        self._waiting[gm.channel_id].append(board)
        await self._discord.send(
            gm, "attack", target=self._targets.get(gm.channel_id, TARGETS[0]), weapon="Fists", range="point blank"
        )
        return board


_fights_on = cache(_Fights)


async def attack(discord: StandIn, player: Seat) -> Exchange:
    assert player.server_id
    return await _fights_on(discord).attack(seat((player.server_id - server_id(0)) >> 22, GM))
