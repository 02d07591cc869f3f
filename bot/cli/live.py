"""tinstar doctor --live: the commands, and real messages that are sent once and removed.

It never opens the gateway, so it uses none of the day's logins and leaves a running bot alone.
"""

from collections.abc import Awaitable, Callable
from secrets import token_hex
from typing import Any

import discord

from bot.cli.findings import Findings
from bot.cli.samples import Samples, make_samples
from bot.cli.trouble import TROUBLE, explain
from bot.client import Tinstar
from bot.gateway.membership import Unconfirmed, require_member
from bot.gateway.messages.outgoing import Outgoing, prepared
from bot.gateway.retries import SEND_FAULTS, persistently
from bot.printing import Press
from bot.results import Notice, Result, clicks
from bot.results.controls import Button
from bot.syncing import fetch_commands, send_commands, why_not_synced
from bot.views import draw
from rules.words.errors import Refusal
from rules.words.messages import ENGLISH, Text, english, say
from rules.words.wording import sentences

# Given the token's application, says whose the database is, or refuses.
OwnerCheck = Callable[[int], Awaitable[Text]]

_UNKNOWN_CHANNEL, _UNKNOWN_MESSAGE, _MISSING_ACCESS, _MISSING_PERMISSIONS = 10003, 10008, 50001, 50013
_MALFORMED = 50035
_MENDS = {
    _UNKNOWN_CHANNEL: say("There is no such channel: turn on Developer Mode, right-click one and Copy Channel ID."),
    _UNKNOWN_MESSAGE: say("Something deleted the message: look at the server's moderation bots."),
    _MISSING_PERMISSIONS: say(
        "The bot may not post there: give it Send Messages (in a thread, Send Messages in Threads) and Embed Links."
    ),
    50007: say("Their DMs are closed: they must allow direct messages in the server's Privacy Settings."),
    50278: say("They share no server with the bot: name a member with --user."),
}
_TEST = say("A test by `tinstar doctor --live`. It will be removed.")
_BY_HAND = say(
    "only a person can try commands, clicks and forms. With the bot running, type /roll outlaw, click "
    "Keep this stranger and close the form. Then see whether /roll table suggests names."
)


class _Idle(Tinstar):
    """The bot's commands and actions, with none of its start-up."""

    async def setup_hook(self) -> None:
        pass


def _card(text: Text) -> Outgoing:
    return Outgoing(draw(Notice(text, controls=(Button(say("Cancel"), clicks.Cancel()),))), ENGLISH)


