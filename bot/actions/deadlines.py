"""What a board waits for, and what the bot does about it unprompted: a turn that plays itself, a nudge, a deadline.

The wait is stored with the board and moved on in the write that acts on it, so it acts once, whichever process looks.
"""

from dataclasses import replace
from datetime import datetime, timedelta

from sqlalchemy import select
from sqlalchemy.orm import Session

from bot.actions.base.context import Context, Unprompted
from bot.actions.base.jobs import writes
from bot.actions.fights import turns, unattended
from bot.actions.fights.fight import Fight
from bot.actions.play import calls
from bot.actions.saving.pinging import willing
from bot.actions.saving.recording import LEASE
from bot.results import Notice, Reply
from bot.results.mentions import countdown
from bot.storage import queries
from bot.storage.models import Board, Campaign, Server
from bot.storage.models.boards import Wait
from bot.storage.uptime import running_time
from rules.words.messages import say
from rules.words.wording import sentences


def _allowed(board: Board) -> timedelta:
    return timedelta(hours=board.campaign.hours)


def _stop_waiting(board: Board) -> None:
    board.wait = None
    board.due_at = None


def _wait_for_people(context: Context, board: Board, step: int = 0) -> None:
    """Begin the wait, unless this one has begun."""
    if board.wait is None or board.wait.step != step or board.wait.stage == "plays itself":
        board.wait = Wait(step=step, since=context.now, stage="waiting")
        board.due_at = context.now + _allowed(board) / 2


def _follow_fight(context: Context, board: Board) -> None:
    fight = Fight(context, board)
    unattended.drop_orders_of_the_gone(fight)
    step = fight.state.step
    if turns.plays_itself(fight):
        board.wait = Wait(step=step, since=context.now, stage="plays itself")
        # Should this process stop before it gets to it.
        board.due_at = context.now + LEASE
        context.after_commit.unprompted.append(Unprompted(board.campaign.server_id, attend(board.id)))
        return
    if board.wait and (board.wait.step, board.wait.stage) == (step, "plays itself"):
        # Something came in between, and nobody has been told of this turn.
        turns.ping_the_turn(fight)
    if fight.by_post and fight.acting and not (fight.decided or fight.paused):
        _wait_for_people(context, board, step)
    else:
        _stop_waiting(board)


def follow_boards(context: Context) -> None:
    """After any action, work out what each board that it drew is waiting for."""
    for board in context.watched:
        by_post = board.campaign.pace == "post"
        if board.open and board.kind == "shootout" and (by_post or board.shootout.orders or board.wait):
            _follow_fight(context, board)
        elif board.open and by_post:
            _wait_for_people(context, board)
        elif board.due_at:
            _stop_waiting(board)


def _nudge(context: Context, board: Board, left: timedelta) -> None:
    ping = calls.reminder(context, board) if board.kind == "call" else turns.turn_ping(Fight(context, board))
    if ping:
        warning = say("Time runs out {when}.", when=countdown(context.now + left))
        context.after_commit.pings.append(replace(ping, text=sentences(ping.text, warning)))


def _close_call(context: Context, board: Board) -> Reply:
    """Nobody is rolled for: a roll could show a skill, or move a clock."""
    board.open = False
    closed = Notice(say("Time is up for {check}. The call is closed.", check=calls.check_of(board)))
    gms = willing(context, queries.saved_gms(context.session, board.campaign))
    return Reply(public=closed, channel_id=board.channel_id, pings=gms, board=calls.posted(context, board))


@writes
def attend(context: Context, board_id: str) -> Reply:
    """Do whatever is due on the board, which may be nothing by now."""
    board = context.session.get(Board, board_id)
    if board is None or board.wait is None:
        return Reply()
    if not board.open or board.message_id is None:
        # With no message, the table would see nothing of it. The next click starts the wait again.
        _stop_waiting(board)
        return Reply()
    context.concerns(board.campaign)
    wait, allowed = board.wait, _allowed(board)
    if wait.stage == "plays itself":
        context.watch(board)
        return unattended.play_on(Fight(context, board))
    left = allowed - running_time(context.session, context.server_id, wait.since, context.now)
    if left <= timedelta():
        return _close_call(context, board) if board.kind == "call" else unattended.run_out(Fight(context, board))
    if wait.stage == "waiting" and left > allowed / 2:
        board.due_at = context.now + left - allowed / 2
        return Reply()
    if wait.stage == "waiting":
        _nudge(context, board, left)
        board.wait = wait.but(stage="nudged")
    board.due_at = context.now + left
    return Reply()


def due(session: Session, now: datetime) -> list[Unprompted]:
    """On the servers that the bot is still on."""
    boards = select(Campaign.server_id, Board.id).join(Board.campaign).join(Server, Server.id == Campaign.server_id)
    found = session.execute(boards.where(Board.due_at <= now, Server.removed_at.is_(None)).order_by(Board.due_at))
    return [Unprompted(server_id, attend(board_id)) for server_id, board_id in found]
