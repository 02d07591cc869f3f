"""Where every command, click and autocomplete is run and answered, and all that the bot does unprompted."""

import asyncio
import logging
import traceback
from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import Any

import discord
from cachetools import FIFOCache
from discord import app_commands

from bot import limits
from bot.actions import boards, deadlines, deliveries
from bot.actions.base.context import NOBODY, AfterCommit, Caller, Unprompted
from bot.actions.base.jobs import Job
from bot.actions.running import Runner
from bot.actions.suggestions import Suggestions
from bot.gateway.answer import Answer
from bot.gateway.boards import BoardKeeper
from bot.gateway.callers import caller_of, on_each_server, placed
from bot.gateway.corrections import Corrections
from bot.gateway.direct_messages import DirectMessages
from bot.gateway.languages import Languages
from bot.gateway.messages.outgoing import Outgoing, card_of, prepared
from bot.gateway.messenger import Messenger
from bot.gateway.retries import SEND_FAULTS
from bot.gateway.shards import serves
from bot.gateway.throttle import Throttle
from bot.printing import Press
from bot.results import RefusalWithButtons, Reply
from bot.storage.columns import new_id
from bot.storage.database import AlreadyDone
from bot.storage.faults import StorageFault
from bot.views import form_for
from rules.words.errors import Refusal
from rules.words.languages import SPOKEN
from rules.words.messages import Renderer, say
from rules.words.names import NearMiss
from rules.words.wording import clip, sentences

log = logging.getLogger(__name__)

# A job, or slow work such as a download that ends in one.
Request = Job[Reply] | Callable[[], Awaitable[Job[Reply]]]
_REMEMBERED = 2_000


def log_fault(what: str, error: BaseException) -> None:
    """Where it happened, but not its message, which may quote a secret."""
    log.error("%s failed with %s at\n%s", what, type(error).__name__, "".join(traceback.format_tb(error.__traceback__)))


def _is_worth_logging(record: logging.LogRecord) -> bool:
    """discord.py sends an autocomplete's answer itself, and logs a traceback if Discord has stopped waiting."""
    return not (record.exc_info and isinstance(record.exc_info[1], SEND_FAULTS))


logging.getLogger("discord.app_commands.tree").addFilter(_is_worth_logging)


async def _apologise(answer: Answer, error: Exception) -> None:
    log_fault(f"Interaction {answer.interaction.id}", error)
    await answer.refuse(say("Something went wrong on my side. Check whether it took effect, then try again."))


def _leave_the_board_to(reply: Reply, after_commit: AfterCommit) -> None:
    """The board that a reply shows needs no redrawing after it."""
    if reply.board:
        after_commit.boards = [one for one in after_commit.boards if one.board_id != reply.board.board_id]


