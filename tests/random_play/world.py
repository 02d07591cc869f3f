"""All that is stored at one moment, read from behind the bot's back."""

from dataclasses import dataclass, replace
from functools import cache

from sqlalchemy import NullPool, create_engine, select, text
from sqlalchemy.orm import Session

from bot.actions import boards
from bot.actions.base.context import Caller, Context
from bot.actions.law.briefings import briefing
from bot.storage.models import Adventure, Base, Board, Character


@dataclass(frozen=True)
class World:
    # Each table's rows, as the database gives them.
    rows: dict
    # By id, from the oldest: every column, and the sheet as JSON.
    characters: dict
    briefings: dict
    # The open boards, and those that were open a step ago.
    boards: dict

    @property
    def events(self):
        return {row["id"]: row for row in self.rows["events"]}

    @property
    def open_boards(self):
        return [row["id"] for row in self.rows["boards"] if row["open"]]


def _character(character):
    columns = {column.name: getattr(character, column.name) for column in Character.__table__.columns}
    return columns | {"sheet": character.sheet.model_dump(mode="json")}


def _look(context, before):
    session = context.session
    rows = {
        name: [dict(row) for row in session.execute(text(f"SELECT * FROM {name} ORDER BY 1")).mappings()]
        for name in Base.metadata.tables
        # These two change by themselves, whatever is played.
        if name not in ("receipts", "uptime")
    }
    if before and before.rows == rows:
        return replace(before, boards={key: before.boards[key] for key in before.open_boards})
    were_open = before.open_boards if before else []
    adventures = session.scalars(select(Adventure).where(Adventure.phase != "upcoming")).all()
    shown = session.scalars(select(Board).where(Board.open | Board.id.in_(were_open))).all()
    return World(
        rows,
        {one.id: _character(one) for one in session.scalars(select(Character).order_by(Character.number))},
        {one.id: briefing(context, one) for one in adventures},
        {one.id: boards.current(one.id)(context) for one in shown},
    )


@cache
def _plain_engine(file):
    return create_engine(f"sqlite:///{file}", poolclass=NullPool)


async def look(saloon, before=None):
    runner, caller = saloon.env.bot.runner, Caller(saloon.gm.id, saloon.server.id)

    def work(session):
        return _look(Context(session, caller, runner.die, runner.clock()), before)

    if not runner.database.sqlite:
        return await runner.database.read(work)
    # Through aiosqlite's thread, these queries would take as long as the game.
    with Session(_plain_engine(runner.database.url.database)) as session:
        return work(session)
