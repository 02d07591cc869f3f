"""Hit points, and what losing them does."""

from dataclasses import dataclass, replace

from rules.core.checks import Circumstances
from rules.core.ruleset import Ruleset
from rules.core.sheet import MOST_WOUNDS, Build, Sheet
from rules.core.sides import Back, Entry, Front, Section
from rules.fights.moves import Condition
from rules.fights.numbers import FISTS, FightNumbers, Wounds
from rules.fights.weapons import armour_of, weapons_of
from rules.words.messages import Text, say
from rules.words.stock import Word, named


@dataclass(frozen=True, slots=True)
class Health:
    left: int
    most: int
    # Never "dead", which is a character's status and not the sheet's.
    condition: Condition
    # The figures come from the back of the sheet, so the table gets only the word.
    private: bool

    @property
    def standing(self) -> bool:
        return self.left > 0

    @property
    def reading(self) -> str:
        return f"{self.left}/{self.most}".replace("-", "−")

    @property
    def word(self) -> Text:
        return named("condition", self.condition)

    @property
    def in_full(self) -> Text:
        plain = self.condition in ("unhurt", "hurt")
        return self.reading if plain else say("{reading}, {condition}", reading=self.reading, condition=self.word)

    @property
    def for_the_table(self) -> Text:
        return self.word if self.private else self.in_full


def health_of(sheet: Sheet, rules: Ruleset) -> Health:
    return health_with(sheet.wounds, sheet.build(rules), rules.numbers(FightNumbers).wounds)


def health_with(wounds: int, build: Build, numbers: Wounds) -> Health:
    left = build.hit_points - wounds
    condition: Condition = "hurt" if wounds else "unhurt"
    if left <= 0:
        condition = "dying" if left <= numbers.dead_at else "down"
    elif wounds and 100 * left <= numbers.badly_hurt_at * build.hit_points:
        condition = "badly hurt"
    return Health(left, build.hit_points, condition, build.private)


def with_wounds(sheet: Sheet, more: int) -> int:
    """The sheet's wounds after so many more, or fewer."""
    return max(0, min(sheet.wounds + more, MOST_WOUNDS))


def hindered(circumstances: Circumstances, sheet: Sheet, rules: Ruleset) -> Circumstances:
    if not sheet.wounds or health_of(sheet, rules).condition == "hurt":
        return circumstances
    penalty = (named("condition", "badly hurt"), rules.numbers(FightNumbers).wounds.badly_hurt)
    return replace(circumstances, shifts=(*circumstances.shifts, penalty))


def supposed_hit_points(condition: Condition, rules: Ruleset) -> int:
    """What an ordinary person would have left: the middle of the span that the word covers."""
    numbers = rules.numbers(FightNumbers).wounds
    share = {"unhurt": 200, "hurt": 100 + numbers.badly_hurt_at}.get(condition, numbers.badly_hurt_at)
    return max(1, round(numbers.usual_hit_points * share / 200))


def passing_effects(sheet: Sheet, rules: Ruleset) -> tuple[tuple[Word, int], ...]:
    """By how much each value on the front is changed for this adventure. The reasons stay on the back."""
    if not any(one.temporary for one in sheet.adjustments):
        return ()
    usual = {trait.key: trait.value for trait in sheet.without_temporary().traits(rules)}
    changes = ((trait, trait.value - usual.get(trait.key, 0)) for trait in sheet.traits(rules))
    return tuple((trait.name, change) for trait, change in changes if change and not trait.private)


def _weapons(sheet: Sheet, rules: Ruleset, *, back: bool) -> tuple[Section, ...]:
    fists = named("weapon", FISTS)
    entries = tuple(one.entry for one in weapons_of(sheet, rules) if one.item.back == back and one.kind != fists)
    for item, stops in armour_of(sheet, rules).items():
        if item.back == back:
            entries += (Entry(item.name, say("stops {damage}", damage=stops)),)
    return (Section(say("Weapons"), entries),) if entries else ()


def armed_front(sheet: Sheet, name: str, rules: Ruleset) -> Front:
    """The front with its hit points and weapons."""
    front, health = sheet.front(name, rules.currency), Entry(say("Hit points"), health_of(sheet, rules).for_the_table)
    return replace(front, health=health, sections=front.sections + _weapons(sheet, rules, back=False))


def armed_back(sheet: Sheet, name: str, rules: Ruleset) -> Back:
    back, health = sheet.back(name), health_of(sheet, rules)
    notes = (say("Hit points: {reading}.", reading=health.reading),) if health.private else ()
    return replace(back, notes=back.notes + notes, sections=back.sections + _weapons(sheet, rules, back=True))
