"""Rolling a wanted record."""

from typing import TypeVar

from rules.core.record import CATEGORIES, Category, Motive, PlaceDice, Record, RecordDice, Thrown
from rules.core.ruleset import Ruleset
from rules.core.sheet import Sheet
from rules.dice import Die
from rules.dice.picking import rerolls
from rules.law.numbers import LawNumbers
from rules.law.tables import CATTLE_THEFT, ESCAPE, HORSE_THEFT, MURDER, count_in
from rules.tables.table import Outcome, Table
from rules.words.errors import Refusal
from rules.words.messages import say
from rules.words.stock import Word, named

S = TypeVar("S", bound=Sheet)

# The tables that a record is rolled on, and what a record calls each.
_TABLES = {
    "categories": "categories",
    "number of places": "number of places",
    "eastern places": "places",
    "western places": "places",
    "motives": "motives",
}


def _roll_places(count: int, rules: Ruleset, die: Die) -> tuple[list[Word], list[PlaceDice]]:
    east, west, numbers = (
        rules.tables["eastern places"],
        rules.tables["western places"],
        rules.numbers(LawNumbers).wanted,
    )
    drawn: dict[str, Word] = {}
    dice = []
    for _ in range(count):
        region = die(numbers.region_die)
        table, other = (east, west) if region <= numbers.eastern_up_to else (west, east)
        if all(outcome.key in drawn for row in table.rows for outcome in row.outcomes):
            table = other
        totals = []
        for _ in rerolls():
            total, place = table.roll(die)
            totals.append(total)
            if place.key not in drawn:
                break
        drawn[place.key] = place.text
        dice.append(PlaceDice(region=region, east=table is east, totals=tuple(totals)))
    return list(drawn.values()), dice


def with_role(table: Table, role: str) -> Outcome:
    return next((o for o in table.outcomes if o.role == role), Outcome(text=named("motive", role), role=role))


def _roll_motive(table: Table, murderer: bool, die: Die) -> tuple[Motive, tuple[int, ...]]:
    escape, escapes, totals = None, 0, []
    for _ in rerolls():
        total, crime = table.roll(die)
        totals.append(total)
        if crime.role == ESCAPE:
            escape, escapes = escape or crime, escapes + 1
        elif murderer or crime.role != MURDER:
            break
    if crime.role == HORSE_THEFT and not murderer:
        crime = with_role(table, CATTLE_THEFT)
    if escape is None:
        return Motive(crime=crime.text, role=crime.role), tuple(totals)
    return Motive(crime=escape.text, role=ESCAPE, escapes=escapes, imprisoned_for=crime.text), tuple(totals)


def _category_of(outcome: Outcome) -> Category:
    return next(category for category in CATEGORIES if category == outcome.role)


def roll_record(rules: Ruleset, die: Die) -> Record:
    numbers, crimes = rules.numbers(LawNumbers), rules.tables["motives"]
    category_total, drawn = rules.tables["categories"].roll(die)
    category = numbers.categories[_category_of(drawn)]
    places_total, how_many = rules.tables["number of places"].roll(die)
    places, place_dice = _roll_places(count_in(how_many), rules, die)
    reward, hunters = Thrown.of(category.reward, die), Thrown.of(category.hunters, die)
    number_of_motives = Thrown.of(numbers.wanted.motives, die)
    rolled = [_roll_motive(crimes, category.murderer, die) for _ in range(number_of_motives.total)]
    motives = [motive for motive, _ in rolled]
    if murder_added := category.murderer and all(motive.role != MURDER for motive in motives):
        motives.append(Motive(crime=with_role(crimes, MURDER).text, role=MURDER))
    return Record(
        category=_category_of(drawn),
        dead_or_alive=category.dead_or_alive,
        reward=reward.total,
        currency=rules.currency,
        hunters=hunters.total,
        chance=category.chance,
        places=tuple(places),
        motives=tuple(motives),
        dice=RecordDice(
            category=category_total,
            number_of_places=places_total,
            places=tuple(place_dice),
            reward=reward,
            hunters=hunters,
            number_of_motives=number_of_motives,
            motives=tuple(totals for _, totals in rolled),
            murder_added=murder_added,
        ),
        house_tables=tuple({told: key for key, told in _TABLES.items() if rules.tables[key].origin == "house"}),
    )


def roll_wanted(sheet: S, rules: Ruleset, die: Die) -> S:
    if not sheet.may_roll_wanted:
        raise Refusal(say("A character rolls for the law once. A GM can allow another with `/gm pardon reroll:True`."))
    return with_record(sheet, roll_record(rules, die), rules)


def with_new_record(sheet: S, record: Record) -> S:
    """Under a number that no earlier record had, even one that was undone."""
    number = sheet.records + 1
    return sheet.but(wanted=record, records=number, record_number=number, may_roll_wanted=False)


def with_record(sheet: S, record: Record, rules: Ruleset) -> S:
    """A rolled record, with the bonuses that it brings."""
    return with_new_record(sheet.hardened(record.category, rules), record)
