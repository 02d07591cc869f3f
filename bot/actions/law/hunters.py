"""The GM's account of who is after whom. It stays with the campaign."""

from sqlalchemy import select

from bot.actions.base.context import Context
from bot.actions.base.jobs import writes
from bot.actions.law.trails import Trails, counts
from bot.actions.law.visitors import give_sheets, sheet_menu
from bot.actions.lookup import finding
from bot.actions.saving.recording import note
from bot.events.law import HunterMarked, TrailCold
from bot.results import Reply, clicks, panel, private
from bot.results.controls import Button, Choice, Menu
from bot.results.law import Account, Quarry
from bot.storage import queries
from bot.storage.models import (
    Campaign,
    Character,
    Visitor,
)
from rules.core.record import Record
from rules.law.numbers import LawNumbers
from rules.law.pursuit import Visiting, chance_of_hunters
from rules.words.errors import Refusal
from rules.words.messages import Text, say
from rules.words.wording import full_stop, sentences

_A_PAGE = 20
# Characters are read a page's worth at a time. A page's number says which such batch, and which page of it.
_PAGES_A_BATCH = 1_000


def replace_the_gone(context: Context, campaign: Campaign, character: Character, event_key: str) -> None:
    """So that the number that a GM has just written is the number on the trail."""
    for hunter in Trails(context, campaign, [character]).in_account(character):
        if hunter.gone and counts(hunter):
            hunter.replaced_by = event_key


def make_room_for(context: Context, character: Character, fresh: int, old: Record, event_key: str) -> None:
    """Once a record has gained hunters, so that none of them is someone already gone and a full record has room."""
    assert character.campaign and character.sheet.wanted
    counted = [*filter(counts, Trails(context, character.campaign, [character]).in_account(character))]
    overflow = old.hunters + fresh - character.sheet.wanted.hunters
    for hunter in (*[one for one in counted[: old.hunters] if one.gone][:overflow], *counted[old.hunters :]):
        if hunter.gone:
            hunter.replaced_by = event_key


def _mark(hunter: Visitor, quarry: Character) -> Choice:
    label, state = (say("{name} is back"), "back") if hunter.gone else (say("{name} is gone"), "gone")
    return Choice(label.filled(name=hunter.person.name), f"{hunter.id}.{state}", say("After {name}", name=quarry.name))


def _page(
    context: Context, campaign: Campaign, page: int
) -> tuple[Trails, list[tuple[Character, Visitor | None]], list[Button]]:
    """Only those on the page are given names. One that is no longer there gives the nearest that is."""
    batch, within = divmod(max(page, 0), _PAGES_A_BATCH)
    wanted = select(Character).where(*queries.seated_players(campaign), queries.sheet_holds('"wanted":{'))
    found = context.session.scalars(wanted.order_by(Character.number).offset(batch * _A_PAGE).limit(_A_PAGE + 1)).all()
    if batch and not found:
        return _page(context, campaign, 0)
    trails = Trails(context, campaign, found[:_A_PAGE])
    places = [
        (one, at) for one in found[:_A_PAGE] for at in range(len(trails.hunters_of(one)) + trails.unnamed(one) or 1)
    ]
    last = max(0, len(places) - 1) // _A_PAGE
    within = min(within, last)
    page, places = batch * _PAGES_A_BATCH + within, places[within * _A_PAGE : (within + 1) * _A_PAGE]
    trails.name_hunters(dict.fromkeys(one for one, _ in places))
    shown = [(one, named[at] if (named := trails.hunters_of(one)) else None) for one, at in places]
    turns = [Button(say("Previous"), clicks.ShowHunters(campaign.id, page - 1))] if page else []
    if within < last or found[_A_PAGE:]:
        following = page + 1 if within < last else (batch + 1) * _PAGES_A_BATCH
        turns.append(Button(say("More"), clicks.ShowHunters(campaign.id, following)))
    return trails, shown, turns


