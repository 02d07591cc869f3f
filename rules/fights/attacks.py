"""An attack: what it needs, and each bullet's check, location and damage."""

from dataclasses import dataclass
from typing import NamedTuple

from rules.core.checks import Check, Circumstances, Target, Trait
from rules.dice import Die, roll
from rules.fights.moves import Bullet, Move
from rules.fights.numbers import FAR, RANGES, FightNumbers, Location
from rules.fights.scene import Body, Scene, Shifts
from rules.fights.weapons import Held
from rules.words.messages import Text, say
from rules.words.stock import named


class Setting(NamedTuple):
    """What lies between an attacker and a target."""

    distance: int
    cover: bool = False
    moving: bool = False
    # What the target's dodge takes off, in percent.
    dodge: int = 0
    aiming: bool = False


@dataclass(frozen=True, slots=True)
class Attack:
    held: Held
    shots: int
    to_hit: Target
    bonus: int
    # What made it easier or harder, in words that give away no figure.
    words: tuple[Text, ...]
    # A value on the back of the attacker's sheet is behind it, or was weighed for it.
    private: bool
    numbers: FightNumbers

    def damage(self, rolled: int, location: Location, armour: int) -> int:
        """Before a critical."""
        damage = -(-(rolled + self.bonus) * location.damage // 100)
        return max(1, damage - armour if location.armoured else damage)

    def bullet(self, check: Check, armour: int, die: Die) -> tuple[Bullet, bool]:
        """What it did, and whether it struck where it could knock out."""
        if not check.passed:
            return Bullet(result="fumble" if check.fumble else "miss"), False
        if self.held.weapon.effect == "ties":
            return Bullet(result="hit"), False
        key = self.numbers.location(die(100))
        location = self.numbers.locations[key]
        damage = self.damage(roll(self.held.weapon.damage, die).total, location, armour)
        if check.critical:
            damage += max(0, roll(self.numbers.wounds.critical, die).total)
        bullet = Bullet(result="critical" if check.critical else "hit", location=named("location", key), damage=damage)
        return bullet, location.stuns and self.held.weapon.effect == "knocks out"


def hides_dodge(scene: Scene, target: Body) -> bool:
    """Whether a value that the table must not learn makes them harder to hit."""
    if not _is_dodging(scene, target):
        return False
    skill = target.skill(target.numbers.to_hit.dodge_skills)
    return skill is not None and target.hides(skill)


def _is_dodging(scene: Scene, target: Body) -> bool:
    return scene.fighter(target).stance == "dodging" and scene.fighting(target)


def dodge_of(body: Body) -> int:
    """What their dodge takes off an attack."""
    to_hit = body.numbers.to_hit
    skill = body.skill(to_hit.dodge_skills)
    chance = body.sheet.target(skill, Circumstances(), body.rules).goal.chance if skill else 0
    return min(to_hit.dodging, -int(chance * to_hit.dodge_share))


def setting_between(scene: Scene, attacker: Body, target: Body, *, as_the_table_knows: bool = False) -> Setting:
    theirs, dodge = scene.fighter(target), 0
    if _is_dodging(scene, target):
        supposed = as_the_table_knows and hides_dodge(scene, target)
        dodge = target.numbers.to_hit.dodging if supposed else dodge_of(target)
    moving = theirs.stance == "moving" and scene.fighting(target)
    return Setting(scene.distance(attacker, target), theirs.cover, moving, dodge, scene.fighter(attacker).aiming)


def setting_of(scene: Scene, attacker: Body, move: Move, *, as_the_table_knows: bool = False) -> Setting:
    """With the GM's word, if the move has it."""
    setting = setting_between(scene, attacker, scene.bodies[move.target], as_the_table_knows=as_the_table_knows)
    if move.range is not None:
        setting = setting._replace(distance=RANGES.index(move.range))
    return setting if move.cover is None else setting._replace(cover=move.cover)


def _skills(attacker: Body, held: Held, distance: int) -> list[Trait]:
    """Its own, and any that could take its place."""
    skills = (attacker.skill(held.weapon.skills), attacker.skill(held.weapon.close_skills) if distance == 0 else None)
    return [skill for skill in skills if skill]


def skill_for(attacker: Body, held: Held, distance: int) -> Trait | None:
    return max(_skills(attacker, held, distance), key=lambda skill: skill.value, default=None)


def quickness(attacker: Body, held: Held, distance: int) -> int:
    """How many shots fit in a round."""
    key = ("quickness", held.key, distance == 0)
    if key not in attacker.worked_out:
        skill = skill_for(attacker, held, distance)
        shots = attacker.sheet.shots(skill, attacker.rules) if skill else 1
        attacker.worked_out[key] = max(1, min(shots, held.weapon.shots))
    return int(attacker.worked_out[key])


def most_shots(scene: Scene, attacker: Body, held: Held, distance: int) -> int:
    """With what is loaded. None at all for a weapon that does not reach, or that the sheet has no skill for."""
    if distance > held.weapon.reach or not attacker.skill(held.weapon.skills):
        return 0
    fit, loaded = quickness(attacker, held, distance), scene.loaded(attacker, held)
    return fit if loaded is None else min(fit, loaded)


def _shifts(attacker: Body, held: Held, setting: Setting, move: Move) -> Shifts:
    to_hit, weapon = attacker.numbers.to_hit, held.weapon
    shot, singled_out = not weapon.hand_to_hand, weapon.effect != "blast"
    cases: tuple[tuple[bool, Text, int], ...] = (
        (shot, named("range", RANGES[min(setting.distance, FAR)]), to_hit.at(setting.distance)),
        (singled_out and setting.cover and setting.distance > 0, say("cover"), to_hit.cover),
        (singled_out and setting.moving and shot, say("moving target"), to_hit.moving),
        (singled_out and setting.dodge != 0, say("dodging target"), setting.dodge),
        (setting.aiming, say("aimed"), to_hit.aimed),
        (move.to_wound, say("to wound"), to_hit.to_wound),
        (move.other_hand, say("other hand"), 0 if attacker.build.ambidextrous else to_hit.other_hand),
    )
    return tuple((why, percent) for applies, why, percent in cases if applies)


def _prepared(attacker: Body, setting: Setting, move: Move) -> Attack:
    held = attacker.weapons[move.weapon]
    skill = skill_for(attacker, held, setting.distance)
    assert skill
    shifts = _shifts(attacker, held, setting, move)
    burst = (say("burst"), (move.shots - 1) * attacker.numbers.to_hit.each_further_shot)
    return Attack(
        held,
        move.shots,
        attacker.target(skill, *shifts, burst, (held.kind, held.weapon.modifier)),
        attacker.build.damage_bonus if held.weapon.hand_to_hand else 0,
        tuple(why for why, _ in shifts),
        any(map(attacker.hides, _skills(attacker, held, setting.distance))),
        attacker.numbers,
    )


def prepare(attacker: Body, setting: Setting, move: Move) -> Attack:
    """For a move that fits."""
    key = ("attack", setting, move.weapon, move.shots, move.to_wound, move.other_hand, attacker.hindered)
    if key not in attacker.worked_out:
        attacker.worked_out[key] = _prepared(attacker, setting, move)
    attack: Attack = attacker.worked_out[key]
    return attack


def struck_by(scene: Scene, attacker: Body, move: Move) -> list[Body]:
    """The target first. A blast also strikes all who are in sight at that spot."""
    target = scene.bodies[move.target]
    if attacker.weapons[move.weapon].weapon.effect != "blast":
        return [target]
    in_reach = (one for one in scene.bodies.values() if one.seen and one.living and scene.fighter(one).out != "fled")
    return [target, *(one for one in in_reach if one is not target and scene.distance(one, target) == 0)]
