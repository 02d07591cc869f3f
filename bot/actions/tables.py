"""A campaign's own tables and numbers: looking at them, exporting them and putting them back."""

from typing import Literal

from bot import limits
from bot.actions import finding, ledger
from bot.actions.rights import is_gm
from bot.actions.scene import Scene, reads, writes
from bot.results import Download, Notice, Offer, Reply, panel, private
from bot.results.characters import Listed, Roster
from bot.storage.columns import new_id
from bot.storage.models import Campaign
from rules.errors import Refusal
from rules.names import capital, counted, find, fold, listed, slug
from rules.ruleset import NUMBERS, SKILLS, Changes, Ruleset, default_rules, numbers_file, rules_with
from rules.tables.files import write_spreadsheet
from rules.tables.meaning import spreadsheet_rows
from rules.tables.table import Table
from rules.traits import STAGES
from rules.western.skill_list import Skill, skill_rows


def visible_tables(scene: Scene, campaign: Campaign | None) -> dict[str, Table]:
    """By name. To anyone but a GM, a secret table does not exist."""
    tables = scene.rules(campaign).tables.values()
    return {t.name: t for t in tables if not t.secret or is_gm(scene, campaign.id if campaign else None)}


def viewed_campaign(scene: Scene, typed: str | None) -> Campaign | None:
    """Where there is no campaign to mean, the defaults are shown."""
    try:
        return finding.campaign(scene, typed)
    except Refusal:
        if typed or scene.caller.server_id is None:
            raise
        return None


def _key(scene: Scene, campaign: Campaign | None, name: str) -> str:
    keys = {one: fold(one) for one in (*visible_tables(scene, campaign), capital(SKILLS), capital(NUMBERS))}
    return find(name, keys, "table", "See them all with /table list.", forgiving=False)


def number_origins(rules: Ruleset) -> dict[str, str]:
    origins: dict[str, str] = {}
    for name, part in rules.numbers:
        origins |= (
            {f"{name}.{key}": one.origin for key, one in part.items()}
            if isinstance(part, dict)
            else {name: part.origin}
        )
    return origins


def table_lines(table: Table) -> list[str]:
    return [f"{row.range}: {row.result}" for row in table.rows]


def skill_line(skill: Skill) -> str:
    return f"{skill.name}: {skill.pool.title()}, {skill.base}% to {skill.maximum}%"


def adopt(campaign: Campaign, changes: Changes) -> None:
    check_changes(changes)
    campaign.changes, campaign.edition = changes, new_id()


def check_changes(changes: Changes) -> Ruleset:
    if len(changes.tables) > limits.TABLES_A_CAMPAIGN or len(changes.model_dump_json()) > limits.TABLE_BYTES_A_CAMPAIGN:
        raise Refusal(
            f"A campaign holds {limits.TABLES_A_CAMPAIGN} tables of its own, and "
            f"{limits.TABLE_BYTES_A_CAMPAIGN // 1_000_000} MB of them. Make room with /table reset."
        )
    return rules_with(changes)


@reads
def listing(scene: Scene, typed: str | None) -> Reply:
    campaign = viewed_campaign(scene, typed)
    rules = scene.rules(campaign)
    changed = "campaign" in number_origins(rules).values()
    groups: dict[str, list[Listed]] = {
        "Rules": [
            Listed("Numbers", ("campaign" if changed else "book, ruling and house",)),
            Listed("Skills", (rules.skills_origin,)),
        ],
        "Lifepath terms": [],
        "The campaign's random tables": [],
    }
    for table in visible_tables(scene, campaign).values():
        group = (
            "Lifepath terms"
            if table.use in STAGES
            else "The campaign's random tables"
            if table.use == "random"
            else "Rules"
        )
        groups[group].append(Listed(table.name, (table.origin, *["secret"] * table.secret)))
    next_step = "A house table stands in for the book's. A GM replaces one with /table export and /table import."
    return private(
        Roster("Tables and their origins", tuple((title, tuple(g)) for title, g in groups.items()), next_step)
    )


@reads
def show(scene: Scene, name: str, typed: str | None) -> Reply:
    campaign = viewed_campaign(scene, typed)
    rules, key = scene.rules(campaign), _key(scene, campaign, name)
    if key == NUMBERS:
        origins = number_origins(rules)
        lines = [
            f"{capital(o)}: {listed(n for n in origins if origins[n] == o)}" for o in dict.fromkeys(origins.values())
        ]
        heading = "The sections of the numbers, by origin"
    elif key == SKILLS:
        heading, lines = f"Skills ({rules.skills_origin})", list(map(skill_line, rules.skills))
    else:
        table = rules.tables[key]
        heading, lines = f"{table.name} ({table.die}, {table.origin})", table_lines(table)
    more = [f"…and {counted(len(lines) - 120, 'more row')}."] * (len(lines) > 120)
    return private(Notice(heading, (*lines[:120], *more), "A GM gets the whole of it as a file with /table export."))


@reads
def export(scene: Scene, name: str, format: Literal["xlsx", "csv"], typed: str | None) -> Reply:
    campaign = finding.gm_campaign(scene, typed)
    rules, key = scene.rules(campaign), _key(scene, campaign, name)
    notice = Notice(
        f"Here is {rules.tables[key].name if key in rules.tables else key}.", next="Edit it, then use /table import."
    )
    if key == NUMBERS:
        changes = campaign.changes or Changes()
        return private(Download(notice, lambda: ("numbers.toml", numbers_file(changes, rules).encode())))
    rows = skill_rows(rules.skills) if key == SKILLS else spreadsheet_rows(rules.tables[key])
    return private(Download(notice, lambda: (f"{slug(key, 'table')}.{format}", write_spreadsheet(rows, format))))


def _own_keys(changes: Changes) -> list[str]:
    return [*changes.tables, *[SKILLS] * bool(changes.skills), *[NUMBERS] * bool(changes.numbers)]


@reads
def ask_to_reset(scene: Scene, name: str, typed: str | None) -> Reply:
    campaign = finding.gm_campaign(scene, typed)
    key = _key(scene, campaign, name)
    if key not in _own_keys(campaign.changes or Changes()):
        raise Refusal(f"{capital(key)} is already the default. See what is not with /table list.")
    fate = "goes back to the default" if key in (*default_rules().tables, SKILLS, NUMBERS) else "is removed"
    offers = (Offer("Reset", "reset-table", (campaign.id, finding.tag(key)), "grave"), Offer("Keep it", "cancel"))
    return private(
        Notice(f"{capital(key)} {fate}. Go on?", next="To keep a copy, use /table export first.", offers=offers)
    )


@writes
def reset(scene: Scene, campaign_id: str, tag: str) -> Reply:
    campaign = finding.gm_campaign(scene, campaign_id)
    changes = campaign.changes or Changes()
    key = next((key for key in _own_keys(changes) if finding.tag(key) == tag), None)
    if key is None:
        raise Refusal("That has already been reset. See /table list.")
    if key in changes.tables:
        adopt(campaign, changes.but(tables={other: table for other, table in changes.tables.items() if other != key}))
    else:
        adopt(campaign, changes.but(**{key: None}))
    ledger.note(scene, campaign, "tables", f"{capital(key)} was reset", "gm")
    return panel(Notice(f"{capital(key)} is reset.", ("Existing characters stay as they are.",), "See /table list."))
