"""A western character."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from rules.checks import Circumstances, Target, Trait
from rules.errors import Refusal
from rules.names import capital, counted
from rules.numbers import Bonuses
from rules.ruleset import Ruleset
from rules.sheet import Adjustment, Sheet, Source
from rules.sides import Entry, Section
from rules.traits import BEST_SKILL, CHARACTERISTICS, POOLS, TOP_OF_SCALE, Characteristic, Pool, pool_key
from rules.western.skill_list import Skill, SkillList

MOST_POINTS = 100_000
HIGHEST_SCORE = 99
Points = Annotated[int, Field(ge=0, le=MOST_POINTS)]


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
    trade: Literal["untried", "failed", "bounty hunter"] = "untried"
    true_face: int | None = Field(None, ge=1, le=100)

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        if len(self.characteristics) != len(CHARACTERISTICS) or len(self.pools) != len(POOLS):
            raise ValueError("a characteristic or a pool is missing")
        if any(score > top_score(key) for key, score in self.characteristics.items()):
            raise ValueError(f"only Experience may pass {TOP_OF_SCALE}")
        if not {*self.bought, *self.trained, *self.hidden_skills} <= {skill.key for skill in self.skills}:
            raise ValueError("it mentions a skill that is not on the sheet")
        if self.former_bounty_hunter != (self.true_face is not None):
            raise ValueError("a true memorize a face and a bounty hunter's past go together")
        if self.face.key in self.hidden_skills:
            raise ValueError("memorize a face is on every front")
        return self

    @property
    def former_bounty_hunter(self) -> bool:
        return self.trade == "bounty hunter"

    @property
    def has_points(self) -> bool:
        return any(map(self.points_left, POOLS)) or any(self.awards.values())

    @property
    def face(self) -> Skill:
        return next(skill for skill in self.skills if skill.face)

    @property
    def speed(self) -> int:
        return self.score("speed")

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

    def traits(self, rules: Ruleset) -> list[Trait]:
        return [
            *(Trait(s.key, s.name, self.percent(s), s.face or s.key in self.hidden_skills) for s in self.skills),
            *(Trait(key, key.title(), self.score(key), key in self.back_characteristics) for key in CHARACTERISTICS),
        ]

    def target(self, trait: Trait, circumstances: Circumstances, rules: Ruleset) -> Target:
        on_d20 = trait.key in CHARACTERISTICS
        difficulty = rules.numbers.difficulties[circumstances.difficulty]
        known = circumstances.law and circumstances.exposed and self.former_bounty_hunter
        penalty = rules.numbers.bounty_hunter.with_the_law if known else 0
        shifts = {
            circumstances.difficulty: difficulty.d20 if on_d20 else difficulty.d100,
            "modifier": circumstances.modifier,
            "known bounty hunter": round(penalty / 5) if on_d20 else penalty,
        }
        strictly_below = on_d20 and not rules.d20_ties_pass
        working = [f"{trait.name} {trait.value}{'' if on_d20 else '%'}"]
        working += [f"{why} {shift:+}" for why, shift in shifts.items() if shift]
        return Target(
            name=trait.name,
            dice=(1, 20 if on_d20 else 100),
            number=trait.value + sum(shifts.values()) - strictly_below,
            roll_under=True,
            working=", ".join(working + ["a tie fails"] * strictly_below),
            private=trait.private or circumstances.law,
        )

    def adjustable(self, rules: Ruleset) -> dict[str, str]:
        return super().adjustable(rules) | {capital(pool_key(pool)): pool_key(pool) for pool in POOLS}

    def _range(self, key: str, temporary: bool, rules: Ruleset) -> tuple[int, int, int]:
        for name in CHARACTERISTICS:
            if name == key:
                return (
                    (self.score(name), 0, HIGHEST_SCORE) if temporary else (self.lasting_score(name), 0, top_score(key))
                )
        for pool in POOLS:
            if pool_key(pool) == key:
                if temporary:
                    raise Refusal("Points once spent stay spent, so a change to a pool cannot be temporary.")
                return self.pool_size(pool), self.pool_size(pool) - self.points_left(pool), 10_000
        skill = next(skill for skill in self.skills if skill.key == key)
        value = self.percent(skill) if temporary else self.lasting_percent(skill)
        fixed = self.true_face if skill.face else None
        return value, 0, fixed or (2 * BEST_SKILL if temporary else BEST_SKILL)

    def with_bonuses(self, bonuses: Bonuses, source: Source, reason: str) -> Self:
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
        return Section("Characteristics", tuple(Entry(key.title(), str(self.score(key))) for key in keys))

    def _front(self) -> tuple[str, tuple[Section, ...], tuple[str, ...]]:
        def entry(skill: Skill) -> Entry:
            value = skill.base if skill.face else self.percent(skill)
            return Entry(skill.name, f"{value}%", minor=value == skill.base and not skill.face)

        shown = [skill for skill in self.skills if skill.key not in self.hidden_skills]
        pools = (Section(pool.title(), tuple(entry(s) for s in shown if s.pool == pool)) for pool in POOLS)
        return "Western character" + ", ambidextrous" * self.ambidextrous, (self._scores(back=False), *pools), ()

    def points(self) -> Section:
        pools = [Entry(pool.title(), f"{self.points_left(pool)} of {self.pool_size(pool)}") for pool in POOLS]
        awards = [Entry(f"Awarded, {pool} skill", counted(n, "point")) for pool, n in self.awards.items() if n]
        return Section("Points left", (*pools, *awards))

    def _back(self) -> tuple[list[Section], list[str]]:
        hidden = [skill for skill in self.skills if skill.face or skill.key in self.hidden_skills]
        skills = Section("Skills", tuple(Entry(skill.name, f"{self.percent(skill)}%") for skill in hidden))
        notes = {
            "bounty hunter": ["Former bounty hunter."],
            "failed": ["Tried for a bounty hunter's past, and failed."],
        }
        return [self._scores(back=True), skills, self.points()], notes.get(self.trade, [])


def top_score(key: str) -> int:
    return HIGHEST_SCORE if key == "experience" else TOP_OF_SCALE
