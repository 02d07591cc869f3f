"""A campaign's rules: every package's defaults, with its setting and then the GM's changes laid over them."""

import tomllib
from collections.abc import Mapping
from functools import cache
from typing import Any, get_origin

from pydantic import Field, JsonValue, ValidationError

from rules.core.numbers import Numbers
from rules.core.ruleset import CORE, DEFAULT_SETTING, Chapter, Ruleset, data
from rules.core.setting import SettingKey, setting_called
from rules.fights.numbers import FIGHTS
from rules.games import GAMES
from rules.law.numbers import LAW
from rules.story.leads import STORY
from rules.tables.meaning import ReadRow, check_outcome, interpret
from rules.tables.table import RANDOM, Table
from rules.western.skill_list import SKILLS, SkillList, with_skill_keys
from rules.words.errors import Refusal, first_fault
from rules.words.messages import english, say
from rules.words.names import key_of
from rules.words.stock import named
from rules.words.values import Frozen

NUMBERS = "numbers"
LONGEST_NUMBERS = 100_000

CHAPTERS = (CORE, LAW, FIGHTS, STORY, *(game.chapter for game in GAMES.values()))
MEANINGS = {meaning.use: meaning for chapter in CHAPTERS for meaning in chapter.meanings}


class OwnNumbers(Frozen):
    # The file as the GM wrote it, which is only ever handed back.
    text: str = Field(max_length=LONGEST_NUMBERS)
    values: dict[str, JsonValue]

    @property
    def agree(self) -> bool:
        try:
            return tomllib.loads(self.text) == self.values
        except (ValueError, RecursionError):
            return False


class Changes(Frozen):
    """What a campaign has replaced or added, and the setting that it did so in."""

    setting: SettingKey = DEFAULT_SETTING
    numbers: OwnNumbers | None = None
    skills: SkillList | None = None
    tables: dict[str, Table] = {}


def _default_table(key: str, written: dict[str, Any]) -> Table:
    if "list" in written:
        count, _ = written["die"].split("d")
        ranges = [(face, face, text) for face, text in enumerate(written["list"], int(count))]
    else:
        ranges = written["rows"]
    words = written.get("words", "")
    rows = [
        ReadRow(low, high, " / ".join(english(named(words, part)) for part in result.split(" / ")), line)
        for line, (low, high, result) in enumerate(ranges, 1)
    ]
    return interpret(
        named("table", key), MEANINGS[written["use"]], written["die"], rows, written["origin"], words=words
    )


def _written_tables(setting: str) -> dict[str, Any]:
    own = setting_called(setting)
    written = {key: table for chapter in CHAPTERS for key, table in data(chapter.folder, "tables").items()}
    return {key: table for key, table in written.items() if key not in own.without} | own.tables


@cache
def _default_tables(setting: str) -> dict[str, Table]:
    return {key: _default_table(key, table) for key, table in _written_tables(setting).items()}


def words_of(key: str, setting: str) -> str:
    """The section of words.toml that the default table's results come from."""
    return str(_written_tables(setting).get(key, {}).get("words", ""))


def _is_a_list(chapter: Chapter, section: str) -> bool:
    return get_origin(chapter.numbers.model_fields[section].annotation) is dict


@cache
def default_numbers(chapter: Chapter, setting: str) -> dict[str, Any]:
    """A setting changes the lines that it gives. Of a list that it gives, only the entries that it names are left."""
    sections = dict(data(chapter.folder, NUMBERS))
    for name, own in setting_called(setting).numbers.items():
        if name not in sections:
            continue
        if _is_a_list(chapter, name):
            sections[name] = {key: {"origin": "house"} | sections[name].get(key, {}) | own[key] for key in own}
        else:
            sections[name] = sections[name] | own
    return sections


def _as_section(given: Any, name: str) -> dict[str, Any]:
    if not isinstance(given, dict):
        raise Refusal(
            say(
                "In the numbers, {name} must be a [section]. Start from the file that `/table export` gives.", name=name
            )
        )
    return given


def _laid_over(default: dict[str, Any], given: Any, name: str) -> dict[str, Any]:
    merged = default | _as_section(given, name) | {"origin": default.get("origin", "campaign")}
    return merged if merged == default else merged | {"origin": "campaign"}


def _numbers(chapter: Chapter, setting: str, given: Mapping[str, Any], tables: Mapping[str, Table]) -> Numbers:
    merged = {}
    for name, default in chapter.numbers.complete(default_numbers(chapter, setting), given, tables).items():
        if _is_a_list(chapter, name):
            theirs = {
                key_of(key): part for key, part in _as_section(given.get(name, {}), name).items() if key != "origin"
            }
            merged[name] = {
                key: _laid_over(default.get(key, {}), theirs.get(key, {}), f"{name}.{key}") for key in default | theirs
            }
        else:
            merged[name] = _laid_over(default, given.get(name, {}), name)
    try:
        return chapter.numbers.model_validate(merged)
    except ValidationError as error:
        raise Refusal(
            say("The numbers cannot be used. {fault}. Correct it and import again.", fault=first_fault(error))
        ) from None


def _given(changes: Changes) -> Mapping[str, Any]:
    return changes.numbers.values if changes.numbers else {}


def rules_with(changes: Changes) -> Ruleset:
    """Changes that were accepted once are not judged again, whatever `checked` would now say of them."""
    tables = _default_tables(changes.setting) | changes.tables
    given = with_skill_keys(_given(changes), changes.skills or ())
    chapters = {chapter.numbers: _numbers(chapter, changes.setting, given, tables) for chapter in CHAPTERS}
    return Ruleset(chapters, tables, {SKILLS: changes.skills} if changes.skills else {}, setting=changes.setting)


def weight(rules: Ruleset) -> int:
    """About how much memory they take, counted in results of tables. The numbers and skills count for 500."""
    shared = _default_tables(rules.setting)
    return 500 + sum(table.size for key, table in rules.tables.items() if table is not shared.get(key))


@cache
def default_rules(setting: str = DEFAULT_SETTING) -> Ruleset:
    return rules_with(Changes(setting=setting))


def _check_table(key: str, table: Table, setting: str) -> None:
    default = _default_tables(setting).get(key)
    meaning = MEANINGS.get(table.use)
    fits = meaning and (table.use == default.use if default else meaning.when_new)
    if not meaning or not fits or key != table.key or key in (NUMBERS, SKILLS):
        raise Refusal(say("The table “{name}” is not of the kind that its name calls for.", name=table.name))
    if table.secret and table.use != RANDOM:
        raise Refusal(say("Only a random table of your own can be secret, since players roll on the others."))
    for outcome in table.outcomes:
        check_outcome(meaning, outcome)


def checked(changes: Changes) -> Ruleset:
    """The rules that the changes would make, unless they could not be played."""
    for key, table in changes.tables.items():
        _check_table(key, table, changes.setting)
    sections = {name for chapter in CHAPTERS for name in chapter.numbers.model_fields}
    if strays := [name for name in _given(changes) if name not in sections]:
        raise Refusal(
            say("The numbers have no section called “{name}”. Correct it and import again.", name=strays[0][:60])
        )
    if changes.numbers and not changes.numbers.agree:
        raise Refusal(say("The numbers do not match their own text. Export them again."))
    rules = rules_with(changes)
    for numbers in rules.chapters.values():
        numbers.check(rules.tables)
    return rules
