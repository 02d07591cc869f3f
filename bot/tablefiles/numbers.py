"""A campaign's numbers as a TOML file, and back."""

import re
import tomllib
from itertools import takewhile

import tomlkit
from pydantic import ValidationError

from bot.tablefiles.formats.text import decode_text
from migrations.upgrades.numbers import upgraded_numbers
from rules.campaign import CHAPTERS, LONGEST_NUMBERS, NUMBERS, Changes, OwnNumbers, default_numbers, default_rules
from rules.core.ruleset import Chapter, Ruleset, data, data_text
from rules.lifepath.numbers import LifeNumbers
from rules.words.errors import Refusal
from rules.words.messages import say
from rules.words.names import fold, key_of

# The blank line above a section's heading and its comments.
_BEFORE_A_SECTION = re.compile(r"(?<=\n)\n(?=(?:#.*\n)*\[)")


def _parsed(text: str) -> OwnNumbers:
    try:
        text = upgraded_numbers(text)
        return OwnNumbers(text=text, values=tomllib.loads(text))
    except (ValidationError, RecursionError):
        raise Refusal(
            say("The numbers hold a date, or lists nested too deeply. Take that out and import again.")
        ) from None
    except ValueError as error:
        # The parser's own words, which give the line.
        raise Refusal(
            say("The numbers are not valid TOML: {fault}. Correct that line and import again.", fault=str(error))
        ) from None


def read_numbers(file: bytes) -> OwnNumbers:
    """The TOML in a file or a paste, without what chat and phones add to it."""
    sent, _ = decode_text(file)
    lines = sent.replace("\u00a0", " ").splitlines()
    text = "".join(f"{line}\n" for line in lines if not line.startswith("```"))
    if not text.strip() or len(text) > LONGEST_NUMBERS:
        raise Refusal(
            say("The numbers need from 1 to {longest} characters. Start from `/table export`.", longest=LONGEST_NUMBERS)
        )
    return _parsed(text)


def _default_text(chapter: Chapter, setting: str) -> str:
    """The chapter's file, with each section that the setting changes written anew under its comments."""
    sections = default_numbers(chapter, setting)
    changed = {name for name, section in data(chapter.folder, NUMBERS).items() if section != sections[name]}
    rewritten = set()
    blocks = []
    for block in _BEFORE_A_SECTION.split(data_text(chapter.folder, NUMBERS)):
        name = next(iter(tomllib.loads(block)), "")
        if name not in changed:
            blocks.append(block)
        elif name not in rewritten:
            rewritten.add(name)
            comments = takewhile(lambda line: line.startswith("#"), block.splitlines(keepends=True))
            blocks.append("".join(comments) + tomlkit.dumps({name: sections[name]}))
    return "\n".join(blocks)


def numbers_file(changes: Changes, rules: Ruleset) -> str:
    """The campaign's numbers as the GM wrote them, with a section ready for each term added since."""
    if changes.numbers:
        text = changes.numbers.text
    else:
        text = "\n".join(_default_text(chapter, changes.setting) for chapter in CHAPTERS)
    described = {
        *map(fold, tomllib.loads(text).get("terms", {})),
        *default_rules(changes.setting).numbers(LifeNumbers).terms,
    }
    added = {
        key: term.model_dump(mode="json", exclude_none=True) | {"money": float(term.money)}
        for key, term in rules.numbers(LifeNumbers).terms.items()
        if key not in described
    }
    return f"{text}\n{tomlkit.dumps({'terms': added})}" if added else text


def without_term(numbers: OwnNumbers, key: str) -> OwnNumbers:
    """The GM's comments and layout stay."""
    document = tomlkit.parse(numbers.text)
    for name in [name for name in document.get("terms", {}) if key_of(name) == key]:
        del document["terms"][name]
    return _parsed(tomlkit.dumps(document))
