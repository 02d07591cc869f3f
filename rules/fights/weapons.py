"""Which of a character's gear are weapons and armour."""

from dataclasses import dataclass
from functools import cached_property

from rules.core.belongings import NOTHING, Item, on_the_back
from rules.core.numbers import Archetype, SharedNumbers
from rules.core.ruleset import Ruleset
from rules.core.sheet import Sheet
from rules.core.sides import Entry
from rules.fights.numbers import FISTS, FightNumbers, Weapon, words_of
from rules.words.messages import Text, say
from rules.words.names import find, spelling
from rules.words.stock import OtherName, Word, glossary, named
from rules.words.wording import one_of

# On each side of the sheet, so that all fit one menu.
_MOST_AT_HAND = 11


@dataclass(frozen=True, slots=True)
class Reading:
    """What the name of a piece of gear makes it."""

    # The key of a weapon or armour.
    kind: str | None = None
    # It has such a name in it, among other words.
    perhaps: str | None = None
    # Its name is not simply one of theirs, so its owner is offered a choice.
    guessed: bool = False


def _names_in(words: tuple[str, ...], numbers: FightNumbers) -> list[str | None]:
    """From left to right, the kind of each longest name, and None for each other word."""
    found: list[str | None] = []
    while words:
        length = next((n for n in range(len(words), 1, -1) if words[:n] in numbers.kinds_by_words), 1)
        one_of_them = (words[0].removesuffix("s"),)
        found.append(numbers.kinds_by_words.get(words[:length]) or numbers.kinds_by_words.get(one_of_them))
        words = words[length:]
    return found


def read_name(name: Word, rules: Ruleset) -> Reading:
    """“Winchester 73” and “Sawed-off shotgun” are guns, “Colt holster” is none, and “Colt Thunderer” is in doubt."""
    numbers = rules.numbers(FightNumbers)
    words = words_of(spelling(name))
    if words not in numbers.kinds_by_words:
        words = words_of(spelling(rules.numbers(SharedNumbers).renamed_goods.get(spelling(name), name)))
    if kind := numbers.kinds_by_words.get(words):
        return Reading(kind)
    if numbers.accessory_words.intersection(words):
        return Reading()
    parts = _names_in(tuple(word for word in words if not word[:1].isdigit()), numbers)
    if not (kinds := [kind for kind in parts if kind and kind != FISTS]):
        return Reading()
    last = numbers.weapons.get(parts[-1] or "")
    plainly = None not in parts or (last is not None and last.gun)
    return Reading(kinds[-1], guessed=True) if plainly else Reading(perhaps=kinds[-1], guessed=True)


def kind_of(item: Item, rules: Ruleset) -> str | None:
    """The key of the weapon or armour that it is."""
    if item.counts_as == NOTHING:
        return None
    if item.counts_as in rules.numbers(FightNumbers).kinds:
        return item.counts_as
    return read_name(item.name, rules).kind


def kinds_to_count_as(rules: Ruleset) -> dict[Text, str]:
    """By name."""
    kinds: dict[Text, str] = {name: key for key, name in rules.numbers(FightNumbers).kinds.items() if key != FISTS}
    return {say("Nothing"): NOTHING, **kinds}


def key_of_weapon(item: Item) -> str:
    return f"{'back' if item.back else 'front'} {spelling(item.name)}"


@dataclass(frozen=True)
class Held:
    """A weapon that someone has."""

    item: Item
    # What the table is told that it is. The gear's own name may be a secret.
    kind: Word
    weapon: Weapon

    @cached_property
    def key(self) -> str:
        return key_of_weapon(self.item)

    @property
    def label(self) -> Text:
        return on_the_back(self.item.name) if self.item.back else self.item.name

    @property
    def holds(self) -> int:
        """A pair of revolvers holds twelve."""
        return self.weapon.holds * self.item.count

    @property
    def entry(self) -> Entry:
        return Entry(self.item.name, say("ties") if self.weapon.effect == "ties" else self.weapon.damage)


def weapons_of(sheet: Sheet, rules: Ruleset) -> list[Held]:
    """Those on the front, then fists, then those on the back."""
    numbers = rules.numbers(FightNumbers)
    sides: dict[bool, list[Held]] = {False: [], True: []}
    for item in sheet.gear:
        key = kind_of(item, rules) or ""
        if key in numbers.weapons and key != FISTS and len(sides[item.back]) < _MOST_AT_HAND:
            sides[item.back].append(Held(item, named("weapon", key), numbers.weapons[key]))
    fists = named("weapon", FISTS)
    return [*sides[False], Held(Item(name=fists), fists, numbers.weapons[FISTS]), *sides[True]]


def armour_of(sheet: Sheet, rules: Ruleset) -> dict[Item, int]:
    """Each piece, and what it stops."""
    armour = rules.numbers(FightNumbers).armour
    kinds = ((item, kind_of(item, rules) or "") for item in sheet.gear)
    return {item: armour[kind].stops for item, kind in kinds if kind in armour}


def find_weapon(typed: str, weapons: list[Held]) -> Held:
    """By its name as gear, or by what it is. Of two, the one on the front is meant."""
    spelt: dict[str, tuple[Text, Held]] = {spelling(held.label): (held.label, held) for held in weapons}
    for held in weapons:
        spelt.setdefault(spelling(held.item.name), (held.item.name, held))
    for held in weapons:
        for name in (held.kind, *(OtherName(text=other) for other in held.weapon.other_names)):
            spelt.setdefault(spelling(name), (name, held))
    advice = say("Choose {names}, or get another with `/gear add`.", names=one_of(one.label for one in weapons))
    return find(typed, dict(spelt.values()), say("There is no weapon called “{typed}” on the sheet."), advice)


def arms_of(archetype: Archetype) -> tuple[Item, ...]:
    armour = glossary()["armour"]
    keys = dict.fromkeys(archetype.weapons)
    return tuple(Item(name=named("armour" if key in armour else "weapon", key)) for key in keys)


def main_skills(archetype: Archetype, rules: Ruleset) -> tuple[str, ...]:
    """Those of the weapon that such a person reaches for."""
    weapons = rules.numbers(FightNumbers).weapons
    return next(weapons[key].skills for key in (*archetype.weapons, FISTS) if key in weapons)


def for_the_guns_held(archetype: Archetype, sheet: Sheet, rules: Ruleset) -> Archetype:
    """What it would spend on guns goes to those that the sheet has. Those on the back would show on the front."""
    held = {one.weapon.skills[0] for one in weapons_of(sheet, rules) if one.weapon.gun and not one.item.back}
    if not held:
        return archetype
    shooting = {one.skills[0] for one in rules.numbers(FightNumbers).weapons.values() if one.gun}
    weight = max((archetype.skills.get(key, 0) for key in shooting), default=0) or 1
    others = {key: own for key, own in archetype.skills.items() if key not in shooting}
    return archetype.but(skills=others | dict.fromkeys(sorted(held), weight))
