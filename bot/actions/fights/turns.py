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
from bot.results.fights import PAUSED
from bot.storage import queries
from bot.storage.models import Character
from rules.fights.orders import why_not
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


def plays_itself(fight: Fight) -> bool:
    """Whether this turn needs nobody: an order that fits has been left for it or, by post, it is a foe's."""
    acting = fight.acting
    if acting is None or fight.state.rewound or fight.decided:
        return False
    if acting.npc:
        return fight.by_post and not fight.paused and bool(fight.enemies(acting))
    order = fight.state.orders.get(acting.id)
    return order is not None and why_not(fight.scene(), fight.body(acting), order) is None


def whom_to_ping(fight: Fight) -> tuple[int, ...]:
    """Whoever has the turn or, once a side is out or the fight pauses, the GMs, who say what comes next.

    An order that no longer fits is a secret, so its player gets the same ping as one who left none.
    """
    context, campaign = fight.context, fight.board.campaign
    if plays_itself(fight):
        return ()
    if fight.decided or fight.paused:
        return willing(context, queries.saved_gms(context.session, campaign))
    return willing(context, players_of(context, fight.acting, campaign)) if fight.acting else ()


def turn_ping(fight: Fight) -> Ping | None:
    if fight.acting is None or fight.decided or not (people := whom_to_ping(fight)):
        return None
    board = fight.board
    if fight.paused:
        return Ping(board.channel_id, people, PAUSED, (Button(say("Carry on"), clicks.CarryOn(board.id), "main"),))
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


def must_wait(fight: Fight, character: Character) -> bool:
    """Whether the caller's move for them is an order. Before the draw and once a side is out, it is refused."""
    if fight.acting is None or fight.decided:
        return False
    return fight.acting is not character and not fight.run_by_caller


def _take_the_turn(fight: Fight, character: Character) -> None:
    """It uses up their order. A person's move ends a pause, and a player's puts off the next."""
    state = fight.state.with_order(character.id, None)
    if fight.context.actor_id:
        state = state.played_in(state.round - 1 if character.npc else state.round)
    fight.state = state


def spend_action(fight: Fight, character: Character, event: str = "") -> Passing:
    """Count a move, and pass the turn if it was theirs or has put out whoever had it."""
    if fight.state.turn == character.id:
        _take_the_turn(fight, character)
    passes = fight.state.turn == character.id or _has_fallen(fight)
    state = fight.state.remembering(event) if passes else fight.state
    fight.state = state.with_fighter(character.id, acts=fight.fighter(character).acts + 1)
    return advance(fight) if passes else Passing()


def may_hold(fight: Fight, character: Character) -> bool:
    if fight.acting is not character or fight.decided:
        return False
    return fight.state.may_hold([one.id for one in _getting_turns(fight)])


def hold(fight: Fight, character: Character) -> Passing:
    """Put their turn off to the end of the round."""
    _take_the_turn(fight, character)
    fight.state = fight.state.remembering().held().with_fighter(character.id, acts=fight.fighter(character).acts + 1)
    return advance(fight)


def let_the_turn_go(fight: Fight, character: Character) -> Passing:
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
    unseen = (let_the_turn_go(fight, acting) if acting else advance(fight)).unseen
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
