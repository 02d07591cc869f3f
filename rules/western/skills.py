"""Spending points on skills."""

import re
from collections.abc import Iterable
from typing import Literal

from rules.core.numbers import Archetype
from rules.western.outcomes import SkillChange
from rules.western.sheet import MOST_POINTS, WesternSheet
from rules.western.skill_list import Skill
from rules.western.traits import BEST_SKILL, POOLS, Pool
from rules.words.errors import Refusal
from rules.words.messages import Text, say, say_counted
from rules.words.names import NearMiss, amounts, find
from rules.words.stock import named
from rules.words.wording import lower_case, sentences, series


def find_skill(sheet: WesternSheet, typed: str) -> Skill:
    return find(typed, {skill.name: skill for skill in sheet.skills}, say("There is no skill called “{typed}”."))


def _is_fixed(sheet: WesternSheet, skill: Skill) -> bool:
    return skill.face and sheet.former_bounty_hunter


def _from_pool(sheet: WesternSheet, skill: Skill) -> int:
    return max(0, min(sheet.points_left(skill.pool), skill.maximum - sheet.lasting_percent(skill)))


def _awarded(sheet: WesternSheet, pool: Pool) -> int:
    return sheet.awards.get(pool, 0) + sheet.awards.get("any", 0)


def available(sheet: WesternSheet, pool: Pool) -> int:
    return sheet.points_left(pool) + _awarded(sheet, pool)


def room(sheet: WesternSheet, skill: Skill) -> int:
    """How many points the skill could take now."""
    if _is_fixed(sheet, skill):
        return 0
    return min(_from_pool(sheet, skill) + _awarded(sheet, skill.pool), BEST_SKILL - sheet.lasting_percent(skill))


def _plus(points: dict[str, int], key: str, more: int) -> dict[str, int]:
    return {name: n for name, n in (points | {key: points.get(key, 0) + more}).items() if n}


def _too_many(sheet: WesternSheet, skill: Skill, points: int) -> Refusal:
    if _is_fixed(sheet, skill):
        return Refusal(
            say("A former bounty hunter's {skill} never rises. Spend the points on another skill.", skill=skill.name)
        )
    value, left = sheet.lasting_percent(skill), available(sheet, skill.pool)
    if points > left:
        why = say_counted(
            "{skill} is paid from the {pool} pool, which has {count} point left.",
            "{skill} is paid from the {pool} pool, which has {count} points left.",
            left,
            pool=named("pool", skill.pool),
        )
    elif value + points > BEST_SKILL and _awarded(sheet, skill.pool):
        why = say("{skill} is at {value}%, and no skill passes {top}%.", value=value, top=BEST_SKILL)
    else:
        why = say("{skill} is at {value}%, and only a GM's award takes it past {top}%.", value=value, top=skill.maximum)
    fit = say_counted("{count} point would fit.", "{count} points would fit.", room(sheet, skill))
    return Refusal(why.filled(skill=skill.name), fit, say("Nothing was spent."))


def spend(sheet: WesternSheet, skill: Skill, points: int, *, draft: bool) -> WesternSheet:
    """Negative points are a refund. The pool pays first, then the GM's awards."""
    if points < 0:
        bought = sheet.bought.get(skill.key, 0)
        if not draft:
            raise Refusal(say("Points come back only while a character is a draft. For a slip, try `/character undo`."))
        if -points > bought:
            raise Refusal(
                say_counted(
                    "{skill} has {count} point to refund.",
                    "{skill} has {count} points to refund.",
                    bought,
                    skill=skill.name,
                ),
                say("Nothing changed."),
            )
        return sheet.but(bought=_plus(sheet.bought, skill.key, points))
    if points > room(sheet, skill):
        raise _too_many(sheet, skill, points)
    pooled = min(points, _from_pool(sheet, skill))
    own = min(points - pooled, sheet.awards.get(skill.pool, 0))
    awards = {str(pool): n for pool, n in sheet.awards.items()}
    return sheet.but(
        bought=_plus(sheet.bought, skill.key, pooled),
        trained=_plus(sheet.trained, skill.key, points - pooled),
        awards=_plus(_plus(awards, skill.pool, -own), "any", pooled + own - points),
    )


def read_points(skill: Skill, typed: str) -> tuple[str, int]:
    """The sign, if any, and the number."""
    number = re.fullmatch(r"([+-]?) ?([0-9]{1,4}) ?%?", typed.strip().replace("−", "-"))
    if number is None:
        raise Refusal(
            say(
                "“{typed}” is not a number for {skill}. Write a new value like 40, or points like +20.",
                typed=typed,
                skill=skill.name,
            )
        )
    return number[1], int(number[2])


def example(sheet: WesternSheet) -> Text:
    """Orders that this very sheet could take."""
    firsts = {skill.pool: skill for skill in reversed(sheet.skills) if room(sheet, skill) and not skill.face}
    orders = [
        (lower_case(skill.name), sheet.lasting_percent(skill), min(10, room(sheet, skill))) for skill in firsts.values()
    ]
    # Two pools may draw on one award, so only the pools' own points make a second order safe.
    orders = orders[: 1 if sheet.awards else 2]
    return series(
        sentences(name, f"+{points}" if at else str(value + points)) for at, (name, value, points) in enumerate(orders)
    )


