"""Seats in a campaign: joining, leaving, and the GM's overview."""

from collections.abc import Collection
from dataclasses import replace

from sqlalchemy import case, or_, select

from bot.actions.base.context import Context
from bot.actions.base.jobs import reads, writes
from bot.actions.base.paging import one_page
from bot.actions.base.rights import Right
from bot.actions.characters.listing import standing_of
from bot.actions.fights import healing
from bot.actions.lookup import finding
from bot.actions.saving import adding
from bot.actions.saving.recording import note, notice_of, record, redraw_boards
from bot.actions.showing.sides import back_of
from bot.events.campaigns import FLAGS, AskedToJoin, Flag, Left, Move, SeatChanged
from bot.events.characters import EffectsLifted
from bot.results import Notice, Reply, panel, private
from bot.results.campaigns import Invitation, MemberShown, PartyOverview, PartyPlace, Seated, Stage
from bot.results.characters import Listed
from bot.storage import queries
from bot.storage.models import LIVING, Campaign, Character, Event, Seat
from rules.fights.wounds import health_of
from rules.games import usual_game
from rules.words.errors import Refusal
from rules.words.messages import Text, say
from rules.words.wording import dollars, full_stop

# For each of the GM's moves, the seat that it starts from and the seat that it leads to.
_MOVES: dict[Move, tuple[Seat, Seat | None]] = {
    "admit": ("waiting", "playing"),
    "refuse": ("waiting", None),
    "bench": ("playing", "benched"),
    "unbench": ("benched", "playing"),
}


def _flags(context: Context, character: Character, campaign: Campaign) -> tuple[Flag, ...]:
    """What a GM should know of where a character's numbers came from."""
    elsewhere = (Event.character_id == character.id, Event.campaign_id.is_distinct_from(campaign.id))
    rulings = queries.count(context.session, *elsewhere, Event.nature == "ruling", Event.audience != "gm")
    flags: dict[Flag, object] = {
        "deleted": character.deleted_at,
        "secret past": character.sheet.secret_past,
        "recognized": character.exposed,
        "typed in": character.typed_in,
        "imported": character.imported,
        "ruled on elsewhere": rulings,
    }
    return tuple(flag for flag, holds in flags.items() if holds)


def ask_to_join(context: Context, character: Character, campaign: Campaign) -> None:
    adding.check_allowed(campaign, character.kind)
    facts = AskedToJoin(who=character.name, campaign=campaign.name, flags=_flags(context, character, campaign))
    record(context, character, facts, tell_gms=True, campaign=campaign, seat="waiting")


@writes
def join(context: Context, which_character: str | None, which_campaign: str | None) -> Reply:
    campaign = finding.campaign(context, which_campaign)
    if which_character is None:
        outside = [
            one for one in adding.peers(context, context.user_id, None) if one.living and one.campaign_id is None
        ]
        which_character = max(outside, key=lambda one: (one.public, one.chosen)).id if outside else None
    character = finding.living(finding.character(context, which_character, Right.OWN))
    if character.campaign is not None:
        already = (
            say("{name} is already waiting to join {campaign}.")
            if character.seat == "waiting"
            else say("{name} is already in {campaign}.")
        )
        raise Refusal(
            already.filled(name=character.name, campaign=character.campaign.name),
            say("To move, use `/campaign leave`."),
        )
    ask_to_join(context, character, campaign)
    asked = say("{name} asks to join {campaign}.", name=character.name, campaign=campaign.name)
    return private(
        Notice(
            asked, (say("Its GMs can now see both sides of the sheet."),), say("A GM admits newcomers in `/gm party`.")
        )
    )


def left_out(context: Context, campaign: Campaign) -> tuple[str, ...]:
    """The names of a few finished characters who are in no campaign, if their players have none in this one."""
    seated = select(Character.owner_id).where(Character.campaign_id == campaign.id, Character.owner_id.is_not(None))
    outside = select(Character.name).where(
        Character.server_id == campaign.server_id,
        # Whether one is waiting to join another campaign is not this GM's to know.
        or_(Character.campaign_id.is_(None), Character.seat == "waiting"),
        Character.status == "finished",
        Character.deleted_at.is_(None),
        Character.owner_id.not_in(seated),
    )
    return tuple(context.session.scalars(outside.order_by(Character.number.desc()).limit(5)))


@reads
def invite(context: Context, campaign_id: str) -> Reply:
    campaign = finding.gm_campaign(context, campaign_id)
    return context.announce(campaign, Invitation(campaign.id, campaign.name))


def _unseat(context: Context, character: Character) -> None:
    redraw_boards(context, character)
    character.campaign, character.seat, character.exposed, character.trade_request = None, None, False, None
    character.sheet = character.sheet.without_temporary()


