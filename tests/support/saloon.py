"""A simulated server with the real bot on it. It checks what simcord lets pass."""

import json
import re
from contextlib import asynccontextmanager
from dataclasses import dataclass

import discord

from bot import create_bot
from bot.gateway.throttle import Throttle
from tests.support import simulator
from tests.support.dice import Loaded

simulator.hurry()
discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False

EDWARD = "education 6, intelligence 14, experience 15, dexterity 12"
HUNTER = f"{EDWARD}, morality 7, courage 9, honor 12, luck 10"
# The three D20s, the true memorize a face, and Honor to Luck.
PASSES_THE_TESTS = (8, 14, 8, 87, 3)


def components_of(message):
    """Every component, however deeply nested."""
    waiting = [component.to_dict() for component in message.components]
    while waiting:
        component = waiting.pop(0)
        waiting[:0] = [*component.get("components", ()), *filter(None, [component.get("accessory")])]
        yield component


def markup_of(message):
    parts = [message.content, *(component.get("content") for component in components_of(message))]
    for embed in message.embeds:
        parts += [embed.title, embed.description, *(f"{f.name}\n{f.value}" for f in embed.fields), embed.footer.text]
    return "\n".join(filter(None, parts))


def text_of(message):
    """A message as a person reads it, less the line of links above an embed, which only repeats it for phones."""
    text = re.sub(r"^-# (</[\w -]+:\d+>( · )?)+\n", "", markup_of(message), flags=re.MULTILINE)
    text = re.sub(r"<(/[\w -]+):\d+>", r"\1", re.sub("[ \u00a0]+", " ", text))
    return re.sub(r"\\(.)|[*`]|^(?:-#|###?) ", lambda mark: mark[1] or "", text, flags=re.MULTILINE)


def controls_of(message):
    return [component for component in components_of(message) if "custom_id" in component]


def is_refusal(message):
    return any(embed.colour.value == 0xD98324 for embed in message.embeds)


@dataclass
class Seen:
    """What came of one command or click, for the person who made it."""

    result: simulator.InteractionResult
    private: list
    public: list
    pings: list

    @property
    def messages(self):
        return [*self.private, *self.public]

    @property
    def text(self):
        return "\n".join(map(text_of, self.messages))

    @property
    def table(self):
        return "\n".join(map(text_of, self.public))

    @property
    def secret(self):
        """The text, which must not have reached the table."""
        assert not self.public, self.table
        return self.text

    @property
    def refusal(self):
        assert is_refusal(self.private[0]), self.text
        return self.secret

    @property
    def labels(self):
        return [c.get("label") or c["placeholder"] for message in self.messages for c in controls_of(message)]

    @property
    def attachment(self):
        (attachment,) = [file for message in self.messages for file in message.attachments]
        return attachment

    @property
    def log(self):
        """The file that the GM gets when an adventure ends, beside the table's newspaper."""
        (attachment,) = [file for message in self.private for file in message.attachments]
        return attachment


class Person:
    def __init__(self, saloon, actor, channel):
        self.saloon, self.actor, self.channel, self.id = saloon, actor, channel, actor.id

    def at(self, channel):
        return type(self)(self.saloon, self.actor, channel)

    async def _watch(self, act):
        before, requests = self.saloon.public_state(), len(self.saloon.env.http_requests)
        result = await act
        assert result.acknowledged, "the interaction was left unanswered"
        assert not self.saloon.env.errors
        own = [message for message in (result.response, *result.followups) if message is not None]
        assert not any(message.flags.loading for message in own), "the reply was left thinking"
        after = self.saloon.public_state()
        public = [
            live.message for key, (live, state) in after.items() if key not in before or before[key][1] is not state
        ]
        private = {message.id: message.message for message in own if message.id not in after}
        return Seen(result, list(private.values()), public, self.saloon.pings(requests))

    async def __call__(self, command, /, **options):
        options = {name: value.actor if isinstance(value, Person) else value for name, value in options.items()}
        return await self._watch(self.actor.slash(self.channel, command, **options))

    async def in_dm(self, command, /, **options):
        return await self._watch(self.actor.user.slash(command, **options))

    def _find(self, where, wanted):
        for message in where.messages if isinstance(where, Seen) else [where]:
            for control in controls_of(message):
                if wanted(control):
                    return message, control
        raise AssertionError(f"no such control among {getattr(where, 'labels', None)}")

    async def use(self, message, custom_id, *values):
        in_dm = message.channel.id == self.actor.user.dm_channel.id
        return await self._watch(
            simulator.use_control(self.actor.user if in_dm else self.actor, message, custom_id, values)
        )

    async def click(self, where, label):
        message, control = self._find(where, lambda control: control.get("label") == label)
        return await self.use(message, control["custom_id"])

    async def pick(self, where, *labels):
        def values(control):
            return [o["value"] for o in control.get("options", ()) if any(label in o["label"] for label in labels)]

        message, control = self._find(where, values)
        return await self.use(message, control["custom_id"], *values(control)[: len(labels)])

    async def finish(self, panel=None, **options):
        """By the panel's button or by the command, saying yes when asked."""
        asked = await (self.click(panel, "Finish") if panel else self("character finish", **options))
        message, yes = self._find(asked, lambda control: control["custom_id"].startswith("finish-anyway:"))
        return await self.use(message, yes["custom_id"])

    async def undo(self, **options):
        """Saying yes if asked."""
        seen = await self("character undo", **options)
        return await self.click(seen, "Undo it") if "Undo it" in seen.labels else seen

    async def fill(self, seen, *answers):
        """A menu's answer is its label. A menu left out keeps its default."""
        values = {}
        for at, label in enumerate(seen.result.modal["components"]):
            options = label["component"].get("options", ())
            answer = answers[at] if at < len(answers) else next((o["label"] for o in options if o["default"]), None)
            if answer is not None:
                values[f"blank-{at}"] = [o["value"] for o in options if o["label"] == answer] if options else answer
        actor = self.actor if seen.result._interaction.guild_id else self.actor.user
        return await self._watch(actor.submit_modal(seen.result, values))

    async def suggestions(self, command, option, typed="", **filled):
        choices = await self.actor.autocomplete(self.channel, command, option, typed, **filled)
        assert len(choices) <= 25 and all(0 < len(c["name"]) <= 100 and len(c["value"]) <= 100 for c in choices)
        return [choice["name"] for choice in choices]

    @property
    def dms(self):
        return self.actor.user.dm_channel.history()

    @property
    def last_dm(self):
        return text_of(self.dms[-1])

    async def make(self, name, characteristics=EDWARD, *, finish=True):
        panel = await self("character create", name=name, characteristics=characteristics)
        if finish:
            await self.finish()
        return panel

    async def make_hunter(self, name, *, finish=True):
        await self.make(name, HUNTER, finish=False)
        self.saloon.die.script(*PASSES_THE_TESTS)
        assert "was once a bounty hunter" in (await self("roll bounty-hunter")).secret
        if finish:
            await self.finish()


