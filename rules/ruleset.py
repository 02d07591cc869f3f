"""The rules in force: the defaults, with one campaign's changes laid over them."""

import json
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any

from pydantic import Field, TypeAdapter, ValidationError

from rules.errors import Refusal
from rules.names import fold
from rules.numbers import Numbers
from rules.tables.files import ReadRow, decode_text
from rules.tables.meaning import ESCAPE, MURDER, check_outcome, count_in, interpret
from rules.tables.table import Table
from rules.traits import STAGES, Stage
from rules.values import Frozen, Origin, first_fault
from rules.western.skill_list import Skill, SkillList

NUMBERS, SKILLS = "numbers", "skills"
LONGEST_NUMBERS = 100_000
MOST_TERMS_A_STAGE = 18
# These sections of the numbers file hold one subsection for each thing they describe.
_GROUPS = ("categories", "bonuses", "difficulties", "terms", "archetypes")


class Changes(Frozen):
    """What a campaign has replaced or added."""

    numbers: str | None = Field(None, max_length=LONGEST_NUMBERS)
    skills: SkillList | None = None
    tables: dict[str, Table] = {}


@dataclass(frozen=True, slots=True)
class Ruleset:
    numbers: Numbers
    skills: tuple[Skill, ...]
    skills_origin: Origin
    tables: Mapping[str, Table]
    d20_ties_pass: bool = False

    def terms_of(self, stage: Stage) -> list[str]:
        """The terms that a player may choose. A fallback is never chosen."""
        fallbacks = (self.numbers.life.learning_fallback, self.numbers.life.professional_fallback)
        return [key for key, table in self.tables.items() if table.use == stage and key not in fallbacks]


def data_file(name: str) -> str:
    return (files("rules") / "data" / f"{name}.toml").read_text(encoding="utf-8")


@cache
def _data(name: str) -> dict[str, Any]:
    return tomllib.loads(data_file(name))


def _default_table(name: str, data: dict[str, Any]) -> Table:
    if "list" in data:
        count, _ = data["die"].split("d")
        ranges = [(face, face, text) for face, text in enumerate(data["list"], int(count))]
    else:
        ranges = data["rows"]
    rows = [ReadRow(low, high, text, line) for line, (low, high, text) in enumerate(ranges, 1)]
    return interpret(name, data["use"], data["die"], rows, data["origin"])


@cache
def default_rules() -> Ruleset:
    tables = {fold(name): _default_table(name, data) for name, data in (_data("tables") | _data("terms")).items()}
    skills = _data(SKILLS)
    rules = Ruleset(
        _numbers(None, tables), TypeAdapter(SkillList).validate_python(skills[SKILLS]), skills["origin"], tables
    )
    _check_together(rules)
    return rules


def _section(default: dict[str, Any], given: Any, name: str) -> dict[str, Any]:
    if not isinstance(given, dict):
        raise Refusal(f"In the numbers, {name} must be a [section]. Start from the file that /table export gives.")
    merged = default | given | {"origin": default.get("origin", "campaign")}
    return merged if merged == default else merged | {"origin": "campaign"}


def _numbers(text: str | None, tables: Mapping[str, Table]) -> Numbers:
    try:
        given = tomllib.loads(text or "")
    except (ValueError, RecursionError) as error:
        raise Refusal(f"The numbers are not valid TOML: {error}. Correct that line and import again.") from None
    default = _data(NUMBERS)
    merged = given | {
        name: _section(section, given.get(name, {}), name) for name, section in default.items() if name not in _GROUPS
    }
    new_terms = {
        key: merged["new_term"] | {"origin": "campaign", "story": f"spent a term in {table.name}"}
        for key, table in tables.items()
        if table.use in STAGES and key not in default["terms"]
    }
    for group in _GROUPS:
        known = default[group] | (new_terms if group == "terms" else {})
        theirs = {fold(key): section for key, section in _section({}, given.get(group, {}), group).items()}
        del theirs["origin"]
        if group == "terms" and (strays := sorted(theirs.keys() - known.keys())):
            raise Refusal(
                f"The numbers describe a term “{strays[0]}” that has no table. "
                "Import its table first, or take its section out of the numbers."
            )
        merged[group] = {
            key: _section(known.get(key, {}), theirs.get(key, {}), f"{group}.{key}") for key in known | theirs
        }
    try:
        return Numbers.model_validate(merged)
    except ValidationError as error:
        raise Refusal(f"The numbers cannot be used. {first_fault(error)}. Correct it and import again.") from None


def _check_together(rules: Ruleset) -> None:
    """Refuse tables on which a roll could never end."""
    tables, life = rules.tables, rules.numbers.life
    places = {outcome.key for region in ("eastern places", "western places") for outcome in tables[region].outcomes}
    most = max(map(count_in, tables["number of places"].outcomes))
    if len(places) < most:
        raise Refusal(f"A character can be wanted in {most} places, but the tables name only {len(places)}. Add more.")
    if all(outcome.role in (MURDER, ESCAPE) for outcome in tables["motives"].outcomes):
        raise Refusal("The motives need a crime besides murder and escape, or an outlaw could have none. Add one.")
    for stage, key in (("learning", life.learning_fallback), ("professional", life.professional_fallback)):
        if key not in tables or tables[key].use != stage:
            raise Refusal(f"The {stage} fallback “{key}” is not a {stage} term. Name one in the numbers.")
    if any(len(rules.terms_of(stage)) > MOST_TERMS_A_STAGE for stage in STAGES):
        raise Refusal(f"A stage of life can have {MOST_TERMS_A_STAGE} terms. Remove one with /table reset.")


def rules_with(changes: Changes) -> Ruleset:
    default = default_rules()
    for key, table in changes.tables.items():
        uses = (default.tables[key].use,) if key in default.tables else ("random", *STAGES)
        if key != fold(table.name) or key in (NUMBERS, SKILLS) or table.use not in uses:
            raise Refusal(f"The table “{table.name}” is not of the kind that its name calls for.")
        if table.secret and table.use != "random":
            raise Refusal("Only a random table of your own can be secret, since players roll on the others.")
        for outcome in table.outcomes:
            check_outcome(table.use, outcome)
    tables = {**default.tables, **changes.tables}
    skills_origin = "campaign" if changes.skills else default.skills_origin
    rules = Ruleset(_numbers(changes.numbers, tables), changes.skills or default.skills, skills_origin, tables)
    _check_together(rules)
    return rules


def read_numbers(data: bytes) -> str:
    """The TOML in a file or a paste, without what chat and phones add to it."""
    lines = decode_text(data).replace("\u00a0", " ").splitlines()
    text = "".join(f"{line}\n" for line in lines if not line.startswith("```"))
    if not text.strip() or len(text) > LONGEST_NUMBERS:
        raise Refusal(f"The numbers need from 1 to {LONGEST_NUMBERS:,} characters. Start from /table export.")
    return text


def numbers_file(changes: Changes, rules: Ruleset) -> str:
    """The campaign's numbers as the GM wrote them, with a section ready for each term added since."""
    text = changes.numbers or data_file(NUMBERS)
    described = {fold(key) for key in tomllib.loads(text).get("terms", {})} | _data(NUMBERS)["terms"].keys()
    for key, term in rules.numbers.terms.items():
        if key not in described:
            lines = [f"{name} = {json.dumps(value, ensure_ascii=False)}" for name, value in term.model_dump().items()]
            text += "\n".join(["", f"[terms.{json.dumps(key, ensure_ascii=False)}]", *lines, ""])
    return text
