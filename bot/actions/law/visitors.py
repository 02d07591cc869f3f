"""Hunters and old acquaintances as the GM's own characters. They count toward nobody's limit on characters."""

from collections.abc import Iterable

from bot import limits
from bot.actions.base.context import Context
from bot.actions.base.jobs import writes
from bot.actions.base.rights import require_gm
from bot.actions.base.rulesets import rules_of
from bot.actions.saving import adding
from bot.actions.showing.sides import front_of
from bot.results import Reply, private
from bot.storage import queries
from bot.storage.models import Campaign, Character, Visitor
from rules.games import usual_game
from rules.words.names import fold

# In one action, for which other servers' writes wait.
_MOST_MADE = 60


def _make(context: Context, campaign: Campaign, visitor: Visitor, name: str) -> Character:
    game = usual_game(campaign.games)
    sheet = game.from_briefing(visitor.person, rules_of(campaign), context.die)
    character = adding.add_character(context, name, sheet, campaign, None, npc=True)
    # It may follow from a player's action, and the player must find no trace of it.
    character.created_by = None
    # The visitor cannot point to a row that is not there yet.
    context.session.flush()
    visitor.npc_id = character.id
    weapons = tuple(item.name for item in sheet.gear)
    visitor.person = visitor.person.but(name=name, weapons=weapons, levels=sheet.best_levels)
    return character


def give_sheets(context: Context, campaign: Campaign, visitors: Iterable[Visitor]) -> None:
    """To the first of them for whom there is room. Any other gets one when it is called for."""
    waiting = [one for one in dict.fromkeys(visitors) if one.npc_id is None and not one.gone]
    if not waiting:
        return
    made = queries.count(context.session, Visitor.campaign_id == campaign.id, Visitor.npc_id.is_not(None))
    room = min(limits.VISITORS_WITH_SHEETS - made, _MOST_MADE)
    taken = {fold(one.name) for one in adding.peers(context, None, campaign.id)}
    for visitor in waiting[: max(0, room)]:
        name = visitor.person.name
        if fold(name) in taken:
            name = adding.rolled_name(context, campaign, rules_of(campaign))
        taken.add(fold(name))
        _make(context, campaign, visitor, name)


def sheet_of(context: Context, campaign: Campaign, visitor: Visitor) -> Character:
    character = context.session.get(Character, visitor.npc_id) if visitor.npc_id else None
    if character and not character.deleted_at:
        return character
    return _make(
        context, campaign, visitor, adding.rolled_name(context, campaign, rules_of(campaign), visitor.person.name)
    )


@writes
def open_sheet(context: Context, visitor_id: str) -> Reply:
    visitor = context.session.get(Visitor, visitor_id)
    campaign = require_gm(context, context.session.get(Campaign, visitor.campaign_id) if visitor else None)
    assert visitor
    return private(front_of(context, sheet_of(context, campaign, visitor)))