class Saloon:
    def __init__(self, env, url, die):
        self.env, self.url, self.die = env, url, die
        self.channels = []
        self.server = env.create_guild("Saloon")
        self.channel = self.new_channel("table")
        self.gm, self.ann, self.bob = map(self.person, ("gm", "ann", "bob"))

    def new_channel(self, name, server=None, **options):
        self.channels.append((server or self.server).create_text_channel(name, **options))
        return self.channels[-1]

    def person(self, name, **permissions):
        roles = [self.server.create_role(name, permissions=discord.Permissions(**permissions))] if permissions else []
        return Person(self, self.server.add_member(self.env.create_user(name), roles=roles), self.channel)

    def elsewhere(self, *people):
        """The same people on another server."""
        server = self.env.create_guild("Elsewhere")
        channel = self.new_channel("far-table", server)
        return [Person(self, server.add_member(person.actor.user), channel) for person in people]

    def public_state(self):
        return {
            key: entry
            for channel in self.channels
            for key, entry in simulator.public_messages(self.env, channel).items()
        }

    def file(self, attachment):
        return simulator.attachment_bytes(self.env, attachment)

    def close_dms(self, person, code=50007, status=403, times=None):
        path = f"/channels/{person.actor.user.dm_channel.id}/messages"
        self.env.inject_error("POST", path, status=status, code=code, times=times)

    async def restart(self):
        old = self.env.bot
        await self.env.restart_bot(create_bot(self.url, self.die))
        await old.close()
        self.unthrottle()

    def unthrottle(self):
        self.env.bot.dispatcher.throttle = Throttle(10**9, 1)

    async def appoint(self, person):
        await person.click(await self.gm("campaign gm add", user=person), "Accept")

    def _posted(self, since=0):
        for request in self.env.http_requests[since:]:
            body = request.json if isinstance(request.json, dict) else {}
            body = body.get("data") or body
            if request.method == "POST" and (
                body.get("embeds") or body.get("content") or body.get("flags", 0) & 1 << 15
            ):
                yield body

    def pings(self, since=0):
        """Whom each message has notified, from a place in the list of requests."""
        allowed = (body["allowed_mentions"].get("users") for body in self._posted(since))
        return [{int(user_id) for user_id in users} for users in allowed if users]

    def check_mentions(self):
        """Only the mentions that begin a message may notify, and people's own text never comes first."""
        for body in self._posted():
            first = re.findall(r"\d+", re.match(r"(<@\d+> ?)*", body.get("content") or "")[0])
            assert body["allowed_mentions"]["parse"] == [], json.dumps(body)[:200]
            assert list(map(str, body["allowed_mentions"].get("users", ()))) == first, json.dumps(body)[:200]


@asynccontextmanager
async def open_saloon(url, seed=1):
    die = Loaded(seed=seed)
    # Not simulator.run, which must end in the task that began it, as a fixture does not.
    env = simulator.Env(create_bot(url, die), settle_timeout=120)
    await env.start()
    try:
        saloon = Saloon(env, url, die)
        await env.settle()
        saloon.unthrottle()
        yield saloon
        saloon.check_mentions()
    finally:
        await env.shutdown()
        await env.bot.close()
