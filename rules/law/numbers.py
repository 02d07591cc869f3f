"""The shape of rules/data/law/numbers.toml."""

from collections.abc import Mapping
from typing import Annotated

from pydantic import Field, StrictBool

from rules.core.numbers import Few, Key, Numbers, Percent, Section, dice_within, whole
from rules.core.record import HIGHEST_REWARD, MOST_HUNTERS, MOST_MOTIVES, Category
from rules.core.ruleset import Chapter
from rules.law.tables import ESCAPE, MEANINGS, MURDER, count_in
from rules.tables.table import Table
from rules.words.errors import Refusal
from rules.words.messages import say


class Wanted(Section):
    motives: Annotated[str, dice_within(1, MOST_MOTIVES)]
    region_die: Annotated[int, whole(2, 100)]
    eastern_up_to: Percent
    gallows: StrictBool


class CategoryRules(Section):
    dead_or_alive: StrictBool
    reward: Annotated[str, dice_within(0, HIGHEST_REWARD)]
    hunters: Annotated[str, dice_within(0, MOST_HUNTERS)]
    chance: Percent
    murderer: StrictBool


class Recognition(Section):
    outlaw: Percent
    criminal: Percent
    dangerous_criminal: Percent
    elsewhere_divided_by: Few


class Pursuit(Section):
    replacement: Percent
    acquaintance: Percent
    acquaintances: Annotated[str, dice_within(1, 6)]


class Figures(Section):
    shooting: Annotated[str, dice_within(0, 99)]
    tracking: Annotated[str, dice_within(0, 99)]
    courage: Annotated[str, dice_within(0, 24)]
    speed: Annotated[str, dice_within(0, 24)]
    archetypes: tuple[Key, ...] = Field(min_length=1, max_length=25)


class LawNumbers(Numbers):
    wanted: Wanted
    categories: dict[Category, CategoryRules]
    recognition: Recognition
    pursuit: Pursuit
    figures: Figures

    def check(self, tables: Mapping[str, Table]) -> None:
        places = {outcome.key for region in ("eastern places", "western places") for outcome in tables[region].outcomes}
        most = max(map(count_in, tables["number of places"].outcomes))
        if len(places) < most:
            raise Refusal(
                say(
                    "A character can be wanted in {most} places, but the tables name only {named}. Add more.",
                    most=most,
                    named=len(places),
                )
            )
        if all(outcome.role in (MURDER, ESCAPE) for outcome in tables["motives"].outcomes):
            raise Refusal(
                say("The motives need a crime besides murder and escape, or an outlaw could have none. Add one.")
            )


LAW = Chapter("law", LawNumbers, MEANINGS)
