"""Reading a campaign from its file or its parts, a row at a time, and checking that it holds together."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from pathlib import Path
from typing import Any

from bot.storage.exports.exchange import (
    CAMPAIGN_LISTS,
    AdventureData,
    CampaignEventData,
    CampaignHeading,
    Exported,
    Part,
    VisitorData,
)
from bot.storage.exports.unpacking import Document, check_swelling, faulty, upgraded, validated
from rules.words.errors import Refusal
from rules.words.messages import say, say_counted
from rules.words.wording import all_of

_HOW = say("Attach every part of one export to the same `/campaign import`, in any order.")
_DANGLING = say("it refers to something that is not in it")
_TWICE = say("an adventure, a secret roll or a fighter is in it twice")


def _opened(path: Path) -> Document:
    return Document(path.read_bytes(), "tinstar campaign", (*CAMPAIGN_LISTS, "secret_rolls"))


def _part_of(document: Document) -> Part | None:
    return validated(Part, document.fields["part"], "part") if "part" in document.fields else None


def _check_complete(found: Sequence[Part | None]) -> None:
    parts = [part for part in found if part]
    if len(parts) < len(found) or len({(part.export, part.of) for part in parts}) > 1:
        raise Refusal(say("Nothing was imported, as those files are not parts of the same export."), _HOW)
    numbers = Counter(part.number for part in parts)
    if doubled := [number for number in numbers if numbers[number] > 1]:
        raise Refusal(say("Nothing was imported, as part {number} is attached twice.", number=doubled[0]), _HOW)
    if missing := [str(number) for number in range(1, parts[0].of + 1) if number not in numbers]:
        told = say_counted(
            "Nothing was imported, as part {numbers} of {all} is missing.",
            "Nothing was imported, as parts {numbers} of {all} are missing.",
            len(missing),
        )
        raise Refusal(told.filled(numbers=all_of(missing), all=parts[0].of), _HOW)
    if len(parts) > parts[0].of:
        raise faulty(_DANGLING, "part")


def _in_order(paths: Sequence[Path]) -> list[Path]:
    parts = []
    for place, path in enumerate(paths, 1):
        try:
            document = _opened(path)
            parts.append(_part_of(document))
            if parts[-1]:
                check_swelling(path.stat().st_size, document.size)
            del document
        except Refusal as refusal:
            if len(paths) == 1:
                raise
            raise Refusal(say("Attachment {place} cannot be used.", place=place), refusal.text) from None
    if parts != [None]:
        _check_complete(parts)
    return [path for _, path in sorted(zip((part.number if part else 1 for part in parts), paths, strict=True))]


def _whole(paths: Sequence[Path]) -> dict[str, Any]:
    """The parts as one file in today's shape. An old file's secret rolls are repaired from its events."""
    whole: dict[str, Any] = {}
    for path in _in_order(paths):
        document = _opened(path)
        whole = document.fields | whole
        for name in document.starts:
            whole.setdefault(name, []).extend(document.rows(name))
    whole.pop("part", None)
    for name in CAMPAIGN_LISTS:
        if not isinstance(whole.get(name), list):
            raise faulty(say("it is missing"), name)
    upgrade: dict[str, Any] = upgraded("tinstar campaign", whole)
    return upgrade


class CampaignReader:
    def __init__(self, paths: Sequence[Path]) -> None:
        self._file = _whole(paths)
        self.heading = validated(CampaignHeading, {n: v for n, v in self._file.items() if n not in CAMPAIGN_LISTS})
        self._counts: Counter[str] = Counter()
        self._seen: set[Hashable] = set()

    def _refers(self, name: str, *positions: int | None) -> None:
        if any(at is not None and at >= self._counts[name] for at in positions):
            raise faulty(_DANGLING)

    def _once(self, *key: Hashable) -> None:
        if key in self._seen:
            raise faulty(_TWICE)
        self._seen.add(key)

    def _check(self, row: Exported) -> None:
        match row:
            case AdventureData():
                self._once("adventure", row.number)
                if row.phase != "ended":
                    self._once("phase", row.phase)
            case VisitorData():
                self._refers("characters", row.character, row.npc)
            case CampaignEventData():
                self._refers("characters", row.character)
                self._refers("adventures", row.adventure)

    def _check_shootout(self) -> None:
        for at, shootout in enumerate(self.heading.shootouts):
            fighters, everyone = [p.character for p in shootout.places], map(str, range(self._counts["characters"]))
            if not {*fighters} <= {*everyone} or not {shootout.turn, shootout.quickest} <= {None, *fighters}:
                raise faulty(_DANGLING)
            for fighter in fighters:
                self._once("fighter", at, fighter)

    def rows(self) -> Iterator[Exported]:
        """The campaign is sound only if this runs to its end."""
        for name, shape in CAMPAIGN_LISTS.items():
            for data in self._file[name]:
                row = validated(shape, data, f"{name}.{self._counts[name]}")
                self._check(row)
                self._counts[name] += 1
                yield row
        self._check_shootout()
