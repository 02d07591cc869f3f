"""The western skill list as a spreadsheet, and back."""

import re
from collections.abc import Collection, Sequence

from pydantic import ValidationError

from bot.tablefiles.model import GridLine, cell
from bot.tablefiles.wording import error_in
from rules.western.skill_list import FACE, MOST_SKILLS, USUAL_MAXIMUM, Skill
from rules.western.traits import CHARACTERISTICS, POOL_NAMES, POOLS
from rules.words.errors import LineFault, Refusal, first_fault
from rules.words.languages import spoken
from rules.words.messages import Renderer, Text, english, say
from rules.words.names import fold, key_of, keys_by_spelling
from rules.words.stock import Stock, glossary, named, recognised_as_spoken
from rules.words.wording import one_of

_HEADINGS = {
    "name": r"skills?|name|talents?|competences?|nom",
    "pool": r"categor(y|ie)|pool",
    "base": r"base",
    "maximum": r"(starting )?max(imum)?",
    "role": r"role",
}
_WRITTEN = (say("Skill"), say("Category"), say("Base"), say("Maximum"), say("Role"))


def skill_columns(line: GridLine) -> dict[str, int]:
    return {
        field: at
        for field, pattern in _HEADINGS.items()
        for at, text in enumerate(line.cells)
        if re.fullmatch(rf"({pattern})[ (%).:]*", fold(text))
    }


def _percent(line: int, column: str, text: str) -> int:
    number = re.fullmatch(r"([0-9]{1,3}(?:[.,][0-9]{1,17})?) ?(%?)", fold(text))
    value = float(number[1].replace(",", ".")) if number else -1.0
    # A spreadsheet keeps 30% as 0.3.
    if number and not number[2] and 0 < value < 1:
        value = round(value * 100, 6)
    if value < 0 or not value.is_integer():
        raise LineFault(line, column, say("“{cell}” is not a whole percentage. Write a number such as 30.", cell=text))
    return int(value)


def _our_key(text: str) -> str | None:
    return FACE if fold(text) == "memorise a face" else keys_by_spelling("skill").get(fold(text))


def _key(name: str, role: str, taken: Collection[str]) -> str:
    """A renamed skill keeps the key in its Role column, and with it the bonuses. One of our names is itself."""
    if fold(name) in glossary()["skill"]:
        return fold(name)
    return next((key for key in (_our_key(name), _our_key(role)) if key and key not in taken), key_of(name))


def _skill(line: int, cells: dict[str, str], taken: Collection[str]) -> Skill:
    for field, text in cells.items():
        if error := error_in(text):
            raise LineFault(line, field, error)
    for field, heading in zip(("name", "pool", "base"), _WRITTEN, strict=False):
        if not cells[field]:
            raise LineFault(line, field, say("its {column} is empty. Fill it in, or remove the line.", column=heading))
    if (pool := POOL_NAMES.get(fold(cells["pool"]))) is None:
        pools = one_of(named("pool", pool) for pool in POOLS)
        raise LineFault(line, "pool", say("“{cell}” is not a category. Use {pools}.", cell=cells["pool"], pools=pools))
    name = cells["name"]
    if fold(name) in (fold(spoken()(named("characteristic", key))) for key in CHARACTERISTICS):
        fault = say("{skill} is the name of a characteristic or a pool", skill=name)
        raise LineFault(line, "name", say("{fault}. Correct it and import again.", fault=fault))
    key = _key(name, cells.get("role", ""), taken)
    try:
        return Skill(
            key=key,
            typed=None if recognised_as_spoken("skill", name) == Stock(kind="skill", key=key) else name,
            pool=pool,
            base=_percent(line, "base", cells["base"]),
            maximum=_percent(line, "maximum", cells["maximum"]) if cells.get("maximum") else USUAL_MAXIMUM,
            face=key == FACE,
        )
    except ValidationError as error:
        column = next((field for field in ("base", "maximum") if field in error.errors()[0]["loc"]), "name")
        raise LineFault(line, column, say("{fault}. Correct it and import again.", fault=first_fault(error))) from None


def read_skills(grid: Sequence[GridLine]) -> tuple[tuple[Skill, ...], list[Text]]:
    """The skills in a grid of cells, and notes on what was passed over or added."""
    start = next((at for at, line in enumerate(grid) if {"name", "pool", "base"} <= skill_columns(line).keys()), None)
    if start is None:
        raise Refusal(
            say(
                "I found no header with `Skill`, `Category` and `Base`. Start from the file that `/table export` gives."
            )
        )
    columns = skill_columns(grid[start])
    names = {fold(cell(line, columns["name"])) for line in grid[start + 1 :]}
    notes: list[Text] = []
    skills: dict[str, Skill] = {}
    for line in grid[start + 1 :]:
        if sum(map(bool, line.cells)) == 1 or skill_columns(line) == columns:
            text = " ".join(line.cells).strip()[:60]
            notes.append(
                say("Line {line} was taken for a heading or note: “{text}”.", line=str(line.number), text=text)
            )
            continue
        skill = _skill(line.number, {field: cell(line, at) for field, at in columns.items()}, {*skills, *names})
        if skill.key in skills or any(key_of(other.name) == key_of(skill.name) for other in skills.values()):
            raise LineFault(line.number, "name", say("{skill} is listed twice. Remove one.", skill=skill.name))
        skills[skill.key] = skill
    if not skills:
        raise Refusal(say("There are no skills under the header. Add one row for each."))
    if not any(skill.face for skill in skills.values()):
        skills[FACE] = Skill(key=FACE, pool="adventure", base=30, face=True)
        notes.append(
            say("Memorize a face was added at 30%. If you have renamed it, put `memorize a face` in a `Role` column.")
        )
    if len(skills) > MOST_SKILLS:
        raise Refusal(
            say(
                "A skill list can have {most} skills, and this one has {number}. Remove some.",
                most=MOST_SKILLS,
                number=len(skills),
            )
        )
    return tuple(skills.values()), notes


def _role(skill: Skill) -> str:
    return FACE if skill.face else skill.key if skill.key in glossary()["skill"] else "none"


def skill_rows(skills: Sequence[Skill], render: Renderer = english) -> list[list[str | int]]:
    rows: list[list[str | int]] = [[*map(render, _WRITTEN)]]
    rows += [[render(s.name), render(named("pool", s.pool)), s.base, s.maximum, _role(s)] for s in skills]
    return rows
