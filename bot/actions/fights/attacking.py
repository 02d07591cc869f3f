"""Attacks by command, and the foes' turns in one click."""

from bot.actions.base.context import Context
from bot.actions.base.jobs import writes
from bot.actions.base.rights import Right
from bot.actions.fights import orders, turns
from bot.actions.fights.fight import Fight, meant, of_character, run_by_caller
from bot.actions.fights.moving import make_move
from bot.actions.fights.reports import Report
from bot.actions.lookup import finding
from bot.actions.lookup.states import Doing, able_to, in_jail
from bot.results import RefusalWithButtons, Reply, clicks, private
from bot.results.controls import Button
from bot.storage.models import Character
from rules.fights import tactics
from rules.fights.attacks import most_shots
from rules.fights.moves import Move
from rules.fights.numbers import MOST_SHOTS, RANGES, Range
from rules.fights.shootout import MOST_FIGHTERS
from rules.fights.weapons import Held, find_weapon
from rules.words.errors import Refusal
from rules.words.messages import say
from rules.words.names import matches
from rules.words.stock import named


def _weapon_in_hand(fight: Fight, attacker: Character, target: Character) -> Held:
    """The last one used if it can be used now, else the one that the panel would open on."""
    scene, body, enemy = fight.scene(), fight.body(attacker), fight.body(target)
    last = body.weapons.get(fight.fighter(attacker).weapon)
    if last and last.weapon.ordinary and most_shots(scene, body, last, scene.distance(body, enemy)):
        return last
    if usual := tactics.usual_attack(scene, body, enemy):
        return body.weapons[usual.weapon]
    return last or next(iter(body.weapons.values()))


def _check_target(fight: Fight, target: Character) -> None:
    if not target.seen and target.npc:
        show = Button(say("Show by name"), clicks.ShowNpcByName(target.id))
        raise RefusalWithButtons(say("{name} is still your secret, so cannot be attacked.", name=target.name), show)
    if in_jail(finding.living(target)) or fight.fighter(target).out == "fled":
        able_to(fight.context, target, Doing.FIGHT)


def _check_against_the_board(fight: Fight, attacker: Character, target: Character, move: Move) -> None:
    """Only a GM may say otherwise."""
    distance = fight.scene().distance(fight.body(attacker), fight.body(target))
    cover = fight.fighter(target).cover
    if (move.range is None or RANGES.index(move.range) == distance) and move.cover in (None, cover):
        return
    where = (
        say("On the board {name} is at {range}, in cover.")
        if cover
        else say("On the board {name} is at {range}, in the open.")
    )
    raise Refusal(
        where.filled(name=target.name, range=named("range", RANGES[min(distance, len(RANGES) - 1)])),
        say("Leave out `range` and `cover`, which only a GM can overrule."),
    )


def attacker_meant(context: Context, which_character: str | None) -> tuple[Fight, Character]:
    """With no name, a GM means whoever has the turn, and a player their own character."""
    if which_character is None and context.here and context.here.id in context.runs:
        fight = meant(context)
        if fight.acting:
            return fight, fight.acting
    character = finding.character(context, which_character)
    fight = of_character(context, character) or meant(context)
    return fight, character


def _target(fight: Fight, which_character: str) -> Character:
    """A fighter comes before a namesake who is not in the fight."""
    names = matches(which_character, {one.name for one in fight.visible}, any_word=True)
    fitting = [one for one in fight.visible if one.name in names]
    return (
        fitting[0]
        if len(fitting) == 1
        else finding.character(fight.context, which_character, Right.NAME, fight.board.campaign)
    )


@writes
def attack(
    context: Context,
    target_name: str,
    weapon: str | None,
    shots: int,
    distance: Range | None,
    cover: bool | None,
    other_hand: bool,
    which_character: str | None,
    to_wound: bool | None = None,
) -> Reply:
    fight, attacker = attacker_meant(context, which_character)
    able_to(context, attacker, Doing.FIGHT, fight.board)
    body = fight.body(attacker)
    fight.fighter(attacker)
    as_an_order = turns.must_wait(fight, attacker)
    if not as_an_order:
        turns.require_turn(fight, attacker)
    target = _target(fight, target_name)
    if target is attacker:
        raise Refusal(say("{name} needs someone else to attack. Name another fighter.", name=attacker.name))
    _check_target(fight, target)
    if shots > MOST_SHOTS:
        raise Refusal(say("Nobody fires more than {most} shots in a round. Fire fewer.", most=MOST_SHOTS))
    held = find_weapon(weapon, list(body.weapons.values())) if weapon else _weapon_in_hand(fight, attacker, target)
    if to_wound is None:
        to_wound = fight.body(target).wanted_alive and tactics.can_kill(body, held.key)
    move = Move(
        kind="attack",
        target=target.id,
        weapon=held.key,
        shots=shots,
        to_wound=to_wound,
        other_hand=other_hand,
        range=distance,
        cover=cover,
    )
    if not fight.run_by_caller:
        _check_against_the_board(fight, attacker, target, move)
    if as_an_order:
        return private(orders.leave(fight, attacker, move))
    report = Report(fight)
    make_move(report, attacker, move)
    return report.reply()


@writes
def run_foes(context: Context, board_id: str, step: int) -> Reply:
    """Every visible turn of a GM's character, up to a player's. Hidden ones wait for the GM."""
    fight = run_by_caller(context, board_id)
    if step != fight.state.step:
        return private(turns.ALREADY_PASSED)
    report = Report(fight, with_dice=False)
    for _ in range(MOST_FIGHTERS):
        foe = fight.acting
        if foe is None or not foe.npc:
            break
        move = tactics.left_to_themselves(fight.scene(), fight.body(foe), context.die)
        if move is None:
            break
        make_move(report, foe, move)
    if not report.public:
        raise Refusal(say("No character of yours has the turn and someone to attack. Click Act, Next or End."))
    return report.reply()
