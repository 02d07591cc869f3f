"""Autocomplete. Each list holds only what the caller could also get by a command."""

from collections import Counter
from collections.abc import Iterable
from typing import Literal

from bot.actions import finding, tables, undoing
from bot.actions.rights import is_gm
from bot.actions.scene import Scene, reads
from bot.storage import queries
from bot.storage.models import LIVING
from bot.storage.queries import Known
from rules.belongings import gear_labels
from rules.names import completions
from rules.ruleset import Ruleset
from rules.traits import CHARACTERISTICS, STAGES
from rules.western.wanted import all_places

# Each is what is shown and what is sent.
Suggestions = list[tuple[str, str]]
Whose = Literal["anyone's", "playable", "undoable", "own", "the GM's", "npcs"]
Part = Literal["checks", "skills", "adjustable", "gear", "counters", "macros"]
Subject = Literal["archetypes", "tables", "importable", "places", "fields", "checks"]


def _named(typed: str, names: Iterable[str]) -> Suggestions:
    return [(name, name) for name in completions(typed, dict.fromkeys(names))]


def _fits(one: Known, whose: Whose) -> bool:
    return {
        "anyone's": True,
        "playable": one.mine or one.run_by_me,
        "undoable": one.mine or one.run_by_me,
        "own": one.mine or (one.npc and one.run_by_me),
        "the GM's": one.run_by_me,
        "npcs": one.npc and one.run_by_me,
    }[whose]


def _mark(one: Known) -> str:
    """What tells namesakes apart. Players' names are not stored."""
    if one.status != "finished":
        return one.status
    return "yours" if one.mine else "the GM's" if one.npc else "in this campaign" if one.here else "elsewhere"


@reads
def characters(scene: Scene, typed: str, whose: Whose) -> Suggestions:
    known = [one for one in finding.known(scene) if _fits(one, whose)]
    if whose == "undoable":
        known += [
            Known(one.id, one.name, "deleted", None, True, False, False, one.npc) for one in undoing.deleted(scene)
        ]
    namesakes = Counter(one.name for one in known)
    seen: Counter[str] = Counter()
    ids = {}
    for one in sorted(known, key=lambda one: (one.status not in LIVING, not one.mine, not one.here)):
        label = f"{one.name} ({_mark(one)})" if namesakes[one.name] > 1 or one.status == "deleted" else one.name
        seen[label] += 1
        ids[label if seen[label] == 1 else f"{label[:-1]}, newer{f' {seen[label] - 1}' * (seen[label] > 2)})"] = one.id
    return [(label, ids[label]) for label in completions(typed, ids)]


@reads
def campaigns(scene: Scene, typed: str) -> Suggestions:
    found = sorted(queries.campaigns_on(scene.session, scene.server_id), key=lambda one: not is_gm(scene, one.id))
    return _named(typed, (campaign.name for campaign in found))


@reads
def on_sheet(scene: Scene, typed: str, part: Part, character: str | None) -> Suggestions:
    found = finding.active(scene) if character is None else finding.character(scene, character)
    if found is None:
        return _named(typed, _checks(scene.rules(scene.here))) if part == "checks" else []
    sheet, rules = found.sheet, scene.rules_for(found)
    match part:
        case "checks":
            return _named(typed, (trait.name for trait in sheet.traits(rules)))
        case "skills":
            return _named(typed, (skill.name for skill in finding.western(found).skills))
        case "adjustable":
            return _named(typed, sheet.adjustable(rules))
        case "gear":
            return _named(typed, gear_labels(sheet.gear))
        case "counters":
            return _named(typed, (counter.name for counter in sheet.counters))
        case "macros":
            return _named(typed, (macro.name for macro in sheet.macros))


def _checks(rules: Ruleset) -> list[str]:
    lifepath = (o for table in rules.tables.values() if table.use in STAGES for o in table.outcomes)
    western = [*(skill.name for skill in rules.skills), *map(str.title, CHARACTERISTICS)]
    return [*western, *(outcome.role.title() or outcome.text for outcome in lifepath)]


@reads
def in_rules(scene: Scene, typed: str, subject: Subject, campaign: str | None) -> Suggestions:
    viewed = tables.viewed_campaign(scene, campaign)
    rules = scene.rules(viewed)
    match subject:
        case "archetypes":
            return _named(typed, rules.numbers.archetypes)
        case "tables":
            visible = tables.visible_tables(scene, viewed)
            return _named(typed, sorted(visible, key=lambda name: visible[name].use != "random"))
        case "importable":
            return _named(typed, ("Numbers", "Skills", *tables.visible_tables(scene, viewed)))
        case "places":
            return _named(typed, (place.text for place in all_places(rules)))
        case "fields":
            return _named(typed, sorted(term.field for term in rules.numbers.terms.values()))
        case "checks":
            return _named(typed, _checks(rules))