def _account(context: Context, campaign: Campaign, page: int, news: Text = "") -> Account:
    trails, shown, turns = _page(context, campaign, page)
    people = [hunter for _, hunter in shown if hunter]
    give_sheets(context, campaign, people)
    wanted = {character: record for character, _ in shown if (record := character.sheet.wanted)}
    rules = context.rules(campaign)
    replacement = rules.numbers(LawNumbers).pursuit.replacement
    quarries = tuple(
        Quarry(
            character.name,
            None
            if wanted[character].custody
            else chance_of_hunters(wanted[character], rules)
            if trails.remaining(character)
            else replacement,
            tuple(
                Visiting(person=hunter.person, gone=hunter.gone)
                for quarry, hunter in shown
                if hunter and quarry is character
            ),
        )
        for character in wanted
    )
    choices = tuple(_mark(hunter, quarry) for quarry, hunter in shown if hunter)
    marks = Menu(say("Mark hunters gone or back…"), clicks.MarkHunters(campaign.id, page), choices, most=len(choices))
    return Account(campaign.name, quarries, news, (marks, sheet_menu(people), *turns))


@writes
def account(context: Context, which_campaign: str | None, page: int | None = None) -> Reply:
    shown = _account(context, finding.gm_campaign(context, which_campaign), page or 0)
    # Opened from a briefing, it leaves the briefing where it is.
    return private(shown) if page is None else panel(shown)


def _is_dead(context: Context, hunter: Visitor) -> bool:
    npc = context.session.get(Character, hunter.npc_id) if hunter.npc_id else None
    return npc is not None and npc.deleted_at is None and npc.status == "dead"


def _set_gone(context: Context, hunter: Visitor, gone: bool, *, by_hand: bool) -> TrailCold | None:
    """Returns the news, if that was the last on a trail."""
    if hunter.gone == gone:
        return None
    campaign, quarry = (
        context.session.get_one(Campaign, hunter.campaign_id),
        context.session.get_one(Character, hunter.character_id),
    )
    # What follows from a death is nobody's doing: a player must not find the GM's secret among their own actions.
    actor_id = context.user_id if by_hand else None
    hunter.gone, hunter.died = gone, gone and not by_hand
    note(context, campaign, HunterMarked(name=hunter.person.name, gone=gone), actor_id=actor_id)
    trails = Trails(context, campaign, [quarry])
    hunted = quarry.living and quarry.plays_in is campaign and hunter in trails.hunters_of(quarry)
    if not hunted or trails.remaining(quarry):
        return None
    news = TrailCold(who=quarry.name, chance=context.rules(campaign).numbers(LawNumbers).pursuit.replacement)
    note(context, quarry, news, tell_gms=True, tell_caller=not by_hand, actor_id=actor_id)
    return news


def follow_deaths(context: Context) -> None:
    """After any action, hunters who have died leave the account, and those brought back return to it."""
    for npc in [one for one, fields in context.changed.items() if one.npc and "status" in fields]:
        theirs = select(Visitor).where(Visitor.npc_id == npc.id, Visitor.reason != "acquaintance")
        for hunter in context.session.scalars(theirs).all():
            if hunter.died or not npc.living:
                _set_gone(context, hunter, not npc.living, by_hand=False)


@writes
def mark(context: Context, campaign_id: str, page: int, marks: tuple[str, ...]) -> Reply:
    campaign, told = finding.gm_campaign(context, campaign_id), []
    for hunter_id, _, state in (one.partition(".") for one in marks):
        hunter = context.session.get(Visitor, hunter_id)
        if hunter is None or hunter.campaign_id != campaign.id:
            raise Refusal(say("That hunter is no longer in the account. Open it afresh with `/gm hunters`."))
        facts = HunterMarked(name=hunter.person.name, gone=state == "gone")
        if not facts.gone and _is_dead(context, hunter):
            raise Refusal(say("{name} is dead. Bring them back with `/gm kill revive:True`.", name=facts.name))
        told.append(full_stop(facts.told))
        if news := _set_gone(context, hunter, facts.gone, by_hand=True):
            told.append(full_stop(news.told))
    return panel(_account(context, campaign, page, sentences(*told)))
