"""What an undo does to a fight. The sheets are put back as for any other change."""

from collections.abc import Iterator, Sequence

from bot.actions.base.context import Context
from bot.actions.fights.fight import Fight
from bot.actions.fights.turns import ping_the_turn
from bot.actions.saving.recording import redraw_boards
from bot.events.fights import Attacked
from bot.storage import queries
from bot.storage.models import Board, Campaign, Event
from rules.fights.shootout import MOVES_TRACED, Trace
from rules.fights.traces import without
from rules.words.messages import Text, say


def _boards(context: Context, events: Sequence[Event]) -> Sequence[Board]:
    campaign = context.session.get(Campaign, events[0].campaign_id) if events[0].campaign_id else None
    return queries.open_shootouts(context.session, campaign) if campaign else ()


def _traces(context: Context, events: Sequence[Event]) -> Iterator[tuple[Board, Trace]]:
    keys = {event.key for event in events}
    for board in _boards(context, events):
        yield from ((board, trace) for trace in board.shootout.traces if trace.event in keys)


def _is_forgotten(board: Board, event: Event) -> bool:
    """An attack of this fight, from before the moves that it still has a trace of."""
    state = board.shootout
    in_it = event.kind == Attacked.kind and event.at >= board.created_at and state.fighter(event.character_id or "")
    return bool(in_it) and len(state.traces) == MOVES_TRACED


def obstacle(context: Context, events: Sequence[Event]) -> Text | None:
    """Why the fight cannot be put back to how it would be without one action's events."""
    traces = list(_traces(context, events))
    if any(without(board.shootout, trace) is None for board, trace in traces):
        return say("Later moves in the shootout rest on it. A GM can put it right from the GM's view.")
    if not traces and any(_is_forgotten(board, event) for board in _boards(context, events) for event in events):
        return say("It is too far back in the shootout. A GM can put it right from the GM's view.")
    return None


def take_back(context: Context, events: Sequence[Event]) -> None:
    """Give back the cartridges, the aim, the nerve and the turn that one move took."""
    for board, trace in list(_traces(context, events)):
        fight = Fight(context, board)
        shown = fight.shown
        fight.state = without(fight.state, trace) or fight.state
        if fight.shown != shown:
            for fighter in fight.visible:
                redraw_boards(context, fighter)
        if fight.state.step != shown.step:
            ping_the_turn(fight)
