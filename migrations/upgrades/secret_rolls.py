"""Secret rolls, from rows that were judged whenever they were read to a list that each adventure keeps.

Version 2 judged a roll until its adventure ended, so killing the hunters made a hit a miss, and a capture made it void.
Where the die and the adventure's events show that the hunters were there to come, the hit is put back.
"""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import Any

Json = dict[str, Any]
# A row's id in the database, or its position in a file.
Key = str | int

# The book's, for when the campaign's own chance of a new hunter is not known.
_NEW_HUNTER = 1
# The kinds of event by which a character's roll can stop applying.
_ENDINGS = {"pardon", "capture", "release", "gallows", "kill", "attack", "retire", "delete", "leave", "seat", "undo"}


@dataclass
class Played:
    """What the events of one adventure show."""

    # The characters whom the table saw do or suffer anything.
    seen: set[Key] = field(default_factory=set)
    overtaken: set[Key] = field(default_factory=set)
    # By name: everyone in a shootout, and whether each hunter who was marked ended up gone.
    fought: set[str] = field(default_factory=set)
    marked_gone: dict[str, bool] = field(default_factory=dict)

    def read(self, character: Key | None, audience: str, facts: Json) -> None:
        kind = facts["kind"]
        if character is not None and audience == "public":
            self.seen.add(character)
        if character is not None and facts.get("was", kind) in _ENDINGS:
            self.overtaken.add(character)
        if kind == "shootout":
            self.fought.update(facts["fighters"])
        if kind == "hunter":
            self.marked_gone[facts["name"]] = facts["gone"]

    def came(self, visitor: Json) -> bool:
        return visitor["npc"] in self.seen or visitor["person"]["name"] in self.fought

    def lost(self, visitor: Json) -> bool:
        return self.marked_gone.get(visitor["person"]["name"], False)


def numbered_sheet(sheet: Json) -> Json:
    return sheet | {"record_number": sheet.get("records", 0)}


