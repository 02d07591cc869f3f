"""Whether a move fits the fight as it stands. Whose turn it is, is not asked here."""

from rules.core.checks import Target
from rules.fights.attacks import quickness, setting_of
from rules.fights.moves import Move
from rules.fights.nerve import hands_up
from rules.fights.numbers import RANGES
from rules.fights.scene import Body, Scene
from rules.words.messages import Text, say, say_counted
from rules.words.stock import named
from rules.words.wording import sentences

_GONE = say("That target is no longer there. Choose another.")
_NO_WEAPON = say("That weapon is gone. Choose another.")


def best_aid(healer: Body) -> Target | None:
    skills = (healer.skill([key]) for key in healer.numbers.first_aid.skills)
    return max((healer.target(skill) for skill in skills if skill), key=lambda one: one.goal.chance, default=None)


def against_first_aid(healer: Body, patient: Body) -> Text | None:
    """In a fight or out of one."""
    if not patient.wounds or patient.sheet.treated:
        return say("First aid can do no more for {name}. The GM can heal the rest.", name=patient.name)
    if best_aid(healer) is None:
        return say("{name} has no skill for first aid. Ask someone else, or the GM.", name=healer.name)
    return None


def _against_attack(scene: Scene, body: Body, move: Move) -> Text | None:
    if (held := body.weapons.get(move.weapon)) is None:
        return _NO_WEAPON
    if body.skill(held.weapon.skills) is None:
        return sentences(
            say("The sheet has no skill for this weapon: {weapon}.", weapon=held.kind),
            say("A GM can name one in the numbers, with `/table export`."),
        )
    distance, loaded = setting_of(scene, body, move).distance, scene.loaded(body, held)
    if distance > held.weapon.reach:
        limit = named("range", held.weapon.range)
        return sentences(
            say("Out of range: the limit of {weapon} is {range}.", weapon=held.label, range=limit),
            say("Get closer, or take another weapon."),
        )
    if loaded == 0:
        return say("{weapon} is empty. Reload, or take another weapon.", weapon=held.label)
    fit = quickness(body, held, distance)
    if loaded is not None and loaded < min(move.shots, fit):
        return say_counted(
            "{weapon} has only {count} shot left. Fire that one, or reload.",
            "{weapon} has only {count} shots left. Fire that many, or reload.",
            loaded,
            weapon=held.label,
        )
    if move.shots > fit:
        return say_counted(
            "With {weapon}, only {count} attack fits in a round. Make one.",
            "With {weapon}, only {count} shots fit in a round. Fire that many or fewer.",
            fit,
            weapon=held.label,
        )
    return None


def _against_hands_up(scene: Scene, body: Body, target: Body) -> Text | None:
    within = body.numbers.hands_up.range
    if target not in scene.enemies(body):
        return _GONE
    if scene.distance(body, target) > RANGES.index(within):
        return say("{name} is too far away for that. Close in first.", name=target.name)
    if hands_up(scene, body, target) is None:
        return say("{name} has no skill for that. Do something else with the turn.", name=body.name)
    return None


def _against_tying(scene: Scene, body: Body, target: Body) -> Text | None:
    if scene.fighting(target) or scene.fighter(target).out == "tied":
        return say("Only someone who is down or has surrendered can be tied, and only once.")
    if scene.distance(body, target):
        return say("{name} is too far away for that. Close in first.", name=target.name)
    return None


def _against_target(scene: Scene, body: Body, move: Move) -> Text | None:
    target = scene.bodies.get(move.target)
    if target is None or not target.living or scene.fighter(target).out == "fled":
        return _GONE
    if move.kind in ("first aid", "tie") and not body.seen:
        return say("{name} is still your secret.", name=body.name)
    if move.kind == "first aid":
        return against_first_aid(body, target)
    if target is body:
        return say("{name} needs someone else to attack. Name another fighter.", name=body.name)
    if not target.seen:
        return _GONE
    match move.kind:
        case "attack":
            return _against_attack(scene, body, move)
        case "hands up":
            return _against_hands_up(scene, body, target)
        case "tie":
            return _against_tying(scene, body, target)
    return None if scene.distance(body, target) else say("{name} is already at point blank.", name=target.name)


def _against_reloading(scene: Scene, body: Body, move: Move) -> Text | None:
    if (held := body.weapons.get(move.weapon)) is None:
        return _NO_WEAPON
    if not scene.state.gone_from(body.id, held.key):
        return say("{weapon} needs no reloading. Do something else with the turn.", weapon=held.label)
    return None


def misfit(scene: Scene, body: Body, move: Move) -> Text | None:
    """Why the move cannot be made now, or None if it can. It rolls nothing and changes nothing."""
    if move.kind == "grit":
        return None if scene.may_try_grit(body) else say("Grit is for a player's character who is down, once a fight.")
    if not scene.fighting(body):
        return say("{name} is out of the fight.", name=body.name)
    fighter = scene.fighter(body)
    match move.kind:
        case "attack" | "close in" | "hands up" | "tie" | "first aid":
            return _against_target(scene, body, move)
        case "reload":
            return _against_reloading(scene, body, move)
        case "aim" if fighter.aiming:
            return say("{name} is already aiming.", name=body.name)
        case "cover" if fighter.cover:
            return say("{name} is already in cover.", name=body.name)
        case "fall back" | "surrender" if not scene.enemies(body):
            return say("{name} has no enemy left in sight.", name=body.name)
    return None
