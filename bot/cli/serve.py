"""Running the bot as a process."""

import asyncio
import logging
import signal
import traceback
from contextlib import suppress
from typing import Any

import discord

from bot.cli.logins import wait_for_a_login
from bot.cli.trouble import TROUBLE, UNREACHABLE, explain
from bot.client import ShardedTinstar, Tinstar
from bot.settings import Settings
from rules.words.errors import Refusal
from rules.words.messages import english, say


class DiscreetFormatter(logging.Formatter):
    """Libraries log exceptions whole, and their messages may quote a secret or a URL with a token in it."""

    def formatException(self, ei: Any) -> str:
        kind, error, trace = ei
        routine = isinstance(error, (*UNREACHABLE, discord.ConnectionClosed))
        return "".join([*([] if routine else traceback.format_tb(trace)), f"({kind.__name__})"])


def _start_logging() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(DiscreetFormatter("%(asctime)s %(levelname)s %(name)s: %(message)s"))
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    # It warns that voice, which the bot never uses, is not installed.
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


def _client(settings: Settings) -> Tinstar:
    url, moving_to = settings.database_url, settings.move_to_application
    if settings.shard_count is None:
        return Tinstar(url, moving_to=moving_to)
    return ShardedTinstar(url, moving_to=moving_to, shard_count=settings.shard_count, shard_ids=settings.shards)


async def _connect(bot: Tinstar, token: str) -> None:
    await bot.login(token)
    print(english(say("Tinstar is running. Invite it to a server with:")), bot.invite_link, sep="\n", flush=True)
    await wait_for_a_login(bot)
    try:
        await bot.connect()
    except AttributeError:
        # When the very first connection fails, discord.py tries to resume a socket that it never had.
        if bot.ws is None:
            raise discord.GatewayNotFound from None
        raise


async def serve(settings: Settings) -> None:
    _start_logging()
    bot, stopping = _client(settings), asyncio.Event()
    for signal_number in (signal.SIGINT, signal.SIGTERM):
        # Windows has no such handlers. There Ctrl+C cancels this task, which closes the bot as well.
        with suppress(NotImplementedError):
            asyncio.get_running_loop().add_signal_handler(signal_number, stopping.set)
    connection, stop = asyncio.create_task(_connect(bot, settings.token)), asyncio.create_task(stopping.wait())
    try:
        await asyncio.wait((connection, stop), return_when=asyncio.FIRST_COMPLETED)
        if connection.done():
            connection.result()
    except TROUBLE as error:
        raise Refusal(explain(error)) from None
    finally:
        # The gateway stays open meanwhile, so that latecomers are told of the restart.
        await bot.finish_work()
        connection.cancel()
        stop.cancel()
        await asyncio.gather(connection, stop, return_exceptions=True)
        await bot.close()
