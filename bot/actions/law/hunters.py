"""The GM's account of who is after whom. It stays with the campaign."""

from sqlalchemy import select

from bot import limits
from bot.actions.base.context import Context
from bot.actions.base.jobs import writes
from bot.actions.base.rulesets import rules_of
from bot.actions.law.secret_rolls import visiting
from bot.actions.law.trails import Trails, counts
from bot.actions.law.visitors import give_sheets
from bot.actions.lookup import finding
from bot.actions.saving.recording import note
from bot.events import Facts
from bot.events.law import HunterMarked, TrailCold
from bot.results import Reply, panel, private
from bot.results.law import Account, Quarry
from bot.storage import queries
from bot.storage.models import Campaign, Character, Visitor
from rules.core.record import Record
from rules.law.numbers import LawNumbers
from rules.law.pursuit import chance_of_pursuit
from rules.words.errors import Refusal
from rules.words.messages import say

_A_PAGE = 20
# The largest party, and as many again on the bench.
_MOST_QUARRIES = 2 * limits.LARGEST_PARTY


def replace_the_gone(context: Context, campaign: Campaign, character: Character, event_key: str) -> None:
    """So that the number that a GM has just written is the number on the trail."""
    for hunter in Trails(context, campaign, [character.id]).in_account(character):
        if hunter.gone and counts(hunter):
            hunter.replaced_by = event_key


def make_room_for(context: Context, character: Character, fresh: int, old: Record, event_key: str) -> None:
    """Once a record has gained hunters, so that none of them is someone already gone and a full record has room."""
    assert character.campaign and character.sheet.wanted
    counted = list(filter(counts, Trails(context, character.campaign, [character.id]).in_account(character)))
    overflow = old.hunters + fresh - character.sheet.wanted.hunters
    gone_from_the_record = [one for one in counted[: old.hunters] if one.gone]
    gone_from_the_surplus = [one for one in counted[old.hunters :] if one.gone]
    for hunter in (*gone_from_the_record[:overflow], *gone_from_the_surplus):
        hunter.replaced_by = event_key


def _quarry(campaign: Campaign, trails: Trails, character: Character, hunters: list[Visitor]) -> Quarry:
    record = character.sheet.wanted
    assert record
    chance = chance_of_pursuit(record, trails.remaining(character), rules_of(campaign))
    return Quarry(character.name, chance if record.at_large else None, tuple(map(visiting, hunters)))


def _account(context: Context, campaign: Campaign, page: int, news: tuple[Facts, ...] = ()) -> Account:
    """Only the hunters on the page are given names. A page that is no longer there gives the last."""
    wanted = select(Character).where(*queries.seated_players(campaign), queries.sheet_holds('"wanted":{'))
    characters = context.session.scalars(wanted.order_by(Character.number).limit(_MOST_QUARRIES)).all()
    trails = Trails(context, campaign, [one.id for one in characters])
    # Each hunter takes a line, and so does a character with none.
    lines = [
        (character, position)
        for character in characters
        for position in range(max(1, len(trails.hunters_of(character)) + trails.unnamed(character)))
    ]
    last_page = max(0, len(lines) - 1) // _A_PAGE
    page = min(page, last_page)
    shown: dict[Character, list[Visitor]] = {}
    for character, position in lines[page * _A_PAGE : (page + 1) * _A_PAGE]:
        trails.name_hunters(character)
        shown.setdefault(character, []).extend(trails.hunters_of(character)[position : position + 1])
    give_sheets(context, campaign, [hunter for hunters in shown.values() for hunter in hunters])
    quarries = tuple(_quarry(campaign, trails, character, hunters) for character, hunters in shown.items())
    return Account(campaign.id, campaign.name, quarries, news, page, more=page < last_page)


@writes
def show_account(context: Context, which_campaign: str | None, page: int | None = None) -> Reply:
    account = _account(context, finding.gm_campaign(context, which_campaign), page or 0)
    # Opened from a briefing, it leaves the briefing where it is.
    return private(account) if page is None else panel(account)


def _is_dead(context: Context, hunter: Visitor) -> bool:
    npc = context.session.get(Character, hunter.npc_id) if hunter.npc_id else None
    return npc is not None and npc.deleted_at is None and npc.status == "dead"


def _set_gone(context: Context, hunter: Visitor, gone: bool, *, by_hand: bool) -> TrailCold | None:
    """Returns the news, if that was the last on a trail."""
    if hunter.gone == gone:
        return None
    hunter.gone = gone
    hunter.died = gone and not by_hand
    if hunter.reason == "acquaintance":
        return None
    campaign = context.session.get_one(Campaign, hunter.campaign_id)
    quarry = context.session.get_one(Character, hunter.character_id)
    # What follows from a death is nobody's doing: a player must not find the GM's secret among their own actions.
    actor_id = context.user_id if by_hand else None
    note(context, campaign, HunterMarked(name=hunter.person.name, gone=gone), actor_id=actor_id)
    trails = Trails(context, campaign, [quarry.id])
    hunted = quarry.living and quarry.plays_in is campaign and hunter in trails.hunters_of(quarry)
    if not hunted or trails.remaining(quarry):
        return None
    news = TrailCold(who=quarry.name, chance=rules_of(campaign).numbers(LawNumbers).pursuit.replacement)
    note(context, quarry, news, tell_gms=True, tell_caller=not by_hand, actor_id=actor_id)
    return news


def follow_deaths(context: Context) -> None:
    """After any action, those who have died leave the account, and those brought back return to it."""
    for npc in [one for one, fields in context.changed.items() if one.npc and "status" in fields]:
        for visitor in context.session.scalars(select(Visitor).where(Visitor.npc_id == npc.id)).all():
            if visitor.died or not npc.living:
                _set_gone(context, visitor, not npc.living, by_hand=False)


@writes
def mark_hunters(context: Context, campaign_id: str, page: int, marks: tuple[str, ...]) -> Reply:
    """Each mark is a hunter's id, a full stop, and "gone" or "back"."""
    campaign = finding.gm_campaign(context, campaign_id)
    news: list[Facts] = []
    for mark in marks:
        hunter_id, _, state = mark.partition(".")
        hunter = context.session.get(Visitor, hunter_id)
        if hunter is None or hunter.campaign_id != campaign.id:
            raise Refusal(say("That hunter is no longer in the account. Open it afresh with `/gm hunters`."))
        marked = HunterMarked(name=hunter.person.name, gone=state == "gone")
        if not marked.gone and _is_dead(context, hunter):
            raise Refusal(say("{name} is dead. Bring them back with `/gm kill revive:True`.", name=marked.name))
        news.append(marked)
        if trail_cold := _set_gone(context, hunter, marked.gone, by_hand=True):
            news.append(trail_cold)
    return panel(_account(context, campaign, page, tuple(news)))
