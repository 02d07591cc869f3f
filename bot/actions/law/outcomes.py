"""What became of an adventure's hits. It is worked out afresh while the adventure runs, and stored when it ends."""

from collections.abc import Collection, Sequence

from sqlalchemy import or_, select

from bot.actions.base.context import Context
from bot.actions.law.recovery import make_whole
from bot.actions.law.secret_rolls import Moment
from bot.actions.saving.recording import note
from bot.events.law import HunterArrived
from bot.storage.models import Adventure, Character, Event, Visitor
from rules.law.pursuit import Outcome, SecretRoll


def _on_stage(context: Context, adventure: Adventure) -> set[str | None]:
    """The ids of the characters who were brought in, or whom the table saw do or suffer anything, in an adventure."""
    seen = or_(Event.audience == "public", Event.kind == HunterArrived.kind)
    ids = select(Event.character_id).where(Event.adventure_id == adventure.id, Event.character_id.is_not(None), seen)
    return set(context.session.scalars(ids.distinct()))


def _visitors_of(moment: Moment, roll: SecretRoll) -> list[Visitor]:
    return moment.trails.among([one.id for one in roll.visitors if not one.gone])


def _with_outcome(moment: Moment, roll: SecretRoll, seen: Collection[str | None]) -> SecretRoll:
    visitors = _visitors_of(moment, roll)
    outcome = Outcome(
        came=any(one.npc_id in seen for one in visitors),
        visitors=len(roll.coming),
        killed=sum(one.died for one in visitors),
        gone=sum(one.gone and not one.died for one in visitors),
        quarry=moment.why_void(roll),
    )
    return roll.but(outcome=outcome)


def rolls_as_told(context: Context, adventure: Adventure) -> tuple[SecretRoll, ...]:
    """The adventure's rolls, each hit with what has become of it so far."""
    hits = [roll for roll in adventure.rolls if roll.stands]
    if adventure.phase != "running" or not hits:
        return adventure.rolls
    moment = Moment(context, adventure.campaign, hits)
    seen = _on_stage(context, adventure)
    return tuple(_with_outcome(moment, roll, seen) if roll.stands else roll for roll in adventure.rolls)


def hunters_coming(context: Context, adventure: Adventure) -> dict[Character, list[Visitor]]:
    """By whom they are after, the hunters of each hit who can still be brought in."""
    hits = [roll for roll in adventure.rolls if roll.stands and roll.kind == "pursuit"]
    if adventure.phase == "ended" or not hits:
        return {}
    moment = Moment(context, adventure.campaign, hits)
    coming = {}
    for roll in hits:
        hunters = [one for one in _visitors_of(moment, roll) if not one.gone]
        if hunters and not moment.why_void(roll):
            coming[moment.characters[roll.character_id]] = hunters
    return coming


def arrive(context: Context, adventure: Adventure, hunters: Sequence[Character], quarry: Character) -> None:
    """Record the first entrance of each hunter in this adventure."""
    seen = _on_stage(context, adventure)
    for hunter in hunters:
        if hunter.id not in seen:
            # One who was in an unfinished shootout when the adventure began has yet to recover.
            make_whole(context, hunter)
            note(context, hunter, HunterArrived(who=hunter.name, quarry=quarry.name))
