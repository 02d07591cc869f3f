"""Taking back an edit, a deletion or, for a GM, a ruling, a gift or a roll."""

from sqlalchemy import ColumnElement, Select, and_, or_, select

from bot.actions.base.context import Context
from bot.actions.base.jobs import reads, writes
from bot.actions.base.rights import Right, may
from bot.actions.characters.history import visible_to
from bot.actions.characters.undo.checks import LASTING_ROLLS, Undoing, undoing_of
from bot.actions.characters.undo.taking_back import carry_out
from bot.actions.lookup import finding
from bot.events import kinds_of
from bot.events.base import Received, Undone
from bot.events.characters import Deleted
from bot.events.fights import UnseenTurns
from bot.events.law import ArrivalRolled, Travelled
from bot.results import Notice, Reply, clicks, private
from bot.results.controls import Button, Choice, Menu
from bot.results.mentions import utc
from bot.storage import queries
from bot.storage.models import Campaign, Character, Event
from bot.storage.queries import Known
from rules.words.errors import Refusal
from rules.words.messages import Text, present, say
from rules.words.wording import shortened

# How far back to look for an edit that still can be undone.
_MOST_PASSED_OVER = 20


def deleted(context: Context) -> list[Known]:
    """The caller's deleted characters, from the oldest."""
    run = and_(Character.owner_id.is_(None), Character.campaign_id.in_(context.runs))
    where = (Character.server_id == context.server_id, Character.deleted_at.is_not(None))
    found = queries.characters(context.session, *where, or_(Character.owner_id == context.user_id, run), sheets=False)
    return [Known(one.id, one.name, "deleted", None, False, True, False, False, one.npc) for one in found]


def _named(context: Context, which_character: str) -> Character:
    gone = deleted(context)
    if which_character in {one.id for one in gone}:
        return context.session.get_one(Character, which_character)
    try:
        return finding.character(context, which_character)
    except Refusal:
        if not (fitting := finding.fitting(context, which_character, gone)):
            raise
        return context.session.get_one(Character, fitting[-1].id)


def _undoable(context: Context, *, anyones_gifts: bool) -> Select[Event]:
    """The latest first."""
    mine, run = Event.actor_id == context.user_id, Character.campaign_id.in_(context.runs)
    gifts = and_(Event.nature == "transfer", run, Event.campaign_id == Character.campaign_id)
    return (
        select(Event)
        .join(Character, Character.id == Event.character_id)
        .where(Character.server_id == context.server_id, ~Event.undone)
        .where(or_(Event.change.is_not(None), Event.kind == Deleted.kind))
        .where(or_(Character.deleted_at.is_(None), Event.kind == Deleted.kind))
        .where(
            or_(
                and_(mine, Event.nature == "edit", Character.owner_id == context.user_id),
                and_(mine, Event.nature.in_(("edit", "ruling")), Event.kind != Undone.kind, run),
                gifts if anyones_gifts else and_(mine, gifts, Event.kind != Received.kind),
            )
        )
        .order_by(Event.id.desc())
    )


def _was_last_action(context: Context, undoing: Undoing) -> bool:
    # A hidden fighter's turn is recorded under whoever clicked Next, who must not learn of it.
    since = (
        Event.actor_id == context.user_id,
        Event.id > max(event.id for event in undoing.events),
        Event.kind.not_in(kinds_of(Undone, UnseenTurns)),
        ~Event.undone,
    )
    mine = undoing.events[0].actor_id == context.user_id
    return mine and not context.just_rolled and not queries.count(context.session, *since)


def _excerpt(event: Event) -> Text:
    return shortened(event.facts.told, 200)


