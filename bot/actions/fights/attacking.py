"""Attacks by command, and the foes' turns in one click."""

from bot.actions.base.context import Context
from bot.actions.base.jobs import writes
from bot.actions.base.rights import Right
from bot.actions.fights import deeds, turns
from bot.actions.fights.deeds import Deeds
from bot.actions.fights.fight import Fight, meant, of_character, run_by_caller
from bot.actions.lookup import finding
from bot.results import RefusalWithButtons, Reply, clicks, private
from bot.results.controls import Button
from bot.storage.models import Character
from rules.dice.picking import pick
from rules.fights import tactics
from rules.fights.attacks import Attack
from rules.fights.moves import Plan
from rules.fights.numbers import MOST_SHOTS, Range
from rules.fights.shootout import MOST_FIGHTERS
from rules.fights.weapons import Held, find_weapon, weapons_of
from rules.words.errors import Refusal
from rules.words.messages import say
from rules.words.names import matches


def weapon_in_hand(fight: Fight, character: Character) -> Held:
    """The last one used, else the first on the front."""
    weapons, last = weapons_of(character.sheet, fight.rules), fight.place(character).weapon
    return next((one for one in weapons if one.key == last), weapons[0])


def check_target(fight: Fight, attacker: Character, target: Character) -> None:
    if target is attacker:
        raise Refusal(say("{name} needs someone else to attack. Name another fighter.", name=attacker.name))
    if not target.seen and target.npc:
        show = Button(say("Show by name"), clicks.ShowNpcByName(target.id))
        raise RefusalWithButtons(say("{name} is still your secret, so cannot be attacked.", name=target.name), show)
    fight.place(finding.living(target))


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
    cover: bool,
    other_hand: bool,
    which_character: str | None,
) -> Reply:
    fight, attacker = attacker_meant(context, which_character)
    turns.require_turn(fight, attacker)
    target = _target(fight, target_name)
    check_target(fight, attacker, target)
    held = find_weapon(weapon, weapons_of(attacker.sheet, fight.rules)) if weapon else weapon_in_hand(fight, attacker)
    if shots > MOST_SHOTS:
        raise Refusal(say("Nobody fires more than {most} shots in a round. Fire fewer.", most=MOST_SHOTS))
    usual: Range = "short" if "short" in held.weapon.ranges else "point blank"
    plan, done = Plan(shots=shots, range=distance or usual, cover=cover, other_hand=other_hand), Deeds(fight)
    deeds.strike(done, attacker, target, deeds.prepared(fight, attacker, target, held, plan), plan)
    return done.reply()


def _take_turn(done: Deeds, foe: Character, enemies: list[Character]) -> None:
    fight = done.fight
    place = fight.place(foe)
    target = next((one for one in enemies if one.id == place.target), None) or pick(enemies, fight.context.die)
    aiming, dodging = place.stance == "aiming", deeds.is_dodging(fight, target)
    choice = tactics.choose(foe.sheet, fight.rules, place.spent, place.plan, aiming=aiming, dodging=dodging)
    if isinstance(choice, Attack):
        deeds.strike(done, foe, target, choice, place.plan.but(shots=choice.shots))
    elif choice:
        deeds.reload(done, foe, choice)
    else:
        deeds.ready(done, foe, "dodge")


@writes
def run_foes(context: Context, board_id: str, step: int) -> Reply:
    """Every visible turn of a GM's character, up to a player's. Hidden ones wait for the GM."""
    fight = run_by_caller(context, board_id)
    if step != fight.state.step:
        return private(turns.ALREADY_PASSED)
    done = Deeds(fight, with_dice=False)
    for _ in range(MOST_FIGHTERS):
        foe = fight.acting
        if foe is None or not foe.npc or not (enemies := fight.enemies(foe)):
            break
        _take_turn(done, foe, enemies)
    if not done.public:
        raise Refusal(say("No character of yours has the turn and someone to attack. Click Act, Next or End."))
    return done.reply()
