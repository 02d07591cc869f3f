"""Looking at the tables and numbers in force, and exporting them."""

from typing import Literal

from bot.actions.base.context import Context
from bot.actions.base.jobs import reads
from bot.actions.base.rights import is_gm
from bot.actions.lookup import finding
from bot.actions.slow import Lane, slow
from bot.results import Reply, private
from bot.results.tables import NumbersShown, SkillsShown, TableEntry, TableExported, TableShown, TablesListed
from bot.storage.models import Campaign
from bot.tablefiles import write_spreadsheet
from bot.tablefiles.numbers import numbers_file
from bot.tablefiles.rows import spreadsheet_rows
from bot.tablefiles.skills import skill_rows
from rules.campaign import MEANINGS, NUMBERS, Changes
from rules.core.ruleset import Ruleset
from rules.tables.table import RANDOM, Table
from rules.western.skill_list import SKILLS, skills_of, skills_origin
from rules.words.errors import Refusal
from rules.words.languages import spoken
from rules.words.messages import say
from rules.words.names import find, slug
from rules.words.stock import Word, named
from rules.words.values import Origin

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


def _number_origins(rules: Ruleset) -> dict[str, Origin]:
    origins: dict[str, Origin] = {}
    for kind, numbers in rules.chapters.items():
        # By field, since iterating over a model also gives what it has cached.
        for name in kind.model_fields:
            part = getattr(numbers, name)
            if isinstance(part, dict):
                origins |= {f"{name}.{key}": entry.origin for key, entry in part.items()}
            else:
                origins[name] = part.origin
    return origins


def _group(table: Table) -> Literal["rules", "terms", "random"]:
    if table.use == RANDOM:
        return "random"
    return "terms" if MEANINGS[table.use].when_new else "rules"


@reads
def listing(context: Context, which_campaign: str | None) -> Reply:
    campaign = viewed_campaign(context, which_campaign)
    rules = context.rules(campaign)
    tables = visible_tables(context, campaign).values()
    entries = tuple(TableEntry(table.name, table.origin, table.secret, _group(table)) for table in tables)
    return private(TablesListed("campaign" in _number_origins(rules).values(), skills_origin(rules), entries))


@reads
def show(context: Context, name: str, which_campaign: str | None) -> Reply:
    campaign = viewed_campaign(context, which_campaign)
    rules = context.rules(campaign)
    key = find_key(context, campaign, name)
    if key == NUMBERS:
        return private(NumbersShown(_number_origins(rules)))
    if key == SKILLS:
        return private(SkillsShown(skills_origin(rules), skills_of(rules)))
    table = rules.tables[key]
    return private(TableShown(table.name, table.die, table.origin, table.rows))


def _download(context: Context, name: str, format: Literal["xlsx", "csv"], which_campaign: str | None) -> Reply:
    campaign = finding.gm_campaign(context, which_campaign)
    rules = context.rules(campaign)
    key = find_key(context, campaign, name)
    if key == NUMBERS:
        text = numbers_file(campaign.changes or Changes(), rules)
        return private(TableExported(name_of(key, rules), "numbers.toml", text.encode()))
    rows = skill_rows(skills_of(rules), spoken()) if key == SKILLS else spreadsheet_rows(rules.tables[key], spoken())
    filename = f"{slug(key, 'table')}.{format}"
    return private(TableExported(name_of(key, rules), filename, write_spreadsheet(rows, format)))


@slow
async def export(lane: Lane, name: str, format: Literal["xlsx", "csv"], which_campaign: str | None) -> Reply:
    return await lane.read_and_work(_download, name, format, which_campaign)
