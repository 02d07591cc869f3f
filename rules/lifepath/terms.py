"""Living one term."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from rules.dice import Die, roll
from rules.errors import Refusal
from rules.lifepath.sheet import LifeSheet, Term
from rules.names import capital, counted, find, fold, listed
from rules.numbers import TermRules
from rules.ruleset import Ruleset
from rules.tables.table import Outcome
from rules.traits import ATTRIBUTES, STAGES, TOP_ATTRIBUTE, Attribute, Stage


def roll_attributes(rules: Ruleset, die: Die) -> LifeSheet:
    return LifeSheet(attributes={key: roll(rules.numbers.tasks.attribute_dice, die).total for key in ATTRIBUTES})


def all_terms(rules: Ruleset) -> dict[str, Stage]:
    return {key: stage for stage in STAGES for key in rules.terms_of(stage)}


def find_term(typed: str, rules: Ruleset) -> str:
    keys = {key: key for key in all_terms(rules)}
    return find(typed, keys, "term", f"The terms are {listed(keys)}.")


def fallback_of(stage: Stage, rules: Ruleset) -> str:
    life = rules.numbers.life
    return life.learning_fallback if stage == "learning" else life.professional_fallback


def out_of_order(lived: Sequence[Stage], stage: Stage, rules: Ruleset) -> str | None:
    reached = STAGES.index(lived[-1]) if lived else -1
    most = rules.numbers.life.most_terms(stage)
    if STAGES.index(stage) > reached + 1:
        return f"A {STAGES[reached + 1]} term comes first: {listed(rules.terms_of(STAGES[reached + 1]), 'or')}."
    if lived.count(stage) >= most:
        return f"A life has at most {counted(most, f'{stage} term')}."
    if STAGES.index(stage) < reached:
        return f"A {stage} term cannot follow a {STAGES[reached]} one."
    return None


def obstacle(sheet: LifeSheet, key: str, rules: Ruleset) -> str | None:
    """Why the character cannot take this term next, if anything."""
    if sheet.epitaph:
        return "This life is over. Start another with /lifepath start."
    if (stage := all_terms(rules).get(key)) is None:
        return "That term is no longer offered. Choose another with /lifepath resume."
    hurt_there = any(term.name == key and term.outcome == "injured" for term in sheet.terms)
    if hurt_there and rules.numbers.terms[key].injury_ends_it:
        return f"An injury ended that career ({rules.tables[key].name}). Choose another term."
    return out_of_order([term.stage for term in sheet.terms], stage, rules)


def open_terms(sheet: LifeSheet, rules: Ruleset) -> list[str]:
    return [key for key in all_terms(rules) if obstacle(sheet, key, rules) is None]


def help_from(sheet: LifeSheet, helpers: Sequence[Attribute], rules: Ruleset) -> int:
    return sum(sheet.score(key) >= rules.numbers.helping.at for key in set(helpers))


@dataclass
class _Years:
    """What a term has done so far."""

    sheet: LifeSheet
    rules: Ruleset
    die: Die
    dice: list[str] = field(default_factory=list)
    learned: list[str] = field(default_factory=list)
    grown: list[str] = field(default_factory=list)

    def two_dice(self, helpers: Sequence[Attribute]) -> tuple[int, int, str]:
        """The natural total, the modified one, and the working."""
        first, second, bonus = self.die(6), self.die(6), help_from(self.sheet, helpers, self.rules)
        total = first + second + bonus
        return first + second, total, f"{first} + {second}{f', helped +{bonus}' if bonus else ''} = {total}"

    def gain(self, outcome: Outcome) -> str:
        sheet = self.sheet
        for key in ATTRIBUTES:
            if key == outcome.role:
                if sheet.attributes[key] >= TOP_ATTRIBUTE:
                    return f"{key.title()} is already {TOP_ATTRIBUTE}"
                self.sheet = sheet.but(attributes=sheet.attributes | {key: sheet.attributes[key] + 1})
                self.grown.append(key.title())
                return f"{key.title()} rises to {self.sheet.score(key)}"
        name = next((name for name in sheet.skills if fold(name) == outcome.key), outcome.text)
        level = sheet.skills.get(name, 0)
        if level >= self.rules.numbers.tasks.top_level:
            return f"{name} is already level {level}"
        self.sheet = sheet.but(skills=sheet.skills | {name: level + 1})
        self.learned.append(name)
        return f"{name}, level {level + 1}"

    def survive(self, numbers: TermRules) -> tuple[Literal["survived", "injured", "died"], str]:
        """The outcome, and the sentence that tells of any harm."""
        _, total, working = self.two_dice(numbers.survival_helped_by)
        outcome: Literal["survived", "injured", "died"] = "survived"
        if total <= numbers.survival:
            outcome = "died" if total < numbers.survival else "injured"
        self.dice.append(f"Survival {working}, against {numbers.survival}: {outcome}")
        if outcome != "injured":
            return outcome, f"{capital(numbers.death)}." if outcome == "died" else ""
        face = self.die(6)
        key, attributes = ATTRIBUTES[face - 1], self.sheet.attributes
        self.sheet = self.sheet.but(attributes=attributes | {key: max(1, attributes[key] - 1)})
        self.dice.append(
            f"Injury {face}: {key.title()} {'falls to' if attributes[key] > 1 else 'stays at'} {self.sheet.score(key)}"
        )
        cost = f" ({key.title()} −1)" if attributes[key] > 1 else ""
        return outcome, f"{capital(numbers.injury)}{cost}{', which ended that career' * numbers.injury_ends_it}."

    def gains(self) -> str:
        verbs = (("learning", self.learned), ("growing in", self.grown))
        parts = [f"{verb} {listed(dict.fromkeys(names))}" for verb, names in verbs if names]
        return ", " * bool(parts) + (", and " if len(set(self.learned)) > 1 else " and ").join(parts)


def live(sheet: LifeSheet, key: str, rules: Ruleset, die: Die) -> LifeSheet:
    """Enrolment, then the table rolls, then survival."""
    if reason := obstacle(sheet, key, rules):
        raise Refusal(reason)
    stage, numbers, life = all_terms(rules)[key], rules.numbers.terms[key], rules.numbers.life
    years, decoration, turned_away_from, opening = _Years(sheet, rules, die), None, None, ""
    if stage != "background":
        natural, total, working = years.two_dice(numbers.enrolment_helped_by)
        decoration = numbers.field if natural == 12 else None
        verdict = "turned away" if total < numbers.enrolment else "accepted" + ", and decorated" * (natural == 12)
        years.dice.append(f"Enrolment {working}, against {numbers.enrolment}: {verdict}")
        opening = f"At {sheet.age}, "
        if total < numbers.enrolment:
            opening += f"{numbers.refusal} and "
            turned_away_from, key = key, fallback_of(stage, rules)
            numbers = rules.numbers.terms[key]
    for _ in range(numbers.rolls):
        total, drawn = rules.tables[key].roll(die)
        years.dice.append(f"Table {total}: {years.gain(drawn)}")
    outcome, harm = years.survive(numbers)
    age = life.age_after_background if stage == "background" else sheet.age + life.years_a_term
    deed = "stayed on" if sheet.terms and sheet.terms[-1].name == key and not turned_away_from else numbers.story
    sentences = (capital(f"{opening}{deed}{years.gains()}."), "Earned a Decoration." * bool(decoration), harm)
    term = Term(
        stage=stage,
        name=key,
        outcome=outcome,
        turned_away_from=turned_away_from,
        decoration=decoration,
        story=" ".join(filter(None, sentences)),
        epitaph=f"{capital(numbers.death)}, aged {age}." if outcome == "died" else None,
        dice=tuple(years.dice),
    )
    return years.sheet.but(terms=(*sheet.terms, term), age=age)