def read_wishes(sheet: WesternSheet, typed: str) -> tuple[list[tuple[Skill, str, int]], list[Text]]:
    """Each skill with its sign and number, and a line for each name that is no one skill's."""
    wishes, unknown = [], list[Text]()
    for name, sign, number in amounts(typed, example(sheet) or say("observe 40, climbing +20")):
        try:
            wishes.append((find_skill(sheet, name), sign, number))
        except NearMiss as miss:
            order = f"{name} {sign}{number}"
            unknown.append(sentences(say("Not spent: “{order}”.", order=order), miss.text))
    return wishes, unknown


def _too_low(sheet: WesternSheet, skill: Skill, wanted: int, refundable: int) -> Refusal:
    value = sheet.lasting_percent(skill)
    return Refusal(
        say(
            "{skill} is already {value}%, so it cannot go down to {number}%.",
            skill=skill.name,
            value=value,
            number=wanted,
        ),
        say("Leave it out, or give a new value of {lowest} or more.", lowest=value - refundable),
        say("Nothing was spent."),
    )


def spend_several(sheet: WesternSheet, wishes: Iterable[tuple[Skill, str, int]], *, draft: bool) -> WesternSheet:
    """A bare number is the skill's new value, and a signed one is points. All of it applies, or none."""
    orders: dict[Skill, int] = {}
    for skill, sign, number in wishes:
        if skill in orders:
            raise Refusal(say("{name} is given twice. Give it once.", name=skill.name), say("Nothing was spent."))
        orders[skill] = int(sign + str(number)) if sign else number - sheet.lasting_percent(skill)
        refundable = sheet.bought.get(skill.key, 0)
        if not sign and -orders[skill] > refundable:
            raise _too_low(sheet, skill, number, refundable if draft else 0)
    # Refunds first, so that one line can move points from one skill to another.
    for skill, points in sorted(orders.items(), key=lambda order: order[1] >= 0):
        sheet = spend(sheet, skill, points, draft=draft)
    return sheet


def _turn(skill: Skill, value: int, archetype: Archetype) -> tuple[bool, float]:
    """The lowest gets the next points. What the archetype cannot use goes to a few other skills, not to all."""
    weight, gained = archetype.skills.get(skill.key), value - skill.base
    return (False, (gained + 5) / weight) if weight else (True, gained // 30)


def spread(sheet: WesternSheet, archetype: Archetype) -> WesternSheet:
    """Spend what is left of the pools, in proportion to the archetype's weights, five points at a time.

    Never on memorize a face, or the points that a bounty hunter cannot put there would show elsewhere on his front.
    """
    bought = dict(sheet.bought)
    for pool in POOLS:
        left = sheet.points_left(pool)
        skills = [skill for skill in sheet.skills if skill.pool == pool and not skill.face]
        values = {skill.key: sheet.lasting_percent(skill) for skill in skills}
        while left and (open_skills := [skill for skill in skills if values[skill.key] < skill.maximum]):
            skill = min(open_skills, key=lambda one: _turn(one, values[one.key], archetype))
            points = min(5, left, skill.maximum - values[skill.key])
            bought = _plus(bought, skill.key, points)
            values[skill.key] += points
            left -= points
    return sheet.but(bought=bought)


def award(sheet: WesternSheet, points: int, pool: Pool | Literal["any"]) -> WesternSheet:
    return sheet.but(awards=sheet.awards | {pool: min(sheet.awards.get(pool, 0) + points, MOST_POINTS)})


def hide(sheet: WesternSheet, skill: Skill, *, hidden: bool) -> WesternSheet:
    if skill.face:
        raise Refusal(
            say(
                "Every front says {base}% for {skill}, and its true value is already on the back.",
                base=skill.base,
                skill=skill.name,
            )
        )
    others = tuple(key for key in sheet.hidden_skills if key != skill.key)
    return sheet.but(hidden_skills=(*others, skill.key) if hidden else others)


def changed_skills(before: WesternSheet, after: WesternSheet) -> tuple[SkillChange, ...]:
    return tuple(
        SkillChange(skill=skill.name, before=before.percent(skill), after=after.percent(skill))
        for skill in after.skills
        if before.percent(skill) != after.percent(skill)
    )


def within_pools(sheet: WesternSheet) -> WesternSheet:
    """A pool that has shrunk takes back what it can no longer pay for, from the skills that had the most of it."""
    bought = dict(sheet.bought)
    for pool in POOLS:
        keys = [skill.key for skill in sheet.skills if skill.pool == pool and skill.key in bought]
        for _ in range(sum(bought[key] for key in keys) - sheet.pool_size(pool)):
            bought[max(keys, key=bought.__getitem__)] -= 1
    return sheet.but(bought={key: points for key, points in bought.items() if points})
