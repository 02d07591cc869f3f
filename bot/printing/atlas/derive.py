"""Writes outlines.json from today's state boundaries:

npm pack us-atlas@3.0.1
python -m bot.printing.atlas.derive us-atlas-3.0.1.tgz
"""

import json
import sys
import tarfile
from collections import defaultdict
from collections.abc import Iterator
from itertools import accumulate, pairwise
from math import cos, dist, radians, sin, sqrt
from typing import Any

from bot.printing.atlas import OUTLINES
from rules.core.ruleset import data

Point = tuple[float, float]
Line = list[Point]

# In pixels: how far an outline may stray, and the area of the smallest island that is kept.
_TOLERANCE, _SMALLEST_ISLAND = 0.6, 14
_RENAMED = {"north dakota": "dakota territory", "south dakota": "dakota territory", "oklahoma": "indian territory"}
# West of this meridian, today's Oklahoma was public land outside the Indian Territory.
_PANHANDLE = -100.003

# Where a name does not sit well on the middle of its place: how far it moves, and by how many degrees it turns.
_NUDGED = {
    "california": (-6, 10, 56),
    "florida": (20, 12, 60),
    "idaho territory": (0, 22, 0),
    "illinois": (0, -4, 0),
    "indiana": (0, -2, 82),
    "kentucky": (6, 3, -12),
    "louisiana": (4, 20, 0),
    "michigan": (0, 10, 0),
    "minnesota": (-9, 0, 78),
    "mississippi": (1, 0, 88),
    "alabama": (0, -2, 84),
    "nevada": (0, -12, 0),
    "new york": (3, 4, -12),
    "north carolina": (0, -2, -10),
    "pennsylvania": (0, 0, -11),
    "south carolina": (3, -4, 0),
    "tennessee": (-3, 1, -6),
    "virginia": (6, 3, -10),
    "washington territory": (7, 8, 0),
    "west virginia": (-7, 3, 0),
    "maine": (-1, -4, 0),
    "indian territory": (2, 0, 0),
}
# Places too small for their names, which stand here at the end of a line.
_NAMED_ASIDE = {
    "vermont": (838, 74),
    "new hampshire": (846, 48),
    "massachusetts": (932, 142),
    "rhode island": (934, 186),
    "connecticut": (926, 209),
    "new jersey": (920, 232),
    "delaware": (916, 257),
    "maryland": (914, 282),
    "district of columbia": (918, 314),
}


def _albers(point: Point) -> Point:
    """The usual equal-area projection of the country, onto about 975 by 610 pixels."""
    south, north = sin(radians(29.5)), sin(radians(45.5))
    cone = (south + north) / 2

    def radius(latitude: float) -> float:
        return 1300 * sqrt(1 + south * north - 2 * cone * sin(radians(latitude))) / cone

    angle = cone * radians(point[0] + 96)
    return 498 + radius(point[1]) * sin(angle), 305 + radius(point[1]) * cos(angle) - radius(38.7)


def _borders(topology: dict[str, Any]) -> list[Line]:
    """TopoJSON stores each stretch of border once, as steps on a grid."""
    (wide, tall), (west, south) = topology["transform"]["scale"], topology["transform"]["translate"]
    return [
        [(west + x * wide, south + y * tall) for x, y in accumulate(arc, lambda a, b: (a[0] + b[0], a[1] + b[1]))]
        for arc in topology["arcs"]
    ]


def _simplified(line: Line) -> Line:
    """Douglas and Peucker's method, judged as the line will be drawn."""
    start, *between, end = map(_albers, line)

    def off_course(point: Point) -> float:
        if start == end:
            return dist(start, point)
        across = (end[0] - start[0]) * (point[1] - start[1]) - (end[1] - start[1]) * (point[0] - start[0])
        return abs(across) / dist(start, end)

    furthest, at = max(((off_course(point), at) for at, point in enumerate(between, 1)), default=(0, 0))
    if furthest <= _TOLERANCE:
        return [line[0], line[-1]]
    return _simplified(line[: at + 1])[:-1] + _simplified(line[at:])


