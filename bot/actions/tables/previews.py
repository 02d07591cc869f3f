"""What an import was understood as, and what it would change."""

import json
from collections.abc import Iterable, Iterator
from typing import Any

from bot.actions.tables.browsing import name_of
from bot.results.tables import Difference, NewNumbers, NewSkills, NewTable
from rules.campaign import MEANINGS, NUMBERS
from rules.core.ruleset import Ruleset
from rules.tables.drawing import linked, links_in
from rules.tables.table import Table
from rules.western import trades
from rules.western.numbers import WesternNumbers
from rules.western.skill_list import SKILLS, skills_of
from rules.words.names import key_of, near_misses


def _difference(old: Iterable[object], new: Iterable[object]) -> Difference:
    before = set(old)
    after = set(new)
    return Difference(added=len(after - before), removed=len(before - after))


def _flat(value: Any, path: str = "") -> Iterator[str]:
    if isinstance(value, dict):
        for key, inner in value.items():
            if key != "origin":
                yield from _flat(inner, f"{path}.{key}".lstrip("."))
    elif value is not None:
        yield f"{path} = {json.dumps(value, ensure_ascii=False)}"


def _settings(rules: Ruleset) -> list[str]:
    return [line for numbers in rules.chapters.values() for line in _flat(numbers.model_dump(mode="json"))]


def _numbers(old: Ruleset, new: Ruleset) -> NewNumbers:
    before = set(_settings(old))
    after = _settings(new)
    changed = tuple(line for line in after if line not in before)
    return NewNumbers(changed, _difference(before, after), tuple(trades.warnings(new)))


def missing_skills(rules: Ruleset) -> tuple[str, ...]:
    """The keys of the skills that get bonuses and are not in the list."""
    listed = {skill.key for skill in skills_of(rules)}
    return tuple(sorted(rules.numbers(WesternNumbers).skills_with_bonuses - listed))


def _skills(old: Ruleset, new: Ruleset) -> NewSkills:
    return NewSkills(skills_of(new), _difference(skills_of(old), skills_of(new)), missing_skills(new))


def _rows(table: Table) -> list[object]:
    return [(row.range, row.result, *(outcome.role for outcome in row.outcomes)) for row in table.rows]


def _table(key: str, old: Ruleset, new: Ruleset) -> NewTable:
    table = new.tables[key]
    meaning = MEANINGS[table.use]
    dead_links = {name: key_of(name) in new.tables for name in links_in(table) if not linked(name, table, new.tables)}
    facts = (table.name, table.die, table.secret, table.rows, tuple(meaning.explain(table)), dead_links)
    if key in old.tables:
        return NewTable(*facts, difference=_difference(_rows(old.tables[key]), _rows(table)))
    similar = near_misses(key, [name_of(other, old) for other in (*old.tables, SKILLS, NUMBERS)], 75)
    return NewTable(*facts, difference=None, use=meaning.when_new, similar=tuple(similar))


def understood(key: str, old: Ruleset, new: Ruleset) -> NewTable | NewSkills | NewNumbers:
    if key == NUMBERS:
        return _numbers(old, new)
    if key == SKILLS:
        return _skills(old, new)
    return _table(key, old, new)
