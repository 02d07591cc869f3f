"""What a fighter can do now, each with its odds. Of anyone else, only what the caller may see is used."""

import re
from dataclasses import dataclass, replace
from functools import cached_property

from bot.actions.base.rights import Right, may
from bot.actions.fights.fight import Fight
from bot.actions.lookup import finding
from bot.results.fights import AttackOffer, MoveOffer, Odds, TargetOffer
from bot.storage.models import Character
from rules.fights import tactics
from rules.fights.attacks import dodge_of, hides_dodge, most_shots, prepare, setting_of, struck_by
from rules.fights.chances import chance_to_stop, defence_of
from rules.fights.fitting import best_aid, misfit
from rules.fights.moves import Kind, Move
from rules.fights.nerve import chance_to_cow, hands_up
from rules.fights.numbers import FAR
from rules.fights.resolving import flees_at, spot_after
from rules.fights.scene import Body, Scene
from rules.words.errors import Refusal
from rules.words.messages import say

# The target, the weapon's tag, and a digit each for shots, range, cover, the other hand and wounding.
_CODE = re.compile(r"([a-z]*)\.([0-9a-f]+)\.([1-5])[0-3][01]([01])([01]?)")
_NO_WEAPON = "0"
# Of each kind of move that is about somebody or something, so that all fit one menu.
_MOST_OF_A_KIND = 4


