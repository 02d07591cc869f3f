"""The list of western skills."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import Annotated, Any, Self

from pydantic import (
    AfterValidator,
    Field,
    SerializationInfo,
    SerializerFunctionWrapHandler,
    TypeAdapter,
    ValidatorFunctionWrapHandler,
    WrapSerializer,
    WrapValidator,
    model_validator,
)

from rules.core.ruleset import Ruleset, data
from rules.western.traits import BEST_SKILL, CHARACTERISTICS, OTHER_NAMES, POOLS, Pool, pool_key
from rules.words.errors import Invalid
from rules.words.messages import say
from rules.words.names import key_of
from rules.words.stock import Word, named
from rules.words.values import BRIEFLY, Frozen, Name, Origin

# The list's key, among the things that a campaign can replace.
SKILLS = "skills"
FACE = "memorize a face"
MOST_SKILLS = 100
USUAL_MAXIMUM = 80
# How a stored sheet names the default list, which would be most of its size. A changed list needs another name.
_FIRST_LIST = "first list"
_TAKEN = {*CHARACTERISTICS, *(name.lower() for names in OTHER_NAMES.values() for name in names), *map(pool_key, POOLS)}


class Skill(Frozen):
    key: Name
    # A GM's name for it. Ours go by their key.
    typed: Annotated[Name, Field(max_length=40)] | None = None
    pool: Pool
    base: int = Field(ge=0, le=BEST_SKILL)
    maximum: int = Field(USUAL_MAXIMUM, ge=0, le=BEST_SKILL)
    # The skill that would give a bounty hunter away.
    face: bool = False

    @property
    def name(self) -> Word:
        return self.typed or named("skill", self.key)

    @model_validator(mode="after")
    def _makes_sense(self) -> Self:
        if self.base > self.maximum:
            raise Invalid(say("the base of {skill} is above its maximum", skill=self.name))
        if self.key in _TAKEN:
            raise Invalid(say("{skill} is the name of a characteristic or a pool", skill=self.name))
        return self


def _whole(skills: tuple[Skill, ...]) -> tuple[Skill, ...]:
    if len({skill.key for skill in skills}) < len(skills):
        raise Invalid(say("a skill is listed twice"))
    if sum(skill.face for skill in skills) != 1:
        raise Invalid(say("exactly one skill must be memorize a face"))
    return skills


_AnyList = Annotated[tuple[Skill, ...], Field(max_length=MOST_SKILLS), AfterValidator(_whole)]


@cache
def _default_skills() -> tuple[Skill, ...]:
    return TypeAdapter(_AnyList).validate_python(data("western", SKILLS)[SKILLS])


def _read(skills: Any, validate: ValidatorFunctionWrapHandler) -> Any:
    return _default_skills() if skills is _default_skills() or skills == _FIRST_LIST else validate(skills)


def _written(skills: tuple[Skill, ...], dump: SerializerFunctionWrapHandler, info: SerializationInfo) -> Any:
    return _FIRST_LIST if info.context == BRIEFLY and skills == _default_skills() else dump(skills)


SkillList = Annotated[_AnyList, WrapValidator(_read), WrapSerializer(_written)]


def skills_of(rules: Ruleset) -> tuple[Skill, ...]:
    return rules.lists.get(SKILLS) or _default_skills()


def with_skill_keys(numbers: Mapping[str, Any], skills: Iterable[Skill]) -> dict[str, Any]:
    """A GM's numbers, where any `skills` setting that gives a renamed skill by its new name gives its key instead."""
    keys = {key_of(skill.typed): skill.key for skill in skills if skill.typed}

    def key_for(name: Any, beside: Iterable[Any]) -> Any:
        key = keys.get(key_of(str(name)))
        # Beside the key itself, the name means a skill of another game.
        return name if key is None or key in (key_of(str(other)) for other in beside) else key

    def rekeyed(setting: str, value: Any) -> Any:
        if setting == SKILLS and isinstance(value, list):
            return [key_for(name, value) for name in value]
        if setting == SKILLS and isinstance(value, dict):
            return {key_for(name, value): amount for name, amount in value.items()}
        if isinstance(value, dict):
            return {inner: rekeyed(inner, part) for inner, part in value.items()}
        return value

    return {name: rekeyed(name, section) for name, section in numbers.items()}


def skills_origin(rules: Ruleset) -> Origin:
    default: Origin = data("western", SKILLS)["origin"]
    return "campaign" if SKILLS in rules.lists else default
