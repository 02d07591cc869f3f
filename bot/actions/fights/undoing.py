"""What an undo does to a fight. The sheets are put back as for any other change."""

from collections.abc import Sequence

from bot.actions.base.context import Context
from bot.actions.fights.fight import Fight
from bot.actions.fights.turns import ping_the_turn
from bot.actions.saving.recording import redraw_boards
from bot.events.fights import Attacked
from bot.storage import queries
from bot.storage.models import Campaign, Event
from rules.words.messages import Text


def obstacle(context: Context, events: Sequence[Event]) -> Text | None:
    """Why the fight cannot be put back to how it would be without one action's events."""
    return None


def take_back(context: Context, events: Sequence[Event]) -> None:
    """Give an attack's cartridges and its turn back."""
    for event in events:
        if event.kind != Attacked.kind or event.campaign_id is None:
            continue
        for board in queries.open_shootouts(context.session, context.session.get_one(Campaign, event.campaign_id)):
            if (state := board.shootout.without_attack(event.key)) != board.shootout:
                fight, step = Fight(context, board), board.shootout.step
                fight.state = state
                for fighter in fight.visible:
                    redraw_boards(context, fighter)
                if state.step != step:
                    ping_the_turn(fight)
