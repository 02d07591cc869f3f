"""A wanted record rolled for nobody, which can be kept for a week."""

from dataclasses import replace

from sqlalchemy import delete, select

from bot import limits
from bot.actions.base.context import Context
from bot.actions.base.jobs import reads, writes
from bot.actions.base.rights import is_gm
from bot.actions.characters.creation import creation_panel
from bot.actions.saving import adding
from bot.actions.saving.recording import record
from bot.actions.showing.sides import front_of
from bot.events.characters import MadeByGm, RolledUp
from bot.events.law import RecordRolled
from bot.results import Notice, Reply, clicks, private
from bot.results.controls import Form, TextBox
from bot.results.law import RecordDiceShown, Wanted
from bot.storage.models import Character, Keeper, Stranger
from rules.core.numbers import SharedNumbers
from rules.games import usual_game
from rules.law import wanted
from rules.western.characteristics import roll_character
from rules.words.errors import Refusal
from rules.words.messages import say

_KEPT_FOR_EACH = 20


def roll(context: Context) -> Reply:
    context.just_rolled = True
    theirs = select(Stranger.id).where(Stranger.user_id == context.user_id).order_by(Stranger.created_at.desc())
    context.session.execute(delete(Stranger).where(Stranger.id.in_(theirs.offset(_KEPT_FOR_EACH - 1))))
    rules = context.rules(context.here)
    rolled = wanted.roll_record(rules, context.die)
    stranger = Stranger(user_id=context.user_id, record=rolled, created_at=context.now)
    context.session.add(stranger)
    in_a_server = context.caller.home_id is not None
    poster = Wanted(None, rolled, just_rolled=True, stranger_id=stranger.id, can_be_kept=in_a_server, look=rules.look)
    return Reply(public=poster)


@writes
def roll_confirmed(context: Context) -> Reply:
    return replace(roll(context), private=Notice(say("A stranger it is.")), replace=True)


def _found(context: Context, stranger_id: str) -> Stranger:
    stranger = context.session.get(Stranger, stranger_id)
    if stranger is None or context.now - stranger.created_at > limits.PENDING_FOR:
        raise Refusal(say("That stranger has moved on. Roll another with `/roll outlaw`."))
    return stranger


def _keepable(context: Context, stranger_id: str) -> Stranger:
    stranger = _found(context, stranger_id)
    if stranger.user_id != context.user_id and not _for_a_gm(context):
        raise Refusal(say("Only whoever rolled this stranger, or a GM, can keep them. Roll one with `/roll outlaw`."))
    if _keeper(context) in stranger.kept_by:
        raise Refusal(say("This stranger is already kept. See `/character list`."))
    return stranger


def _for_a_gm(context: Context) -> bool:
    return context.here is not None and is_gm(context, context.here.id)


def _keeper(context: Context) -> Keeper:
    return "gm" if _for_a_gm(context) else "roller"


@reads
def show_record_dice(context: Context, stranger_id: str) -> Reply:
    return private(RecordDiceShown(None, _found(context, stranger_id).record))


@reads
def ask_for_a_name(context: Context, stranger_id: str) -> Reply:
    _keepable(context, stranger_id)
    title = say("Keep as a GM's character") if _for_a_gm(context) else say("Keep as your character")
    return Reply(form=Form(title, clicks.KeepStranger(stranger_id), (TextBox(say("Their name"), longest=60),)))


def _gms_character(context: Context, typed: str) -> Character:
    assert context.here
    rules = context.rules(context.here)
    name = adding.vacancy(context, typed, context.here, npc=True)
    game = usual_game(context.here.games)
    first_archetype, *_ = rules.numbers(SharedNumbers).archetypes.values()
    sheet = game.ready_made(first_archetype, "seasoned", rules, context.die)
    return adding.add_character(context, name, sheet, context.here, MadeByGm(who=name, archetype=None), npc=True)


def _draft(context: Context, typed: str) -> Character:
    name = adding.vacancy(context, typed, context.here)
    adding.check_allowed(context.here, "western")
    sheet = roll_character(context.rules(context.here), context.die, {})
    return adding.add_character(context, name, sheet, context.here, RolledUp(who=name, typed_in=()))


@writes
def keep(context: Context, stranger_id: str, name: str) -> Reply:
    """The roller and the GMs each keep their own copy, or a player could tell that the GM had kept one."""
    stranger = _keepable(context, stranger_id)
    character = _gms_character(context, name) if _for_a_gm(context) else _draft(context, name)
    sheet = wanted.with_record(character.sheet, stranger.record, context.rules_for(character))
    record(context, character, RecordRolled.of(character.name, stranger.record), sheet=sheet)
    stranger.kept_by = [*stranger.kept_by, _keeper(context)]
    if character.npc:
        return private(front_of(context, character))
    return private(creation_panel(context, character, adding.who_stays_in_play(context, character), first=True))
