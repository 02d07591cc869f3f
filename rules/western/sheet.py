"""A western character."""

from functools import cached_property, lru_cache
from math import ceil
from typing import Annotated, Literal, Self, TypeGuard

from pydantic import Field, model_validator

from rules.core.checks import Circumstances, Goal, Target, Trait
from rules.core.numbers import SharedNumbers, bonus_at
from rules.core.record import Category
from rules.core.ruleset import Ruleset
from rules.core.sheet import Adjustment, Build, Sheet, Source
from rules.core.sides import Entry, Section
from rules.western.numbers import Bonuses, WesternNumbers
from rules.western.outcomes import Past, Standing, former
from rules.western.skill_list import Skill, SkillList
from rules.western.traits import (
    BEST_SKILL,
    CHARACTERISTICS,
    POOLS,
    TOP_OF_SCALE,
    Characteristic,
    Pool,
    characteristic,
    pool_key,
)
from rules.words.errors import Invalid, Refusal
from rules.words.messages import Text, say, say_counted
from rules.words.stock import Word, named
from rules.words.values import Name
from rules.words.wording import full_stop, joined, labelled, lower_case, percent, series

MOST_POINTS = 100_000
HIGHEST_SCORE = 99
Points = Annotated[int, Field(ge=0, le=MOST_POINTS)]


# Sheets have most of these in common, and each would make dozens.
@lru_cache(maxsize=4096)
def _skill(key: str, typed: str | None, value: int, private: bool) -> Trait:
    return Trait(key, typed or named("skill", key), value, private)


@lru_cache(maxsize=4096)
def _entry(key: str, typed: str | None, value: int, minor: bool) -> Entry:
    return Entry(typed or named("skill", key), percent(value), minor)


