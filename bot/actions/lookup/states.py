"""The one place that says what someone can do: down, surrendered, tied, fled, in jail or dead."""

from enum import Enum
from typing import Literal

from bot.actions.base.context import Context
from bot.actions.base.rights import Right, may
from bot.storage import queries
from bot.storage.models import Board, Character
from rules.fights.wounds import health_of
from rules.words.errors import Refusal
from rules.words.messages import Text, say
from rules.words.wording import sentences

State = Literal["dead", "retired", "in jail", "dying", "down", "surrendered", "tied", "fled"]


class Doing(Enum):
    CHECK = "roll a check"
    FIGHT = "attack, move or join a fight"
    HANDLE = "add, move, spend or give gear and money"
    BUY = "buy"


_IN_A_SHOOTOUT: tuple[State, ...] = ("surrendered", "tied", "fled")
_HELPLESS: tuple[State, ...] = ("dead", "dying", "down", "surrendered", "tied")
_BARRED: dict[Doing, tuple[State, ...]] = {
    Doing.CHECK: ("dead", "retired", "dying", "down"),
    Doing.FIGHT: (*_HELPLESS, "retired", "in jail", "fled"),
    Doing.HANDLE: _HELPLESS,
    Doing.BUY: (*_HELPLESS, "in jail"),
}
_A_GM_STILL_MAY: dict[Doing, tuple[State, ...]] = {Doing.CHECK: ("dying", "down"), Doing.HANDLE: _HELPLESS}

_WHO_CAN_PLAY = say("See who can play with `/character list`.")
_REASONS = {
    "dead": (say("{name} is dead."), _WHO_CAN_PLAY),
    "retired": (say("{name} is retired."), _WHO_CAN_PLAY),
    "in jail": (say("{name} is in jail."), say("The GM can end that with `/gm capture`.")),
    "dying": (say("{name} is dying, and cannot act."), say("First aid or the GM can change that.")),
    "down": (say("{name} is down, and cannot act."), say("First aid or the GM can change that.")),
    "surrendered": (say("{name} has surrendered."), say("The GM can free them, or end the shootout.")),
    "tied": (say("{name} is tied up."), say("The GM can free them, or end the shootout.")),
    "fled": (say("{name} has fled."), say("The GM can bring them back, or end the shootout.")),
}


def in_jail(character: Character) -> bool:
    wanted = character.sheet.wanted
    return wanted is not None and wanted.custody == "jail"


def shootout_of(context: Context, character: Character) -> Board | None:
    """The open one that they are in. Being in jail takes them out of it."""
    if character.plays_in is None or in_jail(character):
        return None
    boards = queries.open_shootouts(context.session, character.plays_in)
    return next((board for board in boards if character.id in board.shootout.order), None)


def _states_on_the_sheet(context: Context, character: Character) -> list[State]:
    if not character.living:
        return ["dead" if character.status == "dead" else "retired"]
    states: list[State] = ["in jail"] if in_jail(character) else []
    health = health_of(character.sheet, context.rules_for(character))
    if not health.standing:
        states.append("dying" if health.condition == "dying" else "down")
    return states


def states_of(context: Context, character: Character, board: Board | None = None) -> list[State]:
    """The gravest first, and none for someone who is free to act. `board` names a shootout that may have ended."""
    states = _states_on_the_sheet(context, character)
    if not character.living:
        return states
    board = board or shootout_of(context, character)
    fighter = board.shootout.fighter(character.id) if board else None
    if fighter and fighter.out:
        states.append(fighter.out)
    return states


def obstacle(
    context: Context, character: Character, doing: Doing, board: Board | None = None, *, by_its_player: bool = False
) -> Text | None:
    """Why the caller, or the character's player, cannot have them do that now, if anything is in the way."""
    barred = _BARRED[doing]
    a_shootout_matters = any(state in barred for state in _IN_A_SHOOTOUT)
    states = states_of(context, character, board) if a_shootout_matters else _states_on_the_sheet(context, character)
    for state in states:
        excused = state in _A_GM_STILL_MAY.get(doing, ()) and not by_its_player and may(context, character, Right.GM)
        if state in barred and not excused:
            reason, advice = _REASONS[state]
            return sentences(reason.filled(name=character.name), advice)
    return None


def can(context: Context, character: Character, doing: Doing, *, by_its_player: bool = False) -> bool:
    return obstacle(context, character, doing, by_its_player=by_its_player) is None


def able_to(context: Context, character: Character, doing: Doing, board: Board | None = None) -> Character:
    """The character, or a refusal that says what is in the way. `board` is their shootout, if it is at hand."""
    if reason := obstacle(context, character, doing, board):
        raise Refusal(reason)
    return character


def can_be_looted(context: Context, character: Character, board: Board) -> bool:
    states = states_of(context, character, board)
    return "fled" not in states and any(state in _HELPLESS for state in states)
