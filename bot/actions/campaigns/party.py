"""Seats in a campaign: joining, leaving, and the GM's overview."""

from dataclasses import replace
from functools import partial

from sqlalchemy import case, or_, select

from bot.actions.base.context import Context
from bot.actions.base.jobs import reads, writes
from bot.actions.base.paging import page_of
from bot.actions.base.rights import Right
from bot.actions.characters.listing import standing_of
from bot.actions.lookup import finding
from bot.actions.saving import adding
from bot.actions.saving.recording import note, notice_of, record, redraw_boards
from bot.actions.showing.sides import back_of
from bot.events.campaigns import FLAGS, AskedToJoin, Flag, Left, Move, SeatChanged
from bot.events.characters import EffectsLifted
from bot.results import Notice, Reply, clicks, panel, private
from bot.results.characters import Listed, Roster
from bot.results.controls import Button, Choice, Menu
from bot.storage import queries
from bot.storage.models import LIVING, Campaign, Character, Event, Seat
from rules.words.errors import Refusal
from rules.words.messages import Text, say
from rules.words.wording import all_of, full_stop, sentences, series

# For each of the GM's moves: the seat it starts from, the seat it leads to, and its button.
_MOVES: dict[Move, tuple[Seat, Seat | None, Text]] = {
    "admit": ("waiting", "playing", say("Admit")),
    "refuse": ("waiting", None, say("Refuse")),
    "bench": ("playing", "benched", say("Bench")),
    "unbench": ("benched", "playing", say("Bring back")),
}
_WAITING, _PLAYING, _ASIDE, _GONE = _GROUPS = (
    say("Waiting to join"),
    say("The party"),
    say("Benched or not active"),
    say("Gone"),
)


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


def left_out(context: Context, campaign: Campaign) -> tuple[Text, tuple[Button, ...]]:
    """A word for the GM about finished characters who are in no campaign, if their players have none in this one."""
    seated = select(Character.owner_id).where(Character.campaign_id == campaign.id, Character.owner_id.is_not(None))
    outside = select(Character.name).where(
        Character.server_id == campaign.server_id,
        # Whether one is waiting to join another campaign is not this GM's to know.
        or_(Character.campaign_id.is_(None), Character.seat == "waiting"),
        Character.status == "finished",
        Character.deleted_at.is_(None),
        Character.owner_id.not_in(seated),
    )
    if not (names := context.session.scalars(outside.order_by(Character.number.desc()).limit(5)).all()):
        return "", ()
    hint = say("In no campaign, and so not in the party: {names}.", names=all_of(names))
    return hint, (Button(say("Invite them in"), clicks.InviteCharacters(campaign.id)),)


def bring_button(campaign: Campaign) -> Button:
    return Button(say("Bring my character"), clicks.BringCharacter(campaign.id))


@reads
def invite(context: Context, campaign_id: str) -> Reply:
    campaign = finding.gm_campaign(context, campaign_id)
    invitation = say("Made a character before {campaign} began? Bring it in.", campaign=campaign.name)
    return context.announce(campaign, Notice(invitation, controls=(bring_button(campaign),)))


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


def _overview(context: Context, campaign: Campaign, page: int = 0) -> Roster:
    party = queries.party_ids(context.session, campaign)

    def group(character: Character) -> Text:
        if character.id in party:
            return _PLAYING
        if not character.living:
            return _GONE
        return _WAITING if character.seat == "waiting" else _ASIDE

    gone = or_(Character.status.not_in(LIVING), Character.deleted_at.is_not(None))
    place = case((Character.id.in_(party), 1), (gone, 3), (Character.seat == "waiting", 0), else_=2)
    seated = select(Character).where(Character.campaign_id == campaign.id, Character.owner_id.is_not(None))
    in_groups = seated.order_by(place, Character.number)
    shown, turns = page_of(context, in_groups, page, 20, partial(clicks.ShowParty, campaign.id))
    told = {one: (*standing_of(one), *(FLAGS[flag] for flag in _flags(context, one, campaign))) for one in shown}
    groups = [
        (title, tuple(Listed(one.name, told[one], one.owner_id) for one in shown if group(one) == title))
        for title in _GROUPS
    ]
    left = select(Event).where(Event.campaign_id == campaign.id, Event.kind == Left.kind).order_by(Event.id.desc())
    groups.append(
        (
            say("Left lately"),
            tuple(Listed(e.facts.told, (), e.actor_id) for e in context.session.scalars(left.limit(5))),
        )
    )
    choices = tuple(Choice(one.name, one.id, series(told[one])) for one in shown if one.deleted_at is None)
    menu = Menu(say("See the back, admit or bench…"), clicks.ShowMember(), choices)
    next_step = (
        say("Next: `/adventure prepare`.")
        if shown
        else say("Players join by using `/character create` in the channel.")
    )
    hint, invitation = left_out(context, campaign)
    return Roster(
        say("The party of {campaign}", campaign=campaign.name),
        tuple(groups),
        sentences(hint, next_step),
        (menu, *turns, *invitation),
    )


@reads
def overview(context: Context, which_campaign: str | None, page: int = 0) -> Reply:
    return panel(_overview(context, finding.gm_campaign(context, which_campaign), page))


def seat_buttons(character: Character) -> list[Button]:
    return [
        Button(label, clicks.ChangeSeat(character.id, move), "main" if move == "admit" else "plain")
        for move, (start, _, label) in _MOVES.items()
        if start == character.seat and character.living
    ]


@reads
def member(context: Context, character_id: str) -> Reply:
    character = finding.character(context, character_id, Right.GM)
    buttons = (
        *seat_buttons(character),
        Button(say("Back to the party"), clicks.ShowParty(character.campaign_id or "")),
    )
    return panel(replace(back_of(context, character), controls=buttons))


@writes
def change_seat(context: Context, character_id: str, move: Move) -> Reply:
    character = finding.character(context, character_id, Right.GM)
    (start, seat, _), campaign = _MOVES[move], character.campaign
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
