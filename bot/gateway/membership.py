"""Whether someone is still on a server. Without the members intent, Discord says so only when asked."""

from weakref import WeakKeyDictionary

import discord
from cachetools import TTLCache

from bot.gateway.retries import SEND_FAULTS, persistently
from bot.gateway.shards import serves
from rules.words.errors import Refusal
from rules.words.messages import Text, say

_LEFT = say("You are no longer on the campaign's server. If you have just rejoined, try again in a minute.")
_NO_BOT = say(
    "I am not a member of the campaign's server, so I cannot check that you are. "
    "Use my commands there, or have an admin add me with my invite link."
)
_NO_ANSWER = say("Discord would not say whether you are still on the campaign's server. Try again in a minute.")
# Unknown Member, Unknown User, Unknown Guild and Missing Access.
_REASONS = {10007: _LEFT, 10013: _LEFT, 10004: _NO_BOT, 50001: _NO_BOT}

_NOT_ASKED_AGAIN_SECONDS = 60
# Repeated 4xx answers get the bot's address banned.
_refused: WeakKeyDictionary[discord.Client, TTLCache[tuple[int, int], tuple[Text, bool]]] = WeakKeyDictionary()
_TYPING_SECONDS = 30
_typing: WeakKeyDictionary[discord.Client, TTLCache[tuple[int, int], bool]] = WeakKeyDictionary()


class Unconfirmed(Refusal):
    """Discord did not say yes. If that is `passing`, it is worth asking again later."""

    def __init__(self, reason: Text, passing: bool = False) -> None:
        super().__init__(reason)
        self.passing = passing


async def require_member(client: discord.Client, server_id: int, user_id: int) -> None:
    """Refuse unless Discord says that they are on the server now. It can be slow: call it on the dispatcher's clock."""
    server = client.get_guild(server_id)
    if server is None and client.is_ready() and serves(client, server_id):
        raise Unconfirmed(_NO_BOT)
    refused = _refused.setdefault(client, TTLCache(10_000, _NOT_ASKED_AGAIN_SECONDS))
    if earlier := refused.get((server_id, user_id)):
        raise Unconfirmed(*earlier)

    async def ask() -> None:
        await (server or await client.fetch_guild(server_id, with_counts=False)).fetch_member(user_id)

    # No timeout: a request cancelled during a global rate limit leaves discord.py waiting for ever.
    try:
        await persistently(ask)
    except SEND_FAULTS as error:
        status, code = getattr(error, "status", 503), getattr(error, "code", 0)
        verdict = _REASONS.get(code, _NO_ANSWER), status >= 500 or status == 429
        if status < 500:
            refused[server_id, user_id] = verdict
        raise Unconfirmed(*verdict) from None


async def require_recent_member(client: discord.Client, server_id: int, user_id: int) -> None:
    """For autocomplete, which comes with every keystroke. Nothing else keeps a yes, since it would outlast a kick."""
    confirmed = _typing.setdefault(client, TTLCache(10_000, _TYPING_SECONDS))
    if (server_id, user_id) not in confirmed:
        await require_member(client, server_id, user_id)
        confirmed[server_id, user_id] = True
