"""Hunters and old acquaintances as the GM's own characters."""

from collections.abc import Iterable, Sequence

from bot import limits
from bot.actions.base.context import Context
from bot.actions.base.jobs import writes
from bot.actions.base.rights import require_gm
from bot.actions.saving import adding
from bot.actions.showing.sides import front_of
from bot.results import Reply, clicks, private
from bot.results.controls import Choice, Menu
from bot.storage import queries
from bot.storage.models import Campaign, Character, Visitor
from rules.western.game import from_briefing
from rules.words.messages import say
from rules.words.names import fold

# In one action, for which other servers' writes wait.
_MOST_MADE = 30
# Of each limit on characters, what is left for those that a GM makes on purpose.
_ROOM_LEFT = 20


def _make(context: Context, campaign: Campaign, visitor: Visitor, name: str) -> Character:
    sheet = from_briefing(visitor.person, context.rules(campaign), context.die)
    character = adding.add_character(context, name, sheet, campaign, None, npc=True)
    # The visitor cannot point to a row that is not there yet.
    context.session.flush()
    visitor.npc_id = character.id
    visitor.person = visitor.person.but(name=name, weapons=tuple(item.name for item in sheet.gear))
    return character


def give_sheets(context: Context, campaign: Campaign, visitors: Iterable[Visitor]) -> None:
    """To the first of them for whom there is room. Any other gets one when it is called for."""
    if not (waiting := [one for one in dict.fromkeys(visitors) if one.npc_id is None and not one.gone]):
        return
    taken = [fold(one.name) for one in adding.peers(context, None, campaign.id)]
    made = queries.count(
        context.session, Character.server_id == context.server_id, Character.created_by == context.user_id
    )
    room = min(limits.NPCS_A_CAMPAIGN - len(taken), limits.CHARACTERS_MADE - made) - _ROOM_LEFT
    for visitor in waiting[: max(0, min(room, _MOST_MADE))]:
        name = visitor.person.name
        name = adding.unique_name(context, campaign, name) if fold(name) in taken else name
        taken.append(fold(_make(context, campaign, visitor, name).name))


def sheet_of(context: Context, campaign: Campaign, visitor: Visitor) -> Character:
    character = context.session.get(Character, visitor.npc_id) if visitor.npc_id else None
    if character and not character.deleted_at:
        return character
    name = adding.vacancy(context, adding.unique_name(context, campaign, visitor.person.name), campaign, npc=True)
    return _make(context, campaign, visitor, name)


def sheet_menu(people: Sequence[Visitor]) -> Menu:
    choices = {one.id: Choice(one.person.name, one.id, one.person.look) for one in people}
    return Menu(say("Open a sheet…"), clicks.MakeNpc(), tuple(choices.values())[:25])


@writes
def open_sheet(context: Context, visitor_id: str) -> Reply:
    visitor = context.session.get(Visitor, visitor_id)
    campaign = require_gm(context, context.session.get(Campaign, visitor.campaign_id) if visitor else None)
    assert visitor
    return private(front_of(context, sheet_of(context, campaign, visitor)))
