"""Living one term."""

from collections.abc import Sequence

from rules.core.ruleset import Ruleset
from rules.dice import Die, roll
from rules.lifepath.numbers import LifeNumbers, TermRules, own_skills, term_name
from rules.lifepath.sheet import LifeSheet
from rules.lifepath.story import Gain, Injury, Outcome, Term, TwoDice, Years
from rules.lifepath.traits import ATTRIBUTES, STAGES, TOP_ATTRIBUTE, Attribute, Stage, stage_name
from rules.tables.table import Table
from rules.words.errors import Refusal
from rules.words.messages import Text, say, say_counted
from rules.words.names import find
from rules.words.stock import Word, recognised
from rules.words.wording import all_of, lower_case, one_of


def roll_attributes(rules: Ruleset, die: Die) -> LifeSheet:
    dice = rules.numbers(LifeNumbers).tasks.attribute_dice
    return LifeSheet(attributes={key: roll(dice, die).total for key in ATTRIBUTES})


def terms_of(stage: Stage, rules: Ruleset) -> list[str]:
    return rules.numbers(LifeNumbers).offered(stage, rules.tables)


def all_terms(rules: Ruleset) -> dict[str, Stage]:
    return {key: stage for stage in STAGES for key in terms_of(stage, rules)}


def find_term(typed: str, rules: Ruleset) -> str:
    names = {term_name(key, rules): key for key in all_terms(rules)}
    advice = say("The terms are {names}.", names=all_of(map(lower_case, names)))
    return typed if typed in names.values() else find(typed, names, say("There is no term called “{typed}”."), advice)


def out_of_order(lived: Sequence[Stage], stage: Stage, rules: Ruleset) -> Text | None:
    reached = STAGES.index(lived[-1]) if lived else -1
    most = rules.numbers(LifeNumbers).life.most_terms(stage)
    if STAGES.index(stage) > reached + 1:
        first = STAGES[reached + 1]
        names = one_of(lower_case(term_name(key, rules)) for key in terms_of(first, rules))
        return say("A {stage} term comes first: {names}.", stage=stage_name(first), names=names)
    if lived.count(stage) >= most:
        return say_counted(
            "A life has at most {count} {stage} term.",
            "A life has at most {count} {stage} terms.",
            most,
            stage=stage_name(stage),
        )
    if STAGES.index(stage) < reached:
        return say(
            "A {stage} term cannot follow a {last} one.", stage=stage_name(stage), last=stage_name(STAGES[reached])
        )
    return None


def obstacle(sheet: LifeSheet, key: str, rules: Ruleset) -> Text | None:
    """Why the character cannot take this term next, if anything."""
    if sheet.epitaph:
        return say("This life is over. Start another with `/lifepath start`.")
    if sheet.from_paper:
        return say("A life that was copied from paper takes no more terms.")
    if (stage := all_terms(rules).get(key)) is None:
        return say("That term is no longer offered. Choose another with `/lifepath resume`.")
    hurt_there = any(term.key == key and term.outcome == "injured" for term in sheet.terms)
    if hurt_there and rules.numbers(LifeNumbers).terms[key].injury_ends_it:
        return say("An injury ended that career ({term}). Choose another term.", term=term_name(key, rules))
    return out_of_order([term.stage for term in sheet.terms], stage, rules)


def open_terms(sheet: LifeSheet, rules: Ruleset) -> list[str]:
    return [key for key in all_terms(rules) if obstacle(sheet, key, rules) is None]


def help_from(sheet: LifeSheet, helpers: Sequence[Attribute], rules: Ruleset) -> int:
    return sum(sheet.score(key) >= rules.numbers(LifeNumbers).helping.at for key in set(helpers))


def _two_dice(sheet: LifeSheet, helpers: Sequence[Attribute], against: int, rules: Ruleset, die: Die) -> TwoDice:
    return TwoDice(faces=(die(6), die(6)), helped=help_from(sheet, helpers, rules), against=against)


def _with_level(sheet: LifeSheet, skill: str, name: Word, level: int) -> LifeSheet:
    own_name = {skill: name} if isinstance(name, str) and skill not in sheet.skills else {}
    return sheet.but(skills=sheet.skills | {skill: level}, skill_names=sheet.skill_names | own_name)


