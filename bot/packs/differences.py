"""What a pack would change, in words."""

from collections.abc import Iterator
from typing import Any

from bot.packs import cells
from bot.packs.numbers import Path, settings_of, shapes
from rules.campaign import MEANINGS
from rules.core.ruleset import Ruleset
from rules.tables.table import Table
from rules.western.skill_list import Skill, skills_of
from rules.words.messages import Text, say, say_counted
from rules.words.stock import named
from rules.words.wording import labelled, sentences, shortened


def _changed(name: Text, before: Text, after: Text) -> Text:
    return say("{name}: {before} → {after}", name=name, before=shortened(before, 80), after=shortened(after, 80))


def _shown(path: Path, setting: str, value: Any) -> Text:
    if isinstance(value, bool):
        return say("yes") if value else say("no")
    return str(cells.written(shapes()[path[0]].model, setting, value)) or say("nothing")


def number_changes(old: Ruleset, new: Ruleset) -> Iterator[Text]:
    before = settings_of(old)
    after = settings_of(new)
    for path in before | after:
        name = ".".join(path)
        was = before.get(path)
        now = after.get(path)
        if was is None or now is None:
            yield (say("{name} is new.") if now else say("{name} is removed.")).filled(name=name)
        elif was.get("offered") and not now.get("offered"):
            yield say("{name} is dropped.", name=name)
        else:
            for setting in (setting for setting in now if was[setting] != now[setting]):
                yield _changed(f"{name}.{setting}", *(_shown(path, setting, one[setting]) for one in (was, now)))


def _skill(skill: Skill) -> Text:
    told = say("{skill} ({pool}, {base}% to {most}%)")
    return told.filled(skill=skill.name, pool=named("pool", skill.pool), base=skill.base, most=skill.maximum)


def skill_changes(old: Ruleset, new: Ruleset) -> Iterator[Text]:
    before, after = ({skill.key: skill for skill in skills_of(rules)} for rules in (old, new))
    for key in before | after:
        if key not in after:
            yield say("The skill {skill} is removed.", skill=before[key].name)
        elif key not in before:
            yield say("The skill {skill} is new.", skill=_skill(after[key]))
        elif before[key] != after[key]:
            yield _changed(say("Skill"), _skill(before[key]), _skill(after[key]))


def _table(old: Table | None, new: Table) -> Iterator[Text]:
    if old is None or old.use != new.use:
        size = say_counted("{name}: {die}, {count} row.", "{name}: {die}, {count} rows.", len(new.rows))
        secret = say("It is secret.") if new.secret else None
        yield sentences(size.filled(name=new.name, die=new.die), MEANINGS[new.use].when_new, secret)
    elif old.rows != new.rows or old.die != new.die:
        had = set(old.rows)
        come = [row for row in new.rows if row not in had] or new.rows
        first = shortened(labelled(come[0].range, come[0].result), 80)
        told = say_counted(
            "{name} ({die}): {count} row changes, to “{row}”.",
            "{name} ({die}): {count} rows change, the first to “{row}”.",
            len(come),
            name=new.name,
            die=new.die,
            row=first,
        )
        yield sentences(told, *MEANINGS[new.use].explain(new))
    if old and new.secret and not old.secret:
        yield say("{name} becomes secret.", name=new.name)
    if old and old.name != new.name:
        yield _changed(say("Table"), old.name, new.name)


def table_changes(old: Ruleset, new: Ruleset) -> Iterator[Text]:
    for key, table in new.tables.items():
        yield from _table(old.tables.get(key), table)
