"""Autocomplete. Each list holds only what the caller could also get by a command."""

from collections.abc import Iterable
from typing import Literal

from rapidfuzz import fuzz, process

from bot.actions.base.context import Context
from bot.actions.base.jobs import reads
from bot.actions.base.rights import Right, is_gm, require
from bot.actions.characters.creation import western_sheet
from bot.actions.characters.undo import undoing
from bot.actions.fights.attacking import attacker_meant
from bot.actions.fights.foes import suggestions as foe_suggestions
from bot.actions.lookup import finding
from bot.actions.lookup.groups import GROUPS, THE_PARTY
from bot.actions.lookup.namesakes import label, marks_of
from bot.actions.play import shopping
from bot.actions.story.clocks import by_name as clocks_by_name
from bot.actions.story.notes import campaign_meant
from bot.actions.story.subjects import likely_subjects
from bot.actions.tables import browsing
from bot.storage import queries
from bot.storage.models import LIVING, Character
from bot.storage.queries import Known
from rules.core.belongings import gear_labels
from rules.core.numbers import SharedNumbers
from rules.core.ruleset import Ruleset
from rules.fights.weapons import kinds_to_count_as, weapons_of
from rules.games import GAMES
from rules.law.writing import all_places
from rules.lifepath.reactions import fields
from rules.tables.table import RANDOM
from rules.western.numbers import WesternNumbers
from rules.words.messages import Text, distinct, english
from rules.words.names import as_spoken, completions, fold, spellings
from rules.words.stock import named

# Each is what is shown and what is sent.
Suggestions = list[tuple[Text, str]]
Whose = Literal["anyone's", "playable", "undoable", "own", "the GM's", "npcs"]
Part = Literal["checks", "skills", "adjustable", "gear", "counters", "macros"]
Subject = Literal["archetypes", "trades", "tables", "importable", "places", "fields", "checks"]

_MOST, _SHORTLIST = 25, 200


def _named(typed: str, names: Iterable[Text]) -> Suggestions:
    return [(name, english(name)) for name in completions(typed, distinct(names))[:_MOST]]


def _fits(one: Known, whose: Whose) -> bool:
    return {
        "anyone's": True,
        "playable": one.mine or one.run_by_me,
        "undoable": one.mine or one.run_by_me,
        "own": one.mine or (one.npc and one.run_by_me),
        "the GM's": one.run_by_me,
        "npcs": one.npc and one.run_by_me,
    }[whose]


def _shortlist(typed: str, known: list[Known]) -> list[Known]:
    """Of thousands, those worth labelling: by how the name starts, else by what it holds, else the nearest."""
    start, folded = fold(typed.partition(" (")[0]), [fold(one.name) for one in known]
    inside = sorted((name.find(start) > 0, at) for at, name in enumerate(folded) if start in name)
    places = [at for _, at in inside] or [
        at for _, _, at in process.extract(start, folded, scorer=fuzz.ratio, limit=_SHORTLIST)
    ]
    return [known[at] for at in places[:_SHORTLIST]]


@reads
def characters(context: Context, typed: str, whose: Whose) -> Suggestions:
    known = [*finding.known(context), *(undoing.deleted(context) if whose == "undoable" else ())]
    fitting = (one for one in known if _fits(one, whose) and not one.offstage)
    likeliest_first = sorted(fitting, key=lambda one: (one.status not in LIVING, not one.mine, not one.here, one.npc))
    if len(likeliest_first) > _SHORTLIST:
        likeliest_first = _shortlist(typed, likeliest_first)
    names = {fold(one.name) for one in likeliest_first}
    namesakes = [one for one in known if fold(one.name) in names]
    marks = marks_of(context, namesakes)
    ids = {label(one.name, marks.get(one.id, ())): one.id for one in likeliest_first}
    return [(shown, ids[shown]) for shown in completions(typed, ids)[:_MOST]]


def _groups(typed: str, values: Iterable[str]) -> Suggestions:
    return [(GROUPS[one], one) for one in values if any(fold(typed) in spelt for spelt in spellings(GROUPS[one]))]


@reads
def captors(context: Context, typed: str) -> Suggestions:
    return [*_groups(typed, GROUPS), *characters(typed, "the GM's")(context)][:_MOST]


@reads
def characters_or_party(context: Context, typed: str, whose: Whose) -> Suggestions:
    """The party is for a GM."""
    party = _groups(typed, [THE_PARTY]) if context.runs else []
    return [*party, *characters(typed, whose)(context)][:_MOST]


