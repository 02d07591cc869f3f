"""Nudging whoever is late, and turning pings off."""

from collections.abc import Sequence
from datetime import timedelta

from sqlalchemy import delete, select

from bot.actions.base.context import Context
from bot.actions.base.jobs import writes
from bot.actions.base.rights import require_gm
from bot.actions.fights import turns
from bot.actions.fights.fight import Fight
from bot.actions.lookup import finding
from bot.actions.play import calls
from bot.results import Notice, Reply, clicks, panel, private
from bot.results.controls import Button
from bot.results.mentions import user
from bot.storage.models import Board, QuietPerson
from rules.words.errors import Refusal
from rules.words.messages import say
from rules.words.wording import all_of

# Also makes a doubled click ping once.
_BETWEEN_NUDGES = timedelta(minutes=1)
_MOST_NUDGED = 5


@writes
def choose(context: Context, wanted: str | None) -> Reply:
    me = context.user_id
    if wanted == "off":
        context.session.merge(QuietPerson(user_id=me))
    elif wanted == "on":
        context.session.execute(delete(QuietPerson).where(QuietPerson.user_id == me))
    context.session.flush()
    quiet = context.session.get(QuietPerson, me) is not None
    what = say("They tell you of a call, a turn, an offer, or a GM's change to your character, on every server.")
    state = say("Your pings are off.") if quiet else say("Your pings are on.")
    switch = (
        Button(say("Turn them on"), clicks.ChoosePings("on"))
        if quiet
        else Button(say("Turn them off"), clicks.ChoosePings("off"))
    )
    return panel(Notice(state, (what,), say("A GM's briefings and private rolls come by DM either way."), (switch,)))


def _nudge(context: Context, boards: Sequence[Board]) -> Reply:
    due = [one for one in boards if one.nudged_at is None or context.now - one.nudged_at >= _BETWEEN_NUDGES]
    if boards and not due:
        raise Refusal(say("They were nudged a moment ago. Give them a minute."))
    nudged: dict[int, None] = {}
    for board in due:
        ping = calls.reminder(context, board) if board.kind == "call" else turns.turn_ping(Fight(context, board))
        if ping:
            board.nudged_at = context.now
            context.after_commit.pings.append(ping)
            nudged |= dict.fromkeys(ping.people)
    if not nudged:
        raise Refusal(say("Nobody is late, or those who are have turned pings off. Ask for a roll with `/gm call`."))
    return private(Notice(say("Nudged {people}.", people=all_of(map(user, nudged)))))


@writes
def nudge(context: Context, which_campaign: str | None) -> Reply:
    waiting = select(Board).where(Board.campaign_id == finding.gm_campaign(context, which_campaign).id, Board.open)
    latest = waiting.order_by(Board.kind.desc(), Board.created_at.desc()).limit(_MOST_NUDGED)
    return _nudge(context, context.session.scalars(latest).all())


@writes
def nudge_for(context: Context, board_id: str) -> Reply:
    board = context.session.get(Board, board_id)
    require_gm(context, board.campaign if board else None)
    return _nudge(context, [board] if board and board.open else [])
