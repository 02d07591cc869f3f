"""Wanted by the law."""

import re
from collections.abc import Iterable
from textwrap import shorten
from typing import TypeVar

from rules.chance import rerolls
from rules.dice import Die, roll
from rules.errors import Refusal
from rules.names import capital, fold, matches, tidy
from rules.ruleset import Ruleset
from rules.sheet import Sheet
from rules.tables.meaning import CATTLE_THEFT, ESCAPE, HORSE_THEFT, MURDER, count_in
from rules.tables.table import Outcome, Table
from rules.traits import CATEGORIES, Category
from rules.western.record import MOST_MOTIVES, MOST_PLACES, Motive, Record

S = TypeVar("S", bound=Sheet)

_TABLES = {
    "categories": "categories",
    "number of places": "number of places",
    "eastern places": "places",
    "western places": "places",
    "motives": "motives",
}


def _line(what: str, dice: Iterable[object]) -> str:
    return shorten(f"{what}: {', '.join(map(str, dice))}", 300, placeholder=" …")


def _roll_places(count: int, rules: Ruleset, die: Die) -> tuple[list[str], list[str]]:
    east, west, numbers = rules.tables["eastern places"], rules.tables["western places"], rules.numbers.wanted
    drawn: dict[str, str] = {}
    dice = []
    for _ in range(count):
        region = die(numbers.region_die)
        table, other = (east, west) if region <= numbers.eastern_up_to else (west, east)
        if all(outcome.key in drawn for outcome in table.outcomes):
            table = other
        totals = []
        for _ in rerolls("a new place"):
            total, place = table.roll(die)
            totals.append(str(total))
            if place.key not in drawn:
                break
        drawn[place.key] = place.text
        dice.append(f"{'east' if table is east else 'west'} ({region}) {' → '.join(totals)}")
    return list(drawn.values()), dice


def _with_role(table: Table, role: str) -> Outcome:
    return next((o for o in table.outcomes if o.role == role), Outcome(text=capital(role), role=role))


def _roll_motive(table: Table, murderer: bool, die: Die) -> tuple[Motive, str]:
    escape, escapes, totals = None, 0, []
    for _ in rerolls("a motive"):
        total, crime = table.roll(die)
        totals.append(str(total))
        if crime.role == ESCAPE:
            escape, escapes = escape or crime, escapes + 1
        elif murderer or crime.role != MURDER:
            break
    if crime.role == HORSE_THEFT and not murderer:
        crime = _with_role(table, CATTLE_THEFT)
    if escape is None:
        return Motive(crime=crime.text, role=crime.role), " → ".join(totals)
    return Motive(crime=escape.text, role=ESCAPE, escapes=escapes, imprisoned_for=crime.text), " → ".join(totals)


def _roll_motives(murderer: bool, rules: Ruleset, die: Die) -> tuple[list[Motive], list[str]]:
    table, dice = rules.tables["motives"], rules.numbers.wanted.motives
    count = roll(dice, die).total
    motives, totals = zip(*(_roll_motive(table, murderer, die) for _ in range(count)), strict=True)
    lines = [_line(f"Motives ({dice} = {count})", totals)]
    if murderer and all(motive.role != MURDER for motive in motives):
        return [*motives, Motive(crime=_with_role(table, MURDER).text, role=MURDER)], [f"{lines[0]}, murder added"]
    return list(motives), lines


def category_of(name: str) -> Category:
    return next(category for category in CATEGORIES if category == name)


def roll_record(rules: Ruleset, die: Die) -> Record:
    category_total, drawn = rules.tables["categories"].roll(die)
    category = rules.numbers.categories[category_of(drawn.role)]
    places_total, how_many = rules.tables["number of places"].roll(die)
    places, place_dice = _roll_places(count_in(how_many), rules, die)
    reward = roll(category.reward, die)
    hunters = roll(category.hunters, die)
    motives, motive_dice = _roll_motives(category.murderer, rules, die)
    return Record(
        category=category_of(drawn.role),
        dead_or_alive=category.dead_or_alive,
        reward=reward.total,
        hunters=hunters.total,
        chance=category.chance,
        places=tuple(places),
        motives=tuple(motives),
        dice=(
            f"Category: {category_total}",
            _line(f"Places ({places_total})", place_dice),
            _line("Reward", [reward.throws[0].working]),
            _line("Hunters", [hunters.throws[0].working]),
            *motive_dice,
        ),
        house_tables=tuple({told: key for key, told in _TABLES.items() if rules.tables[key].origin == "house"}),
    )


