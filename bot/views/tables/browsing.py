"""The tables, skills and numbers in force."""

from itertools import accumulate

from bot.results import Download, Notice
from bot.results.characters import Listed, Roster
from bot.results.tables import NumbersShown, SkillsShown, TableEntry, TableExported, TableShown, TablesListed
from bot.views.card import Card, draw
from rules.tables.table import Row
from rules.western.skill_list import Skill
from rules.words.messages import Text, english, present, say
from rules.words.stock import named
from rules.words.wording import all_of, capitalised, first_of, labelled

# What `/table show` gives: about three messages.
_MOST_LINES = 120
_MOST_LETTERS = 12_000


def row_line(row: Row) -> Text:
    return labelled(row.range, row.result)


def skill_line(skill: Skill) -> Text:
    told = say("{skill}: {pool}, {base}% to {most}%")
    return told.filled(skill=skill.name, pool=named("pool", skill.pool), base=skill.base, most=skill.maximum)


def _listed(tables: tuple[TableEntry, ...], group: str) -> tuple[Listed, ...]:
    return tuple(
        Listed(table.name, present(named("origin", table.origin), say("secret") if table.secret else None))
        for table in tables
        if table.group == group
    )


@draw.register
def _list(listed: TablesListed) -> Card:
    numbers_origin = named("origin", "campaign") if listed.has_own_numbers else say("book, ruling and house")
    numbers = Listed(named("table", "numbers"), (numbers_origin,))
    skills = Listed(named("table", "skills"), (named("origin", listed.skills_origin),))
    groups = (
        (say("Rules"), (numbers, skills, *_listed(listed.tables, "rules"))),
        (say("Lifepath terms"), _listed(listed.tables, "terms")),
        (say("The campaign's random tables"), _listed(listed.tables, "random")),
    )
    hint = say("A house table stands in for the book's. A GM replaces one with `/table export` and `/table import`.")
    return draw(Roster(say("Tables and their origins"), groups, hint))


def _as_much_as_fits(heading: Text, lines: list[Text], in_all: int | None = None) -> Card:
    lengths = accumulate(len(english(line)) for line in lines[:_MOST_LINES])
    fitting = sum(length <= _MOST_LETTERS for length in lengths)
    hint = say("A GM gets the whole of it as a file with `/table export`.")
    return draw(Notice(heading, tuple(first_of(lines, max(1, fitting), in_all)), hint))


@draw.register
def _table(table: TableShown) -> Card:
    heading = say("{name} ({die}, {origin})", name=table.name, die=table.die, origin=named("origin", table.origin))
    return _as_much_as_fits(heading, [row_line(row) for row in table.rows[:_MOST_LINES]], len(table.rows))


@draw.register
def _skills(shown: SkillsShown) -> Card:
    heading = say("Skills ({origin})", origin=named("origin", shown.origin))
    return _as_much_as_fits(heading, [skill_line(skill) for skill in shown.skills])


@draw.register
def _numbers(shown: NumbersShown) -> Card:
    sections: dict[str, list[str]] = {}
    for section, origin in shown.origins.items():
        sections.setdefault(origin, []).append(section)
    lines: list[Text] = [
        labelled(capitalised(named("origin", origin)), all_of(names)) for origin, names in sections.items()
    ]
    return _as_much_as_fits(say("The sections of the numbers, by origin"), lines)


@draw.register
def _exported(export: TableExported) -> Card:
    notice = Notice(say("Here is {name}.", name=export.name), next=say("Edit it, then use `/table import`."))
    return draw(Download(notice, export.filename, export.data))
