"""Keeping what each move did to the fight itself, and taking it back. Wounds are the sheets' business."""

from pydantic import JsonValue

from rules.fights.shootout import MOVES_TRACED, Shootout, Trace

# The order is taken back with the turn, and the count of turns never goes back.
_UNTRACED = {"speed", "thrown", "acts"}
# Whoever has moved again since has set these afresh.
_SET_BY_EACH_MOVE = {"stance", "target", "weapon"}


def traced(old: Shootout, new: Shootout, trace: Trace) -> Shootout:
    """The new state, with a note of how its fighters and their guns differ from the old."""
    before: dict[str, dict[str, JsonValue]] = {}
    for was, now in zip(old.fighters, new.fighters, strict=False):
        if changed := {field for field, value in was if value != getattr(now, field)} - _UNTRACED:
            before[was.character] = was.model_dump(mode="json", include=changed)
    guns = sorted({(one, weapon) for state in (old, new) for one in state.spent for weapon in state.spent[one]})
    spent = [(*gun, new.gone_from(*gun) - old.gone_from(*gun)) for gun in guns]
    trace = trace.but(before=before, spent=(*trace.spent, *(entry for entry in spent if entry[2])))
    return new.but(traces=(*new.traces, trace)[-MOVES_TRACED:])


def _rests_on(later: Trace, trace: Trace) -> bool:
    """Whether the later move might have gone otherwise without this one."""
    if later.by == trace.by and "aiming" in trace.before.get(trace.by, {}):
        return True
    same_gun = {entry[:2] for entry in trace.spent} & {entry[:2] for entry in later.spent}
    if same_gun and any(shots <= 0 for _, _, shots in (*trace.spent, *later.spent)):
        return True
    for character, fields in later.before.items():
        if fields.keys() & trace.before.get(character, {}).keys() - _SET_BY_EACH_MOVE:
            return True
        if trace.harmed and ("trials" in fields or (character == trace.at and "out" in fields)):
            return True
    return False


def without(state: Shootout, trace: Trace) -> Shootout | None:
    """The fight as the other moves would have left it, or None if one of them rests on this.

    Its turn comes back too, if no other has ended since.
    """
    later = state.traces[state.traces.index(trace) + 1 :]
    if any(_rests_on(one, trace) for one in later):
        return None
    moved_again = any(one.by == trace.by for one in later)
    for character, fields in trace.before.items():
        kept = _SET_BY_EACH_MOVE if character == trace.by and moved_again else set()
        state = state.with_fighter(character, **{field: old for field, old in fields.items() if field not in kept})
    for character, weapon, shots in trace.spent:
        state = state.spending(character, weapon, -shots)
    state = state.but(traces=tuple(one for one in state.traces if one != trace))
    if state.earlier and state.earlier[-1].event == trace.event:
        return state.stepped_back([state.earlier[-1].turn]) or state
    return state
