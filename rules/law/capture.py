"""Bringing someone in, and breaking out."""

from rules.core.numbers import Grade
from rules.core.record import MOST_CHARGES, Category, Motive, Record
from rules.core.ruleset import Ruleset
from rules.law.tables import ESCAPE, MURDER
from rules.law.wanted import with_role

# How well a pinned-up outlaw fights.
GRADE_OF: dict[Category, Grade] = {"outlaw": "green", "criminal": "seasoned", "dangerous criminal": "deadly"}


def reward_for(record: Record, *, alive: bool) -> int:
    return record.reward if alive or record.dead_or_alive else 0


def escaped(record: Record, rules: Ruleset) -> Record:
    """At large again, with one more escape. The term is taken to have been for murder, or else the first crime."""
    motives = list(record.motives)
    crimes = sorted((one for one in motives if not one.escapes), key=lambda one: one.role != MURDER)
    held_for = crimes[0].crime if crimes else motives[0].imprisoned_for
    escapes = [at for at, one in enumerate(motives) if one.escapes]
    alike = [at for at in escapes if motives[at].imprisoned_for == held_for]
    if repeated := alike or (escapes if len(motives) == MOST_CHARGES else []):
        earlier = motives[repeated[0]]
        motives[repeated[0]] = earlier.but(escapes=min(earlier.escapes + 1, 1000))
    elif len(motives) < MOST_CHARGES:
        escape = with_role(rules.tables["motives"], ESCAPE)
        motives.append(Motive(crime=escape.text, role=ESCAPE, escapes=1, imprisoned_for=held_for))
    return record.but(motives=tuple(motives), custody=None, dice=None, old_dice=(), house_tables=())
