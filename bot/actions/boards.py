"""Keeping the messages that show calls and shootouts true to the database."""

from typing import NamedTuple

from sqlalchemy import bindparam, select

from bot.actions.base.context import Context
from bot.actions.base.jobs import reads, writes
from bot.actions.fights import turns
from bot.actions.fights.fight import Fight
from bot.actions.play import calls
from bot.results import Posted
from bot.storage import housekeeping
from bot.storage.models import Board

_BOARDS = Board.metadata.tables["boards"]
_OTHERS_OPEN = select(Board).where(
    Board.campaign_id == bindparam("campaign"), Board.open, Board.id != bindparam("up_to_date")
)
_THIS = _BOARDS.c.id == bindparam("board")
_DRAWINGS = select(_BOARDS.c.drawings).where(_THIS)
_MESSAGE = select(_BOARDS.c.channel_id, _BOARDS.c.message_id, _BOARDS.c.drawings).where(_THIS)
_MOVE = _BOARDS.update().where(_THIS)


class Move(NamedTuple):
    # The channel and the message in which the board was before.
    replaced: tuple[int, int] | None
    # Whether it was drawn again while its new message was on the way.
    overtaken: bool


def follow_changes(context: Context) -> None:
    """After any action, the open boards that show a character whom it changed."""
    for campaign_id, character_ids in context.on_boards.items():
        among = {"campaign": campaign_id, "up_to_date": context.up_to_date}
        for board in context.session.scalars(_OTHERS_OPEN, among).all():
            if board.kind == "call" and character_ids & {*board.call.answers, *board.call.left_out}:
                context.after_commit.boards.append(calls.posted(context, board))
            elif board.kind == "shootout" and character_ids & {*board.shootout.order}:
                fight = Fight(context, board)
                turns.pass_over_the_fallen(fight)
                context.after_commit.boards.append(fight.posted())


@reads
def current(context: Context, board_id: str, since: int | None = None) -> Posted | None:
    """None if it is gone, or has not been drawn `since` that drawing."""
    if context.session.connection().scalar(_DRAWINGS, {"board": board_id}) == since:
        return None
    if (board := context.session.get(Board, board_id)) is None:
        return None
    return calls.posted(context, board) if board.kind == "call" else Fight(context, board).posted()


@writes
def remember(context: Context, board: Posted, channel_id: int, message_id: int) -> Move:
    connection = context.session.connection()
    if (old := connection.execute(_MESSAGE, {"board": board.board_id}).first()) is None:
        return Move(None, overtaken=False)
    connection.execute(_MOVE, {"board": board.board_id, "channel_id": channel_id, "message_id": message_id})
    return Move((old.channel_id, old.message_id) if old.message_id else None, old.drawings != board.drawing)


@writes
def forget_channel(context: Context, channel_id: int) -> None:
    housekeeping.forget_channel(context.session, channel_id)
