"""The GM's characters who live are whole again by the next adventure."""

from bot.actions.base.context import Context
from bot.actions.saving.recording import record
from bot.events.campaigns import Recovered
from bot.storage import queries
from bot.storage.models import Campaign, Character


def make_whole(context: Context, npc: Character) -> None:
    if npc.sheet.wounds and npc.living:
        record(context, npc, Recovered(who=npc.name), sheet=npc.sheet.but(wounds=0, treated=False))


def recover(context: Context, campaign: Campaign) -> None:
    """A shootout can run on from one adventure into the next, so those in one keep their wounds."""
    fighting = {one for board in queries.open_shootouts(context.session, campaign) for one in board.shootout.order}
    npcs = (Character.campaign_id == campaign.id, Character.owner_id.is_(None), Character.id.not_in(fighting))
    for npc in queries.characters(context.session, *npcs, ~queries.sheet_holds('"wounds":0,')):
        make_whole(context, npc)
