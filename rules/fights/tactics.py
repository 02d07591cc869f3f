"""What a fighter does when nobody chooses for them. Of everyone else, only what the table knows is weighed."""

from collections.abc import Iterable

from rules.core.sheet import Habit
from rules.dice import Die
from rules.dice.picking import pick
from rules.fights.attacks import Setting, most_shots, prepare, setting_between
from rules.fights.chances import expected_damage
from rules.fights.moves import Move
from rules.fights.numbers import RANGES
from rules.fights.scene import Body, Scene
from rules.fights.weapons import Held

_WORST_FIRST = ("badly hurt", "hurt", "unhurt")
# More than two, since a foe who is hit now does not shoot back meanwhile.
_WORTH_A_TURN = 2.5


def _setting(scene: Scene, body: Body, target: Body) -> Setting:
    return setting_between(scene, body, target, as_the_table_knows=True)


def _ease(scene: Scene, body: Body, target: Body) -> int:
    """What range, cover and the target's last move add to a shot."""
    to_hit, setting = body.numbers.to_hit, _setting(scene, body, target)
    cover = to_hit.cover if setting.cover and setting.distance else 0
    return to_hit.at(setting.distance) + cover + setting.dodge + to_hit.moving * setting.moving


def _at_hand(body: Body) -> list[Held]:
    """Nothing comes off the back, and nothing is tied or blown up, unless someone chooses it."""
    weapons = body.weapons.values()
    return [held for held in weapons if not held.item.back and held.weapon.ordinary and body.skill(held.weapon.skills)]


def _easiest_targets(scene: Scene, body: Body) -> list[Body]:
    reach = max((held.weapon.reach for held in _at_hand(body)), default=0)
    enemies = scene.enemies(body)
    ranks = {one: (min(0, reach - scene.distance(body, one)), _ease(scene, body, one)) for one in enemies}
    best = max(ranks.values(), default=None)
    return [one for one in enemies if ranks[one] == best]


def _last_target(scene: Scene, body: Body, among: list[Body]) -> Body | None:
    last = scene.fighter(body).target
    return next((one for one in among if one.id == last), None)


def sensible_target(scene: Scene, body: Body) -> Body | None:
    """Of those easiest to hit, the last one attacked, or else the worst hurt."""
    easiest = _easiest_targets(scene, body)
    worst_hurt = min(easiest, key=lambda one: _WORST_FIRST.index(one.health.condition), default=None)
    return _last_target(scene, body, easiest) or worst_hurt


def best_attack(
    scene: Scene, body: Body, target: Body, weapons: Iterable[Held] | None = None, *, to_wound: bool | None = None
) -> Move | None:
    """The weapon and burst that do most damage on average. Someone who is wanted alive is only wounded."""
    setting = _setting(scene, body, target)
    weapons = _at_hand(body) if weapons is None else weapons
    bursts = tuple((held.key, most_shots(scene, body, held, setting.distance)) for held in weapons)
    spared = target.wanted_alive if to_wound is None else to_wound
    key = ("best", target.id, setting, bursts, spared, body.hindered)
    if key not in body.worked_out:
        moves = (
            Move(
                kind="attack", target=target.id, weapon=weapon, shots=shots, to_wound=spared and can_kill(body, weapon)
            )
            for weapon, most in bursts
            for shots in range(1, most + 1)
        )
        body.worked_out[key] = max(moves, key=lambda one: expected_damage(prepare(body, setting, one)), default=None)
    best: Move | None = body.worked_out[key]
    return best


def can_kill(body: Body, weapon: str) -> bool:
    kind = body.weapons[weapon].weapon
    return not kind.stops_at_zero and kind.effect != "ties"


def usual_attack(scene: Scene, body: Body, target: Body) -> Move | None:
    """The player's own choice of weapon and burst while it can be used, and otherwise the best."""
    habit = body.sheet.habit
    held = body.weapons.get(habit.weapon) if habit else None
    own = best_attack(scene, body, target, [held]) if held else None
    if not (habit and held and own):
        return best_attack(scene, body, target)
    most = most_shots(scene, body, held, scene.distance(body, target))
    return own.but(shots=min(habit.shots, most)) if habit.shots else own


def habit_after(scene: Scene, body: Body, move: Move) -> Habit | None:
    """What choosing this attack, not yet made, says of the player's taste."""
    target, held = scene.bodies[move.target], body.weapons[move.weapon]

    def is_like(other: Move | None) -> bool:
        return other is not None and (other.weapon, other.shots) == (move.weapon, move.shots)

    if not held.weapon.ordinary or is_like(usual_attack(scene, body, target)):
        return body.sheet.habit
    if is_like(best_attack(scene, body, target, to_wound=move.to_wound)):
        return None
    best_burst = is_like(best_attack(scene, body, target, [held], to_wound=move.to_wound))
    return Habit(weapon=move.weapon, shots=None if best_burst else move.shots)


def _get_ready(scene: Scene, body: Body, target: Body) -> Move:
    """For someone with no attack to make. A turn spent reloading goes to the gun that holds most."""
    distance = scene.distance(body, target)
    empty = [held for held in _at_hand(body) if distance <= held.weapon.reach and scene.loaded(body, held) == 0]
    if empty:
        return Move(kind="reload", weapon=max(empty, key=lambda held: held.weapon.holds).key)
    return Move(kind="close in", target=target.id) if distance else Move(kind="dodge")


def _worth_aiming(scene: Scene, body: Body, attack: Move) -> bool:
    """Whether one aimed attack would do clearly more than two at once."""
    target = scene.bodies[attack.target]
    setting = _setting(scene, body, target)
    if setting.aiming:
        return False
    bursts = range(1, most_shots(scene, body, body.weapons[attack.weapon], setting.distance) + 1)
    at_once, aimed = (
        max(expected_damage(prepare(body, when, attack.but(shots=shots))) for shots in bursts)
        for when in (setting, setting._replace(aiming=True))
    )
    return aimed > _WORTH_A_TURN * at_once


def suggested(scene: Scene, body: Body, target: Body | None = None) -> Move | None:
    """What the turn panel opens on. None with nobody to fight."""
    if scene.may_try_grit(body):
        return Move(kind="grit")
    target = target or sensible_target(scene, body)
    if target is None:
        return None
    attack = usual_attack(scene, body, target)
    if attack is None:
        return _get_ready(scene, body, target)
    return Move(kind="aim") if _worth_aiming(scene, body, attack) else attack


def left_to_themselves(scene: Scene, body: Body, die: Die) -> Move | None:
    """A foe's move. What kind it is follows from the board alone, so that it gives away no figure."""
    if scene.may_try_grit(body):
        return Move(kind="grit")
    if not (easiest := _easiest_targets(scene, body)):
        return None
    target = _last_target(scene, body, easiest) or pick(easiest, die)
    if (attack := usual_attack(scene, body, target)) is None:
        return _get_ready(scene, body, target)
    numbers, fighter = body.numbers, scene.fighter(body)
    far_off = not scene.enemy_within(body, RANGES.index(numbers.tactics.covers_from) - 1)
    if not fighter.cover and not scene.enemy_within(body, 0) and (far_off or scene.outnumbered(body)):
        return Move(kind="cover")
    ease = _ease(scene, body, target) + numbers.wounds.badly_hurt * body.hindered
    if not fighter.aiming and ease + numbers.to_hit.to_wound * attack.to_wound <= numbers.tactics.aims_at:
        return Move(kind="aim")
    return attack
