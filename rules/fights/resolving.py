"""Carrying a move out: its dice, and what it changes in the scene."""

from dataclasses import dataclass

from rules.core.checks import Check
from rules.core.sheet import MOST_WOUNDS
from rules.dice import Die, roll
from rules.fights.attacks import Attack, hides_dodge, prepare, setting_of, struck_by
from rules.fights.fitting import best_aid, misfit
from rules.fights.moves import Bullet, Move
from rules.fights.nerve import Challenged, NerveChecked, challenge, check_nerves
from rules.fights.numbers import FAR
from rules.fights.scene import Body, Scene
from rules.words.errors import Refusal


@dataclass(frozen=True, slots=True)
class Harm:
    """What an attack did to one fighter."""

    target: Body
    bullets: tuple[Bullet, ...]
    wounded: bool
    # Their check against being knocked out, if it came to that.
    knockout: Check | None = None
    tied: bool = False


@dataclass(frozen=True, slots=True)
class Fired:
    attack: Attack
    checks: tuple[Check, ...]
    harms: tuple[Harm, ...]
    # A hidden value of the target's is behind the checks, so not even the attacker may see them.
    against_a_secret: bool


@dataclass(frozen=True, slots=True)
class Aided:
    patient: Body
    check: Check
    private: bool
    # None if the check failed.
    healed: int | None


@dataclass(frozen=True, slots=True)
class GritTried:
    check: Check
    private: bool


@dataclass(frozen=True, slots=True)
class Outcome:
    # None for a move with no dice.
    rolled: Fired | Challenged | Aided | GritTried | None
    nerves: tuple[NerveChecked, ...]
    # Whether it hurt someone or put them out.
    harmed: bool


def _harm(scene: Scene, target: Body, attack: Attack, move: Move, hits: list[tuple[Bullet, bool]], die: Die) -> Harm:
    weapon, wounds, left = attack.held.weapon, target.numbers.wounds, target.health.left
    bullets = tuple(bullet for bullet, _ in hits)
    damage = sum(bullet.damage for bullet in bullets)
    if weapon.stops_at_zero:
        damage = min(damage, max(0, left))
    if move.to_wound:
        damage = min(damage, max(0, left - wounds.dead_at - 1))
    knockout, toughness = None, target.skill(wounds.toughness)
    if toughness and damage < left and any(stuns for _, stuns in hits):
        knockout = target.target(toughness).goal.roll(die)
        damage = damage if knockout.passed else left
    target.wounds = min(target.wounds + damage, MOST_WOUNDS)
    tied = weapon.effect == "ties" and any(bullet.struck for bullet in bullets)
    if tied:
        scene.change(target, out="tied")
    if not scene.fighting(target):
        scene.change(target, aiming=False, stance=None)
    return Harm(target, bullets, damage > 0, knockout, tied)


def _attack(scene: Scene, body: Body, move: Move, die: Die) -> Fired:
    attack = prepare(body, setting_of(scene, body, move), move)
    targets = struck_by(scene, body, move)
    against_a_secret = hides_dodge(scene, targets[0]) and attack.held.weapon.effect != "blast"
    checks: list[Check] = []
    hits: dict[Body, list[tuple[Bullet, bool]]] = {target: [] for target in targets}
    for _ in range(attack.shots):
        checks.append(attack.to_hit.goal.roll(die))
        for target in targets:
            hits[target].append(attack.bullet(checks[-1], target.armour, die))
        if checks[-1].fumble:
            break
    if not any(check.passed for check in checks):
        targets = targets[:1]
    if attack.held.holds:
        scene.state = scene.state.spending(body.id, move.weapon, len(checks))
    scene.change(body, aiming=False, target=move.target, weapon=move.weapon)
    harms = tuple(_harm(scene, target, attack, move, hits[target], die) for target in targets)
    return Fired(attack, tuple(checks), harms, against_a_secret)


def first_aid(healer: Body, patient: Body, die: Die) -> Aided:
    """In a fight or out of one."""
    aid = best_aid(healer)
    assert aid
    check = aid.goal.roll(die)
    healed = roll(patient.numbers.first_aid.heals, die).total if check.passed else None
    patient.wounds = max(0, patient.wounds - (healed or 0))
    return Aided(patient, check, aid.private or not healer.public, healed)


def _grit(scene: Scene, body: Body, die: Die) -> GritTried:
    wounds = body.numbers.wounds
    toughness = body.skill(wounds.toughness)
    assert toughness
    check = body.target(toughness).goal.roll(die)
    if check.passed:
        body.wounds = max(0, body.build.hit_points - wounds.grit_leaves)
        scene.change(body, got_up=True)
    return GritTried(check, body.hides(toughness))


def spot_after(scene: Scene, body: Body, move: Move) -> int:
    """For closing in and falling back."""
    fighter = scene.fighter(body)
    other = scene.bodies[move.target] if move.kind == "close in" else scene.nearest_enemy(body)
    assert other
    gap = scene.fighter(other).spot - fighter.spot
    towards = gap // abs(gap) if gap else fighter.facing
    return fighter.spot + towards if move.kind == "close in" else fighter.spot - towards


def flees_at(scene: Scene, body: Body, spot: int) -> bool:
    return all(abs(scene.fighter(enemy).spot - spot) > FAR for enemy in scene.enemies(body))


def _step(scene: Scene, body: Body, move: Move) -> None:
    spot = spot_after(scene, body, move)
    scene.change(body, spot=spot, cover=False, aiming=False, stance="moving")
    if move.kind == "fall back" and flees_at(scene, body, spot):
        scene.change(body, out="fled", stance=None)


def _roll_or_do(scene: Scene, body: Body, move: Move, die: Die) -> Fired | Challenged | Aided | GritTried | None:
    match move.kind:
        case "attack":
            return _attack(scene, body, move, die)
        case "hands up":
            return challenge(scene, body, scene.bodies[move.target], die)
        case "first aid":
            scene.change(scene.bodies[move.target], treated=True)
            return first_aid(body, scene.bodies[move.target], die)
        case "grit":
            return _grit(scene, body, die)
        case "aim":
            scene.change(body, aiming=True)
        case "cover":
            scene.change(body, cover=True)
        case "dodge":
            scene.change(body, stance="dodging")
        case "close in" | "fall back":
            _step(scene, body, move)
        case "surrender":
            scene.change(body, out="surrendered", aiming=False)
        case "tie":
            scene.change(scene.bodies[move.target], out="tied")
        case "reload":
            # Of a pair of revolvers, one at a time.
            scene.state = scene.state.spending(body.id, move.weapon, -max(1, body.weapons[move.weapon].weapon.holds))
    return None


def carry_out(scene: Scene, body: Body, move: Move, die: Die) -> Outcome:
    """Make the move, or refuse before any die is rolled. It does not pass the turn."""
    if reason := misfit(scene, body, move):
        raise Refusal(reason)
    fighting = [one for one in scene.bodies.values() if one.seen and scene.fighting(one)]
    scene.change(body, stance=None)
    rolled = _roll_or_do(scene, body, move, die)
    wounded = [harm.target for harm in rolled.harms if harm.wounded] if isinstance(rolled, Fired) else []
    harmed = bool(wounded) or not all(map(scene.fighting, fighting))
    return Outcome(rolled, tuple(check_nerves(scene, wounded, die)) if harmed else (), harmed)