def roll_wanted(sheet: S, rules: Ruleset, die: Die) -> S:
    if not sheet.may_roll_wanted:
        raise Refusal("A character rolls for the law once. A GM can allow another roll with /gm pardon.")
    record = roll_record(rules, die)
    sheet = sheet.with_bonuses(rules.numbers.bonuses[record.category], "wanted", f"wanted as {record.category}")
    return sheet.but(wanted=record, records=sheet.records + 1, may_roll_wanted=False)


def _known(typed: str, outcomes: list[Outcome]) -> Outcome:
    """A GM may write anything, but gets the table's spelling and role for what is in the table."""
    by_text = {outcome.text: outcome for outcome in outcomes}
    found = [text for text in matches(typed, by_text) if f"{fold(text)} ".startswith(f"{fold(typed)} ")]
    return by_text[found[0]] if len(found) == 1 else Outcome(text=capital(typed))


def all_places(rules: Ruleset) -> list[Outcome]:
    return rules.tables["western places"].outcomes + rules.tables["eastern places"].outcomes


def _edit(typed: str, what: str) -> tuple[bool, list[str]]:
    """Whether the list adds to the old one (it starts with +), and its entries."""
    parts = [part.strip(" +") for part in re.split(r"[,;]", typed)]
    return typed.lstrip().startswith("+"), [tidy(part, what) for part in parts if part] or [tidy("", what)]


def write_record(
    old: Record | None,
    rules: Ruleset,
    die: Die,
    *,
    category: Category | None = None,
    motives: str | None = None,
    places: str | None = None,
    reward: int | None = None,
    hunters: int | None = None,
) -> Record:
    """A GM's record for crimes done in play. What is left out stays as it was or, on a new record, is rolled."""
    if old is None and not (motives and places):
        raise Refusal("A new record needs motives and places, like: motives: bank robbery, arson and places: Texas")
    category = category or (old.category if old else "outlaw")
    numbers = rules.numbers.categories[category]
    crimes, where = list(old.motives if old else ()), list(old.places if old else ())
    if motives:
        adding, typed = _edit(motives, "motive")
        known = [_known(text, rules.tables["motives"].outcomes) for text in typed]
        crimes = crimes * adding + [Motive(crime=o.text, role=o.role, escapes=int(o.role == ESCAPE)) for o in known]
    if places:
        adding, typed = _edit(places, "place")
        where = list(dict.fromkeys(where * adding + [_known(text, all_places(rules)).text for text in typed]))
    if (motives and len(crimes) > MOST_MOTIVES) or len(where) > MOST_PLACES:
        raise Refusal(f"A record holds {MOST_MOTIVES} motives and {MOST_PLACES} places. Give fewer.")
    if reward is None:
        reward = old.reward if old else roll(numbers.reward, die).total
    if hunters is None:
        hunters = old.hunters if old else roll(numbers.hunters, die).total
    return Record(
        category=category,
        dead_or_alive=numbers.dead_or_alive,
        reward=reward,
        hunters=hunters,
        chance=numbers.chance,
        places=tuple(where),
        motives=tuple(crimes),
    )


def recognition_chance(record: Record, place: str, rules: Ruleset) -> tuple[int, str, bool]:
    """The chance of being known from a poster, the place meant, and whether the character is wanted there."""
    numbers = rules.numbers.recognition
    meant = _known(place, [Outcome(text=text) for text in record.places] + all_places(rules))
    wanted_there = meant.key in map(fold, record.places)
    chance: int = getattr(numbers, record.category.replace(" ", "_"))
    return chance if wanted_there else chance // numbers.elsewhere_divided_by, meant.text, wanted_there
