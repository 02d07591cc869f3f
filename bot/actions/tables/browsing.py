"""Looking at the tables and numbers in force, and exporting them."""

from itertools import accumulate, takewhile
from typing import Literal

from bot.actions.base.context import Context
from bot.actions.base.jobs import reads
from bot.actions.base.rights import is_gm
from bot.actions.lookup import finding
from bot.actions.slow import Lane, slow
from bot.results import Download, Notice, Reply, private
from bot.results.characters import Listed, Roster
from bot.storage.models import Campaign
from bot.tablefiles import write_spreadsheet
from bot.tablefiles.numbers import numbers_file
from bot.tablefiles.rows import spreadsheet_rows
from bot.tablefiles.skills import skill_rows
from rules.campaign import MEANINGS, NUMBERS, Changes
from rules.core.ruleset import Ruleset
from rules.tables.table import RANDOM, Table
from rules.western.skill_list import SKILLS, Skill, skills_of, skills_origin
from rules.words.errors import Refusal
from rules.words.languages import spoken
from rules.words.messages import Text, english, present, say
from rules.words.names import find, slug
from rules.words.stock import Word, named
from rules.words.wording import all_of, capitalised, first_of, labelled

# What `/table show` gives: about three messages.
_MOST_LINES, _MOST_LETTERS = 120, 12_000
_NO_SUCH_TABLE = say("There is no table called “{typed}”."), say("See them all with `/table list`.")


def visible_tables(context: Context, campaign: Campaign | None) -> dict[Word, Table]:
    """By name. To anyone but a GM, a secret table does not exist."""
    tables = context.rules(campaign).tables.values()
    return {t.name: t for t in tables if not t.secret or is_gm(context, campaign.id if campaign else None)}


def viewed_campaign(context: Context, which_campaign: str | None) -> Campaign | None:
    """Where there is no campaign to mean, the defaults are shown."""
    try:
        return finding.campaign(context, which_campaign)
    except Refusal:
        if which_campaign or context.caller.server_id is None:
            raise
        return None


def find_table(context: Context, campaign: Campaign | None, typed: str) -> Table:
    return find(typed, visible_tables(context, campaign), *_NO_SUCH_TABLE, whole=True)


def replaceable(context: Context, campaign: Campaign | None) -> dict[Word, str]:
    """The key of everything that can be exported and imported, by name."""
    lists = {named("table", key): key for key in (NUMBERS, SKILLS)}
    return lists | {name: table.key for name, table in visible_tables(context, campaign).items()}


def find_key(context: Context, campaign: Campaign | None, typed: str) -> str:
    return find(typed, replaceable(context, campaign), *_NO_SUCH_TABLE, whole=True)


def name_of(key: str, rules: Ruleset) -> Word:
    return rules.tables[key].name if key in rules.tables else named("table", key)


def _number_origins(rules: Ruleset) -> dict[str, str]:
    origins: dict[str, str] = {}
    # By field, since iterating over a model also gives what it has cached.
    for name, part in (
        (name, getattr(one, name)) for kind, one in rules.chapters.items() for name in kind.model_fields
    ):
        origins |= (
            {f"{name}.{key}": one.origin for key, one in part.items()}
            if isinstance(part, dict)
            else {name: part.origin}
        )
    return origins


def table_lines(table: Table) -> list[Text]:
    return [labelled(row.range, row.result) for row in table.rows]


def skill_line(skill: Skill) -> Text:
    told = say("{skill}: {pool}, {base}% to {most}%")
    return told.filled(skill=skill.name, pool=named("pool", skill.pool), base=skill.base, most=skill.maximum)


@reads
def listing(context: Context, typed: str | None) -> Reply:
    campaign = viewed_campaign(context, typed)
    rules = context.rules(campaign)
    changed = "campaign" in _number_origins(rules).values()
    of_the_rules = [
        Listed(named("table", NUMBERS), (named("origin", "campaign") if changed else say("book, ruling and house"),)),
        Listed(named("table", SKILLS), (named("origin", skills_origin(rules)),)),
    ]
    terms: list[Listed] = []
    random: list[Listed] = []
    for table in visible_tables(context, campaign).values():
        group = random if table.use == RANDOM else terms if MEANINGS[table.use].when_new else of_the_rules
        group.append(
            Listed(table.name, present(named("origin", table.origin), say("secret") if table.secret else None))
        )
    groups = {say("Rules"): of_the_rules, say("Lifepath terms"): terms, say("The campaign's random tables"): random}
    next_step = say(
        "A house table stands in for the book's. A GM replaces one with `/table export` and `/table import`."
    )
    return private(
        Roster(say("Tables and their origins"), tuple((title, tuple(g)) for title, g in groups.items()), next_step)
    )


def _lines_that_fit(lines: list[Text]) -> int:
    lengths = accumulate(len(english(line)) for line in lines[:_MOST_LINES])
    return max(1, sum(1 for _ in takewhile(lambda length: length <= _MOST_LETTERS, lengths)))


@reads
def show(context: Context, name: str, typed: str | None) -> Reply:
    campaign = viewed_campaign(context, typed)
    rules, key = context.rules(campaign), find_key(context, campaign, name)
    lines: list[Text]
    if key == NUMBERS:
        origins = _number_origins(rules)
        heading = say("The sections of the numbers, by origin")
        lines = [
            labelled(capitalised(named("origin", origin)), all_of(name for name in origins if origins[name] == origin))
            for origin in dict.fromkeys(origins.values())
        ]
    elif key == SKILLS:
        heading = say("Skills ({origin})", origin=named("origin", skills_origin(rules)))
        lines = list(map(skill_line, skills_of(rules)))
    else:
        table = rules.tables[key]
        heading = say("{name} ({die}, {origin})", name=table.name, die=table.die, origin=named("origin", table.origin))
        lines = table_lines(table)
    return private(
        Notice(
            heading,
            tuple(first_of(lines, _lines_that_fit(lines))),
            say("A GM gets the whole of it as a file with `/table export`."),
        )
    )


def _download(context: Context, name: str, format: Literal["xlsx", "csv"], which_campaign: str | None) -> Reply:
    campaign = finding.gm_campaign(context, which_campaign)
    rules, key, changes = context.rules(campaign), find_key(context, campaign, name), campaign.changes or Changes()
    notice = Notice(say("Here is {name}.", name=name_of(key, rules)), next=say("Edit it, then use `/table import`."))
    if key == NUMBERS:
        return private(Download(notice, "numbers.toml", numbers_file(changes, rules).encode()))
    rows = skill_rows(skills_of(rules), spoken()) if key == SKILLS else spreadsheet_rows(rules.tables[key], spoken())
    return private(Download(notice, f"{slug(key, 'table')}.{format}", write_spreadsheet(rows, format)))


@slow
async def export(lane: Lane, name: str, format: Literal["xlsx", "csv"], which_campaign: str | None) -> Reply:
    return await lane.read_and_work(_download, name, format, which_campaign)