@writes
def leave(context: Context, which_character: str | None) -> Reply:
    character = finding.character(context, which_character, Right.OWN)
    if character.campaign is None or character.npc:
        raise Refusal(say("{name} has no seat to give up. See `/character list`.", name=character.name))
    facts = Left(who=character.name, campaign=character.campaign.name)
    note(context, character, facts, tell_gms=True)
    if character.exposed or character.sheet != character.sheet.without_temporary():
        note(context, character, EffectsLifted(who=character.name, by_leaving=True), tell_gms=True)
    _unseat(context, character)
    return private(notice_of(facts, say("Ask to join one with `/campaign join`.")))


def _place(character: Character, party_ids: Collection[str]) -> PartyPlace:
    if character.id in party_ids:
        return "playing"
    if not character.living:
        return "gone"
    return "waiting" if character.seat == "waiting" else "aside"


def _health_and_money(context: Context, character: Character) -> tuple[Text, Text]:
    rules = context.rules_for(character)
    return health_of(character.sheet, rules).in_full, dollars(character.sheet.cents, rules.currency)


def _seated(context: Context, character: Character, campaign: Campaign, party_ids: Collection[str]) -> Seated:
    flags = (FLAGS[flag] for flag in _flags(context, character, campaign))
    state = _health_and_money(context, character) if character.id in party_ids else ()
    listed = Listed(character.name, (*state, *standing_of(character), *flags), character.owner_id)
    return Seated(character.id, listed, _place(character, party_ids), deleted=character.deleted_at is not None)


def _left_lately(context: Context, campaign: Campaign) -> tuple[Listed, ...]:
    left = select(Event).where(Event.campaign_id == campaign.id, Event.kind == Left.kind).order_by(Event.id.desc())
    return tuple(Listed(event.facts.told, (), event.actor_id) for event in context.session.scalars(left.limit(5)))


def _stage(context: Context, campaign: Campaign) -> Stage:
    if queries.open_shootouts(context.session, campaign):
        return "shootout"
    if queries.adventure_in(context.session, campaign, "running"):
        return "running"
    return "prepared" if queries.adventure_in(context.session, campaign, "upcoming") else "between"


def _overview(context: Context, campaign: Campaign, page: int = 0) -> PartyOverview:
    party_ids = queries.party_ids(context.session, campaign)
    gone = or_(Character.status.not_in(LIVING), Character.deleted_at.is_not(None))
    by_place = case((Character.id.in_(party_ids), 1), (gone, 3), (Character.seat == "waiting", 0), else_=2)
    players = select(Character).where(Character.campaign_id == campaign.id, Character.owner_id.is_not(None))
    shown, number = one_page(context, players.order_by(by_place, Character.number), page, 20)
    return PartyOverview(
        campaign_id=campaign.id,
        campaign=campaign.name,
        seated=tuple(_seated(context, one, campaign, party_ids) for one in shown),
        page=number,
        left_lately=_left_lately(context, campaign),
        outside=left_out(context, campaign),
        stage=_stage(context, campaign),
        rest=healing.rest_on_offer(context, campaign),
        how_to_start=usual_game(campaign.games).how_to_start,
    )


@reads
def overview(context: Context, which_campaign: str | None, page: int = 0) -> Reply:
    return panel(_overview(context, finding.gm_campaign(context, which_campaign), page))


@writes
def rest(context: Context, campaign_id: str, wounds: str, days: int) -> Reply:
    campaign = finding.gm_campaign(context, campaign_id)
    news = healing.rest_the_party(context, campaign, wounds, days)
    return replace(context.announce(campaign, news, _overview(context, campaign)), replace=True)


def seat_moves(character: Character) -> tuple[Move, ...]:
    return tuple(move for move, (start, _) in _MOVES.items() if start == character.seat and character.living)


@reads
def member(context: Context, character_id: str) -> Reply:
    character = finding.character(context, character_id, Right.GM)
    return panel(MemberShown(back_of(context, character), character.campaign_id or "", seat_moves(character)))


@writes
def change_seat(context: Context, character_id: str, move: Move) -> Reply:
    character = finding.character(context, character_id, Right.GM)
    start, seat = _MOVES[move]
    campaign = character.campaign
    assert campaign
    if character.seat != start:
        raise Refusal(say("That has already been settled for {name}. See `/gm party`.", name=character.name))
    if seat is None:
        _unseat(context, character)
    else:
        character.seat = seat
    if move == "admit":
        redraw_boards(context, character)
    facts = SeatChanged(who=character.name, campaign=campaign.name, move=move)
    note(context, character, facts, None if seat else "owner")
    shown = _overview(context, campaign)
    if move == "admit" and character.public:
        return replace(context.announce(campaign, Notice(full_stop(facts.told), tone="good"), shown), replace=True)
    return panel(shown)
