"""Importing a table: read it, show what was understood and what would change, and apply it on a click."""

from collections.abc import Iterator
from typing import Any

from sqlalchemy import delete

from bot.actions import finding, ledger
from bot.actions.rights import require_gm
from bot.actions.scene import Scene, writes
from bot.actions.tables import adopt, check_changes, skill_line, table_lines
from bot.results import Blank, Choice, Form, Menu, Notice, Offer, Reply, panel
from bot.storage.models import Campaign, Pending
from rules.errors import Refusal
from rules.names import capital, counted, fold, listed, near_misses, tidy
from rules.ruleset import NUMBERS, SKILLS, Changes, Ruleset, read_numbers
from rules.tables.files import Reading, read_grid, read_table
from rules.tables.meaning import CATTLE_THEFT, ESCAPE, HORSE_THEFT, MURDER, interpret
from rules.tables.table import Table, Use
from rules.traits import STAGES
from rules.values import Frozen
from rules.western.skill_list import Skill, read_skills

_SHOWN = 25


class Upload(Frozen):
    """A file as it was read, and what the GM said it is."""

    name: str
    use: Use | None = None
    secret: bool | None = None
    numbers: str | None = None
    skills: tuple[Skill, ...] | None = None
    reading: Reading | None = None
    notes: tuple[str, ...] = ()

    def read(self, data: bytes) -> "Upload":
        """This is slow for a large file, and needs no database."""
        if fold(self.name) == NUMBERS:
            return self.but(numbers=read_numbers(data))
        if fold(self.name) == SKILLS:
            skills, notes = read_skills(read_grid(data))
            return self.but(skills=skills, notes=tuple(notes))
        reading = read_table(data)
        return self.but(reading=reading, notes=reading.notes)


def _table(upload: Upload, reading: Reading, column: int, rules: Ruleset) -> Table:
    old = rules.tables.get(fold(upload.name))
    use = upload.use or (old.use if old else "random")
    secret = bool(old and old.secret) if upload.secret is None else upload.secret
    return interpret(
        old.name if old else upload.name, use, reading.die, reading.columns[column].rows, "campaign", secret
    )


def _changes(campaign: Campaign, upload: Upload, column: int, rules: Ruleset) -> Changes:
    changes = campaign.changes or Changes()
    if upload.reading is not None:
        return changes.but(tables=changes.tables | {fold(upload.name): _table(upload, upload.reading, column, rules)})
    return changes.but(skills=upload.skills) if upload.skills else changes.but(numbers=upload.numbers)


def _flat(value: Any, path: str = "") -> Iterator[str]:
    if isinstance(value, dict):
        for key, inner in value.items():
            if key != "origin":
                yield from _flat(inner, f"{path}.{key}".lstrip("."))
    else:
        yield f"{path} = {value}"


def _first(lines: list[str]) -> list[str]:
    return lines[:_SHOWN] + [f"…and {len(lines) - _SHOWN:,} more."] * (len(lines) > _SHOWN)


def _difference(old: list[str], new: list[str], what: str) -> list[str]:
    gone, come = set(old) - set(new), set(new) - set(old)
    if not gone and not come:
        return ["Nothing would change."]
    return [f"{counted(len(come), what)} would come in, and {len(gone):,} would go."]


def _roles(table: Table) -> Iterator[str]:
    if table.use == "motive":
        for role in (MURDER, HORSE_THEFT, CATTLE_THEFT, ESCAPE):
            rows = [f"{row.range} {o.text}" for row in table.rows for o in row.outcomes if o.role == role]
            yield f"Taken for {role}: {listed(rows[:8]) or 'no row'}."
        yield "If one of those is wrong, add a Role column: murder, horse theft, cattle theft, escape or none."
    elif table.use in STAGES:
        yield f"Taken for skills: {listed(dict.fromkeys(o.text for o in table.outcomes[:40] if not o.role)) or 'none'}."
    elif table.use == "category":
        yield from (f"{o.text} is taken for {o.role}." for o in table.outcomes[:10] if o.key != o.role)


