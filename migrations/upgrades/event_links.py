"""Which of a campaign's events belong together. Versions 1 and 2 did not store that."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import Any, NamedTuple

Json = dict[str, Any]

_GROUPED_KINDS = ("party-award", "heal", "reward", "capture", "attack roll", "attack")


class OldEvent(NamedTuple):
    """An event of a database or of a file, with its facts in the shape of version 3."""

    # Its row's id, or its position in the file.
    id: int
    kind: str
    nature: str
    facts: Json
    actor_id: int | None
    at: Any


def _at_one_moment(events: Sequence[OldEvent]) -> Iterator[Sequence[OldEvent]]:
    """Of the events that one person made at one moment, those that go together."""
    for kind in ("party-award", "heal"):
        yield [event for event in events if event.kind == kind]
    for at, event in enumerate(events[1:], 1):
        last = events[at - 1]
        if (last.kind, event.kind) == ("attack roll", "attack") or (last.nature, event.kind) == ("transfer", "receipt"):
            yield last, event
        elif event.kind == "capture":
            yield events[max(0, at - event.facts["paid"]) : at + 1]


def groups(events: Iterable[OldEvent]) -> dict[int, int]:
    """For each event that one action made with others, the first of them."""
    in_parts = [event for event in events if event.nature == "transfer" or event.kind in _GROUPED_KINDS]
    in_parts.sort(key=lambda event: (event.actor_id or 0, event.id))
    return {
        event.id: group[0].id
        for _, moment in groupby(in_parts, lambda event: (event.actor_id, event.at))
        for group in _at_one_moment(list(moment))
        for event in group
    }


def _content(facts: Json) -> str:
    """Version 1 stored a roll and its reveal as the same sentence, under different kinds."""
    if facts["kind"] == "reveal":
        facts = facts["of"]
    return repr(facts["text"] if facts["kind"] == "old text" else facts)


def revealed_rolls(events: Iterable[OldEvent]) -> dict[int, int]:
    """For each reveal, the roll that it shows. `events` are the reveals and the secret rolls that await none, in order.

    If rolls of different people hold the same, nobody can tell whose was revealed, and the reveal is left out.
    """
    earlier: defaultdict[str, list[OldEvent]] = defaultdict(list)
    links = {}
    for event in events:
        alike = earlier[_content(event.facts)]
        if event.kind != "reveal":
            alike.append(event)
        elif len({roll.actor_id for roll in alike}) == 1:
            links[event.id] = alike.pop().id
    return links


def _from_a_file(position: int, event: Json) -> OldEvent:
    facts = event["facts"]
    kind = facts["was"] if facts["kind"] == "old text" else facts["kind"]
    return OldEvent(position, kind, event["nature"], facts, event["actor_id"], event["at"])


def campaign_file(data: Json) -> Json:
    rows = data["events"]
    events = [_from_a_file(position, row) for position, row in enumerate(rows)]
    settled = (
        event
        for event, row in zip(events, rows, strict=True)
        if event.kind == "reveal" or (row["audience"], event.nature, row["reveal"]) == ("gm", "roll", None)
    )
    for position, roll in revealed_rolls(settled).items():
        rows[position]["roll"] = roll
    for position, first in groups(events).items():
        rows[position]["group"] = first
    return data