class WesternSheet(Sheet):
    kind: Literal["western"] = "western"
    characteristics: dict[Characteristic, Annotated[int, Field(ge=0, le=HIGHEST_SCORE)]]
    ambidextrous: bool = False
    back_characteristics: tuple[Characteristic, ...] = Field(max_length=len(CHARACTERISTICS))
    skills: SkillList
    hidden_skills: tuple[str, ...] = ()
    pools: dict[Pool, Points]
    # Points from the pools, by skill.
    bought: dict[str, Points] = {}
    # Points from the GM that are still to spend, and those spent, by skill.
    awards: dict[Pool | Literal["any"], Points] = {}
    trained: dict[str, Points] = {}
    open_trade: Past | None = None
    secret_trade: Past | None = None
    failed_trades: tuple[Name, ...] = Field((), max_length=200)
    # By the key of the table.
    standings: dict[Name, Standing] = Field({}, max_length=2)
    # The bounty hunter's.
    trade: Literal["untried", "failed", "bounty hunter"] = "untried"
    true_face: int | None = Field(None, ge=1, le=100)

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        if len(self.characteristics) != len(CHARACTERISTICS) or len(self.pools) != len(POOLS):
            raise Invalid(say("a characteristic or a pool is missing"))
        if any(score > top_score(key) for key, score in self.characteristics.items()):
            raise Invalid(say("only Experience may pass {top}", top=TOP_OF_SCALE))
        if not {*self.bought, *self.trained, *self.hidden_skills} <= {skill.key for skill in self.skills}:
            raise Invalid(say("it mentions a skill that is not on the sheet"))
        if self.former_bounty_hunter != (self.true_face is not None):
            raise Invalid(say("a true memorize a face and a bounty hunter's past go together"))
        if self.face.key in self.hidden_skills:
            raise Invalid(say("memorize a face is on every front"))
        return self

    @property
    def former_bounty_hunter(self) -> bool:
        return self.trade == "bounty hunter"

    @property
    def former_trade(self) -> Word | None:
        past = self.open_trade or self.secret_trade
        return past.name if past else None

    @property
    def secret_past(self) -> Text | None:
        return named("reason", "bounty hunter") if self.former_bounty_hunter else None

    @property
    def has_points(self) -> bool:
        return any(map(self.points_left, POOLS)) or any(self.awards.values())

    @property
    def face(self) -> Skill:
        return next(skill for skill in self.skills if skill.face)

    def build(self, rules: Ruleset) -> Build:
        numbers = rules.numbers(WesternNumbers).western_fighter
        toughness = numbers.plus_the_average_of
        return Build(
            hit_points=max(1, numbers.hit_points + ceil(sum(map(self.score, toughness)) / len(toughness))),
            damage_bonus=bonus_at(sum(map(self.score, numbers.bonus_from)), numbers.bonus),
            speed=self.score("speed"),
            ambidextrous=self.ambidextrous,
            private=any(key in self.back_characteristics for key in toughness),
        )

    def shots(self, skill: Trait, rules: Ruleset) -> int:
        numbers = rules.numbers(WesternNumbers).western_fighter
        return 1 + (self.score("speed") + skill.value // numbers.skill_for_a_point) // numbers.points_for_a_shot

    def lasting_score(self, key: Characteristic) -> int:
        return max(0, min(self.characteristics[key] + self.shift(key, temporary=False), top_score(key)))

    def score(self, key: Characteristic) -> int:
        return max(0, self.lasting_score(key) + self.shift(key, temporary=True))

    def lasting_percent(self, skill: Skill) -> int:
        shift = self.shift(skill.key, temporary=False)
        if skill.face and self.true_face is not None:
            return max(0, self.true_face + min(shift, 0))
        points = self.bought.get(skill.key, 0) + self.trained.get(skill.key, 0)
        return max(0, min(skill.base + shift + points, BEST_SKILL))

    def percent(self, skill: Skill) -> int:
        value = max(0, self.lasting_percent(skill) + self.shift(skill.key, temporary=True))
        return min(value, self.true_face) if skill.face and self.true_face is not None else value

    def pool_size(self, pool: Pool) -> int:
        return max(0, self.pools[pool] + self.shift(pool_key(pool), temporary=False))

    def _spent(self, pool: Pool) -> int:
        return sum(self.bought.get(skill.key, 0) for skill in self.skills if skill.pool == pool)

    def points_left(self, pool: Pool) -> int:
        return max(0, self.pool_size(pool) - self._spent(pool))

    @property
    def overspent(self) -> bool:
        return any(self._spent(pool) > self.pool_size(pool) for pool in POOLS)

    def _percents(self) -> list[tuple[Skill, int]]:
        """Most skills are at their base, which takes no working out."""
        touched = {*self.bought, *self.trained, *(one.target for one in self.adjustments)}
        return [(one, self.percent(one) if one.face or one.key in touched else one.base) for one in self.skills]

    @cached_property
    def _traits(self) -> tuple[Trait, ...]:
        hidden = self.hidden_skills
        return (
            *(_skill(one.key, one.typed, value, one.face or one.key in hidden) for one, value in self._percents()),
            *(characteristic(key, self.score(key), key in self.back_characteristics) for key in CHARACTERISTICS),
        )

    def traits(self, rules: Ruleset) -> list[Trait]:
        return list(self._traits)

    def name_of(self, key: str) -> Word:
        skill = next((skill for skill in self.skills if skill.key == key), None)
        # A bonus outlives a skill that has left the list, in case the skill comes back.
        kind = "characteristic" if key in CHARACTERISTICS else "points" if key in map(pool_key, POOLS) else "skill"
        return skill.name if skill else named(kind, key)

    def target(self, trait: Trait, circumstances: Circumstances, rules: Ruleset) -> Target:
        on_d20 = trait.key in CHARACTERISTICS
        dice = (1, 20 if on_d20 else 100)
        difficulty = rules.numbers(SharedNumbers).difficulties[circumstances.difficulty]
        known = circumstances.law and circumstances.exposed and self.former_bounty_hunter
        penalty = rules.numbers(WesternNumbers).bounty_hunter.with_the_law if known else 0
        shifts = (
            (lower_case(circumstances.difficulty_name), difficulty.d20 if on_d20 else difficulty.d100),
            (say("modifier"), circumstances.modifier),
            (say("known bounty hunter"), round(penalty / 5) if on_d20 else penalty),
            *circumstances.scaled(dice),
        )
        tie_fails = on_d20 and not rules.d20_ties_pass
        working = (
            say("{name} {value}", name=trait.name, value=trait.value if on_d20 else percent(trait.value)),
            *(say("{name} {bonus:+}", name=why, bonus=shift) for why, shift in shifts if shift),
            say("a tie fails") if tie_fails else None,
        )
        number = trait.value + sum(shift for _, shift in shifts) - (1 if tie_fails else 0)
        goal = Goal(name=trait.name, dice=dice, number=number, roll_under=True)
        return Target(goal, series(working), private=trait.private or circumstances.law)

    def adjustable(self, rules: Ruleset) -> list[Trait]:
        pools = [Trait(pool_key(pool), self.name_of(pool_key(pool)), self.pool_size(pool)) for pool in POOLS]
        return self.traits(rules) + pools

    def _range(self, key: str, temporary: bool, rules: Ruleset) -> tuple[int, int, int]:
        for name in CHARACTERISTICS:
            if name == key:
                return (
                    (self.score(name), 0, HIGHEST_SCORE) if temporary else (self.lasting_score(name), 0, top_score(key))
                )
        for pool in POOLS:
            if pool_key(pool) == key:
                if temporary:
                    raise Refusal(say("Points once spent stay spent, so a change to a pool cannot be temporary."))
                return self.pool_size(pool), self.pool_size(pool) - self.points_left(pool), 10_000
        skill = next(skill for skill in self.skills if skill.key == key)
        value = self.percent(skill) if temporary else self.lasting_percent(skill)
        fixed = self.true_face if skill.face else None
        return value, 0, fixed or (2 * BEST_SKILL if temporary else BEST_SKILL)

    def hardened(self, category: Category, rules: Ruleset) -> Self:
        return self.with_bonuses(rules.numbers(WesternNumbers).bonuses[category], "wanted", named("reason", category))

    def with_bonuses(self, bonuses: Bonuses, source: Source, reason: Word) -> Self:
        """Bonuses replace any from the same source. What a front then shows depends only on what it showed."""
        sheet = self.but(adjustments=tuple(a for a in self.adjustments if a.source != source))
        amounts: dict[str, int] = {pool_key(pool): amount for pool, amount in bonuses.pools.items()}
        for key, amount in bonuses.characteristics.items():
            score = sheet.lasting_score(key)
            amounts[key] = max(0, min(score + amount, top_score(key))) - score
        bought = dict(sheet.bought)
        for skill in sheet.skills:
            amount = bonuses.skills.get(skill.key, 0)
            if amount and not (skill.face and sheet.former_bounty_hunter):
                surplus = max(0, min(amount, sheet.lasting_percent(skill) + amount - skill.maximum))
                handed_back = min(surplus, bought.get(skill.key, 0))
                bought[skill.key] = bought.get(skill.key, 0) - handed_back
                amounts[skill.key] = amount - surplus + handed_back
        added = [Adjustment(target=key, amount=n, source=source, reason=reason) for key, n in amounts.items() if n]
        return sheet.but(adjustments=(*sheet.adjustments, *added), bought={key: n for key, n in bought.items() if n})

    def _scores(self, *, back: bool) -> Section:
        keys = [key for key in CHARACTERISTICS if (key in self.back_characteristics) == back]
        entries = (Entry(named("characteristic", key), str(self.score(key))) for key in keys)
        return Section(say("Characteristics"), tuple(entries))

    def _front(self) -> tuple[Text, tuple[Section, ...], tuple[Text, ...]]:
        entries: dict[Pool, list[Entry]] = {pool: [] for pool in POOLS}
        for skill, true_value in self._percents():
            if skill.key not in self.hidden_skills:
                value = skill.base if skill.face else true_value
                entries[skill.pool].append(
                    _entry(skill.key, skill.typed, value, value == skill.base and not skill.face)
                )
        pools = (Section(named("pool", pool), tuple(entries[pool]), alphabetical=True) for pool in POOLS)
        tagline: Text = say("Western character, ambidextrous") if self.ambidextrous else say("Western character")
        tagline = joined(" · ", (tagline, former(self.open_trade.name) if self.open_trade else None))
        return tagline, (self._scores(back=False), *pools), ()

    def points(self) -> Section:
        entries = [
            Entry(named("pool", pool), say("{left} of {size}", left=self.points_left(pool), size=self.pool_size(pool)))
            for pool in POOLS
        ]
        for pool, points in self.awards.items():
            name = (
                say("Awarded, any skill")
                if pool == "any"
                else say("Awarded, {pool} skill", pool=lower_case(named("pool", pool)))
            )
            entries.append(Entry(name, say_counted("{count} point", "{count} points", points)))
        return Section(say("Points left"), tuple(entries))

    def _back(self) -> tuple[list[Section], list[Text]]:
        hidden = [skill for skill in self.skills if skill.face or skill.key in self.hidden_skills]
        entries = tuple(Entry(skill.name, percent(self.percent(skill))) for skill in hidden)
        skills = Section(say("Skills"), entries, alphabetical=True)
        notes: dict[str, list[Text]] = {
            "bounty hunter": [say("Former bounty hunter.")],
            "failed": [say("Tried for a bounty hunter's past, and failed.")],
        }
        past = [full_stop(former(self.secret_trade.name))] if self.secret_trade else []
        standings = [labelled(one.table, one.result) for one in self.standings.values()]
        return [self._scores(back=True), skills, self.points()], [*notes.get(self.trade, []), *past, *standings]


def is_western(sheet: Sheet) -> TypeGuard[WesternSheet]:
    return isinstance(sheet, WesternSheet)


def as_western(sheet: Sheet, name: str) -> WesternSheet:
    if not isinstance(sheet, WesternSheet):
        raise Refusal(say("That is for western characters, and {name} is not one. See `/sheet`.", name=name))
    return sheet


def top_score(key: str) -> int:
    return HIGHEST_SCORE if key == "experience" else TOP_OF_SCALE
