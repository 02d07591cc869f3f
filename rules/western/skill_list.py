"""The list of western skills, and reading one from a spreadsheet."""

import re
from collections.abc import Sequence
from typing import Annotated, Self

from pydantic import AfterValidator, Field, ValidationError, model_validator

from rules.errors import Refusal
from rules.names import fold, listed
from rules.tables.files import GridLine
from rules.traits import BEST_SKILL, CHARACTERISTICS, OTHER_NAMES, POOL_NAMES, POOLS, Pool, pool_key
from rules.values import Frozen, Name, first_fault

FACE = "memorize a face"
MOST_SKILLS = 100
USUAL_MAXIMUM = 80

_TAKEN = {*CHARACTERISTICS, *OTHER_NAMES, *map(pool_key, POOLS)}
_FACE_NAMES = (FACE, "memorise a face", "memoriser un visage")
_POOLS: dict[str, Pool] = POOL_NAMES | {
    "connaissance": "knowledge",
    "connaissances": "knowledge",
    "vie quotidienne": "daily life",
    "aventure": "adventure",
}
_HEADINGS = {
    "name": r"skills?|name|competences?|nom",
    "pool": r"categor(y|ie)|pool",
    "base": r"base",
    "maximum": r"(starting )?max(imum)?",
    "role": r"role",
}


class Skill(Frozen):
    name: Name = Field(max_length=40)
    pool: Pool
    base: int = Field(ge=0, le=BEST_SKILL)
    maximum: int = Field(USUAL_MAXIMUM, ge=0, le=BEST_SKILL)
    # The skill that would give a bounty hunter away.
    face: bool = False

    @property
    def key(self) -> str:
        return fold(self.name)

    @model_validator(mode="after")
    def _makes_sense(self) -> Self:
        if self.base > self.maximum:
            raise ValueError(f"the base of {self.name} is above its maximum")
        if self.key in _TAKEN:
            raise ValueError(f"{self.name} is the name of a characteristic or a pool")
        return self


def _whole(skills: tuple[Skill, ...]) -> tuple[Skill, ...]:
    if len({skill.key for skill in skills}) < len(skills):
        raise ValueError("a skill is listed twice")
    if sum(skill.face for skill in skills) != 1:
        raise ValueError(f"exactly one skill must be {FACE}")
    return skills


SkillList = Annotated[tuple[Skill, ...], Field(max_length=MOST_SKILLS), AfterValidator(_whole)]


def _columns(line: GridLine) -> dict[str, int]:
    return {
        field: at
        for field, pattern in _HEADINGS.items()
        for at, cell in enumerate(line.cells)
        if re.fullmatch(rf"({pattern})[ (%).:]*", fold(cell))
    }


def _percent(cell: str) -> int:
    number = re.fullmatch(r"([0-9]{1,3}(?:[.,][0-9]{1,17})?) ?(%?)", fold(cell))
    value = float(number[1].replace(",", ".")) if number else -1.0
    # A spreadsheet keeps 30% as 0.3.
    if number and not number[2] and 0 < value < 1:
        value = round(value * 100, 6)
    if value < 0 or not value.is_integer():
        raise Refusal(f"“{cell}” is not a whole percentage. Write a number such as 30.")
    return int(value)


def _skill(cells: dict[str, str]) -> Skill:
    for field, heading in (("name", "Skill"), ("pool", "Category"), ("base", "Base")):
        if not cells[field]:
            raise Refusal(f"its {heading} is empty. Fill it in, or remove the line.")
    if (pool := _POOLS.get(fold(cells["pool"]))) is None:
        raise Refusal(f"“{cells['pool']}” is not a category. Use {listed(POOLS, 'or')}.")
    try:
        return Skill(
            name=cells["name"],
            pool=pool,
            base=_percent(cells["base"]),
            maximum=_percent(cells["maximum"]) if cells.get("maximum") else USUAL_MAXIMUM,
            face=fold(cells.get("role") or cells["name"]) in _FACE_NAMES,
        )
    except ValidationError as error:
        raise Refusal(f"{first_fault(error)}. Correct it and import again.") from None


def read_skills(grid: Sequence[GridLine]) -> tuple[tuple[Skill, ...], list[str]]:
    """The skills in a grid of cells, and notes on what was passed over or added."""
    start = next((at for at, line in enumerate(grid) if {"name", "pool", "base"} <= _columns(line).keys()), None)
    if start is None:
        raise Refusal("I found no header with Skill, Category and Base. Start from the file that /table export gives.")
    columns, notes = _columns(grid[start]), []
    skills: dict[str, Skill] = {}
    for line in grid[start + 1 :]:
        if sum(map(bool, line.cells)) == 1 or _columns(line) == columns:
            notes.append(f"Line {line.number} was taken for a heading or note: “{' '.join(line.cells).strip()[:60]}”.")
            continue
        try:
            skill = _skill({field: "".join(line.cells[at : at + 1]) for field, at in columns.items()})
            if skill.key in skills or (skill.face and any(other.face for other in skills.values())):
                raise Refusal(f"{skill.name} is listed twice. Remove one.")
        except Refusal as refusal:
            raise Refusal(f"Line {line.number}: {refusal}") from None
        skills[skill.key] = skill
    if not skills:
        raise Refusal("There are no skills under the header. Add one row for each.")
    if not any(skill.face for skill in skills.values()):
        skills[FACE] = Skill(name="Memorize a face", pool="adventure", base=30, face=True)
        notes.append(f"Memorize a face was added at 30%. If you have renamed it, put “{FACE}” in a Role column.")
    if len(skills) > MOST_SKILLS:
        raise Refusal(f"A skill list can have {MOST_SKILLS} skills, and this one has {len(skills)}. Remove some.")
    return tuple(skills.values()), notes


def skill_rows(skills: Sequence[Skill]) -> list[list[str | int]]:
    rows: list[list[str | int]] = [["Skill", "Category", "Base", "Maximum", "Role"]]
    rows += [[s.name, s.pool.title(), s.base, s.maximum, FACE if s.face else "none"] for s in skills]
    return rows
