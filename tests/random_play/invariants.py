"""What must hold after every step, whatever it was. Undo has a file of its own."""

import logging
import re
from dataclasses import replace
from itertools import count

from bot.gateway.messages.outgoing import Outgoing
from bot.gateway.retries import post
from bot.views import draw
from rules.words.messages import ENGLISH
from tests.support.saloon import controls_of, text_of

_FAULT = re.compile(r"Something went wrong|pydantic|validation error|Input should|Value error|\[type=|needed -\d")
_A_LINE = ("campaign_id", "adventure_id", "at", "audience", "facts")


def check_no_fault(messages, records):
    logged = [record.getMessage() for record in records if record.levelno >= logging.ERROR]
    assert not logged, f"an error was logged: {logged[0]}"
    for text in map(text_of, messages):
        assert not _FAULT.search(text), f"someone was shown a fault: {text}"


def _verdicts(briefing):
    return [roll.but(outcome=None) for roll in briefing.rolls]


def _as_briefed(briefing):
    """A GM can still keep a lead of an ended adventure, which only puts its button away."""
    return replace(briefing, leads=tuple(lead.but(kept=False) for lead in briefing.leads))


def check_briefings(before, after, reached):
    campaigns = {row["id"] for row in after.rows["campaigns"]}
    for row in before.rows["adventures"]:
        was, now = before.briefings.get(row["id"]), after.briefings.get(row["id"])
        if was is None or row["campaign_id"] not in campaigns:
            continue
        if was.phase == "ended":
            assert _as_briefed(now) == _as_briefed(was), f"an ended briefing changed from\n{was}\nto\n{now}"
            reached["ended briefings with rolls compared"] += bool(was.rolls)
        elif now.phase == "ended":
            assert now.rolls == was.rolls, f"ending changed a briefing from\n{was}\nto\n{now}"
            reached["adventures ended"] += 1
        else:
            kept = _verdicts(now)[: len(was.rolls)]
            assert kept == _verdicts(was), f"a started adventure's rolls changed from\n{was}\nto\n{now}"


def check_logs(before, after, move, reached):
    """No event goes or changes, but with its campaign or at the wish of the person that it is about."""
    campaigns, now = {row["id"] for row in after.rows["campaigns"]}, {row["key"]: row for row in after.rows["events"]}
    for row in before.rows["events"]:
        character = before.characters.get(row["character_id"])
        deleted_by_its_player = character and character["owner_id"] and character["deleted_at"]
        if row["campaign_id"] in campaigns and not deleted_by_its_player and not move.erases:
            kept = now.get(row["key"], {})
            assert all(kept.get(part) == row[part] for part in _A_LINE), f"a log had {row}, and has {kept}"
    for key in now.keys() - {row["key"] for row in before.rows["events"]}:
        reached[f"{now[key]['kind']} events"] += 1
    reached["removed characters erased"] += any(
        one["deleted_at"] and not one["owner_id"] and one["campaign_id"] in campaigns and key not in after.characters
        for key, one in before.characters.items()
    )


def check_custody(world):
    for one in world.characters.values():
        custody = (one["sheet"]["wanted"] or {}).get("custody")
        assert custody not in ("body", "gallows") or one["status"] == "dead", f"{one['name']} lives, as a {custody}"


def _controls(message):
    return [(control["custom_id"], control.get("label")) for control in controls_of(message)]


class BoardCheck:
    """Posts what each board should show in a channel that nobody plays in, and reads the two alike."""

    def __init__(self, saloon):
        self.saloon, self.easel = saloon, saloon.server.create_text_channel("easel")
        self._drawn, self._nonces = {}, count()

    async def _afresh(self, board):
        shows, message = self._drawn.get(board.board_id, (None, None))
        if shows != board.shows:
            channel = self.saloon.env.bot.get_partial_messageable(self.easel.id)
            sent = await post(channel, Outgoing(draw(board.shows), ENGLISH).pages(), f"easel{next(self._nonces)}")
            message = await channel.fetch_message(sent)
            self._drawn[board.board_id] = board.shows, message
        return message

    async def __call__(self, before, after, reached):
        public = self.saloon.public_state()
        for board_id, board in after.boards.items():
            assert board.message_id in public, f"a board has no message: {board}"
            live, right = public[board.message_id][0].message, await self._afresh(board)
            # Above the board there may be pings, or who it is from.
            matches = text_of(live).endswith(text_of(right)) and _controls(live) == _controls(right)
            assert matches, (
                f"a board reads\n{text_of(live)}\n{_controls(live)}\nfor\n{text_of(right)}\n{_controls(right)}"
            )
            if board_id not in before.boards:
                reached["boards shown"] += 1
            elif before.boards[board_id].shows != board.shows:
                reached["boards changed"] += 1
