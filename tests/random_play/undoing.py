"""Undo restores exactly what it named.

What each event did is taken from the world before and after its step, and not from what the bot stored about it.
"""

import json
import re
from collections import Counter, defaultdict
from dataclasses import dataclass, replace

from sqlalchemy import select

from bot.storage.models import Event
from rules.words.messages import english

# An undo adds to the history, and boards and DMs follow from it.
_MAY_FOLLOW = ("characters", "events", "boards", "deliveries")


def _lasting(character):
    """The count of records only rises. Which character is active, and a request once answered, are not history."""
    kept = {name: value for name, value in character.items() if name not in ("sheet", "chosen", "trade_request")}
    return kept | {f"sheet.{name}": value for name, value in character["sheet"].items() if name != "records"}


def _pieces(character):
    """A character as a bag of the things that can change apart: each cent, entry of a list, and other value."""
    pieces = Counter()
    for name, value in _lasting(character).items():
        if name == "sheet.cents":
            pieces[name] = value
        else:
            parts = value if isinstance(value, list) else value.items() if isinstance(value, dict) else [value]
            pieces.update((name, json.dumps(part, sort_keys=True, default=str)) for part in parts)
    return pieces


def _difference(old, new):
    pieces = _pieces(new)
    pieces.subtract(_pieces(old))
    return {piece: change for piece, change in pieces.items() if change}


@dataclass
class _Step:
    """What one step did to one character, and the keys of the events that changed them in it."""

    events: set
    before: Counter
    after: Counter


class ReplayCheck:
    """After an undo, each character is what their remaining steps make when they are taken again in order."""

    def __init__(self):
        self._first, self._steps = {}, defaultdict(list)

    def __call__(self, before, after, reached):
        old = {row["key"]: row for row in before.rows["events"]}
        changes = [row for row in after.rows["events"] if row["change"]]
        for key, character in after.characters.items():
            now, theirs = _pieces(character), [row for row in changes if row["character_id"] == key]
            if key not in before.characters:
                self._first[key], self._steps[key] = now, []
                continue
            was, steps = _pieces(before.characters[key]), self._steps[key]
            undone = {row["key"] for row in theirs if row["undone"] and not old[row["key"]]["undone"]}
            gone = [step for step in steps if undone and step.events == undone]
            if gone:
                steps.remove(gone[0])
                assert self._replayed(key) == +now, f"{character['name']} is not what the remaining events make"
                reached["undos replayed"] += 1
            elif was != now:
                # An undo of part of a step is kept as a step of its own.
                steps.append(_Step({row["key"] for row in theirs if row["key"] not in old}, was, now))

    def _replayed(self, key):
        pieces = self._first[key]
        for step in self._steps[key]:
            taken, given = step.before - step.after, step.after - step.before
            assert taken <= pieces, f"a remaining step needs what was undone: {taken - pieces}"
            pieces = pieces - taken + given
        return +pieces


def _letters(text):
    return re.sub(r"[\W_]", "", text)


def _alive_again(visitor, undone):
    """The account follows a hunter whose death is undone."""
    return (
        {"gone": None, "died": None}
        if any(visitor["npc_id"] == row["character_id"] is not None for row in undone)
        else {}
    )


def _other_rows(world, undone):
    rows = {name: rows for name, rows in world.rows.items() if name not in _MAY_FOLLOW}
    # The party's last journey can be undone too.
    rows["campaigns"] = [row | {"whereabouts": None} for row in rows["campaigns"]]
    # The next adventure's rolls are judged again.
    rows["adventures"] = [row | {"rolls": None} if row["phase"] == "upcoming" else row for row in rows["adventures"]]
    # Hunters who were sent in place of others go with the ruling that sent them.
    return rows | {
        "visitors": [
            row | {"replaced_by": None, "called_off": None} | _alive_again(row, undone) for row in rows["visitors"]
        ]
    }


