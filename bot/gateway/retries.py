"""discord.py retries a 429 and most 5xx answers, but not a 503 or a dropped connection."""

from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from typing import TypeVar

import aiohttp
import discord
from tenacity import retry, retry_if_exception, stop_after_attempt, wait_incrementing

from bot.gateway.messages.outgoing import Page

T = TypeVar("T")

# aiohttp wraps the network's errors, so any other OSError is our own.
SEND_FAULTS = (discord.HTTPException, aiohttp.ClientError, ConnectionError, TimeoutError)


def _is_passing(error: BaseException) -> bool:
    if isinstance(error, discord.HTTPException):
        return error.status == 503
    return isinstance(error, SEND_FAULTS)


@retry(
    retry=retry_if_exception(_is_passing), stop=stop_after_attempt(3), wait=wait_incrementing(0.1, 0.3), reraise=True
)
async def persistently(send: Callable[[], Awaitable[T]]) -> T:
    return await send()


async def post(channel: discord.abc.Messageable, pages: Sequence[Page], nonce: str) -> int:
    """Send to a channel and return the last message's id. The nonce makes Discord drop a second copy."""
    for at, page in enumerate(pages):
        sent = await persistently(partial(_send, channel, page, f"{nonce}-{at}"[-25:]))
    return sent.id


async def _send(channel: discord.abc.Messageable, page: Page, nonce: str) -> discord.Message:
    sent: discord.Message = await channel.send(nonce=nonce, **page.new())
    return sent
