"""The shape of rules/data/lifepath/numbers.toml."""

from collections.abc import Mapping
from decimal import Decimal
from typing import Annotated, Any

from pydantic import Field, StrictBool, StringConstraints

from rules.core.numbers import (
    Amount,
    BadNumber,
    BonusStep,
    Few,
    Key,
    Listing,
    Numbers,
    Percent,
    Section,
    Shift,
    ShortName,
    check_names,
    dice_within,
    whole,
)
from rules.core.ruleset import Ruleset
from rules.lifepath.traits import ATTRIBUTES, STAGES, TOP_ATTRIBUTE, Attribute, Stage
from rules.tables.table import Table
from rules.words.errors import Refusal
from rules.words.messages import say
from rules.words.names import key_of, keys_by_spelling
from rules.words.stock import Word, glossary, named
from rules.words.values import Name
from rules.words.wording import capital, lower_case

MOST_TERMS_A_STAGE = 18
PHRASES = ("story", "refusal", "injury", "death")

Phrase = Annotated[Name, StringConstraints(max_length=80)]


class Tasks(Section):
    attribute_dice: Annotated[str, dice_within(1, TOP_ATTRIBUTE)]
    untrained: Shift
    top_level: Few


class Helping(Section):
    at: Annotated[int, whole(1, TOP_ATTRIBUTE)]


class Fighter(Section):
    hit_points: Percent
    plus: tuple[Attribute, ...] = Field(max_length=3)
    bonus_from: tuple[Attribute, ...] = Field(max_length=3)
    bonus: tuple[BonusStep, ...] = Field(max_length=10)
    order_for_agility: Few
    levels_for_a_shot: Few


class Life(Section):
    age_after_background: Percent
    years_a_term: Few
    most_learning: Few
    most_professional: Few
    learning_fallback: Key
    professional_fallback: Key

    def most_terms(self, stage: Stage) -> int:
        return {"background": 1, "learning": self.most_learning, "professional": self.most_professional}[stage]

    def fallback(self, stage: Stage) -> str:
        return self.learning_fallback if stage == "learning" else self.professional_fallback


class TermRules(Section):
    field: Key
    enrolment: Annotated[int, whole(2, 12)]
    enrolment_helped_by: tuple[Attribute, ...] = Field(max_length=3)
    survival: Annotated[int, whole(0, 12)]
    survival_helped_by: tuple[Attribute, ...] = Field(max_length=3)
    rolls: Annotated[int, whole(1, 4)]
    injury_ends_it: StrictBool
    # The first term gives level 1 in each.
    skills: tuple[Key, ...] = Field((), max_length=3)
    # A finished life brings the kit of its last profession, and the money of each professional term.
    kit: tuple[ShortName, ...] = Field((), max_length=20)
    money: Amount = Decimal()
    # Without one, the story names the term.
    story: Phrase | None = None
    refusal: Phrase
    injury: Phrase
    death: Phrase


def _phrases(key: str) -> dict[str, str]:
    return {kind: phrase for kind in PHRASES if (phrase := glossary()[kind].get(key, glossary()[kind].get("any")))}


class Career(TermRules, Listing):
    """A term's own section, in which a campaign can also rename or drop it."""


def _is_renamed(key: str, written: Any) -> bool:
    sections = written.items() if isinstance(written, dict) else ()
    return any(key_of(name) == key and isinstance(part, dict) and "shown_as" in part for name, part in sections)


