"""Losing one's nerve, and being told to give up."""

from dataclasses import dataclass
from fractions import Fraction

from rules.core.checks import Check, Goal, Target
from rules.core.opposed import winner
from rules.dice import Die
from rules.fights.chances import chance_to_beat
from rules.fights.moves import Out
from rules.fights.numbers import RANGES
from rules.fights.scene import Body, Scene
from rules.fights.shootout import Trial
from rules.words.messages import say


@dataclass(frozen=True, slots=True)
class NerveChecked:
    who: Body
    check: Check
    # None if it held.
    out: Out | None


@dataclass(frozen=True, slots=True)
class Challenged:
    target: Body
    check: Check
    their_check: Check
    # Whether a hidden value is behind the challenger's check.
    private: bool
    # A GM's character has then surrendered, and a player is asked.
    won: bool


def _check(scene: Scene, body: Body, trials: list[Trial], die: Die) -> NerveChecked | None:
    """One check answers for all that has just happened."""
    numbers, earlier = body.numbers.nerve, scene.fighter(body).trials
    skill = body.skill(numbers.skills)
    new = [trial for trial in trials if trial not in earlier]
    if not (new and skill and scene.enemies(body)):
        return None
    check = body.target(skill, (say("nerve"), numbers.bonus)).goal.roll(die)
    scene.change(body, trials=(*earlier, *new))
    if check.passed:
        return NerveChecked(body, check, None)
    cornered = scene.enemy_within(body, RANGES.index(numbers.surrenders_within))
    out: Out = "surrendered" if cornered else "fled"
    scene.change(body, out=out, aiming=False, stance=None)
    return NerveChecked(body, check, out)


def _trials(scene: Scene, body: Body, wounded: list[Body]) -> list[Trial]:
    trials: list[Trial] = []
    if body in wounded and body.health.condition == "badly hurt":
        trials.append("badly hurt")
    side = scene.side(scene.fighter(body).side)
    out = sum(not scene.fighting(one) for one in side)
    if out and 100 * out >= body.numbers.nerve.side_out_at * len(side):
        trials.append("side out")
    return trials


def check_nerves(scene: Scene, wounded: list[Body], die: Die) -> list[NerveChecked]:
    """After a move that hurt someone or put them out: those just wounded first, and then everyone, as they joined."""
    if not scene.state.opening.nerve:
        return []
    in_sight = [body for body in scene.bodies.values() if body.npc and body.seen]
    bodies = [*(body for body in wounded if body in in_sight), *in_sight]
    checks = (_check(scene, body, _trials(scene, body, wounded), die) for body in bodies if scene.fighting(body))
    return [one for one in checks if one]


def hands_up(scene: Scene, challenger: Body, target: Body) -> Target | None:
    """What the challenger needs, if they have the skill."""
    numbers = challenger.numbers.hands_up
    if (skill := challenger.skill(numbers.skills)) is None:
        return None
    cases = (
        (target.hindered, say("target badly hurt"), numbers.badly_hurt),
        (scene.outnumbered(target), say("target outnumbered"), numbers.outnumbered),
    )
    return challenger.target(skill, *((why, percent) for applies, why, percent in cases if applies))


def _resistance(target: Body, *, as_the_table_knows: bool = False) -> Goal:
    skill = target.skill(target.numbers.nerve.skills)
    if skill and not (as_the_table_knows and target.hides(skill)):
        return target.target(skill).goal
    wounds = target.numbers.wounds
    usual = wounds.usual_chance + wounds.badly_hurt * target.hindered
    return Goal(name=target.name, dice=(1, 100), number=usual, roll_under=True)


def _fights_to_the_last(scene: Scene, body: Body) -> bool:
    return body.npc and not scene.state.opening.nerve


def chance_to_cow(scene: Scene, needs: Target, target: Body, *, as_the_table_knows: bool) -> Fraction:
    if _fights_to_the_last(scene, target) and not as_the_table_knows:
        return Fraction()
    return chance_to_beat(needs.goal, _resistance(target, as_the_table_knows=as_the_table_knows))


def challenge(scene: Scene, challenger: Body, target: Body, die: Die) -> Challenged:
    needs = hands_up(scene, challenger, target)
    assert needs
    check, their_check = needs.goal.roll(die), _resistance(target).roll(die)
    won = winner(check, their_check) == "challenger" and not _fights_to_the_last(scene, target)
    if won and target.npc:
        scene.change(target, out="surrendered", aiming=False, stance=None)
    return Challenged(target, check, their_check, needs.private or not challenger.public, won)
