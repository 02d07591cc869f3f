"""A campaign's tables, skill list and numbers: as they are, as an import would make them, and once changed."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from bot.results import Result
from rules.tables.table import Row
from rules.western.skill_list import Skill
from rules.words.messages import Text
from rules.words.stock import Word
from rules.words.values import Origin


@dataclass(frozen=True, slots=True)
class TableEntry:
    name: Word
    origin: Origin
    secret: bool
    group: Literal["rules", "terms", "random"]


@dataclass(frozen=True, slots=True)
class TablesListed(Result):
    has_own_numbers: bool
    skills_origin: Origin
    tables: tuple[TableEntry, ...]


@dataclass(frozen=True, slots=True)
class TableShown(Result):
    name: Word
    die: str
    origin: Origin
    rows: tuple[Row, ...]


@dataclass(frozen=True, slots=True)
class SkillsShown(Result):
    origin: Origin
    skills: tuple[Skill, ...]


@dataclass(frozen=True, slots=True)
class NumbersShown(Result):
    # By section, such as `weapons.revolver`.
    origins: Mapping[str, Origin]


@dataclass(frozen=True, slots=True)
class TableExported(Result):
    name: Word
    filename: str
    data: bytes


@dataclass(frozen=True, slots=True)
class PackExported(Result):
    campaign: str
    secret_tables: int
    holds_secrets: bool
    filename: str
    data: bytes


@dataclass(frozen=True, slots=True)
class Difference:
    """How many lines an import brings in, and how many it takes away."""

    added: int
    removed: int


@dataclass(frozen=True, slots=True)
class NewTable:
    name: Word
    die: str
    secret: bool
    rows: tuple[Row, ...]
    # What the rules would make of it.
    meaning: tuple[Text, ...]
    # The tables that its results name and cannot roll on, each with whether that is because it is secret.
    dead_links: Mapping[str, bool]
    # None if it replaces no table. Then `use` says what it is for, and `similar` what the GM may have meant to replace.
    difference: Difference | None
    use: Text | None = None
    similar: tuple[Text, ...] = ()


@dataclass(frozen=True, slots=True)
class NewSkills:
    skills: tuple[Skill, ...]
    difference: Difference
    # The keys of skills that get bonuses and are not in the list.
    missing: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class NewNumbers:
    # Each as `section.setting = value`.
    changed: tuple[str, ...]
    difference: Difference
    warnings: tuple[Text, ...]


@dataclass(frozen=True, slots=True)
class PasteAsked(Result):
    pending_id: str
    name: str


@dataclass(frozen=True, slots=True)
class ColumnOffered:
    name: str
    first_result: str


@dataclass(frozen=True, slots=True)
class ColumnAsked(Result):
    pending_id: str
    name: str
    columns: tuple[ColumnOffered, ...]
    notes: tuple[Text, ...]


@dataclass(frozen=True, slots=True)
class ImportPreview(Result):
    pending_id: str
    new: NewTable | NewSkills | NewNumbers
    # How the file was read.
    notes: tuple[Text, ...]
    # Empty if there is nothing to choose between.
    columns: tuple[ColumnOffered, ...]
    column: int
    # The number that stands for all the columns together, where they can be used so.
    all_columns: int | None
    # The name of the one column that is used, where the others cannot be.
    only_column: str | None


@dataclass(frozen=True, slots=True)
class PackPreview(Result):
    pending_id: str
    campaign: str
    edition: str
    # Whether it takes the place of a preview that the campaign's tables have outdated.
    is_redrawn: bool
    changes_nothing: bool
    # Of the skills, the numbers and the tables.
    changes: tuple[tuple[Text, ...], ...]
    notes: tuple[Text, ...]
    # What the pack has no sheet for.
    missing_sheets: tuple[Text, ...]
    # The secret tables that it would open to the players.
    revealed: tuple[Word, ...]
    # The keys of skills that get bonuses and are not in the list.
    missing_skills: tuple[str, ...]
    trade_warnings: tuple[Text, ...]
    loses_comments: bool


@dataclass(frozen=True, slots=True)
class ResetAsked(Result):
    campaign_id: str
    edition: str
    name: Word
    tag: str
    has_default: bool
    # Whether it takes the place of a question that the campaign's tables have outdated.
    is_redrawn: bool


@dataclass(frozen=True, slots=True)
class RulesChanged(Result):
    campaign_id: str
    campaign: str
    # Whether the skill list has changed, so that characters can be brought into line with it.
    has_new_skills: bool


@dataclass(frozen=True, slots=True)
class TableImported(RulesChanged):
    name: Word


@dataclass(frozen=True, slots=True)
class TableReset(RulesChanged):
    name: Word


@dataclass(frozen=True, slots=True)
class PackApplied(RulesChanged):
    # Holds the rules from before it.
    pending_id: str
    edition: str


@dataclass(frozen=True, slots=True)
class PackTakenBack(RulesChanged):
    pass
