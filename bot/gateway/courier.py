"""Sends the DMs that are owed to GMs. It has no way to post in a server's channel."""

import logging
from dataclasses import dataclass
from functools import partial

import discord

from bot.actions import deliveries
from bot.actions.deliveries import Letter
from bot.actions.scene import Stage
from bot.gateway.parcels import Parcel
from bot.gateway.retries import SEND_FAULTS, persistently, post
from bot.views import draw

log = logging.getLogger(__name__)

_MOST_AT_ONCE = 50
_TOO_FAST = 40003
_REASONS = {
    50007: "your DMs are closed. Allow direct messages in this server's Privacy Settings",
    50278: "we no longer share a server",
}


@dataclass(frozen=True, slots=True)
class Returned:
    letter: Letter
    reason: str


class Courier:
    def __init__(self, client: discord.Client, stage: Stage) -> None:
        self._client, self._stage = client, stage

    async def deliver(self, delivery_id: str) -> Returned | None:
        """Try once, and return the letter if it did not arrive."""
        database, now = self._stage.database, self._stage.clock
        letter = await database.read(
            lambda session: deliveries.write_letter(session, delivery_id, self._stage.die, now())
        )
        returned = None
        try:
            if letter is not None:
                channel = await persistently(partial(self._client.create_dm, discord.Object(letter.user_id)))
                await post(channel, Parcel(draw(letter.result)).messages(letter.server_id), delivery_id)
        except SEND_FAULTS as error:
            assert letter
            status, code = getattr(error, "status", 503), getattr(error, "code", 0)
            log.warning("Delivery %s failed with status %s, code %s", delivery_id, status, code)
            returned = Returned(letter, _REASONS.get(code, "Discord did not take it"))
            # Any other refusal would be repeated, and enough of those get the bot's address banned.
            if status >= 500 or status == 429 or code == _TOO_FAST:
                await database.write(
                    lambda session: deliveries.retry_later(session, delivery_id, letter.attempts, now())
                )
                return returned
        await database.write(lambda session: deliveries.settle(session, delivery_id))
        return returned

    async def deliver_overdue(self) -> None:
        database, now = self._stage.database, self._stage.clock
        if not await database.read(lambda session: deliveries.any_due(session, now())):
            return
        # One at a time, or the last of a batch could outwait its lease and be sent by another process too.
        for _ in range(_MOST_AT_ONCE):
            if (delivery_id := await database.write(lambda session: deliveries.claim_next(session, now()))) is None:
                return
            await self.deliver(delivery_id)
