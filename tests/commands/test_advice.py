"""Every command and option that a message names is there to be typed."""

import re

import pytest
from discord import AppCommandOptionType
from discord.app_commands import Command, Group

from bot.commands import COMMANDS
from tests.support.source import every_text

EVERY = {
    command.qualified_name: command
    for root in COMMANDS
    for command in ((root, *root.walk_commands()) if isinstance(root, Group) else (root,))
}
OPTIONS = {
    name: {option.display_name: option for option in command.parameters}
    for name, command in EVERY.items()
    if isinstance(command, Command)
}
SETTING = re.compile(r"([a-z][a-z-]*):(\S*)")


def takes(command, name, value):
    option = OPTIONS.get(command, {}).get(name)
    if option is None or not value:
        return option is not None
    if option.type is AppCommandOptionType.boolean:
        return value in ("True", "False")
    return not option.choices or any(value in (choice.value, choice.name) for choice in option.choices)


def faults_in(text):
    """An option on its own is usually one of the command being answered, so any command's will do."""
    for span in re.findall(r"`([^`]+)`", text):
        if typed := re.fullmatch(r"/([a-z -]+?)((?: [a-z-]+:.*)?)", span):
            command, settings = typed[1], SETTING.findall(typed[2])
            if command not in EVERY or not all(takes(command, *setting) for setting in settings):
                yield span
        elif re.match(r"/\w", span):
            yield span
        elif (setting := SETTING.fullmatch(span)) or f"`{span}` option" in text:
            name, value = setting.groups() if setting else (span, "")
            if not any(takes(command, name, value) for command in OPTIONS):
                yield span
    # Descriptions and topics cannot be formatted, so a command there runs on into the sentence.
    for bare in re.findall(r"(?<!\S)/([a-z][a-z -]*)", re.sub(r"`[^`]+`", "", text)):
        if not any(f"{bare} ".startswith(f"{command} ") for command in OPTIONS):
            yield f"/{bare}"


def test_every_command_and_option_in_a_message_exists():
    texts = [text for one in every_text() for text in ([one.id] if isinstance(one.id, str) else one.id)]
    assert sum("`/" in text for text in texts) > 100
    assert {text: faults for text in texts if (faults := list(faults_in(text)))} == {}


@pytest.mark.parametrize(
    "text",
    [
        "Use `/gm forgive`.",
        "Use `/shootout next campaign:Dust`.",
        "Use `/gm kill revive:Yes`.",
        "Use `/sheet side:back format:gif`.",
        "Add `loudly:True`.",
        "Give the `colour` option.",
        "A file from /character dump",
    ],
)
def test_bad_advice_would_be_caught(text):
    assert len(list(faults_in(text))) == 1
