"""Taking an event back, and telling of it."""

from collections.abc import Sequence
from dataclasses import replace

from sqlalchemy import select, update

from bot.actions.base.context import Context
from bot.actions.characters.undo.checks import OTHER_HALVES, Step, Undoing
from bot.actions.fights import undoing as fights
from bot.actions.fights.fight import of_character
from bot.actions.saving.recording import note, redraw_boards, shows_on_boards
from bot.actions.story import clocks
from bot.events import kinds_of
from bot.events.base import Undone
from bot.events.belongings import CounterSet
from bot.events.characters import Deleted, Renamed, Retired
from bot.events.play import CheckRolled
from bot.results import Notice, Reply, panel
from bot.storage.models import Adventure, Board, Character, Event, Visitor
from rules.words.messages import say


def _reopen_call(context: Context, event: Event) -> None:
    for board in context.session.scalars(
        select(Board).where(Board.campaign_id == event.campaign_id, Board.kind == "call")
    ):
        if (answer := board.call.answers.get(event.character_id or "")) and answer.event == event.key:
            board.state = board.call.but(answers=board.call.answers | {event.character_id: None})
            # A call does not outlive its adventure.
            adventure = context.session.get(Adventure, event.adventure_id) if event.adventure_id else None
            board.open = adventure is None or adventure.phase != "ended"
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
        clocks.take_back(context, event)
    character.sheet, event.undone = step.sheet, True
    replaced = (Visitor.character_id == character.id, Visitor.replaced_by == event.key)
    context.session.execute(update(Visitor).where(*replaced).values(replaced_by=None))
    if event.kind not in OTHER_HALVES:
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


def _notice(events: Sequence[Event]) -> Notice:
    first, *others = (Undone(of=event.facts).told for event in events if event.kind not in OTHER_HALVES)
    return Notice(first, tuple(others))


def carry_out(context: Context, undoing: Undoing) -> Reply:
    for step in undoing.steps:
        _apply(context, step)
    fights.take_back(context, undoing.events)
    main = undoing.steps[0]
    own = replace(_notice(undoing.events), next=say("See `/character history`."))
    if not _table_saw(context, main):
        return panel(own)
    seen = _notice([event for event in undoing.events if event.audience == "public"])
    return replace(context.announce(main.character.plays_in, seen, own), replace=True)
