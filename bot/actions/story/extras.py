"""Extras: foes who were made for one fight, and leave the story after it unless something keeps them in it.

Someone who is offstage is in no list or suggestion, and still answers to their name. Only what the table has seen, or a
GM's own click, puts anyone there.
"""

from collections.abc import Collection, Sequence

from sqlalchemy import ColumnElement, exists, select
from sqlalchemy.orm import aliased

from bot import limits
from bot.actions.base.context import Context
from bot.actions.base.jobs import reads, writes
from bot.actions.lookup import finding
from bot.actions.saving import adding
from bot.actions.saving.recording import note
from bot.events.characters import Appeared, Kept, MadeByGm, Renamed
from bot.results import Reply, panel, private
from bot.results.story import Extra, ExtrasCleared, ExtrasPanel
from bot.storage import erasing, queries
from bot.storage.models import Board, Campaign, Character, Event, Portrait, Visitor
from rules.words.errors import Refusal
from rules.words.messages import say

# What a menu holds.
_OFFERED = 25


def _idle(context: Context, campaign: Campaign) -> tuple[ColumnElement[bool], ...]:
    """The GM's characters who are in no open shootout."""
    boards = queries.open_shootouts(context.session, campaign)
    fighting = [one.character for board in boards for one in board.shootout.fighters]
    return Character.campaign_id == campaign.id, Character.owner_id.is_(None), Character.id.not_in(fighting)


def _erase_the_oldest(context: Context, campaign: Campaign) -> None:
    extras = select(Character.id).where(*_idle(context, campaign), Character.extra).order_by(Character.number.desc())
    erasing.erase_npcs(context.session, context.session.scalars(extras.offset(limits.EXTRAS_REMEMBERED)).all())


def after_a_fight(context: Context, board: Board) -> bool:
    """Send off its extras but for the prisoners, and say whether it had any."""
    fighters = board.shootout.fighters
    prisoners = {one.character for one in fighters if one.out in ("tied", "surrendered")}
    in_it = Character.id.in_([one.character for one in fighters])
    extras = queries.characters(context.session, *_idle(context, board.campaign), in_it & Character.extra, sheets=False)
    for extra in extras:
        extra.offstage = not (extra.id in prisoners and extra.living)
    _erase_the_oldest(context, board.campaign)
    return bool(extras)


def after_an_adventure(context: Context, campaign: Campaign) -> None:
    """Send off the extras who were prisoners, and the dead for whom no reward is still to be paid."""
    done_with = (*_idle(context, campaign), ~Character.offstage, Character.extra | (Character.status == "dead"))
    for npc in queries.characters(context.session, *done_with):
        npc.offstage = not (npc.sheet.wanted and npc.sheet.wanted.at_large)


def make_lasting(character: Character) -> None:
    character.extra = False
    character.offstage = False


def follow_changes(context: Context) -> None:
    """After any action, an extra who has been shown or has a role stays for good, and so do the revived."""
    for character, changed in context.changed.items():
        if character.extra and (character.public or character.persona):
            make_lasting(character)
        elif character.offstage and not character.extra and "status" in changed and character.living:
            character.offstage = False


def _made_for_a_fight() -> ColumnElement[bool]:
    """Made and named to the table by one action, and given nothing since that says that the GM cares about them."""
    made, named = aliased(Event), aliased(Event)
    in_one_action = exists().where(
        made.character_id == Character.id,
        made.kind == MadeByGm.kind,
        named.character_id == Character.id,
        named.kind == Appeared.kind,
        named.at == made.at,
    )
    return (
        in_one_action
        & ~Character.public
        & Character.persona.is_(None)
        & ~queries.sheet_holds('"wanted":{')
        & ~exists().where(Visitor.npc_id == Character.id)
        & ~exists().where(Portrait.character_id == Character.id)
        & ~exists().where(Event.character_id == Character.id, Event.kind.in_([Renamed.kind, Kept.kind]))
    )


def left_over(context: Context, campaign: Campaign) -> Sequence[Character]:
    """Those who were made for a fight that is over, and are still in the lists."""
    listed = (*_idle(context, campaign), ~Character.offstage, Character.deleted_at.is_(None))
    return queries.characters(context.session, *listed, Character.extra | _made_for_a_fight(), sheets=False)


def tag_of(characters: Collection[Character]) -> str:
    return finding.tag(" ".join(one.id for one in characters))


@writes
def clear_away(context: Context, campaign_id: str, tag: str) -> Reply:
    campaign = finding.gm_campaign(context, campaign_id)
    leaving = left_over(context, campaign)
    if tag != tag_of(leaving):
        raise Refusal(say("The list has changed since, so I cleared nobody away. Look again with `/npc list`."))
    for character in leaving:
        character.extra = True
        character.offstage = True
    return panel(ExtrasCleared(campaign.id, tuple(one.name for one in leaving)))


def _panel(context: Context, campaign: Campaign, just_kept: Sequence[str] = ()) -> ExtrasPanel:
    extras = select(Character).where(
        Character.campaign_id == campaign.id, Character.extra, Character.deleted_at.is_(None)
    )
    latest = context.session.scalars(extras.order_by(Character.number.desc()).limit(_OFFERED))
    offered = tuple(Extra(one.id, one.name, dead=one.status == "dead") for one in latest)
    return ExtrasPanel(campaign.id, offered, tuple(just_kept))


@reads
def offer(context: Context, campaign_id: str) -> Reply:
    return private(_panel(context, finding.gm_campaign(context, campaign_id)))


@writes
def keep(context: Context, campaign_id: str, character_ids: Sequence[str]) -> Reply:
    campaign = finding.gm_campaign(context, campaign_id)
    chosen = [finding.gm_character(context, one, campaign.id) for one in character_ids]
    for character in chosen:
        if character.extra:
            adding.check_room_for_an_npc(context, campaign)
            make_lasting(character)
            note(context, character, Kept(who=character.name))
    return panel(_panel(context, campaign, [one.name for one in chosen]))