def _understood(key: str, old: Ruleset, new: Ruleset) -> tuple[str, list[str]]:
    if key == NUMBERS:
        before, after = (list(_flat(rules.numbers.model_dump(mode="json"))) for rules in (old, new))
        return "Numbers", [*_first([one for one in after if one not in before]), *_difference(before, after, "value")]
    if key == SKILLS:
        before, after = (list(map(skill_line, rules.skills)) for rules in (old, new))
        named = {skill for bonus in new.numbers.bonuses.values() for skill in bonus.skills}
        strays = sorted(named - {skill.key for skill in new.skills})
        warning = [f"The numbers give bonuses to skills that are not in it: {listed(strays)}."] * bool(strays)
        return f"Skills, {len(after)} of them", [*_first(after), *_difference(before, after, "skill"), *warning]
    table, lines = new.tables[key], table_lines(new.tables[key])
    if key in old.tables:
        change = _difference(table_lines(old.tables[key]), lines, "row")
    else:
        change = [f"This would be a new {'random table' if table.use == 'random' else f'{table.use} term'}."]
        change += [
            f"To replace {name}, give exactly that name."
            for name, _ in near_misses(key, [*old.tables, SKILLS, NUMBERS], 75)
        ]
    heading = f"{table.name}: {table.die}, {counted(len(lines), 'row')}{', secret' * table.secret}"
    return heading, [*_first(lines), *_roles(table), *change]


def _preview(scene: Scene, pending: Pending, column: int | None) -> Notice:
    upload, rules = Upload.model_validate(pending.details), scene.rules(pending.campaign)
    columns = upload.reading.columns if upload.reading else ()
    if column is None and len(columns) > 1:
        choices = tuple(Choice(c.name or f"Column {at + 1}", str(at), c.rows[0].result) for at, c in enumerate(columns))
        menus = (Menu("Use this column…", "table-column", (pending.id,), choices[:25]),)
        return Notice(f"That has {len(columns)} columns of results. Which is {upload.name}?", offers=menus)
    changed = check_changes(_changes(pending.campaign, upload, column or 0, rules))
    heading, lines = _understood(fold(upload.name), rules, changed)
    offers = (Offer("Apply", "apply-table", (pending.id, str(column or 0)), "main"), Offer("Cancel", "cancel"))
    return Notice(heading, (*lines, *_first(list(upload.notes))), "Nothing changes until you apply it.", offers)


def _pending(scene: Scene, pending_id: str) -> Pending:
    pending = scene.session.get(Pending, pending_id)
    if pending is None or pending.user_id != scene.user_id:
        raise Refusal("That import has been applied or replaced. See /table list, or start again with /table import.")
    require_gm(scene, pending.campaign)
    return pending


def _hold(scene: Scene, campaign: Campaign, upload: Upload) -> Pending:
    """A GM has one import waiting at a time, and a button only ever applies the one it was shown with."""
    own = (Pending.campaign_id == campaign.id, Pending.user_id == scene.user_id, Pending.kind == "import")
    scene.session.execute(delete(Pending).where(*own))
    details = upload.but(name=tidy(upload.name, "table's name", 40)).model_dump(mode="json")
    pending = Pending(campaign=campaign, user_id=scene.user_id, kind="import", details=details, created_at=scene.now)
    scene.session.add(pending)
    return pending


@writes
def begin(scene: Scene, upload: Upload, typed: str | None) -> Reply:
    return panel(_preview(scene, _hold(scene, finding.gm_campaign(scene, typed), upload), None))


@writes
def ask_for_paste(scene: Scene, upload: Upload, typed: str | None) -> Reply:
    pending = _hold(scene, finding.gm_campaign(scene, typed), upload)
    blank = Blank("Paste it here", "01-08 Murder\n09-18 Bank robbery", 4000)
    return Reply(form=Form(f"Import {upload.name}", "paste-table", (pending.id,), (blank,)))


@writes
def pasted(scene: Scene, pending_id: str, text: str) -> Reply:
    asked = _pending(scene, pending_id)
    upload = Upload.model_validate(asked.details).read(text.encode(errors="replace"))
    return panel(_preview(scene, _hold(scene, asked.campaign, upload), None))


@writes
def choose_column(scene: Scene, pending_id: str, column: str) -> Reply:
    return panel(_preview(scene, _pending(scene, pending_id), int(column)))


@writes
def apply(scene: Scene, pending_id: str, column: str) -> Reply:
    pending = _pending(scene, pending_id)
    campaign, upload = pending.campaign, Upload.model_validate(pending.details)
    adopt(campaign, _changes(campaign, upload, int(column), scene.rules(campaign)))
    scene.session.delete(pending)
    ledger.note(scene, campaign, "tables", f"{capital(upload.name)} was imported", "gm")
    lines = ("Existing characters stay as they are.",)
    next_step = "Look with /table show, or go back with /table reset."
    return panel(Notice(f"{campaign.name} now uses your {upload.name}.", lines, next_step, tone="good"))
