"""From a briefing or a poster to a fight."""

from collections.abc import Sequence
from dataclasses import replace

from bot.actions.base.context import Context
from bot.actions.base.jobs import writes
from bot.actions.base.rights import require_gm
from bot.actions.fights import shootouts
from bot.actions.fights.fight import Fight, in_this_channel, of_character
from bot.actions.law import outcomes
from bot.actions.law.visitors import sheet_of
from bot.actions.lookup import finding
from bot.actions.lookup.states import Doing, can
from bot.results import Notice, RefusalWithButtons, Reply, clicks, private
from bot.results.controls import Button
from bot.results.fight_questions import (
    RangeQuestion,
)
from bot.results.fights import Named
from bot.storage import queries
from bot.storage.models import Adventure, Campaign, Character
from rules.fights.numbers import RANGES, Range
from rules.fights.shootout import MOST_FIGHTERS, Opening
from rules.words.errors import Refusal
from rules.words.messages import say
from rules.words.wording import all_of


def _fight_for(context: Context, campaign: Campaign, quarry: Character) -> Fight:
    """The one that the quarry is in, else the one where a new one would start, else a new one."""
    if fight := of_character(context, quarry):
        return fight
    channel_id = context.news_channel(campaign)
    there = [one for one in queries.open_shootouts(context.session, campaign) if one.channel_id == channel_id]
    boards = in_this_channel(context, campaign) or there
    return Fight(context, boards[0]) if boards else shootouts.open_fight(context, campaign, Opening())


def _set_on(
    context: Context, campaign: Campaign, quarry: Character, foes: Sequence[Character], distance: Range | None = None
) -> Reply:
    if not (free := [one for one in foes if of_character(context, one) is None]):
        raise Refusal(say("That shootout has already begun. Carry on with `/shootout next`."))
    # With none who can fight, bringing in the first says why.
    free = [one for one in free if can(context, one, Doing.FIGHT)] or free
    fight = _fight_for(context, campaign, quarry)
    if distance:
        shootouts.open_afresh(fight, fight.state.opening.but(distance=RANGES.index(distance)))
    room = max(1, MOST_FIGHTERS - len({*fight.visible, *shootouts.free_party(context, campaign)}))
    reply = shootouts.set_up(fight, free[:room])
    if free[room:] and isinstance(done := reply.private, Notice):
        waiting = say("There is no room yet for {names}.", names=all_of(one.name for one in free[room:]))
        return replace(reply, private=replace(done, lines=(*done.lines, waiting)))
    return reply


@writes
def bring_in(context: Context, adventure_id: str, character_id: str, distance: Range | None) -> Reply:
    adventure = context.session.get(Adventure, adventure_id)
    campaign = require_gm(context, adventure.campaign if adventure else None)
    assert adventure
    if adventure.phase == "upcoming":
        start = Button(say("Start"), clicks.StartAdventure(adventure.id), "main")
        raise RefusalWithButtons(say("{adventure} has not begun. Start it first.", adventure=adventure.heading), start)
    if adventure.phase == "ended":
        raise Refusal(say("{adventure} has already ended. See `/gm secrets`.", adventure=adventure.heading))
    coming = outcomes.hunters_coming(context, adventure)
    quarry = next((one for one in coming if one.id == character_id), None)
    if quarry is None:
        why = Button(say("Briefing"), clicks.ShowBriefing(adventure.id))
        raise RefusalWithButtons(say("Those hunters are no longer coming. See why with `/gm secrets`."), why)
    under_way = of_character(context, finding.presentable(quarry))
    if distance is None and not (under_way and under_way.state.round):
        return private(RangeQuestion(adventure.id, Named(quarry.id, quarry.name)))
    hunters = [sheet_of(context, campaign, hunter) for hunter in coming[quarry]]
    outcomes.arrive(context, adventure, hunters, quarry)
    return replace(_set_on(context, campaign, quarry, hunters, distance), replace=distance is not None)


@writes
def confront(context: Context, character_id: str) -> Reply:
    outlaw = finding.living(finding.gm_character(context, character_id))
    if not outlaw.npc or outlaw.sheet.wanted is None or not outlaw.sheet.wanted.at_large:
        raise Refusal(say("{name} is no longer at large. See `/bounties`.", name=outlaw.name))
    assert outlaw.campaign
    return _set_on(context, outlaw.campaign, outlaw, [outlaw])