@dataclass(frozen=True)
class Offers:
    fight: Fight
    character: Character

    @cached_property
    def scene(self) -> Scene:
        return self.fight.scene()

    @property
    def body(self) -> Body:
        return self.fight.body(self.character)

    def fits(self, move: Move) -> bool:
        return misfit(self.scene, self.body, move) is None

    def _cannot_see(self, other: Body) -> bool:
        return not may(self.fight.context, self.fight.characters[other.id], Right.BACK)

    def weapon_tagged(self, tag: str) -> str:
        return next((key for key in self.body.weapons if finding.tag(key) == tag), "")

    def code(self, move: Move) -> str:
        """With the range and cover of the moment, so that a click can tell whether they still hold."""
        setting = setting_of(self.scene, self.body, move)
        weapon = finding.tag(move.weapon) if move.weapon else _NO_WEAPON
        digits = f"{move.shots}{min(setting.distance, FAR)}{setting.cover:d}{move.other_hand:d}"
        return f"{move.target}.{weapon}.{digits}{'1' if move.to_wound else ''}"

    def read(self, code: str) -> Move:
        if (parts := _CODE.fullmatch(code)) is None:
            raise Refusal(say("I do not know that button. Run the command again."))
        return Move(
            kind="attack",
            target=parts[1],
            weapon=self.weapon_tagged(parts[2]),
            shots=int(parts[3]),
            other_hand=parts[4] == "1",
            to_wound=parts[5] == "1",
        )

    def attack(self, move: Move) -> AttackOffer:
        scene, body, target = self.scene, self.body, self.scene.bodies[move.target]
        blind, held = self._cannot_see(target), body.weapons[move.weapon]
        attack = prepare(body, setting_of(scene, body, move, as_the_table_knows=blind), move)
        defence = defence_of(target, as_the_table_knows=blind)
        hit_is_exact = not (blind and hides_dodge(scene, target))
        ties = held.weapon.effect == "ties"
        stop_is_exact = hit_is_exact and (ties or not blind)
        loaded = scene.loaded(body, held)
        return AttackOffer(
            self.code(move),
            held.label,
            None if loaded is None else (loaded, held.holds),
            ties,
            move.shots,
            move.to_wound,
            move.other_hand,
            Odds(move.shots, attack.to_hit.goal.chance, chance_to_stop(attack, defence), hit_is_exact, stop_is_exact),
            attack.to_hit.working,
            tuple(one.name for one in struck_by(scene, body, move)[1:]),
        )

    def target(self, target: Body, move: Move | None) -> TargetOffer:
        code = self.code(move or Move(kind="attack", target=target.id))
        shown = self.fight.as_the_table_sees(self.fight.characters[target.id])
        return TargetOffer(
            code, shown, self.scene.distance(self.body, target), self.attack(move).odds if move else None
        )

    def targets(self, chosen: Move | None) -> tuple[TargetOffer, ...]:
        """A weapon that the player has just picked stays in hand."""
        scene, body = self.scene, self.body
        usual = tactics.usual_attack(scene, body, scene.bodies[chosen.target]) if chosen else None
        picked = [body.weapons[chosen.weapon]] if chosen and not (usual and usual.weapon == chosen.weapon) else []
        return tuple(
            self.target(one, tactics.best_attack(scene, body, one, picked) or tactics.usual_attack(scene, body, one))
            for one in scene.enemies(body)
        )

    def weapons(self, target: Body, chosen: Move | None) -> tuple[AttackOffer, ...]:
        """Each at its best burst."""
        to_wound = chosen.to_wound if chosen and tactics.can_kill(self.body, chosen.weapon) else None
        weapons = self.body.weapons.values()
        moves = [tactics.best_attack(self.scene, self.body, target, [held], to_wound=to_wound) for held in weapons]
        if chosen:
            moves.append(chosen.but(other_hand=True))
        return tuple(self.attack(move) for move in moves if move)

    def bursts(self, chosen: Move) -> tuple[AttackOffer, ...]:
        distance = self.scene.distance(self.body, self.scene.bodies[chosen.target])
        most = most_shots(self.scene, self.body, self.body.weapons[chosen.weapon], distance)
        aims = (chosen.to_wound, not chosen.to_wound) if tactics.can_kill(self.body, chosen.weapon) else (False,)
        moves = (chosen.but(shots=shots, to_wound=to_wound) for to_wound in aims for shots in range(1, most + 1))
        return tuple(map(self.attack, moves))

    def move(self, move: Move, attack: Move | None) -> MoveOffer:
        scene, body, to_hit = self.scene, self.body, self.body.numbers.to_hit
        other = scene.bodies.get(move.target)
        offer = MoveOffer(move.kind, other.id, other.name) if other else MoveOffer(move.kind)
        match move.kind:
            case "aim" if attack:
                setting = setting_of(scene, body, attack, as_the_table_knows=True)
                aimed = prepare(body, setting._replace(aiming=True, moving=False, dodge=0), attack)
                return replace(offer, chance=aimed.to_hit.goal.chance)
            case "cover":
                return replace(offer, shift=to_hit.cover)
            case "dodge":
                return replace(offer, shift=dodge_of(body))
            case "close in" | "fall back":
                spot, towards = spot_after(scene, body, move), other or scene.nearest_enemy(body)
                flees = towards is None or (move.kind == "fall back" and flees_at(scene, body, spot))
                distance = abs(scene.fighter(towards).spot - spot) if towards and not flees else None
                return replace(offer, shift=to_hit.moving, distance=distance)
            case "hands up" if other and (needs := hands_up(scene, body, other)):
                blind = self._cannot_see(other)
                chance = chance_to_cow(scene, needs, other, as_the_table_knows=blind)
                return replace(offer, chance=chance, exact=not blind)
            case "first aid" if aid := best_aid(body):
                return replace(offer, chance=aid.goal.chance)
            case "grit" if toughness := body.skill(body.numbers.wounds.toughness):
                return replace(offer, chance=body.target(toughness).goal.chance)
            case "reload":
                return MoveOffer("reload", finding.tag(move.weapon), body.weapons[move.weapon].label)
        return offer

    def moves(self, target: Body | None) -> list[Move]:
        """All that fits and is of use, besides attacking."""
        scene, body = self.scene, self.body
        in_sight = [one for one in scene.bodies.values() if one.seen]
        beaten = [one for one in in_sight if scene.fighter(one).side != scene.fighter(body).side]
        against_enemies: tuple[Kind, ...] = ("aim", "cover", "fall back", "dodge") if target else ()
        if all(scene.distance(body, one) == 0 for one in scene.enemies(body)):
            against_enemies = tuple(kind for kind in against_enemies if kind != "cover")
        groups = (
            [Move(kind="grit")],
            [Move(kind="close in", target=one.id) for one in ([target] if target else beaten)],
            *([Move(kind=kind)] for kind in against_enemies),
            [Move(kind="hands up", target=target.id)] if target else [],
            [Move(kind="reload", weapon=key) for key in body.weapons],
            [Move(kind="tie", target=one.id) for one in beaten],
            [Move(kind="first aid", target=one.id) for one in sorted(in_sight, key=lambda one: one in beaten)],
            [Move(kind="surrender")],
            [Move(kind="other")],
        )
        return [move for group in groups for move in list(filter(self.fits, group))[:_MOST_OF_A_KIND]]
