"""Showing a board: in place if its message is still there, and otherwise afresh."""

import logging
from contextlib import suppress
from dataclasses import replace

import discord

from bot.actions import boards
from bot.actions.base.context import Caller
from bot.actions.running import Runner
from bot.gateway.answer import Answer
from bot.gateway.languages import Languages
from bot.gateway.messages.outgoing import Outgoing
from bot.gateway.messenger import Messenger
from bot.gateway.retries import SEND_FAULTS, persistently
from bot.results import Posted
from bot.views import draw

log = logging.getLogger(__name__)

_ARCHIVED = 50083


def _cannot_be_edited(error: discord.HTTPException) -> bool:
    return isinstance(error, discord.NotFound | discord.Forbidden) or error.code == _ARCHIVED


def _was_clicked(clicked: discord.Message | None, board: Posted) -> bool:
    """A click can come before the board's message has been remembered. Only the board's buttons are then public."""
    if clicked is None:
        return False
    unknown = board.message_id is None and clicked.channel.id == board.channel_id and not clicked.flags.ephemeral
    return unknown or clicked.id == board.message_id


class BoardKeeper:
    """For one action."""

    def __init__(self, runner: Runner, messenger: Messenger, caller: Caller, languages: Languages) -> None:
        self._runner = runner
        self._messenger = messenger
        self._caller = caller
        self._languages = languages

    def _drawn(self, board: Posted) -> Outgoing:
        return Outgoing(draw(board.shows), self._languages.named(board.language), pings=board.pings)

    def _redrawn(self, board: Posted) -> Outgoing:
        """An edit notifies nobody, and a mention that it left would name whoever's turn it was before."""
        return self._drawn(replace(board, pings=()))

    async def answer_with(self, answer: Answer, board: Posted) -> bool:
        """Redraw it as the answer to a click on it, if that is what this is."""
        if not _was_clicked(answer.interaction.message, board):
            return False
        try:
            return await answer.update(self._redrawn(board))
        except discord.HTTPException as error:
            if not _cannot_be_edited(error):
                raise
            return False

    async def _edit(self, board: Posted) -> bool:
        if board.message_id is None:
            return False
        channel = self._messenger.client.get_partial_messageable(board.channel_id)
        message = channel.get_partial_message(board.message_id)
        first = self._redrawn(board).pages()[0]
        try:
            await persistently(lambda: message.edit(content=first.content, embed=first.embed, view=first.view))
        except discord.HTTPException as error:
            if not _cannot_be_edited(error):
                raise
            return False
        return True

    async def _remember(self, board: Posted, channel_id: int, message_id: int) -> bool:
        """Of two messages that were posted at once, the one remembered last stays. Says whether it is out of date."""
        (replaced, overtaken), _ = await self._runner.run(boards.remember(board, channel_id, message_id), self._caller)
        if replaced and board.moves:
            old = self._messenger.client.get_partial_messageable(replaced[0]).get_partial_message(replaced[1])
            with suppress(*SEND_FAULTS):
                await persistently(old.delete)
        return overtaken

    async def _post(self, answer: Answer, board: Posted) -> bool:
        """A board whose channel is gone moves to where it is being used."""
        sent = await answer.publicly(self._drawn(board), board.channel_id, or_here=self._caller.home_id is not None)
        if sent:
            await self._remember(board, *sent)
        return sent is not None

    async def keep_up(self, board: Posted, answer: Answer | None = None, *, shown: bool = False) -> None:
        """Edits can overtake each other, so whoever edits looks again afterwards.

        A board whose message is gone is posted again only as an `answer`.
        """
        # Where the bot cannot post, it is edited in its old place.
        if board.moves and (message_id := await self._messenger.in_channel(self._drawn(board), board.channel_id)):
            if not await self._remember(board, board.channel_id, message_id):
                return
            board, shown = replace(board, message_id=message_id), True
        if answer and not shown and board.message_id and not answer.answered:
            # The table's copy may have scrolled out of sight.
            await answer.privately(Outgoing(draw(board.shows), answer.language), in_place=True)
        for _ in range(4):
            if not (shown or await self._edit(board) or (answer and await self._post(answer, board))):
                return
            latest, _ = await self._runner.run(boards.current(board.board_id, board.drawing), self._caller)
            if latest is None or latest.shows == board.shows:
                return
            board, shown = latest, False
