"""The real bot on a simulated server, in a browser, with a throwaway database."""

import asyncio
import re
import signal
from contextlib import suppress
from datetime import UTC, datetime

import discord

from bot import create_bot, simulator
from rules.dice import Die

_TOUR = """Tinstar's demo is at {url}

Nothing here reaches Discord, and nothing is kept. Type in the page's message box, and switch person at the top.
  as gm       /campaign create   name: Dust and Silver
  as player1  /character create  name: Edward Lawrence    pick an archetype, then Finish
  as player1  /roll outlaw
  as player1  /sheet
  as gm       /adventure prepare                          the GM's DM is printed below
Then try /help. Stop with Ctrl+C.
"""


def as_text(message: discord.Message) -> str:
    lines = []
    for embed in message.embeds:
        lines += [embed.title, embed.description, *(f"\n{field.name}\n{field.value}" for field in embed.fields)]
    text = "\n".join(filter(None, lines))
    text = re.sub(
        r"<t:([0-9]+):f>", lambda time: f"{datetime.fromtimestamp(int(time[1]), UTC):%d %B %Y, %H:%M} UTC", text
    )
    return re.sub(r"\\(.)|\*", lambda mark: mark[1] or "", text)


async def _print_dms(people: list[simulator.MemberActor]) -> None:
    seen: set[int] = set()
    while True:
        await asyncio.sleep(0.3)
        for person in people:
            for message in person.user.dm_channel.history():
                if message.id not in seen:
                    seen.add(message.id)
                    print(f"──── DM to {person.name} ────\n{as_text(message)}\n", flush=True)


async def demo(die: Die | None, port: int | None) -> None:
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    simulator.name_mentions_in_embeds()
    async with simulator.run(create_bot("sqlite://", die), settle_timeout=30) as env:
        simulator.name_the_bot(env, "Tinstar")
        server = env.create_guild("Tinstar demo")
        channel = server.create_text_channel("saloon")
        people = [server.add_member(env.create_user(name)) for name in ("gm", "player1", "player2")]
        async with env.preview(channel, viewers=people, layout="channel", port=port) as page:
            print(_TOUR.format(url=page.url), flush=True)
            waits = [asyncio.create_task(page.wait_closed()), asyncio.create_task(_print_dms(people))]
            for signal_number in (signal.SIGINT, signal.SIGTERM):
                with suppress(NotImplementedError):
                    asyncio.get_running_loop().add_signal_handler(signal_number, waits[0].cancel)
            await asyncio.wait(waits, return_when=asyncio.FIRST_COMPLETED)
            for wait in waits:
                wait.cancel()
    await env.bot.close()
