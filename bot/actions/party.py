"""Seats in a campaign: joining, leaving, and the GM's overview."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from sqlalchemy import select

from bot.actions import enlisting, finding, ledger
from bot.actions.characters import facts
from bot.actions.rights import Right
from bot.actions.scene import Scene, reads, writes
from bot.actions.sheets import back_of
from bot.results import Choice, Menu, Notice, Offer, Reply, panel, private
from bot.results.characters import Listed, Roster
from bot.storage import queries
from bot.storage.models import Campaign, Character, Event, Seat
from rules.errors import Refusal

T = TypeVar("T")

# For each of the GM's moves: the seat it starts from, the seat it leads to, and how it is told.
_MOVES: dict[str, tuple[Seat, Seat | None, str]] = {
    "admit": ("waiting", "playing", "joined"),
    "refuse": ("waiting", None, "was not admitted to"),
    "bench": ("playing", "benched", "sits out of"),
    "unbench": ("benched", "playing", "is back in"),
}


def paged(things: Sequence[T], page: str, size: int, verb: str, *arguments: str) -> tuple[Sequence[T], list[Offer]]:
    """One page of a panel, and the buttons that lead to its neighbours."""
    last = max(0, (len(things) - 1) // size)
    at = min(int(page), last)
    turns = [("Previous", at - 1)] * (at > 0) + [("More", at + 1)] * (at < last)
    return things[at * size : (at + 1) * size], [Offer(label, verb, (*arguments, str(to))) for label, to in turns]


def ask_to_join(scene: Scene, character: Character, campaign: Campaign) -> None:
    enlisting.check_allowed(campaign, character.kind)
    flags = _flags(scene, character, campaign)
    summary = f"{character.name} asks to join {campaign.name}" + f" ({', '.join(flags)})" * bool(flags)
    ledger.change(scene, character, "join", summary, "owner", "note", tell_gms=True, campaign=campaign, seat="waiting")


@writes
def join(scene: Scene, typed: str | None, in_campaign: str | None) -> Reply:
    campaign = finding.campaign(scene, in_campaign)
    character = finding.living(finding.character(scene, typed, Right.OWN))
    if character.campaign is not None:
        state = "waiting to join" if character.seat == "waiting" else "in"
        raise Refusal(f"{character.name} is already {state} {character.campaign.name}. To move, use /campaign leave.")
    ask_to_join(scene, character, campaign)
    lines = ("Its GMs can now see both sides of the sheet.",)
    return private(
        Notice(f"{character.name} asks to join {campaign.name}.", lines, "A GM admits newcomers in /gm party.")
    )


def _unseat(character: Character) -> None:
    character.campaign, character.seat, character.exposed = None, None, False
    character.sheet = character.sheet.without_temporary()


@writes
def leave(scene: Scene, typed: str | None) -> Reply:
    character = finding.character(scene, typed, Right.OWN)
    if character.campaign is None or character.npc:
        raise Refusal(f"{character.name} has no seat to give up. See /character list.")
    summary = f"{character.name} left {character.campaign.name}"
    ledger.note(scene, character, "leave", summary, ledger.seen_by(character), tell_gms=True)
    if character.exposed or character.sheet != character.sheet.without_temporary():
        ledger.note(
            scene, character, "lift", f"{character.name}: leaving lifted temporary effects", "owner", tell_gms=True
        )
    _unseat(character)
    return private(f"{summary}.", "Ask to join one with /campaign join.")


def _flags(scene: Scene, character: Character, campaign: Campaign) -> list[str]:
    """What a GM should know of where a character's numbers came from."""
    elsewhere = (Event.character_id == character.id, Event.campaign_id.is_distinct_from(campaign.id))
    flags = {
        "deleted": character.deleted_at is not None,
        "former bounty hunter": character.sheet.former_bounty_hunter,
        "recognized": character.exposed,
        "typed in": character.typed_in,
        "imported": character.imported,
        "ruled on in another campaign": queries.count(
            scene.session, *elsewhere, Event.nature == "ruling", Event.audience != "gm"
        )
        > 0,
    }
    return [flag for flag, holds in flags.items() if holds]


def _overview(scene: Scene, campaign: Campaign, page: str = "0") -> Roster:
    party = queries.party(scene.session, campaign)

    def group(character: Character) -> str:
        if character in party:
            return "1 The party"
        if not character.living:
            return "3 Gone"
        return "0 Waiting to join" if character.seat == "waiting" else "2 Benched or not active"

    seated = queries.characters(scene.session, Character.campaign_id == campaign.id, Character.owner_id.is_not(None))
    shown, turns = paged(sorted(seated, key=group), page, 20, "party", campaign.id)
    told = {one: (*facts(one), *_flags(scene, one, campaign)) for one in shown}
    groups = [
        (title[2:], tuple(Listed(one.name, told[one], one.owner_id) for one in shown if group(one) == title))
        for title in dict.fromkeys(map(group, shown))
    ]
    left = select(Event).where(Event.campaign_id == campaign.id, Event.kind == "leave").order_by(Event.id.desc())
    groups.append(
        ("Left lately", tuple(Listed(e.summary, (), e.actor_id) for e in scene.session.scalars(left.limit(5))))
    )
    choices = tuple(Choice(one.name, one.id, ", ".join(told[one])) for one in shown if one.deleted_at is None)
    menu = Menu("See the back, admit or bench…", "member", (), choices)
    next_step = "Next: /adventure prepare." if seated else "Players join by using /character create in the channel."
    return Roster(f"The party of {campaign.name}", tuple(groups), next_step, (menu, *turns))


@reads
def overview(scene: Scene, typed: str | None, page: str = "0") -> Reply:
    return panel(_overview(scene, finding.gm_campaign(scene, typed), page))


def seat_offers(character: Character) -> list[Offer]:
    labels = {"admit": "Admit", "refuse": "Refuse", "bench": "Bench", "unbench": "Bring back"}
    moves = [move for move, (start, _, _) in _MOVES.items() if start == character.seat and character.living]
    return [Offer(labels[move], "seat", (character.id, move), "main" if move == "admit" else "plain") for move in moves]


@reads
def member(scene: Scene, typed: str) -> Reply:
    character = finding.character(scene, typed, Right.GM)
    offers = (*seat_offers(character), Offer("Back to the party", "party", (character.campaign_id or "",)))
    return panel(replace(back_of(scene, character), offers=offers))


@writes
def move(scene: Scene, typed: str, how: str) -> Reply:
    character = finding.character(scene, typed, Right.GM)
    start, seat, told = _MOVES[how]
    campaign = character.campaign
    assert campaign
    if character.seat != start:
        raise Refusal(f"That has already been settled for {character.name}. See /gm party.")
    summary = f"{character.name} {told} {campaign.name}"
    if seat is None:
        _unseat(character)
    else:
        character.seat = seat
    ledger.note(scene, character, "seat", summary, ledger.seen_by(character) if seat else "owner")
    overview = _overview(scene, campaign)
    if how == "admit" and character.on_table:
        return replace(scene.announce(campaign, Notice(f"{summary}.", tone="good"), overview), replace=True)
    return panel(overview)