def _without_newcomers(after, before):
    """An undo can change who comes in the next adventure, and whoever now comes is named and given a sheet."""
    rolls = [
        roll for row in after.rows["adventures"] if row["phase"] == "upcoming" for roll in json.loads(row["rolls"])
    ]
    coming = {visitor["id"] for roll in rolls for visitor in roll["visitors"]}
    old = {row["id"]: row for row in before.rows["visitors"]}
    sheets = {row["npc_id"] for row in after.rows["visitors"] if row["id"] in coming} - before.characters.keys()
    visitors = [
        old.get(row["id"]) if row["npc_id"] and row["npc_id"] in sheets else row for row in after.rows["visitors"]
    ]
    characters = {key: one for key, one in after.characters.items() if key not in sheets}
    return replace(after, rows=after.rows | {"visitors": [*filter(None, visitors)]}, characters=characters)


class UndoCheck:
    def __init__(self, saloon):
        self.saloon = saloon
        # For each event: the characters before and after its step, and all the events of that step.
        self._origins = {}

    async def __call__(self, before, after, move, seen, reached):
        old, new = before.events, after.events
        added = [row for key, row in new.items() if key not in old or old[key]["key"] != row["key"]]
        for row in added:
            self._origins[row["key"]] = before.characters, after.characters, added
        undone = [row for key, row in new.items() if row["undone"] and row not in added and not old[key]["undone"]]
        if not undone:
            assert not seen.text.startswith("Undone: "), "it said that it undid something, and did not"
            if "/character undo" in move.told:
                assert after.rows == before.rows, "an undo that only asked or refused changed something"
            return
        await self._check_named(undone, move, seen)
        self._check_whole(undone, before)
        after = _without_newcomers(after, before)
        assert _other_rows(after, undone) == _other_rows(before, undone), "an undo touched another table"
        assert all(new[key] == row or new[key] in undone for key, row in old.items()), "an undo rewrote the history"
        assert after.characters.keys() == before.characters.keys()
        events = {row["character_id"]: row for row in undone}
        for key, was in before.characters.items():
            if key in events:
                reached["undos that changed a character"] += self._check_restored(
                    events[key], was, after.characters[key]
                )
            else:
                assert after.characters[key] == was, f"an undo touched {was['name']}, whom it did not name"
        reached["undos"] += 1

    async def _check_named(self, undone, move, seen):
        query = select(Event.facts).where(Event.id.in_([row["id"] for row in undone]))
        facts = await self.saloon.env.bot.runner.database.read(lambda session: session.scalars(query).all())
        told = [_letters(english(one.told)) for one in facts]
        assert all(one in _letters(seen.text) for one in told), f"it undid {facts}, and said: {seen.text}"
        if move.label in ("Undo it", "Undo this roll…"):
            # A long event is cut short in the question.
            asked = _letters(move.asked)
            assert all(one[:40] in asked for one in told), f"it undid {facts}, having asked: {move.asked}"

    def _check_whole(self, undone, before):
        """One action's events go together: both sides of a gift, and the share of everyone who is still there."""
        *_, together = self._origins[undone[0]["key"]]
        keys = {row["key"] for row in undone}
        assert keys <= {row["key"] for row in together}, "an undo took back more than one action"
        for row in together:
            one = before.characters.get(row["character_id"])
            if row["change"] and row["nature"] == undone[0]["nature"] != "roll" and row["key"] not in keys:
                still_there = one and not one["deleted_at"] and one["campaign_id"] == row["campaign_id"]
                stands = not before.events.get(row["id"], {"undone": True})["undone"]
                assert not (still_there and stands), f"an undo left out {one['name']}"

    def _check_restored(self, event, was, now):
        """Returns whether there was anything to restore."""
        first, then, together = self._origins[event["key"]]
        key = event["character_id"]
        assert now["chosen"] == was["chosen"] and now["sheet"]["records"] == was["sheet"]["records"]
        if event["change"] is None:
            assert now == was, "striking out a roll changed a character"
        elif key not in first or sum(bool(row["change"]) for row in together if row["character_id"] == key) > 1:
            # One of several changes in a step, such as a term of a quick life. Only the sheet may differ.
            assert now | {"sheet": None} == was | {"sheet": None}
            return False
        elif _lasting(was) == _lasting(then[key]):
            assert _lasting(now) == _lasting(first[key]), f"an undo left this over: {_difference(first[key], now)}"
        else:
            did, undid = _difference(first[key], then[key]), _difference(now, was)
            assert undid == did, f"the event did {did}, and its undo took back {undid}"
        return now != was