class Dispatcher:
    def __init__(self, client: discord.Client, runner: Runner) -> None:
        self._client = client
        self.languages = Languages(runner)
        self.runner = runner
        self.press = Press()
        self.direct_messages = DirectMessages(client, runner, self.languages)
        self.throttle = Throttle(limits.COMMAND_BURST, limits.COMMANDS_A_SECOND)
        self.corrections = Corrections()
        self._seen: FIFOCache[int, None] = FIFOCache(_REMEMBERED)
        self._in_flight: set[asyncio.Task[Any] | None] = set()
        self._closing = False

    def _caller(self, interaction: discord.Interaction, server_id: int | None = None) -> Caller:
        caller = caller_of(interaction, self.languages.of_caller(interaction), server_id)
        SPOKEN.set(caller.language)
        return caller

    async def respond(self, interaction: discord.Interaction, request: Request, server_id: int | None = None) -> None:
        if interaction.id in self._seen:
            return
        self._seen[interaction.id] = None
        caller = self._caller(interaction, server_id)
        answer = Answer(interaction, caller.server_id, self.languages.named(caller.language), caller.subject)
        task = asyncio.current_task()
        self._in_flight.add(task)
        try:
            await self._serve(answer, caller, request)
        except SEND_FAULTS as error:
            log.warning("Interaction %s could not be answered: %s", interaction.id, type(error).__name__)
        except Exception as error:
            log_fault(f"After interaction {interaction.id}, a delivery", error)
        finally:
            self._in_flight.discard(task)

    async def _work(self, answer: Answer, caller: Caller, request: Request) -> tuple[Reply, AfterCommit]:
        job = None
        try:
            await self.languages.begin(caller)
            job = request if isinstance(request, Job) else await request()
            return await self.runner.run(job, caller)
        except NearMiss as miss:
            raise RefusalWithButtons(
                miss.text, *(self.corrections.offer(caller.user_id, job, miss) if job else ())
            ) from None
        finally:
            answer.language = self.languages.settled(caller)

    async def _serve(self, answer: Answer, caller: Caller, request: Request) -> None:
        after_commit = AfterCommit()
        try:
            try:
                self._admit(caller)
                if caller.home_id is None and not (isinstance(request, Job) and request.needs == "nothing"):
                    caller = await placed(answer.interaction, self.runner, caller)
                    answer.server_id = caller.server_id
                reply, after_commit = await self._work(answer, caller, request)
                private = (
                    await prepared(reply.private, answer.language, self.press, caller.user_id)
                    if reply.private
                    else None
                )
                public = (
                    await prepared(reply.public, answer.language, self.press, caller.user_id) if reply.public else None
                )
            finally:
                await answer.stop_clock()
        except AlreadyDone:
            return
        except Refusal as error:
            if isinstance(error, StorageFault):
                log.warning("Interaction %s met a storage fault: %s", caller.interaction_id, error)
            await answer.refuse(error.text, error.buttons if isinstance(error, RefusalWithButtons) else ())
        except Exception as error:
            await _apologise(answer, error)
        else:
            reply = replace(reply, channel_id=reply.channel_id or after_commit.table_channel_id)
            _leave_the_board_to(reply, after_commit)
            await self._show(answer, caller, reply, private, public and replace(public, pings=reply.pings))
        finally:
            await self._follow_through(answer, replace(caller, interaction_id=None), after_commit)

    def _admit(self, caller: Caller) -> None:
        if self._closing:
            raise Refusal(say("The bot is restarting, and did nothing. Try again in a moment."))
        if not self.throttle.allows(caller.user_id):
            raise Refusal(
                say(
                    "That is more than {most} commands a second. Wait a moment, then try again.",
                    most=limits.COMMANDS_A_SECOND,
                )
            )

    async def _show(
        self, answer: Answer, caller: Caller, reply: Reply, private: Outgoing | None, public: Outgoing | None
    ) -> None:
        keeper = BoardKeeper(self.runner, answer, replace(caller, interaction_id=None), self.languages)
        try:
            if reply.form:
                await answer.ask(form_for(reply.form))
            shown = reply.board is not None and await keeper.answer_with(answer, reply.board)
            if reply.redrawn:
                await answer.privately(Outgoing(await card_of(reply.redrawn), answer.language), in_place=True)
            # The private part goes first: a public first answer would show the command's options.
            if private:
                await answer.privately(private, in_place=reply.replace)
            for result in reply.more:
                await answer.privately(await prepared(result, answer.language, self.press))
            if public:
                await answer.publicly(public, reply.channel_id)
            if reply.board:
                await keeper.keep_up(reply.board, answer, shown=shown)
        except StorageFault:
            # The action itself is saved, so the caller must not be told otherwise. The next click catches up.
            log.warning("The board of interaction %s waits for the database", caller.interaction_id)
        except Exception as error:
            if isinstance(error, SEND_FAULTS) and getattr(error, "status", 0) != 400:
                raise
            await _apologise(answer, error)

    async def _follow_through(self, messenger: Messenger, caller: Caller, after_commit: AfterCommit) -> None:
        """All that can wait until the caller has their answer."""
        try:
            for delivery_id in after_commit.deliveries:
                undelivered = await self.direct_messages.deliver(delivery_id)
                if undelivered and undelivered.owed.user_id == caller.user_id and isinstance(messenger, Answer):
                    note = sentences(undelivered.reason, deliveries.WHERE_IT_IS_KEPT)
                    card = await card_of(undelivered.owed.result)
                    await messenger.privately(Outgoing(card, messenger.language).with_note(note))
            jobs = [*map(boards.forget_channel, messenger.lost_channels), *after_commit.jobs]
            while jobs:
                _, more = await self.runner.run(jobs.pop(0), caller)
                jobs += more.jobs
            for board in after_commit.boards:
                await BoardKeeper(self.runner, messenger, caller, self.languages).keep_up(board)
            for ping in after_commit.pings:
                await messenger.ping(ping)
        except StorageFault:
            log.warning("What follows action %s waits for the database", messenger.key)
        for unprompted in after_commit.unprompted:
            await self._act(unprompted)

    async def _act(self, unprompted: Unprompted) -> None:
        """Run what nobody asked for, and tell the table. It is stored as due, so one that fails is tried again."""
        caller = Caller(NOBODY, unprompted.server_id)
        try:
            reply, after_commit = await self.runner.run(unprompted.job, caller)
            messenger = Messenger(self._client, new_id(), self.languages.settled(caller))
            _leave_the_board_to(reply, after_commit)
            try:
                await self._announce(messenger, caller, reply)
            finally:
                await self._follow_through(messenger, caller, after_commit)
        except (StorageFault, *SEND_FAULTS) as error:
            log.warning("An unprompted action on server %s met %s", unprompted.server_id, type(error).__name__)
        except Exception as error:
            log_fault(f"An unprompted action on server {unprompted.server_id}", error)

    async def _announce(self, messenger: Messenger, caller: Caller, reply: Reply) -> None:
        """The public part of a reply. There is nobody to get the rest."""
        if reply.public and reply.channel_id:
            public = await prepared(reply.public, messenger.language, self.press)
            await messenger.in_channel(replace(public, pings=reply.pings), reply.channel_id)
        if reply.board:
            await BoardKeeper(self.runner, messenger, caller, self.languages).keep_up(reply.board)

    async def act_on_what_is_due(self) -> None:
        if not self._client.is_ready():
            return
        for unprompted in await self.runner.database.read(lambda session: deadlines.due(session, self.runner.clock())):
            if serves(self._client, unprompted.server_id) and not self._closing:
                # A task of its own, which a bot that is stopping can wait for.
                task = asyncio.create_task(self._act(unprompted))
                self._in_flight.add(task)
                task.add_done_callback(self._in_flight.discard)
                await task

    async def deliver_overdue(self) -> None:
        await self.direct_messages.deliver_overdue()

    async def suggest(self, interaction: discord.Interaction, job: Job[Suggestions]) -> list[app_commands.Choice[str]]:
        """Autocomplete cannot defer or explain, so anything that goes wrong gives an empty list."""
        if self._closing or not self.throttle.allows(interaction.user.id):
            return []
        try:
            caller = self._caller(interaction)
            await self.languages.begin(caller)
            callers = [caller] if interaction.guild_id else await on_each_server(interaction, self.runner, caller)
            found = [one for each in callers for one in (await self.runner.run(job, each))[0]]
        except Refusal:
            return []
        except Exception as error:
            log_fault(f"Autocomplete {interaction.id}", error)
            return []
        plain = Renderer(self.languages.settled(caller))
        return [app_commands.Choice(name=clip(plain(label), 100), value=value[:100]) for label, value in found[:25]]

    async def close(self, patience: float = 25) -> None:
        """Turn new work away, and finish what is in flight."""
        self._closing = True
        # The second wait is for those that were being turned away as the first ended.
        for seconds in (patience, 2):
            if busy := [task for task in self._in_flight if task and task is not asyncio.current_task()]:
                await asyncio.wait(busy, timeout=seconds)
        self.press.close()
