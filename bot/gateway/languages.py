"""Which language an interaction is answered in: its campaign's, and otherwise the caller's."""

from dataclasses import replace

import discord

from bot.actions import servers
from bot.actions.base.context import Caller
from bot.actions.running import Runner
from bot.storage import queries
from rules.words.languages import LANGUAGES, SPOKEN, nearest
from rules.words.messages import Language


class Languages:
    def __init__(self, runner: Runner) -> None:
        self._runner = runner
        self.by_code = dict(LANGUAGES)
        # For the demo, whose people have no Discord to set.
        self.of_everyone: str | None = None
        # Where some campaign is not in English. Elsewhere, someone who reads English needs no query.
        self._servers: set[int | None] = set()

    def link_commands(self, links: dict[str, str]) -> None:
        self.by_code = {code: replace(language, links=links) for code, language in self.by_code.items()}

    async def load(self) -> None:
        self._servers |= await self._runner.database.read(servers.servers_not_in_english)

    def named(self, code: str) -> Language:
        """A campaign may have come from an installation with more languages."""
        return self.by_code.get(code, self.by_code["en"])

    def of_caller(self, interaction: discord.Interaction) -> str:
        return self.of_everyone or nearest(interaction.locale.value)

    async def begin(self, caller: Caller) -> None:
        """Take the channel's. An action that concerns some other campaign then changes it."""
        if caller.home_id is not None and (caller.language != "en" or caller.server_id in self._servers):
            here = await self._runner.database.read(lambda session: queries.language_in(session, caller.channel))
            SPOKEN.set(here or caller.language)

    def settled(self, caller: Caller) -> Language:
        """Once the action has run. This is also how a change that another process made comes to be known."""
        if SPOKEN.get() != "en":
            self._servers.add(caller.server_id)
        return self.named(SPOKEN.get())