@reads
def campaigns(context: Context, typed: str) -> Suggestions:
    found = sorted(queries.campaigns_on(context.session, context.server_id), key=lambda one: not is_gm(context, one.id))
    return _named(typed, (campaign.name for campaign in found))


@reads
def subjects(context: Context, typed: str, campaign: str | None) -> Suggestions:
    return _named(typed, likely_subjects(context, campaign_meant(context, campaign)))


@reads
def clocks(context: Context, typed: str, campaign: str | None) -> Suggestions:
    return _named(typed, clocks_by_name(context, campaign_meant(context, campaign)))


def _alphabetical(names: Iterable[Text]) -> list[Text]:
    return sorted(distinct(names), key=as_spoken)


def _checks(rules: Ruleset) -> list[Text]:
    return _alphabetical(name for game in GAMES.values() for name in game.trait_names(rules))


def _meant(context: Context, which_character: str | None) -> Character | None:
    if which_character is not None:
        return finding.character(context, which_character)
    own = finding.active(context)
    return own and require(context, own, Right.BACK)


@reads
def on_sheet(context: Context, typed: str, part: Part, character: str | None) -> Suggestions:
    found = _meant(context, character)
    if found and character is None and part == "skills":
        found = finding.in_the_making(context, None, kind="western")
    if found is None:
        return _named(typed, _checks(context.rules(context.here))) if part == "checks" else []
    sheet, rules = found.sheet, context.rules_for(found)
    match part:
        case "checks":
            return _named(typed, _alphabetical(trait.name for trait in sheet.traits(rules)))
        case "skills":
            return _named(typed, _alphabetical(skill.name for skill in western_sheet(found).skills))
        case "adjustable":
            return _named(typed, _alphabetical(trait.name for trait in sheet.adjustable(rules)))
        case "gear":
            return _named(typed, gear_labels(sheet.gear))
        case "counters":
            return _named(typed, (counter.name for counter in sheet.counters))
        case "macros":
            return _named(typed, (macro.name for macro in sheet.macros))


@reads
def goods(context: Context, typed: str, character: str | None) -> Suggestions:
    found = _meant(context, character)
    labels = shopping.price_tags(context.rules_for(found) if found else context.rules(context.here))
    return [(labels[name], spelt) for name, spelt in _named(typed, labels)]


@reads
def kinds_of_gear(context: Context, typed: str, character: str | None) -> Suggestions:
    found = finding.active(context) if character is None else finding.character(context, character)
    return _named(typed, kinds_to_count_as(context.rules_for(found) if found else context.rules(context.here)))


@reads
def in_rules(context: Context, typed: str, subject: Subject, campaign: str | None) -> Suggestions:
    viewed = browsing.viewed_campaign(context, campaign)
    rules = context.rules(viewed)
    match subject:
        case "archetypes":
            return _named(typed, (named("archetype", key) for key in rules.numbers(SharedNumbers).archetypes))
        case "trades":
            return _named(typed, rules.numbers(WesternNumbers).trade_names.values())
        case "tables":
            visible = browsing.visible_tables(context, viewed)
            return _named(typed, sorted(visible, key=lambda name: visible[name].use != RANDOM))
        case "importable":
            return _named(typed, browsing.replaceable(context, viewed))
        case "places":
            return _named(typed, (place.text for place in all_places(rules)))
        case "fields":
            return _named(typed, fields(rules))
        case "checks":
            return _named(typed, _checks(rules))


@reads
def foes(context: Context, typed: str, campaign: str | None) -> Suggestions:
    return [(one, one) for one in foe_suggestions(context, finding.gm_campaign(context, campaign), typed)[:_MOST]]


@reads
def targets(context: Context, typed: str, character: str | None) -> Suggestions:
    fight, attacker = attacker_meant(context, character)
    enemies = fight.enemies(attacker)
    others = [*enemies, *(one for one in fight.visible if one.living and one not in (*enemies, attacker))]
    names = completions(typed, distinct(one.name for one in others))
    return [(one.name, one.id) for name in names for one in others if one.name == name]


@reads
def weapons(context: Context, typed: str, character: str | None) -> Suggestions:
    fight, attacker = attacker_meant(context, character)
    return _named(typed, (one.label for one in weapons_of(attacker.sheet, fight.rules)))