@dataclass
class OldCampaign:
    """Rows as a file has them. A visitor also has its `id`, and a character who has left has no seat."""

    characters: dict[Key, Json]
    visitors: dict[Key, Json]

    def rolls(self, adventure: Json, rows: list[Json], played: Played) -> list[Json]:
        """An adventure's rolls in the new shape. Its `settled` are the verdicts that version 2 had frozen."""
        phase, frozen = adventure["phase"], adventure.get("settled")
        if phase == "ended" and frozen is not None:
            return self._from_frozen(frozen, rows, played)
        if phase == "ended":
            return [self._as_thrown(row) for row in rows]
        rolls = [self._as_last_told(row, played if phase == "running" else Played()) for row in rows]
        return rolls + [_unlinked(verdict) for verdict in frozen or ()]

    def _record(self, row: Json) -> Json | None:
        """The wanted record that a roll is for, if the character still has it."""
        sheet = self.characters[row["character"]]["sheet"]
        return sheet.get("wanted") if row["kind"] == "pursuit" and sheet.get("records") == row["record"] else None

    def _hunters(self, row: Json) -> list[Json]:
        if row["kind"] != "pursuit":
            return []
        theirs = (one for one in self.visitors.values() if one["character"] == row["character"])
        return [one for one in theirs if one["record"] == row["record"] and one["reason"] != "acquaintance"]

    def _listed(self, row: Json) -> list[Json]:
        return [self.visitors[key] for key in row["visitors"] if key in self.visitors]

    def _as_thrown(self, row: Json) -> Json:
        character, record = self.characters[row["character"]], self._record(row)
        visitors = self._listed(row) if row["face"] <= row["chance"] else []
        newcomers = [] if row["reason"] == "hunters" else visitors
        return {
            "character_id": str(row["character"]),
            "character": character["name"],
            "draft": not character["public"],
            "record": row["record"] if row["kind"] == "pursuit" else 0,
            "reason": row["reason"],
            "face": row["face"],
            "chance": row["chance"],
            "dead_or_alive": record["dead_or_alive"] if record else None,
            "visitors": _visiting(visitors),
            "newcomers": len(newcomers),
            "newcomer_ids": [one["id"] for one in newcomers],
        }

    def _as_a_hit(self, row: Json, played: Played, later_chance: int) -> Json | None:
        """The hit that an adventure began with, if it had one: by the chance of the throw or of a later moment."""
        listed = self._listed(row)
        if row["reason"] == "hunters" or row["face"] > row["chance"]:
            listed = [one for one in self._hunters(row) if one in listed or played.came(one) or played.lost(one)]
        chance = next((one for one in (row["chance"], later_chance) if row["face"] <= one), None)
        if not listed or chance is None:
            return None
        reason = row["reason"] if chance == row["chance"] else "hunters"
        return self._as_thrown(row) | {"reason": reason, "chance": chance, "visitors": _visiting(listed)}

    def _why_void(self, row: Json) -> str | None:
        character, record = self.characters[row["character"]], self._record(row)
        if character["seat"] != "playing" or character["deleted_at"] or character["status"] in ("dead", "retired"):
            return "left"
        if row["kind"] != "pursuit":
            return None
        if record is None:
            return "pardoned"
        return "jailed" if record.get("custody") else None

    def _as_last_told(self, row: Json, played: Played) -> Json:
        """For an adventure that has not ended. What its own events brought about is not held against the roll."""
        void, record = self._why_void(row), self._record(row)
        roll = self._as_a_hit(row, played, record["chance"] if record else 0) or self._as_thrown(row)
        if void and row["character"] not in played.overtaken:
            return roll | {"void": void, "visitors": []}
        if roll["reason"] == "hunters" and roll["face"] <= roll["chance"] and not roll["visitors"] and record:
            # It had stopped being a hit before the start.
            if all(one["gone"] for one in self._hunters(row)):
                return roll | {"reason": "replacement", "chance": _NEW_HUNTER}
            return roll | {"chance": record["chance"]}
        return roll

    def _from_frozen(self, verdicts: list[Json], rows: list[Json], played: Played) -> list[Json]:
        """Both lists are in the order of the characters, but one who has left or been erased has no row."""
        rolls, unmatched = [], list(rows)
        for verdict in verdicts:
            row = next((row for row in unmatched if _same_die(row, verdict)), None)
            if row:
                unmatched.remove(row)
            rolls.append(self._repaired(verdict, row, played) if row else _unlinked(verdict))
        return rolls

    def _repaired(self, verdict: Json, row: Json, played: Played) -> Json:
        record, later_chance = self._record(row), verdict["chance"]
        if record and verdict["reason"] == "replacement":
            # The verdict has lost the chance that the hunters had.
            later_chance = record["chance"]
        hit = self._as_a_hit(row, played, later_chance)
        visitors = [one for one in self.visitors.values() if hit and one["id"] in _ids(hit)]
        if not hit or not any(played.came(one) or played.lost(one) for one in visitors):
            return _unlinked(verdict)
        lost = [one for one in visitors if played.lost(one)]
        killed = sum(one.get("died", False) for one in lost)
        outcome = {
            "came": any(map(played.came, visitors)),
            "visitors": len(visitors),
            "killed": killed,
            "gone": len(lost) - killed,
            "quarry": verdict.get("void"),
        }
        as_told = {name: verdict.get(name) for name in ("character", "draft", "dead_or_alive")}
        if verdict["face"] <= verdict["chance"] and verdict["reason"] == hit["reason"] and not verdict.get("void"):
            as_told["chance"] = verdict["chance"]
        return hit | as_told | {"outcome": outcome}


def _visiting(visitors: list[Json]) -> list[Json]:
    return [{"id": one["id"], "person": one["person"]} for one in visitors]


def _ids(roll: Json) -> set[str]:
    return {one["id"] for one in roll["visitors"]}


def _same_die(row: Json, verdict: Json) -> bool:
    same_kind = (row["reason"] == "acquaintance") == (verdict["reason"] == "acquaintance")
    return same_kind and (row["face"], row["chance"]) == (verdict["face"], verdict["first_chance"])


def _unlinked(verdict: Json) -> Json:
    """A frozen verdict as it was told."""
    kept = {name: value for name, value in verdict.items() if name != "first_chance"}
    visitors = [one | {"id": ""} for one in verdict.get("visitors", ())]
    return kept | {"character_id": "", "record": 0, "visitors": visitors}


def campaign_file(data: Json) -> Json:
    visitors: dict[Key, Json] = {at: one | {"id": str(at)} for at, one in enumerate(data["visitors"])}
    campaign = OldCampaign(dict(enumerate(data["characters"])), visitors)
    played: defaultdict[Key | None, Played] = defaultdict(Played)
    for event in data["events"]:
        if not event["undone"]:
            played[event["adventure"]].read(event["character"], event["audience"], event["facts"])
    rows = defaultdict(list)
    # As a briefing lists them: by character, and the pursuit first.
    for row in sorted(data["secret_rolls"], key=lambda row: (row["character"], row["kind"] != "pursuit")):
        rows[row["adventure"]].append(row)
    adventures = [
        _without(one, "settled") | {"rolls": campaign.rolls(one, rows[at], played[at])}
        for at, one in enumerate(data["adventures"])
    ]
    return _without(data, "secret_rolls") | {"adventures": adventures}


def _without(data: Json, unwanted: str) -> Json:
    return {name: value for name, value in data.items() if name != unwanted}
