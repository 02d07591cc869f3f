"""Keeping track of the message that shows a call or a shootout."""

from bot.actions import calls, shootouts
from bot.actions.scene import Scene, reads, writes
from bot.results import Posted
from bot.storage.models import Board


@reads
def current(scene: Scene, board_id: str) -> Posted | None:
    board = scene.session.get(Board, board_id)
    if board is None:
        return None
    return calls.posted(scene, board) if board.kind == "call" else shootouts.posted(scene, board)


@writes
def remember(scene: Scene, board_id: str, message_id: int) -> None:
    if board := scene.session.get(Board, board_id):
        board.message_id = message_id
