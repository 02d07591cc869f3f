"""Fighters and scenes, for the rules of a gunfight."""

import tomllib

from rules.campaign import Changes, OwnNumbers, checked, default_rules
from rules.core.belongings import Item
from rules.core.sheet import Adjustment
from rules.fights.moves import Move
from rules.fights.rehearsal import cast
from rules.fights.scene import Scene
from rules.fights.shootout import Fighter, Opening, Shootout
from rules.fights.weapons import find_weapon
from rules.lifepath.sheet import LifeSheet
from rules.lifepath.traits import ATTRIBUTES
from rules.western.characteristics import roll_character
from rules.western.traits import CHARACTERISTICS
from tests.support.dice import Loaded

RULES = default_rules()


def gear(*names):
    return tuple(Item(name=name) for name in names)


ARMS = gear("Colt", "Winchester", "Shotgun", "Bowie knife", "Rope")


def own_rules(text):
    return checked(Changes(numbers=OwnNumbers(text=text, values=tomllib.loads(text))))


def westerner(percent=55, rules=RULES, skills=None, **scores):
    """With 17 hit points, and every combat skill at that percent."""
    sheet = roll_character(rules, Loaded(100), dict.fromkeys(CHARACTERISTICS, 11) | scores)
    values = {skill.key: percent for skill in sheet.skills if skill.pool == "combat"} | (skills or {})
    raised = (
        Adjustment(target=skill.key, amount=values[skill.key] - skill.base, source="gm", reason="test")
        for skill in sheet.skills
        if skill.key in values
    )
    return sheet.but(adjustments=tuple(raised), gear=ARMS)


def lifer(fire=2, **scores):
    return LifeSheet(attributes=dict.fromkeys(ATTRIBUTES, 7) | scores, skills={"fire": fire} if fire else {}, gear=ARMS)


def staged(party, foes, distance=1, *, nerve=False, rules=RULES):
    """The scene, and then each body."""
    bodies = cast(party, foes, rules)
    fighters = tuple(
        Fighter(character=one.id, side="foes" if one.npc else "party", speed=1, thrown=1, spot=distance * one.npc)
        for one in bodies
    )
    return Scene(Shootout(fighters=fighters, opening=Opening(nerve=nerve)), bodies), *bodies


def attack(attacker, target, weapon="Colt", **choices):
    held = find_weapon(weapon, list(attacker.weapons.values()))
    return Move(kind="attack", target=target.id, weapon=held.key, **choices)
