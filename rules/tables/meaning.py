"""From the text of a table's rows to what the rules take them for."""

import re
from collections.abc import Sequence
from typing import Protocol

from pydantic import ValidationError

from rules.errors import Refusal
from rules.names import fold, listed
from rules.tables.random import check_dice_in
from rules.tables.table import Outcome, Row, Table, Use
from rules.traits import ATTRIBUTES, CATEGORIES, OTHER_NAMES, STAGES
from rules.values import Origin, first_fault
from rules.western.record import MOST_PLACES

MURDER, HORSE_THEFT, CATTLE_THEFT, ESCAPE = "murder", "horse theft", "cattle theft", "escape"
NO_ROLE = "none"
LONGEST_RESULT: dict[Use, int] = {"random": 300, "word": 200}

# The game was printed in several languages. The first pattern that fits wins.
_MOTIVES = {
    NO_ROLE: r"attempt|tentative|intento|accessory|complicit|conspir|aiding|helping",
    ESCAPE: r"\bescape|(jail|prison) ?break|\bevasion$|^evasion\b(?! fiscal)|\bevade\b|\bfuga\b",
    MURDER: r"\b(murder|meurtre|assassinat|asesinato|homicide$)",
    HORSE_THEFT: r"horses? (theft|steal|thie|rustl)|(theft|stealing) (of )?(a )?horse|vol d.{1,4}cheva|robo de caba",
    CATTLE_THEFT: r"cattle (theft|steal|thie|rustl)|(theft|stealing) (of )?cattle|vol d\S* betail|robo de ganado",
}
_CATEGORIES = {
    "dangerous criminal": r"danger|peligros",
    "criminal": r"crimin",
    "outlaw": r"out-?law|hors.la.loi|forajido|fuera de la ley|proscrito",
}
_ROLES: dict[Use, Sequence[str]] = {
    "category": CATEGORIES,
    "motive": (MURDER, HORSE_THEFT, CATTLE_THEFT, ESCAPE),
    **dict.fromkeys(STAGES, ATTRIBUTES),
}


class TextRow(Protocol):
    @property
    def low(self) -> int: ...
    @property
    def high(self) -> int: ...
    @property
    def result(self) -> str: ...
    @property
    def line(self) -> int: ...
    @property
    def role(self) -> str: ...


def has_roles(use: Use) -> bool:
    return use in _ROLES


def _guess_role(use: Use, text: str) -> str:
    key = fold(text)
    if use in STAGES:
        word = re.sub(r"^\+ ?1 | ?\+ ?1$", "", key)
        word = OTHER_NAMES.get(word, word)
        if word not in ATTRIBUTES and re.search(r"[+−-] ?[0-9]", key):
            raise Refusal(f"“{text}” is neither a skill nor +1 to one of {listed(ATTRIBUTES, 'or')}. Reword it.")
        return word if word in ATTRIBUTES else ""
    if use == "motive" and key == "tax evasion":
        return ""
    patterns = {"motive": _MOTIVES, "category": _CATEGORIES}.get(use, {})
    return next((role for role, pattern in patterns.items() if re.search(pattern, key)), "")


def _outcome(use: Use, text: str, given_role: str) -> Outcome:
    role = given_role or _guess_role(use, text)
    outcome = Outcome(text=text, role="" if role == NO_ROLE else role[:20])
    check_outcome(use, outcome)
    return outcome


def check_outcome(use: Use, outcome: Outcome) -> None:
    text, roles, longest = outcome.text, _ROLES.get(use, ()), LONGEST_RESULT.get(use, 100)
    if len(text) > longest:
        raise Refusal(f"a result in this table can have {longest} characters. Shorten it.")
    if outcome.role and outcome.role not in roles:
        raise Refusal(f"“{outcome.role}” is no role here. Use {listed([*roles, NO_ROLE], 'or')}.")
    if use == "category" and not outcome.role:
        raise Refusal(f"“{text}” is not {listed(CATEGORIES, 'or')}. Reword it, or say which in a Role column.")
    if use == "count" and not 1 <= count_in(outcome) <= MOST_PLACES:
        raise Refusal(f"“{text}” is not a number of places. Give a whole number from 1 to {MOST_PLACES}.")
    if use == "random":
        check_dice_in(text)


def count_in(outcome: Outcome) -> int:
    number = re.fullmatch(r"([0-9]{1,3})( [^0-9]+)?", outcome.text)
    return int(number[1]) if number else 0


def _row(use: Use, row: TextRow) -> Row:
    # In prose a slash is only a slash.
    parts = [row.result] if use in LONGEST_RESULT else re.split(r"\s*/\s*", row.result)
    texts = [part for part in parts if part] or [row.result]
    roles = [fold(role) for role in row.role.split("/")] if row.role and has_roles(use) else [""] * len(texts)
    try:
        if len(roles) != len(texts):
            raise Refusal(f"give one role for each of its {len(texts)} alternatives, like: murder / none.")
        outcomes = tuple(_outcome(use, text, role) for text, role in zip(texts, roles, strict=True))
    except Refusal as refusal:
        raise Refusal(f"Line {row.line}: {refusal}") from None
    return Row(low=row.low, high=row.high, outcomes=outcomes)


def interpret(name: str, use: Use, die: str, rows: Sequence[TextRow], origin: Origin, secret: bool = False) -> Table:
    try:
        return Table(
            name=name, use=use, die=die, rows=tuple(_row(use, row) for row in rows), origin=origin, secret=secret
        )
    except ValidationError as error:
        raise Refusal(f"The {name} table cannot be used: {first_fault(error)}.") from None


def spreadsheet_rows(table: Table) -> list[list[str | int]]:
    """The table with its roles spelt out, so that it reads back unchanged."""
    width = 4 if has_roles(table.use) else 3
    header: list[str | int] = [f"From ({table.die})", "To", "Result", "Role"]
    rows: list[list[str | int]] = [
        [row.low, row.high, row.result, " / ".join(outcome.role or NO_ROLE for outcome in row.outcomes)]
        for row in table.rows
    ]
    return [row[:width] for row in (header, *rows)]
