"""A shootout from before position belonged to the fight. It goes on at short range, with nobody in cover."""

from collections.abc import Callable
from typing import Any

Json = dict[str, Any]

_KEPT = ("character", "speed", "thrown", "present", "surprised", "target", "weapon", "acts", "treated")


def _fighter(place: Json, is_the_gms: bool) -> Json:
    side = place.get("side") or ("foes" if is_the_gms else "party")
    return {name: place[name] for name in _KEPT if name in place} | {
        "side": side,
        "spot": 1 if side == "foes" else 0,
        "aiming": place.get("stance") == "aiming",
        "stance": "dodging" if place.get("stance") == "dodging" else None,
    }


def _moment(moment: Json) -> Json:
    throws = {character: standing[:2] for character, standing in moment["standings"].items()}
    return {"round": moment["round"], "turn": moment["turn"], "throws": throws, "event": moment["attack"]}


def _trace(burst: Json) -> Json:
    spent = [[burst["by"], burst["weapon"], burst["shots"]]] if burst["shots"] else []
    return {"event": burst["attack"], "by": burst["by"], "at": burst["at"], "spent": spent, "harmed": True}


def shootout(data: Json, is_the_gms: Callable[[str], bool]) -> Json:
    places = data.get("places", [])
    return {name: data[name] for name in ("round", "turn", "step", "quickest") if name in data} | {
        "fighters": [_fighter(place, is_the_gms(place["character"])) for place in places],
        "spent": {place["character"]: place["spent"] for place in places if place.get("spent")},
        "earlier": [_moment(moment) for moment in data.get("earlier", [])],
        "traces": [_trace(burst) for burst in data.get("bursts", [])],
    }


def campaign_file(data: Json) -> Json:
    """There a character goes by their position in the file."""

    def upgraded(one: Json) -> Json:
        return shootout(one, lambda position: data["characters"][int(position)]["owner_id"] is None)

    first = data.get("shootout")
    others = [upgraded(one) for one in data.get("other_shootouts", [])]
    return data | {"shootout": None if first is None else upgraded(first), "other_shootouts": others}