class LifeNumbers(Numbers):
    tasks: Tasks
    helping: Helping
    lifepath_fighter: Fighter
    life: Life
    new_term: TermRules
    terms: dict[Key, Career]

    @classmethod
    def complete(
        cls, defaults: dict[str, Any], given: Mapping[str, Any], tables: Mapping[str, Table]
    ) -> dict[str, Any]:
        """A term of the GM's own starts from `new_term`."""
        new_term, their_new_term, their_terms = (
            defaults["new_term"] | _phrases("any"),
            given.get("new_term"),
            given.get("terms"),
        )
        own = (
            new_term
            | (their_new_term if isinstance(their_new_term, dict) else {})
            | {"origin": "campaign", "story": None}
        )
        keys = [key for key, table in tables.items() if table.use in STAGES]
        keys += [key_of(key) for key in their_terms if key != "origin"] if isinstance(their_terms, dict) else []
        terms = {key: _phrases(key) | defaults["terms"][key] if key in defaults["terms"] else own for key in keys}
        # A Marine did not serve in the Army, so a renamed term loses our phrases.
        for key in (key for key in terms if key in defaults["terms"] and _is_renamed(key, their_terms)):
            terms[key] = defaults["terms"][key] | _phrases("any") | {"story": None}
        return defaults | {"new_term": new_term, "terms": terms}

    def offered(self, stage: Stage, tables: Mapping[str, Table]) -> list[str]:
        """The terms that a player may choose. A fallback is never chosen."""
        fallbacks = (self.life.learning_fallback, self.life.professional_fallback)
        listed = (key for key, table in tables.items() if table.use == stage and key not in fallbacks)
        return [key for key in listed if self.terms[key].offered]

    def in_use(self, tables: Mapping[str, Table]) -> list[str]:
        """The terms that a life can include."""
        return [key for stage in STAGES for key in self.offered(stage, tables)] + [*map(self.life.fallback, STAGES[1:])]

    def name(self, key: str, tables: Mapping[str, Table]) -> Word:
        return self.terms[key].shown_as or tables[key].name

    def check(self, tables: Mapping[str, Table]) -> None:
        for stage in STAGES[1:]:
            if (key := self.life.fallback(stage)) not in tables or tables[key].use != stage:
                raise BadNumber(
                    ("life", f"{stage}_fallback"),
                    say(
                        "The {stage} fallback “{term}” is not a {stage} term. Name one in the numbers.",
                        stage=lower_case(named("stage", stage)),
                        term=key,
                    ),
                )
        if any(len(self.offered(stage, tables)) > MOST_TERMS_A_STAGE for stage in STAGES):
            raise Refusal(
                say("A stage of life can have {most} terms. Remove one with `/table reset`.", most=MOST_TERMS_A_STAGE)
            )
        if strays := [key for key in self.terms if key not in tables or tables[key].use not in STAGES]:
            raise BadNumber(
                ("terms", strays[0]),
                say(
                    "The numbers describe a term “{term}” that has no table. "
                    "Import its table first, or take its section out of the numbers.",
                    term=strays[0],
                ),
            )
        for stage in STAGES:
            dropped = [key for key, term in self.terms.items() if tables[key].use == stage and not term.offered]
            if dropped and not self.offered(stage, tables):
                raise BadNumber(
                    ("terms", dropped[-1], "offered"),
                    say("A life needs at least one {stage} term. Offer one.", stage=lower_case(named("stage", stage))),
                )
        check_names("terms", {key: self.name(key, tables) for key in self.in_use(tables)})
        for key, term in self.terms.items():
            _check_skills(key, term)


def _check_skills(key: str, term: TermRules) -> None:
    for skill in term.skills:
        if skill in ATTRIBUTES or "+" in skill:
            fault = say("{name} is an attribute, and not a skill. Name a skill.", name=capital(skill))
            raise BadNumber(("terms", key, "skills"), fault)


def term_name(key: str, rules: Ruleset) -> Word:
    return rules.numbers(LifeNumbers).name(key, rules.tables)


def own_skills(key: str, rules: Ruleset) -> dict[str, Word]:
    """The skills that a first term gives, by key. Each is named as the term's table has it, or else in any language."""
    in_the_table = {outcome.key: outcome.text for outcome in rules.tables[key].outcomes}
    skills = {}
    for written in rules.numbers(LifeNumbers).terms[key].skills:
        skill = written if written in in_the_table else keys_by_spelling("gain").get(written, written)
        skills[skill] = in_the_table.get(skill) or named("gain", skill)
    return skills


def skills_taught(rules: Ruleset) -> dict[str, Word]:
    """The name of each skill that some term can give, by key."""
    numbers = rules.numbers(LifeNumbers)
    terms = numbers.in_use(rules.tables)
    outcomes = (outcome for key in terms for outcome in rules.tables[key].outcomes)
    taught = {outcome.key: outcome.text for outcome in outcomes if not outcome.role}
    for key in terms:
        if not taught.keys() >= set(numbers.terms[key].skills):
            taught = own_skills(key, rules) | taught
    return taught
