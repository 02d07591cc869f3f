"""Running the bot as a process."""

import asyncio
import logging
import signal
from contextlib import suppress

import aiohttp
import discord

from bot.client import ShardedTinstar, Tinstar
from bot.settings import Settings
from rules.errors import Refusal


def _client(settings: Settings) -> Tinstar:
    if settings.shard_count is None:
        return Tinstar(settings.database_url)
    return ShardedTinstar(settings.database_url, shard_count=settings.shard_count, shard_ids=settings.shards)


async def serve(settings: Settings) -> None:
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    # It warns that voice, which the bot never uses, is not installed.
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    bot, stopping = _client(settings), asyncio.Event()
    for signal_number in (signal.SIGINT, signal.SIGTERM):
        # Windows has no such handlers. There Ctrl+C cancels this task, which closes the bot as well.
        with suppress(NotImplementedError):
            asyncio.get_running_loop().add_signal_handler(signal_number, stopping.set)
    try:
        await bot.login(settings.token)
        print(f"Tinstar is running. Invite it to a server with:\n{bot.invite_link}", flush=True)
        connection, stop = asyncio.create_task(bot.connect()), asyncio.create_task(stopping.wait())
        await asyncio.wait((connection, stop), return_when=asyncio.FIRST_COMPLETED)
        stop.cancel()
        if connection.done():
            connection.result()
    except discord.LoginFailure:
        raise Refusal(
            "Discord rejected DISCORD_TOKEN: reset it on the Bot page of the Developer Portal and copy it into .env."
        ) from None
    except (aiohttp.ClientError, OSError, discord.GatewayNotFound, discord.DiscordServerError):
        raise Refusal("Discord cannot be reached: check this machine's network and try again.") from None
    except (discord.HTTPException, discord.ConnectionClosed) as error:
        raise Refusal(
            f"Discord turned the bot away (code {error.code}): check DISCORD_TOKEN and any SHARD_COUNT."
        ) from None
    finally:
        await bot.close()