def _stretches(state: dict[str, Any]) -> list[int]:
    polygons = state["arcs"] if state["type"] == "MultiPolygon" else [state["arcs"]]
    return [stretch for polygon in polygons for stretch in polygon[0]]


def _rings(stretches: list[int], borders: list[Line]) -> Iterator[Line]:
    """A negative number is a stretch walked backwards. One that is walked both ways lies inside, and is dropped."""
    lines = [borders[one] if one >= 0 else borders[~one][::-1] for one in stretches if ~one not in stretches]
    while lines:
        ring = lines.pop(0)
        while ring[0] != ring[-1]:
            ring = ring + lines.pop([line[0] for line in lines].index(ring[-1]))[1:]
        yield ring


def _cut(ring: Line, meridian: float, *, east: bool) -> Line:
    kept = []
    for (x, y), (next_x, next_y) in pairwise(ring):
        if (x > meridian) == east:
            kept.append((x, y))
        if (x > meridian) != (next_x > meridian):
            kept.append((meridian, y + (next_y - y) * (meridian - x) / (next_x - x)))
    return [*kept, kept[0]]


def _area_and_middle(ring: Line) -> tuple[float, Point]:
    slices = [(a[0] * b[1] - b[0] * a[1], a[0] + b[0], a[1] + b[1]) for a, b in pairwise(ring)]
    if not (doubled := sum(area for area, _, _ in slices)):
        return 0, ring[0]
    x, y = sum(area * x for area, x, _ in slices), sum(area * y for area, _, y in slices)
    return abs(doubled) / 2, (x / doubled / 3, y / doubled / 3)


def _drawn(key: str, rings: list[Line]) -> dict[str, Any]:
    mainland, *islands = sorted(([*map(_albers, ring)] for ring in rings), key=_area_and_middle, reverse=True)
    kept = [mainland, *(ring for ring in islands if _area_and_middle(ring)[0] >= _SMALLEST_ISLAND)]
    area, (x, y) = _area_and_middle(mainland)
    right, down, turn = _NUDGED.get(key, (0, 0, 0))
    return {
        "path": "".join("M" + " ".join(f"{x:.1f},{y:.1f}" for x, y in ring[:-1]) + "Z" for ring in kept),
        "middle": (round(x + right), round(y + down)),
        "span": round(sqrt(area)),
        "turn": turn,
        "aside": _NAMED_ASIDE.get(key),
    }


def derive(topology: dict[str, Any]) -> dict[str, dict[str, Any]]:
    borders, stretches = [*map(_simplified, _borders(topology))], defaultdict[str, list[int]](list)
    tables = data("law", "tables").values()
    places = {place for table in tables if table["use"] == "place" for _, _, place in table["rows"]}
    for state in topology["objects"]["states"]["geometries"]:
        name = state["properties"]["name"].lower()
        for key in {_RENAMED.get(name), name, f"{name} territory"} & places:
            stretches[str(key)] += _stretches(state)
    rings = {key: [*_rings(theirs, borders)] for key, theirs in stretches.items()}
    (oklahoma,) = rings["indian territory"]
    rings["indian territory"] = [_cut(oklahoma, _PANHANDLE, east=True)]
    rings[""] = [_cut(oklahoma, _PANHANDLE, east=False)]
    return {key: _drawn(key, rings[key]) for key in sorted(rings)}


def main(package: str) -> None:
    with tarfile.open(package) as archive:
        states = archive.extractfile("package/states-10m.json")
        assert states
        places = derive(json.load(states))
    rows = ",\n".join(f"{json.dumps(key)}: {json.dumps(place)}" for key, place in places.items())
    OUTLINES.write_text(f"{{\n{rows}\n}}\n", encoding="utf-8")


if __name__ == "__main__":
    main(sys.argv[1])
