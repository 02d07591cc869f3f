"""Working out whether an event can be taken back, and then doing it."""

from dataclasses import dataclass, replace

from sqlalchemy import Select, or_, select, update

from bot import limits
from bot.actions.base.context import Context
from bot.actions.base.rights import Right, may
from bot.actions.fights import turns
from bot.actions.fights.fight import of_character
from bot.actions.saving import adding
from bot.actions.saving.recording import note, redraw_boards, shows_on_boards
from bot.events import kinds_of
from bot.events.base import Received, Undone
from bot.events.characters import Deleted, Renamed, Retired, TermLived
from bot.events.fights import Attacked, AttackRolled, Treated
from bot.events.law import Captured, RecordRolled, RewardPaid
from bot.events.play import CheckRolled, CounterSet
from bot.events.western import AwardShared, PointsSpent, StandingRolled, TradeChosen, TradeTested, TradeTried
from bot.results import Notice, Reply, private
from bot.storage import queries
from bot.storage.models import Board, Character, Event, Visitor
from rules.core.differences import Difference, taken_back
from rules.games import AnySheet
from rules.words.errors import Refusal
from rules.words.messages import say
from rules.words.wording import shortened

# The rolls that change a sheet. The rest are only struck out.
LASTING_ROLLS = kinds_of(RecordRolled, TradeTried, TradeTested, StandingRolled, TermLived, Attacked, Treated)
# They go with another event, which does the telling.
_OTHER_HALVES = kinds_of(Received, AttackRolled)


@dataclass(frozen=True)
class Step:
    event: Event
    character: Character
    # Once the event is taken back.
    sheet: AnySheet


@dataclass(frozen=True)
class Undoing:
    """All that one action did: a gift has two sides, and an award or a reward has a share for each."""

    steps: tuple[Step, ...]

    @property
    def events(self) -> list[Event]:
        return [step.event for step in self.steps]


def _overtaken(event: Event) -> Refusal:
    return Refusal(
        say("“{event}” can no longer be undone, as things have changed since.", event=shortened(event.facts.told, 200)),
        say("A GM can put it right by hand."),
    )


def _something_rests_on(context: Context, event: Event) -> bool:
    """Points and trades cannot be taken back once the character has been finished, rolled with or ruled on."""
    since = (Event.character_id == event.character_id, Event.id > event.id, ~Event.undone)
    # A player knows of their own blind roll, but must not learn of the GM's secret one.
    known = or_(Event.audience != "gm", Event.actor_id == context.user_id)
    return queries.count(context.session, *since, known, Event.nature.in_(("roll", "step", "ruling"))) > 0


def _step(context: Context, event: Event) -> Step:
    character, change = context.session.get_one(Character, event.character_id), event.change or Difference()
    if event.kind == Deleted.kind:
        if character.deleted_at is None or context.now - character.deleted_at > limits.GRACE:
            raise _overtaken(event)
        adding.vacancy(context, character.name, character.campaign, npc=character.npc)
    elif event.change is None and event.kind in LASTING_ROLLS:
        raise Refusal(
            say("That roll came with an imported file, and cannot be undone. Use `/gm pardon` or `/gm adjust`.")
        )
    sheet = taken_back(character.sheet, change)
    if (
        sheet is None
        or (event.nature == "edit" and sheet.overspent and not character.sheet.overspent)
        or any(getattr(character, column) != after for column, (_, after) in change.columns.items())
        or (event.kind in kinds_of(PointsSpent, TradeChosen) and _something_rests_on(context, event))
    ):
        raise _overtaken(event)
    if "name" in change.columns and may(context, character, Right.OWN):
        others = adding.peers(context, character.owner_id, character.campaign_id)
        adding.free_name(str(change.columns["name"][0]), [other for other in others if other is not character])
    return Step(event, character, sheet)


def _whole_capture(context: Context, event: Event, together: Select[Event]) -> list[Event]:
    """With every share of the reward or not at all, or capturing again would pay it twice."""
    onward = together.where(Event.kind == Captured.kind, Event.id >= event.id)
    capture = context.session.scalar(onward.order_by(Event.id).limit(1))
    if capture is None or not isinstance(capture.facts, Captured):
        raise _overtaken(event)
    before = together.where(Event.kind.in_(kinds_of(Captured, RewardPaid)), Event.id < capture.id)
    shares = context.session.scalars(before.order_by(Event.id.desc()).limit(capture.facts.paid)).all()[::-1]
    if sum(share.kind == RewardPaid.kind for share in shares) < capture.facts.paid or event not in (capture, *shares):
        raise _overtaken(event)
    return [capture, *shares]


