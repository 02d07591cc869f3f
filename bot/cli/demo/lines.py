"""Reading a typed line, such as `/campaign create name:Dust and Silver`, as a slash command."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from discord.app_commands import Command, Group, Parameter
from rapidfuzz import fuzz

from rules.words.errors import Refusal
from rules.words.languages import spoken
from rules.words.messages import Text, say
from rules.words.names import fold, near_misses
from rules.words.wording import all_of, one_of

from .listing import translated_name
from .markdown import Code
from .options import Person, read_value

Commands = Mapping[str, Mapping[str, Parameter]]

_LABEL = re.compile(r"(?<!\S)([\w-]+):")
# The README has who types a line before it, and a remark after it, each set off by a run of spaces.
_SPEAKER = re.compile(r"(\w+)\s{2,}(?=/\w)")
_REMARK = re.compile(r"(?<=[^\s:])\s{3,}(?![\w-]+:|\s).*")


@dataclass(frozen=True, slots=True)
class Invocation:
    command: str
    options: dict[str, object]


def commands_in(walked: Iterable[Command[Any, ..., Any] | Group]) -> Commands:
    return {
        command.qualified_name: {option.display_name: option for option in command.parameters}
        for command in walked
        if isinstance(command, Command)
    }


def _bare(line: str) -> str:
    """Without the backticks of a line copied from Markdown."""
    return re.sub(r"^`+(.*?)`+$", r"\1", line.strip(), flags=re.DOTALL).strip()


def is_command(line: str) -> bool:
    """Whether it was meant as one. Anything else is chat."""
    return _bare(line).startswith("/") or bool(_SPEAKER.match(_bare(line)))


def _no_such_command(words: list[str], commands: Commands) -> Refusal:
    for length in (2, 1):
        group = " ".join(words[:length])
        inside = [name for name in commands if name.startswith(f"{group} ")]
        if inside and len(words) <= length:
            return Refusal(
                say(
                    "{group} needs another word. Type {commands}.",
                    group=Code(f"/{group}"),
                    commands=one_of(Code(f"/{name}") for name in inside),
                )
            )
    # What follows the name is not known, so each name is compared with as many words as it has.
    scores = {name: fuzz.ratio(" ".join(words[: len(name.split())]).lower(), name) for name in commands}
    scores = {name: score for name, score in scores.items() if score >= 70}
    best = [Code(f"/{name}") for name, score in scores.items() if score == max(scores.values())]
    return Refusal(
        say("There is no such command."),
        say("Did you mean {names}?", names=one_of(best)) if best else say("Type `/` to see them all, or send `/help`."),
    )


def _by_spoken_name(names: Iterable[str]) -> dict[str, str]:
    """A command or option goes by its English name and, as in Discord, by its translation."""
    return {fold(spelt): name for name in names for spelt in (translated_name(name, spoken().language), name)}


def _split_command(line: str, commands: Commands) -> tuple[str, str]:
    names = _by_spoken_name(commands)
    for length in (3, 2, 1):
        parts = line.split(maxsplit=length)
        if name := names.get(fold(" ".join(parts[:length]))):
            return name, "".join(parts[length:])
    raise _no_such_command(line.lower().split(), commands)


def _usage(command: str, options: Mapping[str, Parameter]) -> Text:
    if not options:
        return say("{command} takes no options, so send it alone.", command=Code(f"/{command}"))
    shown = [name for name, option in options.items() if option.required] or list(options)[:1]
    example = Code(" ".join([f"/{command}", *(f"{name}:…" for name in shown)]))
    if len(shown) == len(options):
        return say("Type it like this: {example}", example=example)
    return say(
        "Type it like {example}. Its options are {options}.", example=example, options=all_of(map(Code, options))
    )


def _labels(text: str, options: Mapping[str, Parameter], usage: Text) -> list[re.Match[str]]:
    """Where each option starts. A value can have colons of its own, as in `title:Part one: Dust`."""
    labels, names = [], _by_spoken_name(options)
    for label in _LABEL.finditer(text):
        word = fold(label[1])
        if word in names:
            labels.append(label)
        elif label.start() == 0 or (text[label.end() :][:1].strip() and near_misses(word, options, 75)):
            raise Refusal(say("There is no option called {option}.", option=Code(label[1][:40])), usage)
    return labels


def _split_options(text: str, options: Mapping[str, Parameter], usage: Text) -> dict[str, str]:
    labels = _labels(text, options, usage)
    starts = [*(label.start() for label in labels), len(text)]
    typed: dict[str, str] = {}
    for label, end in zip(labels, starts[1:], strict=True):
        if (name := _by_spoken_name(options)[fold(label[1])]) in typed:
            raise Refusal(say("{option} is there twice. Give it once.", option=Code(name)))
        typed[name] = text[label.end() : end].strip()
    missing = [name for name, option in options.items() if option.required and name not in typed]
    if unlabelled := text[: starts[0]].strip():
        if not missing:
            raise Refusal(say("“{typed}” belongs to no option.", typed=unlabelled[:60]), usage)
        # As in Discord, where the first option that is needed is already open.
        typed[missing.pop(0)] = unlabelled
    if missing := missing + [name for name, value in typed.items() if not value]:
        raise Refusal(say("Give a value for {options}.", options=all_of(map(Code, missing))), usage)
    return typed


def read_line(line: str, commands: Commands, people: Mapping[str, Person]) -> Invocation:
    line = _bare(line)
    if "\n" in line:
        raise Refusal(say("That is several lines. Send one command at a time."))
    if speaker := _SPEAKER.match(line):
        raise Refusal(
            say("Leave out “{speaker}”: choose the person at the top, and start from the `/`.", speaker=speaker[1][:40])
        )
    command, rest = _split_command(_REMARK.sub("", line).removeprefix("/"), commands)
    options = commands[command]
    typed = _split_options(rest, options, _usage(command, options))
    return Invocation(command, {name: read_value(text, options[name], people) for name, text in typed.items()})
