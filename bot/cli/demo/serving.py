"""Starting and stopping the demo."""

import asyncio
import signal
from contextlib import AsyncExitStack, suppress

import discord
import simcord

from bot import create_bot
from rules.dice import Die, system_die
from rules.words.errors import Refusal
from rules.words.languages import SPOKEN, spoken
from rules.words.messages import say

from .browser import open_in_browser
from .dice import LoadedDie
from .guide import Guide
from .markdown import Markdown
from .page import Page


def _stopping(page: Page) -> asyncio.Task[None]:
    """A task that ends when the page is closed or a signal comes."""
    closed = asyncio.create_task(page.wait_closed())
    for signal_number in (signal.SIGINT, signal.SIGTERM):
        # Windows has no such handlers, and Ctrl+C cancels the main task there.
        with suppress(NotImplementedError):
            asyncio.get_running_loop().add_signal_handler(signal_number, closed.cancel)
    return closed


async def demo(die: Die | None, port: int | None, open_browser: bool, setting: str) -> None:
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    render, loaded = Markdown(spoken().language), LoadedDie(die or system_die)
    bot = create_bot("sqlite://", loaded)
    async with AsyncExitStack() as running:
        running.push_async_callback(bot.close)
        env = await running.enter_async_context(simcord.run(bot, settle_timeout=30))
        bot.dispatcher.languages.of_everyone = SPOKEN.get()
        page = Page(env, Guide(env, bot.tree, loaded, render, setting), port or 0)
        try:
            await running.enter_async_context(page)
        except (simcord.SetupError, OverflowError) as error:
            if not port:
                raise
            raise Refusal(
                say("Port {port} cannot be used. Give another, or leave out `--port`.", port=str(port))
            ) from error
        stopping = _stopping(page)
        print(render(say("Tinstar's demo is at this address. The tour is in the page, and Ctrl+C stops it.")))
        print(page.url, flush=True)
        if open_browser:
            open_in_browser(page.url)
        await asyncio.wait([stopping])