class _Trial:
    _channel: discord.TextChannel | discord.Thread | discord.VoiceChannel

    _samples: Samples

    def __init__(
        self, client: Tinstar, channel_id: int, user_id: int | None, findings: Findings, check_owner: OwnerCheck | None
    ) -> None:
        self._check_owner = check_owner
        self._client, self._channel_id, self._findings = client, channel_id, findings
        self._user_id = user_id or 0
        self._press = Press()
        self._posted: list[discord.Message] = []

    async def run(self, token: str) -> None:
        try:
            logged_in = await self._step(say("Login"), lambda: self._log_in(token))
            owner = await self._step(say("Application"), self._application, logged_in and bool(self._check_owner))
            # With the wrong token, this would replace the commands of some other bot.
            await self._step(say("Commands"), self._sync, owner)
            found = await self._step(say("Channel"), self._find_channel, logged_in)
            posted = await self._step(say("Post"), self._post, found)
            await self._step(say("Edit"), self._edit, posted)
            await self._step(say("Poster"), self._poster, posted)
            await self._step(say("Sheet"), self._sheet, posted)
            await self._step(say("Board"), self._board, posted)
            member = await self._step(say("Member"), self._find_member, found)
            await self._step(say("Ping"), self._ping, posted and member)
            await self._step(say("DM"), self._dm, member)
        finally:
            await self._clean_up()
            self._press.close()

    async def _step(self, name: Text, attempt: Callable[[], Awaitable[Text]], possible: bool = True) -> bool:
        if not possible:
            self._findings.skipped(name)
            return False
        try:
            finding = await attempt()
        except Refusal as fault:
            self._findings.fault(name, fault.text)
        except TROUBLE as error:
            self._findings.fault(name, self._mend(error))
        else:
            self._findings.ok(name, finding)
            return True
        return False

    def _mend(self, error: Exception) -> Text:
        code = getattr(error, "code", 0)
        if code == _MISSING_ACCESS:
            link = self._client.invite_link
            return say("The bot cannot see that channel: give it View Channel there, or invite it: {link}", link=link)
        if code == _MALFORMED:
            return sentences(say("This is a mistake in Tinstar: please report it."), explain(error))
        return _MENDS.get(code) or explain(error)

    async def _send(self, where: discord.abc.Messageable, parts: Callable[[], dict[str, Any]]) -> discord.Message:
        # With one nonce, a retry returns the message that seemed lost, so that too is removed.
        nonce = token_hex(12)
        sent: discord.Message = await persistently(lambda: where.send(nonce=nonce, **parts()))
        self._posted.append(sent)
        return sent

    async def _log_in(self, token: str) -> Text:
        await self._client.login(token)
        application = self._client.application
        assert application
        # The owner of a team's application is a user that stands for the team, and takes no DMs.
        self._user_id = self._user_id or (application.team and application.team.owner_id) or application.owner.id
        self._samples = await make_samples(self._client.runner, self._user_id)
        told = (
            say("as {name}. Public Bot is on, so anyone can invite it")
            if application.bot_public
            else say("as {name}. Public Bot is off, so only its owner can invite it")
        )
        return told.filled(name=application.name)

    async def _application(self) -> Text:
        assert self._check_owner and self._client.application_id
        return await self._check_owner(self._client.application_id)

    async def _sync(self) -> Text:
        tree = self._client.tree
        try:
            await send_commands(tree, await fetch_commands(tree))
        except SEND_FAULTS as error:
            raise Refusal(why_not_synced(error)) from None
        if self._client.application and self._client.application.interactions_endpoint_url:
            raise Refusal(say("They go elsewhere: clear the Interactions Endpoint URL in the Developer Portal."))
        return say("Discord took them all, and no Interactions Endpoint URL diverts them")

    async def _find_channel(self) -> Text:
        channel = await persistently(lambda: self._client.fetch_channel(self._channel_id))
        if not isinstance(channel, discord.TextChannel | discord.Thread | discord.VoiceChannel):
            raise Refusal(say("That is not a server's text channel or thread: name one with --channel."))
        self._channel = channel
        return channel.name

    async def _post(self) -> Text:
        await self._send(self._channel, _card(_TEST).pages()[0].new)
        return say("a card with a button")

    async def _edit(self) -> Text:
        (page,) = _card(say("This test has been edited. It will be removed.")).pages()
        await persistently(lambda: self._posted[0].edit(**page.in_place()))
        return say("the card was changed")

    async def _show(self, result: Result) -> Outgoing:
        """Post it as the bot would."""
        outgoing = await prepared(result, ENGLISH, self._press)
        try:
            for page in outgoing.pages():
                await self._send(self._channel, page.new)
        except discord.Forbidden as error:
            if error.code != _MISSING_PERMISSIONS:
                raise
            raise Refusal(say("The bot may not upload there: give it Attach Files.")) from None
        return outgoing

    async def _poster(self) -> Text:
        outgoing = await self._show(self._samples.poster)
        if outgoing.picture is None:
            raise Refusal(say("The picture could not be drawn this time."))
        return say("a wanted poster, with its picture")

    async def _sheet(self) -> Text:
        await self._show(self._samples.sheet)
        return say("the front of a sheet")

    async def _board(self) -> Text:
        outgoing = await self._show(self._samples.board)
        await persistently(lambda: self._posted[-1].edit(**outgoing.pages()[-1].in_place()))
        return say("a shootout's board, posted and redrawn")

    async def _find_member(self) -> Text:
        try:
            await require_member(self._client, self._channel.guild.id, self._user_id)
        except Unconfirmed as answer:
            told = (
                say("Discord would not say whether user {id} is on the server: try again in a minute.")
                if answer.passing
                else say("User {id} was not found on the server: name a member with --user.")
            )
            raise Refusal(told.filled(id=str(self._user_id))) from None
        return say("user {id} is on the server", id=str(self._user_id))

    async def _ping(self) -> Text:
        only_them = discord.AllowedMentions(users=[discord.Object(self._user_id)])
        content = f"<@{self._user_id}> {english(_TEST)}"
        sent = await self._send(self._channel, lambda: {"content": content, "allowed_mentions": only_them})
        if self._user_id not in (one.id for one in sent.mentions):
            raise Refusal(say("The message mentioned nobody: check that they can see the channel."))
        return say("they were mentioned")

    async def _dm(self) -> Text:
        channel = await persistently(lambda: self._client.create_dm(discord.Object(self._user_id)))
        await self._send(channel, _card(_TEST).pages()[0].new)
        return say("it was delivered")

    async def _clean_up(self) -> None:
        left = [message for message in self._posted if not await _removed(message)]
        for message in left:
            told = say("A message could not be removed: delete it by hand at {link}", link=message.jump_url)
            self._findings.fault(say("Clean-up"), told)
        if self._posted and not left:
            self._findings.ok(say("Clean-up"), say("all that was posted is gone"))


async def _removed(message: discord.Message) -> bool:
    try:
        await persistently(message.delete)
    except TROUBLE as error:
        return isinstance(error, discord.NotFound)
    return True


async def try_discord(
    token: str, channel_id: int, user_id: int | None, findings: Findings, check_owner: OwnerCheck | None
) -> None:
    """`check_owner` is None if the database cannot be asked."""
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    async with _Idle("sqlite://") as client:
        await _Trial(client, channel_id, user_id, findings, check_owner).run(token)
    if not findings.faults:
        findings.to_do(say("By hand"), _BY_HAND)
