"""Sends the DMs that are owed to GMs and players. It has no way to post in a server's channel."""

import logging
from dataclasses import dataclass
from functools import partial

import discord

from bot.actions import deliveries
from bot.actions.deliveries import OwedMessage
from bot.actions.running import Runner
from bot.gateway.languages import Languages, in_a_dm
from bot.gateway.membership import Unconfirmed, require_member
from bot.gateway.messages.outgoing import Outgoing, card_of
from bot.gateway.retries import SEND_FAULTS, persistently, post
from rules.words.messages import Text, say
from rules.words.wording import sentences

log = logging.getLogger(__name__)

_MOST_AT_ONCE = 50
_TOO_FAST = 40003
_REASONS = {
    50007: say("I could not DM you: your DMs are closed. Allow direct messages in this server's Privacy Settings."),
    50278: say("I could not DM you: we no longer share a server."),
}


@dataclass(frozen=True, slots=True)
class Undelivered:
    owed: OwedMessage
    reason: Text
    # Whether it will be tried again.
    passing: bool


class DirectMessages:
    def __init__(self, client: discord.Client, runner: Runner, languages: Languages) -> None:
        self._client, self._runner, self._languages = client, runner, languages

    async def deliver(self, delivery_id: str) -> Undelivered | None:
        """Try once, and return the message if it did not arrive."""
        database, now = self._runner.database, self._runner.clock
        owed = await database.read(lambda session: deliveries.compose(session, delivery_id, self._runner.die, now()))
        undelivered = await self._send(owed, delivery_id) if owed else None
        if undelivered and undelivered.passing:
            attempts = undelivered.owed.attempts
            await database.write(lambda session: deliveries.retry_later(session, delivery_id, attempts, now()))
        else:
            await database.write(lambda session: deliveries.settle(session, delivery_id))
        return undelivered

    async def _send(self, owed: OwedMessage, delivery_id: str) -> Undelivered | None:
        try:
            # Discord delivers to anyone who shares any server with the bot.
            await require_member(self._client, owed.server_id, owed.user_id)
            channel = await persistently(partial(self._client.create_dm, discord.Object(owed.user_id)))
            language = in_a_dm(self._languages.named(owed.language))
            card = await card_of(owed.result)
            await post(channel, Outgoing(card, language, subject=owed.subject).pages(owed.server_id), delivery_id)
        except Unconfirmed as answer:
            log.warning("Delivery %s was withheld: %s", delivery_id, answer)
            return Undelivered(owed, sentences(say("I could not DM you."), answer.text), answer.passing)
        except SEND_FAULTS as error:
            status, code = getattr(error, "status", 503), getattr(error, "code", 0)
            log.warning("Delivery %s failed with status %s, code %s", delivery_id, status, code)
            # Any other refusal would be repeated, and enough of those get the bot's address banned.
            passing = status >= 500 or status == 429 or code == _TOO_FAST
            return Undelivered(owed, _REASONS.get(code, say("I could not DM you: Discord did not take it.")), passing)
        return None

    async def deliver_overdue(self) -> None:
        database, now = self._runner.database, self._runner.clock
        if not await database.read(lambda session: deliveries.any_due(session, now())):
            return
        # One at a time, or the last of a batch could outwait its lease and be sent by another process too.
        for _ in range(_MOST_AT_ONCE):
            if (delivery_id := await database.write(lambda session: deliveries.claim_next(session, now()))) is None:
                return
            await self.deliver(delivery_id)
