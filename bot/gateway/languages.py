"""Which language an interaction is answered in: its campaign's, and otherwise the caller's."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache
from typing import Any

import discord
from discord.app_commands import Command, CommandTree

from bot.actions import servers
from bot.actions.base.context import Caller
from bot.actions.running import Runner
from bot.storage import queries
from rules.words.languages import LANGUAGES, SPOKEN, nearest
from rules.words.messages import Language

AnyCommand = Command[Any, ..., Any]


# These two give the same object each time, since what has been rendered is remembered by its language.
@lru_cache(maxsize=64)
def for_client(language: Language, of_client: Language) -> Language:
    """Options go by the names that the reader's own Discord gives them, whatever the campaign's language."""
    return replace(language, options=of_client.options)


@lru_cache(maxsize=64)
def in_a_dm(language: Language) -> Language:
    return replace(language, in_a_dm=True)


def _option_names(commands: Iterable[AnyCommand], language: Language) -> Iterator[tuple[str, str]]:
    translated = language.catalogue.pgettext
    for option in (option for command in commands for option in command.parameters):
        name = translated("command name", option.display_name)
        yield option.display_name, name
        for choice in option.choices:
            yield f"{option.display_name}:{choice.name}", f"{name}:{translated('command', choice.name)}"


def _needs_a_server(command: AnyCommand) -> bool:
    contexts = (command.root_parent or command).allowed_contexts
    return contexts is not None and not contexts.dm_channel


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

    def learn_commands(self, tree: CommandTree[Any]) -> None:
        commands = [one for one in tree.walk_commands() if isinstance(one, Command)]
        on_servers = frozenset(f"/{one.qualified_name}" for one in commands if _needs_a_server(one))
        for code, language in self.by_code.items():
            options = dict(_option_names(commands, language))
            self.by_code[code] = replace(language, options=options, server_commands=on_servers)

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