def _offer_journey(context: Context) -> Reply | None:
    """If the caller's last action moved a party. That is no change to a character, so it has a click of its own."""
    own = select(Event).join(Campaign).where(Campaign.server_id == context.server_id, Campaign.id.in_(context.runs))
    own = own.where(Event.actor_id == context.user_id, Event.kind.not_in(kinds_of(ArrivalRolled, Undone)))
    last = context.session.scalar(own.where(~Event.undone).order_by(Event.id.desc()).limit(1))
    if last is None or last.kind != Travelled.kind or not last.campaign_id:
        return None
    later = context.session.scalar(_undoable(context, anyones_gifts=False).where(Event.id > last.id).limit(1))
    moved_on = (Event.campaign_id == last.campaign_id, Event.kind == last.kind, Event.id > last.id, ~Event.undone)
    if later or queries.count(context.session, *moved_on):
        return None
    yes = Button(say("Undo it"), clicks.UndoTravel(last.campaign_id, last.key), "grave")
    question = say("Undo “{event}”?", event=_excerpt(last))
    return private(Notice(question, controls=(yes, Button(say("Leave it"), clicks.Cancel()))))


@writes
def undo(context: Context, which_character: str | None, *, ask: bool = False) -> Reply:
    if which_character is None and context.runs and (offer := _offer_journey(context)):
        return offer
    events = _undoable(context, anyones_gifts=which_character is not None)
    if which_character is not None:
        events = events.where(Character.id == _named(context, which_character).id)
    refusals: dict[Event, Refusal] = {}
    for event in context.session.scalars(events.limit(_MOST_PASSED_OVER)).all():
        try:
            undoing = undoing_of(context, event)
        except Refusal as refusal:
            refusals[event] = refusal
            continue
        last = _was_last_action(context, undoing)
        if last and not (refusals or ask):
            return carry_out(context, undoing)
        blocked = next(iter(refusals.values()), None)
        shares = [one for one in undoing.events if one is not event and one.nature != "transfer"]
        lines = present(
            *(say("With it goes “{event}”.", event=_excerpt(one)) for one in shares),
            blocked.text if blocked else None,
            None if last else say("It is not your last action. A roll or a gift can be undone only by a GM."),
        )
        yes = Button(say("Undo it"), clicks.ConfirmUndo(event.character_id or "", event.key), "grave")
        buttons = (yes, Button(say("Leave it"), clicks.Cancel()))
        return private(Notice(say("Undo “{event}”?", event=_excerpt(event)), lines, controls=buttons))
    nothing = Refusal(say("You have no edit to undo. Rolls, gifts and a GM's changes stay, unless a GM undoes them."))
    raise next(iter(refusals.values()), nothing)


@writes
def confirm(context: Context, character_id: str, key: str) -> Reply:
    events = _undoable(context, anyones_gifts=True).where(Character.id == character_id, Event.key == key)
    if (event := context.session.scalar(events)) is None:
        raise Refusal(say("That is already undone. See `/character history`."))
    return carry_out(context, undoing_of(context, event))


def _rolls(context: Context, character: Character) -> ColumnElement[bool]:
    """What was rolled under another GM stands, or a player could take it to a campaign of their own."""
    ours = or_(Event.campaign_id == character.campaign_id, Event.campaign_id.is_(None))
    return and_(visible_to(context, character), ours, Event.nature == "roll", ~Event.undone)


@reads
def offer_rolls(context: Context, which_character: str | None) -> Reply:
    character = finding.character(context, which_character, Right.FRONT)
    if not may(context, character, Right.GM):
        raise Refusal(say("What is rolled stays rolled, unless the character's GM undoes it. Ask them."))
    lasting_first = (Event.kind.in_(LASTING_ROLLS).desc(), Event.id.desc())
    rolls = context.session.scalars(select(Event).where(_rolls(context, character)).order_by(*lasting_first).limit(25))
    choices = tuple(Choice(e.facts.told or e.kind, e.key, utc(e.at)) for e in rolls)
    if not choices:
        raise Refusal(say("{name} has no roll to undo. See `/character history`.", name=character.name))
    menu = Menu(say("Undo this roll…"), clicks.UndoRoll(character.id), choices)
    question = say("Which roll of {name}?", name=character.name)
    return private(Notice(question, next=say("The history will show it."), controls=(menu,)))


@writes
def undo_roll(context: Context, character_id: str, key: str) -> Reply:
    character = finding.gm_character(context, character_id)
    event = context.session.scalar(select(Event).where(_rolls(context, character), Event.key == key))
    if event is None:
        raise Refusal(say("That roll is already undone. See `/character history`."))
    return carry_out(context, undoing_of(context, event))
