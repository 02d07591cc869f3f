"""Passing the turn, and taking it back."""

from dataclasses import dataclass

from bot.actions.base.context import Context
from bot.actions.base.jobs import writes
from bot.actions.base.rights import Right, may
from bot.actions.fights.fight import Fight, meant, run_by_caller
from bot.actions.lookup.states import Doing, able_to, in_jail
from bot.actions.saving.pinging import players_of, willing
from bot.actions.saving.recording import note
from bot.events.fights import UnseenTurns
from bot.results import Notice, Ping, Reply, clicks, private
from bot.results.controls import Button
from bot.storage import queries
from bot.storage.models import Character
from rules.fights.shootout import Trace
from rules.fights.traces import traced
from rules.words.errors import Refusal
from rules.words.messages import Text, say
from rules.words.wording import full_stop

ALREADY_PASSED = Notice(say("That turn has already passed."))


@dataclass(frozen=True, slots=True)
class Passing:
    """What came of an action, as far as the turn goes."""

    moved: bool = False
    # For a GM who passed it: the hidden fighters who act first. The other GMs get it by DM.
    unseen: Text = ""


def whom_to_ping(fight: Fight) -> tuple[int, ...]:
    """Whoever has the turn or, once a side is out, the GMs, who say what comes next."""
    context, campaign = fight.context, fight.board.campaign
    if fight.decided:
        return willing(context, queries.saved_gms(context.session, campaign))
    return willing(context, players_of(context, fight.acting, campaign)) if fight.acting else ()


def turn_ping(fight: Fight) -> Ping | None:
    if fight.acting is None or fight.decided or not (people := whom_to_ping(fight)):
        return None
    board = fight.board
    buttons = (
        Button(say("Act"), clicks.Act(board.id), "main"),
        Button(say("End the turn"), clicks.NextTurn(board.id, fight.state.step)),
    )
    return Ping(board.channel_id, people, say("It is the turn of {name}.", name=fight.acting.name), buttons)


def ping_the_turn(fight: Fight) -> None:
    """For when the board stays where it is, since an edit notifies nobody."""
    if ping := turn_ping(fight):
        fight.context.after_commit.pings.append(ping)


def advance(fight: Fight, *, tell_caller: bool = False) -> Passing:
    """Move to the next visible turn."""
    scene = fight.scene()
    passed = scene.pass_the_turn(fight.context.die)
    fight.state = scene.state
    if not passed or fight.acting is None:
        return Passing(moved=True)
    unseen = UnseenTurns(hidden=tuple(one.name for one in passed), before=fight.acting.name)
    note(fight.context, fight.board.campaign, unseen, tell_gms=True, tell_caller=tell_caller)
    return Passing(moved=True, unseen=full_stop(unseen.told) if fight.run_by_caller else "")


def _getting_turns(fight: Fight) -> list[Character]:
    scene = fight.scene()
    return [one for one in fight.visible if scene.gets_a_turn(fight.body(one))]


def _has_fallen(fight: Fight) -> bool:
    return fight.state.turn is not None and fight.acting not in _getting_turns(fight)


def pass_over_the_fallen(fight: Fight) -> None:
    """The turn moves on if whoever had it is out of the fight, or has died, retired or left."""
    if _has_fallen(fight):
        fight.state = fight.state.remembering()
        advance(fight, tell_caller=True)
        ping_the_turn(fight)


def require_able(fight: Fight, character: Character) -> None:
    """Grit is the one move of someone who is down."""
    if in_jail(character):
        able_to(fight.context, character, Doing.FIGHT)
    fight.fighter(character)
    if not fight.scene().may_try_grit(fight.body(character)):
        able_to(fight.context, character, Doing.FIGHT)


def require_turn(fight: Fight, character: Character) -> None:
    """A GM may act for anyone at any time."""
    if fight.run_by_caller or fight.acting is character:
        return
    if fight.acting is None:
        raise Refusal(say("Nobody has drawn yet. Click Draw on the shootout's board."))
    raise Refusal(say("It is the turn of {name}. Wait for yours.", name=fight.acting.name))


def spend_action(fight: Fight, character: Character, event: str = "") -> Passing:
    """Count a move, and pass the turn if it was theirs or has put out whoever had it."""
    passes = fight.state.turn == character.id or _has_fallen(fight)
    state = fight.state.remembering(event) if passes else fight.state
    fight.state = state.with_fighter(character.id, acts=fight.fighter(character).acts + 1)
    return advance(fight) if passes else Passing()


def _let_the_turn_go(fight: Fight, character: Character) -> Passing:
    before = fight.state
    fight.state = traced(before, before.with_fighter(character.id, stance=None), Trace(event="", by=character.id))
    return spend_action(fight, character)


@writes
def next_turn(context: Context, board_id: str | None = None, step: int | None = None) -> Reply:
    fight = meant(context, board_id)
    if step is not None and step != fight.state.step:
        return Reply(board=fight.posted(), private=ALREADY_PASSED)
    standing = _getting_turns(fight)
    if not standing:
        raise Refusal(say("Nobody that the table can see is in the shootout and standing. Click Join first."))
    acting = fight.acting
    if not (fight.run_by_caller or any(may(context, one, Right.OWN) for one in ([acting] if acting else standing))):
        raise Refusal(say("Only the GM or whoever has the turn can end it. Wait for yours."))
    unseen = (_let_the_turn_go(fight, acting) if acting else advance(fight)).unseen
    ping_the_turn(fight)
    return Reply(board=fight.posted(), private=Notice(unseen, tone="secret") if unseen else None)


@writes
def step_back(context: Context, board_id: str, step: int) -> Reply:
    fight = run_by_caller(context, board_id)
    if step != fight.state.step:
        return private(ALREADY_PASSED)
    if (state := fight.state.stepped_back([one.id for one in _getting_turns(fight)])) is None:
        raise Refusal(say("There is no earlier turn to go back to. Act for anyone from the GM's view."))
    fight.state = state
    ping_the_turn(fight)
    assert fight.acting
    done = Notice(
        say("It is the turn of {name} again.", name=fight.acting.name),
        next=say("What was done in that turn stands, unless you undo it."),
        controls=(Button(say("GM's view"), clicks.ShowWholeOrder(board_id)),),
    )
    return Reply(private=done, replace=True, board=fight.posted())
