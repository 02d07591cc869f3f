"""The shape of rules/data/fights/numbers.toml."""

import re
from collections.abc import Mapping
from functools import cached_property
from typing import Annotated, Literal, get_args

from pydantic import AfterValidator, Field, StrictBool

from rules.core.numbers import Key, Numbers, Percent, Section, Shift, dice_within, whole
from rules.core.ruleset import Chapter
from rules.tables.table import Table
from rules.words.errors import Invalid, Refusal
from rules.words.messages import Text, say
from rules.words.names import spellings
from rules.words.stock import OtherName, Word, named
from rules.words.values import Name

Range = Literal["point blank", "short", "long", "far"]
RANGES: tuple[Range, ...] = get_args(Range)
# In spots.
FAR = len(RANGES) - 1
FISTS = "fists"
# The book's.
MOST_SHOTS = 5


def _plain(expression: str) -> str:
    """So that a panel can always work out the exact odds at once."""
    if not re.fullmatch(r"[0-9]?[dD][0-9]{1,2} ?([+-] ?[0-9]{1,2})?|[0-9]{1,2}", expression):
        raise Invalid(say("“{dice}” must be plain dice, such as 2D6+1", dice=expression[:40]))
    return expression


Damage = Annotated[str, AfterValidator(_plain), dice_within(-10, 60)]
Skills = Annotated[tuple[Key, ...], Field(min_length=1, max_length=5)]


def words_of(folded: str) -> tuple[str, ...]:
    return tuple(re.findall(r"[^\W_]+", folded)) or (folded,)


class Order(Section):
    die: Annotated[str, dice_within(0, 1000)]
    duel: Skills


class ToHit(Section):
    point_blank: Shift
    short: Shift
    long: Shift
    far: Shift
    cover: Shift
    aimed: Shift
    other_hand: Shift
    dodging: Shift
    moving: Shift
    to_wound: Shift
    each_further_shot: Shift
    dodge_skills: Skills
    dodge_share: Percent

    def at(self, distance: int) -> int:
        return (self.point_blank, self.short, self.long, self.far)[min(distance, FAR)]


class Wounds(Section):
    critical: Damage
    badly_hurt_at: Percent
    badly_hurt: Shift
    dead_at: Annotated[int, whole(-500, 0)]
    usual_hit_points: Annotated[int, whole(1, 100)]
    usual_chance: Percent
    toughness: Skills
    grit_leaves: Annotated[int, whole(1, 100)]
    a_days_rest: Percent


class Nerve(Section):
    skills: Skills
    bonus: Shift
    side_out_at: Percent
    surrenders_within: Range


class HandsUp(Section):
    skills: Skills
    range: Range
    badly_hurt: Shift
    outnumbered: Shift


class Tactics(Section):
    aims_at: Shift
    covers_from: Range


class FirstAid(Section):
    skills: Skills
    heals: Annotated[str, dice_within(0, 100)]


class Location(Section):
    up_to: Percent
    damage: Annotated[int, whole(0, 500)]
    armoured: StrictBool = False
    stuns: StrictBool = False


class Weapon(Section):
    other_names: tuple[Name, ...] = Field((), max_length=40)
    skills: Skills
    damage: Damage
    range: Literal["hand to hand", Range]
    holds: Percent = 0
    shots: Annotated[int, whole(1, MOST_SHOTS)] = 1
    stops_at_zero: StrictBool = False
    close_skills: tuple[Key, ...] = Field((), max_length=5)
    modifier: Shift = 0
    effect: Literal["none", "knocks out", "ties", "blast"] = "none"

    @property
    def hand_to_hand(self) -> bool:
        return self.range == "hand to hand"

    @property
    def gun(self) -> bool:
        """It is loaded, and so neither swung nor, like a knife, thrown."""
        return bool(self.holds) and (self.holds > 1 or bool(self.close_skills))

    @property
    def reach(self) -> int:
        """In spots."""
        return 0 if self.range == "hand to hand" else RANGES.index(self.range)

    @property
    def ordinary(self) -> bool:
        """Whether it may be used without someone choosing it."""
        return self.effect not in ("ties", "blast")


class Armour(Section):
    other_names: tuple[Name, ...] = Field((), max_length=40)
    stops: Percent


class GearNames(Section):
    not_weapons: tuple[Name, ...] = Field(max_length=100)


class FightNumbers(Numbers):
    shootout: Order
    to_hit: ToHit
    wounds: Wounds
    nerve: Nerve
    hands_up: HandsUp
    tactics: Tactics
    first_aid: FirstAid
    locations: dict[Key, Location] = Field(max_length=20)
    weapons: dict[Key, Weapon] = Field(max_length=100)
    armour: dict[Key, Armour] = Field(max_length=20)
    gear_names: GearNames

    @cached_property
    def kinds(self) -> dict[str, Word]:
        """The name of all that gear can count as, by key."""
        return {key: named("weapon", key) for key in self.weapons} | {key: named("armour", key) for key in self.armour}

    @cached_property
    def kinds_by_words(self) -> dict[tuple[str, ...], str]:
        """By the words of each name, in every language. A kind's own name comes before another's other name."""
        sections: list[tuple[str, Armour | Weapon]] = [*self.armour.items(), *self.weapons.items()]
        names: list[tuple[Text, str]] = [(OtherName(text=n), key) for key, one in sections for n in one.other_names]
        names += [(name, key) for key, name in self.kinds.items()]
        return {words_of(spelt): key for name, key in names for spelt in spellings(name)}

    @cached_property
    def accessory_words(self) -> set[str]:
        spelt = {one for word in self.gear_names.not_weapons for one in spellings(OtherName(text=word))}
        return spelt | {f"{one}s" for one in spelt}

    def location(self, face: int) -> str:
        return min((one.up_to, key) for key, one in self.locations.items() if face <= one.up_to)[1]

    def check(self, tables: Mapping[str, Table]) -> None:
        if all(location.up_to < 100 for location in self.locations.values()):
            raise Refusal(say("In the numbers, one of the locations must go up to 100. Correct it and import again."))


FIGHTS = Chapter("fights", FightNumbers)