def _train(sheet: LifeSheet, key: str, rules: Ruleset) -> tuple[LifeSheet, tuple[Word, ...]]:
    """Level 1 in the term's own skills, and the names of those that are new."""
    new = {skill: name for skill, name in own_skills(key, rules).items() if skill not in sheet.skills}
    for skill, name in new.items():
        sheet = _with_level(sheet, skill, name, 1)
    return sheet, tuple(new.values())


def _gain(sheet: LifeSheet, table: Table, rules: Ruleset, die: Die) -> tuple[LifeSheet, Gain]:
    total, outcome = table.roll(die)
    for key in ATTRIBUTES:
        if key == outcome.role:
            lost = sheet.attributes[key] >= TOP_ATTRIBUTE
            sheet = sheet if lost else sheet.but(attributes=sheet.attributes | {key: sheet.attributes[key] + 1})
            score = TOP_ATTRIBUTE if lost else sheet.score(key)
            return sheet, Gain(total=total, name=sheet.name_of(key), attribute=True, value=score, lost=lost)
    level = sheet.skills.get(outcome.key, 0)
    lost = level >= rules.numbers(LifeNumbers).tasks.top_level
    if not lost:
        sheet = _with_level(sheet, outcome.key, outcome.text, level + 1)
    name, level = sheet.name_of(outcome.key), sheet.skills[outcome.key]
    return sheet, Gain(total=total, name=name, attribute=False, value=level, lost=lost)


def _injure(sheet: LifeSheet, numbers: TermRules, die: Die) -> tuple[LifeSheet, Injury]:
    face = die(6)
    key = ATTRIBUTES[face - 1]
    fell = sheet.attributes[key] > 1
    sheet = sheet.but(attributes=sheet.attributes | {key: max(1, sheet.attributes[key] - 1)})
    return sheet, Injury(
        face=face, attribute=key, score=sheet.score(key), fell=fell, ended_career=numbers.injury_ends_it
    )


def live(sheet: LifeSheet, key: str, rules: Ruleset, die: Die) -> LifeSheet:
    """Enrolment, then the term's own skill, the table rolls and survival."""
    if reason := obstacle(sheet, key, rules):
        raise Refusal(reason)
    stage, all_numbers = all_terms(rules)[key], rules.numbers(LifeNumbers)
    asked, life = all_numbers.terms[key], all_numbers.life
    enrolment, turned_away_from = None, None
    if stage != "background":
        enrolment = _two_dice(sheet, asked.enrolment_helped_by, asked.enrolment, rules, die)
        if enrolment.total < asked.enrolment:
            turned_away_from, key = key, life.fallback(stage)
    numbers = all_numbers.terms[key]
    sheet, trained = _train(sheet, key, rules)
    gains = []
    for _ in range(numbers.rolls):
        sheet, gain = _gain(sheet, rules.tables[key], rules, die)
        gains.append(gain)
    survival = _two_dice(sheet, numbers.survival_helped_by, numbers.survival, rules, die)
    outcome: Outcome = "survived"
    injury, harm = None, None
    if survival.total < numbers.survival:
        outcome, harm = "died", recognised("death", numbers.death)
    elif survival.total == numbers.survival:
        outcome, harm = "injured", recognised("injury", numbers.injury)
        sheet, injury = _injure(sheet, numbers, die)
    years = Years(
        began=sheet.age,
        ended=life.age_after_background if stage == "background" else sheet.age + life.years_a_term,
        title=term_name(key, rules),
        deed=recognised("story", numbers.story) if numbers.story else None,
        refusal=recognised("refusal", asked.refusal) if turned_away_from else None,
        harm=harm,
        stayed_on=bool(sheet.terms) and sheet.terms[-1].key == key and not turned_away_from,
        enrolment=enrolment,
        trained=trained,
        gains=tuple(gains),
        survival=survival,
        injury=injury,
    )
    decoration = asked.field if enrolment and sum(enrolment.faces) == 12 else None
    term = Term(
        stage=stage, key=key, outcome=outcome, turned_away_from=turned_away_from, decoration=decoration, years=years
    )
    return sheet.but(terms=(*sheet.terms, term), age=years.ended)