def _whole_attack(context: Context, event: Event, together: Select[Event]) -> list[Event]:
    """The target's half, and the attacker's unless they have left."""
    if event.kind == Attacked.kind:
        before = context.session.scalar(together.where(Event.id < event.id).order_by(Event.id.desc()).limit(1))
        return [event, before] if before and before.kind == AttackRolled.kind else [event]
    after = context.session.scalar(together.where(Event.id > event.id).order_by(Event.id).limit(1))
    if after is None or after.kind != Attacked.kind or after.undone:
        raise _overtaken(event)
    return [after, event]


def _with_the_rest(context: Context, event: Event) -> list[Event]:
    together = (
        select(Event)
        .join(Character, Character.id == Event.character_id)
        .where(Event.actor_id == event.actor_id, Event.at == event.at, Event.campaign_id == event.campaign_id)
        .where(Character.campaign_id == event.campaign_id, Character.deleted_at.is_(None))
    )
    if event.kind == AwardShared.kind:
        shares = context.session.scalars(together.where(Event.kind == event.kind, ~Event.undone).order_by(Event.id))
        return list({share.character_id: share for share in shares}.values()) or [event]
    if event.kind in kinds_of(Captured, RewardPaid):
        return _whole_capture(context, event, together)
    if event.kind in kinds_of(Attacked, AttackRolled):
        return _whole_attack(context, event, together)
    if event.nature != "transfer":
        return [event]
    received = event.kind == Received.kind
    sides = together.where(Event.nature == "transfer", Event.id < event.id if received else Event.id > event.id)
    other = context.session.scalar(sides.order_by(Event.id.desc() if received else Event.id).limit(1))
    if other is None or other.undone or (other.kind == Received.kind) == received:
        raise _overtaken(event)
    return [other, event] if received else [event, other]


def undoing_of(context: Context, event: Event) -> Undoing:
    """Changes nothing, and refuses if later events stand in the way."""
    return Undoing(tuple(_step(context, one) for one in _with_the_rest(context, event)))


def _reopen_call(context: Context, event: Event) -> None:
    for board in context.session.scalars(
        select(Board).where(Board.campaign_id == event.campaign_id, Board.kind == "call")
    ):
        if (answer := board.call.answers.get(event.character_id or "")) and answer.event == event.key:
            board.state, board.open = board.call.but(answers=board.call.answers | {event.character_id: None}), True
            redraw_boards(context, context.session.get_one(Character, event.character_id))


def _apply(context: Context, step: Step) -> None:
    event, character = step.event, step.character
    columns = event.change.columns if event.change else {}
    if columns.keys() - {"exposed"} or event.kind == Deleted.kind or shows_on_boards(context, character, step.sheet):
        redraw_boards(context, character)
    for column, (before, _) in columns.items():
        setattr(character, column, before)
    context.changed[character] |= {*columns, *(event.change.before if event.change else ())}
    if event.kind == Deleted.kind:
        character.deleted_at = None
    if event.kind == CheckRolled.kind:
        _reopen_call(context, event)
    character.sheet, event.undone = step.sheet, True
    if event.kind == Attacked.kind:
        turns.take_back_attack(context, event, character)
    replaced = (Visitor.character_id == character.id, Visitor.replaced_by == event.key)
    context.session.execute(update(Visitor).where(*replaced).values(replaced_by=None))
    if event.kind not in _OTHER_HALVES:
        note(
            context,
            character,
            Undone(of=event.facts),
            event.audience,
            nature="ruling" if event.nature == "roll" else "note",
        )


def _table_saw(context: Context, step: Step) -> bool:
    """Some changes to the front are made without a word to the table, and are undone the same way."""
    if step.event.kind == CounterSet.kind:
        return step.event.audience == "public" and of_character(context, step.character) is not None
    return step.event.audience == "public" and step.event.kind not in kinds_of(Renamed, Retired, CounterSet)


def carry_out(context: Context, undoing: Undoing) -> Reply:
    for step in undoing.steps:
        _apply(context, step)
    first, *others = (Undone(of=event.facts).told for event in undoing.events if event.kind not in _OTHER_HALVES)
    notice = Notice(first, tuple(others))
    warnings = (
        say("{name} has already spent points that it gave. Lower a skill with `/gm adjust`.", name=step.character.name)
        for step in undoing.steps
        if step.sheet.overspent
    )
    own = replace(notice, lines=(*notice.lines, *warnings), next=say("See `/character history`."))
    main = undoing.steps[0]
    reply = context.announce(main.character.plays_in, notice, own) if _table_saw(context, main) else private(own)
    return replace(reply, replace=True)
