"""Work that each test's new bot would do again, or that most tests never look at."""

import asyncio
import gc
import pickle
from functools import cache, wraps
from hashlib import sha256
from io import BytesIO

import aiosqlite
from discord.app_commands import Command, Group
from PIL import Image
from sqlalchemy import event
from sqlalchemy.dialects.sqlite.aiosqlite import SQLiteDialect_aiosqlite
from sqlalchemy.engine import Engine

from bot import client, printing
from bot.storage import engines
from rules.words.languages import SPOKEN
from tests.support.simulator import Env

_DRAWINGS = {name: cache(getattr(printing, name)) for name in ("draw_poster", "draw_map", "draw_side", "draw_pdf")}


def spare_the_collector():
    gc.freeze()
    gc.set_threshold(20_000, 20, 20)


def compile_each_query_once():
    """SQLAlchemy keeps compiled queries by engine, and tells them apart by the dialect's identity."""
    compiled = {}
    SQLiteDialect_aiosqlite.__eq__ = lambda one, other: type(one) is type(other)
    SQLiteDialect_aiosqlite.__hash__ = lambda one: 0

    @event.listens_for(Engine, "engine_connect")
    def share(connection):
        if isinstance(connection.dialect, SQLiteDialect_aiosqlite):
            connection.execution_options(compiled_cache=compiled)


def translate_each_command_once():
    payloads = {}

    def once(translate):
        async def translated(command, tree, translator):
            if command not in payloads:
                payloads[command] = await translate(command, tree, translator)
            return payloads[command]

        return translated

    for kind in (Command, Group):
        kind.get_translated_payload = once(kind.get_translated_payload)


def query_without_a_thread(monkeypatch):
    """The simulator does one thing at a time, so crossing to aiosqlite's thread and back only takes time there."""

    async def at_once(connection, call, *arguments, **options):
        return call(*arguments, **options)

    monkeypatch.setattr(aiosqlite.Connection, "_execute", at_once)


def commit_without_the_disk(monkeypatch):
    monkeypatch.setattr(engines, "_WRITER_PRAGMAS", (*engines._WRITER_PRAGMAS, "synchronous = OFF"))


def sync_by_version_alone(monkeypatch):
    """No test that hurries changes the commands, and spelling them all out is a third of a start."""
    monkeypatch.setattr("bot.syncing._digest", lambda tree, listed: repr([one.get("version") for one in listed]))


def do_background_work_once(monkeypatch):
    """The simulator looks at each sleeping task many times in each action."""
    every = client._every

    def once(seconds, work):
        @wraps(work)
        async def for_the_last_time():
            loop.stop()
            await work()

        loop = every(seconds, for_the_last_time)
        return loop

    monkeypatch.setattr(client, "_every", once)
    # Time would pass and nothing would happen, so a test that forgets its `unhurried` mark must fail.
    monkeypatch.delattr(Env, "advance_time")


def work_without_a_process(monkeypatch):
    """The worker would start, and compile each query again for each call."""

    def work(pickled):
        return pickle.dumps(pickle.loads(pickled)()), SPOKEN.get()

    async def in_a_thread(call):
        outcome, language = await asyncio.to_thread(work, pickle.dumps(call))
        SPOKEN.set(language)
        return pickle.loads(outcome)

    monkeypatch.setattr("bot.actions.slow.in_worker", in_a_thread)


def print_blank_bills(monkeypatch):
    """Each is one pixel, with a digest of all that would have been printed, so two differ if the real ones would."""

    def typeset(*contents):
        picture = BytesIO()
        Image.new("RGB", (1, 1)).save(picture, "PNG")
        return picture.getvalue() + sha256(repr(contents).encode()).digest()

    for bill in ("poster", "map", "newspaper"):
        monkeypatch.setattr(f"bot.printing.{bill}.typeset", typeset)
        monkeypatch.setattr(f"bot.printing.{bill}.weathered", bytes)
    for bill in ("poster", "newspaper"):
        monkeypatch.setattr(f"bot.printing.{bill}.from_png", bytes)


def draw_each_picture_once(monkeypatch):
    for name, drawing in _DRAWINGS.items():
        monkeypatch.setattr(f"bot.printing.results.{name}", drawing)


def estimate_from_few_fights(monkeypatch):
    monkeypatch.setattr("bot.actions.law.estimates._MOST_TURNS", 300)
