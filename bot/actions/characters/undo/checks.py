"""Whether an event can be taken back.

An undo must leave what the remaining events would have made, so it is refused while a later one builds on it.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import and_, or_, select

from bot import limits
from bot.actions.base.context import Context
from bot.actions.base.rights import Right, may
from bot.actions.fights import undoing as fights
from bot.actions.saving import adding
from bot.events import kinds_of
from bot.events.base import Received
from bot.events.characters import Deleted, TermLived
from bot.events.fights import Attacked, AttackRolled, Treated
from bot.events.law import Captured, RecordRolled, RewardPaid
from bot.events.western import PointsSpent, StandingRolled, TradeChosen, TradeTested, TradeTried
from bot.storage import queries
from bot.storage.models import Character, Event
from rules.core.differences import Difference, builds_on, stays_in_funds, taken_back
from rules.games import AnySheet
from rules.words.errors import Refusal
from rules.words.messages import Text, say
from rules.words.wording import shortened

# The rolls that change a sheet. The rest are only struck out.
LASTING_ROLLS = kinds_of(RecordRolled, TradeTried, TradeTested, StandingRolled, TermLived, Attacked, Treated)
# They go with another event, which does the telling.
OTHER_HALVES = kinds_of(Received, AttackRolled)


@dataclass(frozen=True)
class Step:
    event: Event
    character: Character
    sheet: AnySheet


@dataclass(frozen=True)
class Undoing:
    """All that one action did, such as both sides of a gift. The first step is the one that tells of it.

    Each step has its character's sheet as it will be once all are taken back.
    """

    steps: tuple[Step, ...]

    @property
    def events(self) -> list[Event]:
        return [step.event for step in self.steps]


def _refusal(event: Event, reason: Text) -> Refusal:
    return Refusal(say("“{event}” can no longer be undone.", event=shortened(event.facts.told, 200)), reason)


def _overtaken(event: Event) -> Refusal:
    return _refusal(event, say("Things have changed since. A GM can put it right by hand."))


def _something_rests_on(context: Context, event: Event) -> bool:
    """Points and trades cannot be taken back once the character has been finished, rolled with or ruled on."""
    since = (Event.character_id == event.character_id, Event.id > event.id, ~Event.undone)
    # A player knows of their own blind roll, but must not learn of the GM's secret one.
    known = or_(Event.audience != "gm", Event.actor_id == context.user_id)
    return queries.count(context.session, *since, known, Event.nature.in_(("roll", "step", "ruling"))) > 0


def _check_later_changes(context: Context, step: Step, group: Sequence[Event]) -> None:
    event, change = step.event, step.event.change
    if change is None or not change.changed:
        return
    since = select(Event.id, Event.change).where(
        Event.character_id == event.character_id,
        Event.id > event.id,
        Event.id.not_in([one.id for one in group]),
        Event.change.is_not(None),
        ~Event.undone,
    )
    later = {key: made for key, made in context.session.execute(since.order_by(Event.id)) if made}
    for key in reversed(later):
        if builds_on(type(step.sheet), later[key], change):
            told = shortened(context.session.get_one(Event, key).facts.told, 200)
            raise _refusal(event, say("“{later}” came after it, and would have to be undone first.", later=told))
    if not stays_in_funds(step.sheet.cents, change, list(later.values())):
        spent = say("{name} has spent that money since. A GM can put it right by hand.", name=step.character.name)
        raise _refusal(event, spent)


def _check_name_is_free(context: Context, step: Step) -> None:
    event, character = step.event, step.character
    if event.kind == Deleted.kind:
        if character.deleted_at is None or context.now - character.deleted_at > limits.GRACE:
            raise _overtaken(event)
        adding.vacancy(context, character.name, character.campaign, npc=character.npc)
    elif event.change and "name" in event.change.columns and may(context, character, Right.OWN):
        others = adding.peers(context, character.owner_id, character.campaign_id)
        adding.free_name(str(event.change.columns["name"][0]), [other for other in others if other is not character])


def _sheet_without(context: Context, step: Step) -> AnySheet:
    event, character, change = step.event, step.character, step.event.change or Difference()
    if event.change is None and event.kind in LASTING_ROLLS:
        raise Refusal(
            say("That roll came with an imported file, and cannot be undone. Use `/gm pardon` or `/gm adjust`.")
        )
    sheet = taken_back(step.sheet, change)
    if sheet is None or any(getattr(character, column) != after for column, (_, after) in change.columns.items()):
        raise _overtaken(event)
    if event.kind in kinds_of(PointsSpent, TradeChosen) and _something_rests_on(context, event):
        raise _overtaken(event)
    if sheet.overspent and not step.sheet.overspent:
        spent = say(
            "{name} has already spent points that it gave. Make up the pool with `/gm adjust`, then undo it.",
            name=character.name,
        )
        raise _refusal(event, spent)
    return sheet


def _is_whole(group: Sequence[Event]) -> bool:
    """A gift needs both its sides, a capture every share of its reward, and an attack its target."""
    kinds = Counter(event.kind for event in group)
    shares = sum(event.facts.paid for event in group if isinstance(event.facts, Captured))
    givers = sum(event.nature == "transfer" for event in group) - kinds[Received.kind]
    return (
        bool(givers) == bool(kinds[Received.kind])
        and shares == kinds[RewardPaid.kind]
        and (kinds[Attacked.kind] > 0 or kinds[AttackRolled.kind] == 0)
    )


def _group_of(context: Context, event: Event) -> list[Event]:
    """With the others of its action, from the oldest, less those of players' characters who have gone."""
    if event.group_key is None:
        return [event]
    still_here = and_(
        Character.campaign_id.is_not_distinct_from(event.campaign_id),
        or_(Character.deleted_at.is_(None), Character.owner_id.is_(None)),
    )
    group = select(Event).join(Character).where(Event.group_key == event.group_key, ~Event.undone)
    return list(context.session.scalars(group.where(or_(still_here, Event.id == event.id)).order_by(Event.id)))


def undoing_of(context: Context, event: Event) -> Undoing:
    """Changes nothing, and refuses if later events stand in the way."""
    group = _group_of(context, event)
    if not _is_whole(group):
        raise _overtaken(event)
    characters = {one: context.session.get_one(Character, one.character_id) for one in group}
    sheets: dict[Character, AnySheet] = {}
    for one, character in reversed(characters.items()):
        step = Step(one, character, sheets.get(character, character.sheet))
        _check_name_is_free(context, step)
        _check_later_changes(context, step, group)
        sheets[character] = _sheet_without(context, step)
    if reason := fights.obstacle(context, group):
        raise _refusal(event, reason)
    steps = [Step(one, character, sheets[character]) for one, character in characters.items()]
    return Undoing(tuple(sorted(steps, key=lambda step: step.event.kind in (*OTHER_HALVES, RewardPaid.kind))))
