"""Work that each test's new bot would do again, and that a real bot does once."""

import gc
from functools import cache

import aiosqlite
from discord.app_commands import Command, Group
from sqlalchemy import event
from sqlalchemy.dialects.sqlite.aiosqlite import SQLiteDialect_aiosqlite
from sqlalchemy.engine import Engine

from bot import printing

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


def draw_each_picture_once(monkeypatch):
    for name, drawing in _DRAWINGS.items():
        monkeypatch.setattr(f"bot.printing.results.{name}", drawing)


def estimate_from_few_fights(monkeypatch):
    monkeypatch.setattr("bot.actions.law.estimates._MOST_TURNS", 300)
