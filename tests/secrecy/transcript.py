"""All that one person can get out of a world."""

import json
import re
import sqlite3
from contextlib import closing
from hashlib import sha256

from discord.app_commands import Command

from bot.actions.lookup.finding import tag
from tests.secrecy import probes
from tests.support import simulator
from tests.support.saloon import components_of, controls_of


def leaves(tree):
    return {command.qualified_name: command for command in tree.walk_commands() if isinstance(command, Command)}


def _variations(command, options):
    parameters = {parameter.name: parameter for parameter in command.parameters}
    characters = [{"character": target} for target in probes.TARGETS] if "character" in parameters else []
    if "character" in options:
        characters = []
    if not (characters and parameters["character"].required):
        characters.append({})
    campaigns = [{"campaign": "Dust"}, {}] if "campaign" in parameters else [{}]
    return [options | character | campaign for character in characters for campaign in campaigns]


class Transcript:
    def __init__(self, world):
        self.world, self.saloon = world, world.saloon
        self.entries = {}
        self._live = sqlite3.connect(self.saloon.env.bot.runner.database.url.database)
        self._live.execute("PRAGMA synchronous = OFF")
        self._saved = sqlite3.connect(":memory:")
        self._live.backup(self._saved)
        self._followed = set()
        self._restore_messages = simulator.message_keeper(self.saloon.env)

    def _reset(self):
        """Each probe meets the same database, the same messages and the same dice."""
        self._restore_messages()
        self._saved.backup(self._live)

    def _message(self, message):
        # Of an attachment's address, only its name says anything.
        shown = json.dumps(
            [message.content, [e.to_dict() for e in message.embeds], [*components_of(message)], message.flags.value]
        )
        shown = re.sub(r"https://cdn[^\"]*/", "", shown)
        files = [(f.filename, f.description, sha256(self.saloon.file(f)).hexdigest()) for f in message.attachments]
        return re.sub(r"\b[a-z]{14}\b(?=[:.\"])", "ID", shown), files

    async def _note(self, label, person, act):
        dms = len(person.dms)
        # A hidden fighter's die would shift a seeded sequence, which says nothing about real dice.
        self.saloon.die.reseed(7)
        seen = await act
        modal = re.sub(r"\b[a-z]{14}\b", "ID", json.dumps(seen.result.modal))
        assert label not in self.entries, label
        self.entries[label] = (
            [[self._message(m) for m in part] for part in (seen.private, seen.public, person.dms[dms:])],
            modal,
            seen.pings,
        )
        return seen

    async def _follow(self, label, person, seen):
        """Use each control that the reply offers, the first time that this person meets its like."""
        for at, (message, control) in enumerate((m, c) for m in seen.messages for c in controls_of(m)):
            like = (person.id, label[1], control["custom_id"].split(":")[0])
            if like not in self._followed:
                self._followed.add(like)
                values = [option["value"] for option in control.get("options", ())[:1]]
                await self._note((*label, at), person, person.use(message, control["custom_id"], *values))

    def _filled(self, person, options):
        stand_ins = {
            "user": {"oneself": person, "the GM": self.saloon.gm},
            "file": {k: ("f.json", v) for k, v in self.world.files.items()},
        }
        return {name: stand_ins[name][value] if name in stand_ins else value for name, value in options.items()}

    async def _commands(self, role, person):
        for name, command in leaves(self.saloon.env.bot.tree).items():
            for options in (varied for base in probes.COMMANDS[name] for varied in _variations(command, base)):
                # Naming the campaign changes nothing for those who are in its channel.
                if "campaign" in options and person.channel is self.saloon.channel:
                    continue
                self._reset()
                label = (role, name, str(options))
                await self._follow(
                    label, person, await self._note(label, person, person(name, **self._filled(person, options)))
                )

    async def _autocompletes(self, role, person):
        self._reset()
        for name, command in leaves(self.saloon.env.bot.tree).items():
            others = {parameter.name for parameter in command.parameters}
            for option in (parameter.display_name for parameter in command.parameters if parameter.autocomplete):
                filled = {k: v for k, v in (("character", "Ann"), ("campaign", "Dust")) if k in others and k != option}
                for typed in probes.TYPED if name in ("sheet", "table show") else ("",):
                    self.entries[role, name, option, typed] = await person.suggestions(name, option, typed, **filled)

    async def _clicks(self, role, person):
        words = self.world.ids | {name: tag(name) for name in ("gambling", "wounds", "ambush", "derringer", "cheat")}
        words["colt"] = tag("front colt")
        for verb, template in probes.CLICKS.items():
            for who in ("ann", "shade", "slick") if "WHO" in template else ("",):
                self._reset()
                custom_id = ":".join([verb, "", *template.format(**words).replace("WHO", words.get(who, "")).split()])
                await self._note((role, verb, who), person, person.use(self.world.public[0], custom_id))
        for at, message in enumerate(self.world.public):
            for control in controls_of(message):
                self._reset()
                await self._note((role, at, control["label"]), person, person.use(message, control["custom_id"]))

    async def _manhunt(self):
        """What the table sees of the GM's moves."""
        self._reset()
        gm = self.saloon.gm

        async def shown(step, act):
            self.saloon.die.reseed(7)
            seen = await act
            assert seen.public
            self.entries[step] = [self._message(message) for message in seen.public], seen.pings
            return seen

        await shown("a journey", gm("gm travel", place="Kansas"))
        jailed = await shown("a capture", gm("gm capture", character="Ann", by="Bob"))
        await shown("an escape", gm.use(jailed.private[0], f"escape::{self.world.ids['ann']}"))
        await shown("a new category", gm("gm wanted", character="Ann", category="dangerous criminal"))
        await shown("the wall", gm("bounties"))

    async def _newspaper(self, ended, roles):
        """Its clicks again, now that there is an issue to read."""
        gm = self.saloon.gm
        form = await gm.use(ended.private[0], f"ask-headline::{self.world.ids['campaign']}:1")
        reprint = await gm.fill(form, "Extra!")
        self.entries["the reprint"] = [self._message(message) for message in reprint.public]
        for role in roles:
            person = self.world.people[role]
            for verb in ("newspaper", "ask-headline"):
                custom_id = f"{verb}::{self.world.ids['campaign']}:1"
                await self._note((role, verb, "ended"), person, person.use(reprint.public[0], custom_id))

    async def record(self, roles):
        with closing(self._live), closing(self._saved):
            self.entries["the channel"] = [self._message(message) for message in self.world.public]
            self.entries["the pings"] = self.saloon.pings()
            for role in roles:
                person = self.world.people[role]
                await self._commands(role, person)
                await self._autocompletes(role, person)
                await self._clicks(role, person)
            await self._manhunt()
            self._reset()
            ended = await self.saloon.gm("adventure end")
            self.entries["the recap"] = [self._message(message) for message in ended.public]
            await self._newspaper(ended, roles)
        return self.entries
