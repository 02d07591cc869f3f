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
    SecretRollData,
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
    return Document(path.read_bytes(), "tinstar campaign", CAMPAIGN_LISTS)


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


def _upgraded(document: Document, **lists: list[Any]) -> Any:
    """The file's own upgraders take a whole file, so they get one with only these rows in it."""
    empty: dict[str, Any] = {name: [] for name in CAMPAIGN_LISTS}
    return upgraded("tinstar campaign", {"version": document.fields["version"], **empty, **lists})


def _rows(document: Document, name: str) -> Iterator[Any]:
    if document.fields["version"] == 1 and name == "characters":
        # Version 1 kept a request for a bounty hunter's past only in its history.
        requests = list(document.rows("events"))
        yield from _upgraded(document, characters=list(document.rows(name)), events=requests)[name]
    else:
        yield from (_upgraded(document, **{name: [row]})[name][0] for row in document.rows(name))


class CampaignReader:
    def __init__(self, paths: Sequence[Path]) -> None:
        self._paths = _in_order(paths)
        document = _opened(self._paths[0])
        fields = _upgraded(document, **document.fields)
        self.heading = validated(CampaignHeading, {n: fields[n] for n in fields if n not in ("part", *CAMPAIGN_LISTS)})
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
            case SecretRollData():
                self._refers("characters", row.character)
                self._refers("adventures", row.adventure)
                self._refers("visitors", *row.visitors)
                self._once(row.adventure, row.character, row.kind)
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

    def _rows_in(self, document: Document) -> Iterator[Exported]:
        for name, shape in CAMPAIGN_LISTS.items():
            for data in _rows(document, name):
                row = validated(shape, data, f"{name}.{self._counts[name]}")
                self._check(row)
                self._counts[name] += 1
                yield row

    def rows(self) -> Iterator[Exported]:
        """The campaign is sound only if this runs to its end."""
        for path in self._paths:
            yield from self._rows_in(_opened(path))
        self._check_shootout()
