"""A shootout with its fighters' sheets at hand, which is all that the rules of a fight need."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from rules.core.checks import Circumstances, Target, Trait
from rules.core.ruleset import Ruleset
from rules.core.sheet import Build, Sheet
from rules.dice import Die, roll
from rules.fights.moves import Side
from rules.fights.numbers import FightNumbers
from rules.fights.shootout import Fighter, Shootout
from rules.fights.weapons import Held, armour_of, weapons_of
from rules.fights.wounds import Health, health_with
from rules.words.messages import Text
from rules.words.stock import named

# Why, and by how many percent.
Shifts = tuple[tuple[Text, int], ...]


@dataclass(eq=False)
class Body:
    """A character as a fight needs them. Reading a sheet is slow, so each answer is kept, and only wounds change."""

    id: str
    name: str
    sheet: Sheet
    rules: Ruleset
    npc: bool
    wounds: int
    # Whether the table knows of them, and whether it knows their front.
    seen: bool = True
    public: bool = True
    living: bool = True
    # For whoever works something out from this sheet again and again.
    worked_out: dict[Any, Any] = field(default_factory=dict)
    _healths: dict[int, Health] = field(default_factory=dict)

    @cached_property
    def numbers(self) -> FightNumbers:
        return self.rules.numbers(FightNumbers)

    @cached_property
    def build(self) -> Build:
        return self.sheet.build(self.rules)

    @property
    def health(self) -> Health:
        if self.wounds not in self._healths:
            self._healths[self.wounds] = health_with(self.wounds, self.build, self.numbers.wounds)
        return self._healths[self.wounds]

    @property
    def hindered(self) -> bool:
        return self.health.condition not in ("unhurt", "hurt")

    @cached_property
    def _traits(self) -> dict[str, Trait]:
        return {trait.key: trait for trait in self.sheet.traits(self.rules)}

    def skill(self, keys: Sequence[str]) -> Trait | None:
        """The first of them that the sheet has."""
        return next((self._traits[key] for key in keys if key in self._traits), None)

    @cached_property
    def weapons(self) -> dict[str, Held]:
        return {held.key: held for held in weapons_of(self.sheet, self.rules)}

    @cached_property
    def armour(self) -> int:
        return max(armour_of(self.sheet, self.rules).values(), default=0)

    @cached_property
    def armour_in_sight(self) -> int:
        worn = armour_of(self.sheet, self.rules).items() if self.public else ()
        return max((stops for item, stops in worn if not item.back), default=0)

    @property
    def wanted_alive(self) -> bool:
        record = self.sheet.wanted
        return record is not None and record.at_large and not record.dead_or_alive

    def hides(self, trait: Trait) -> bool:
        """Whether the table must not learn its value."""
        return trait.private or not self.public

    def target(self, trait: Trait, *shifts: tuple[Text, int]) -> Target:
        """What a check needs now, wounds counted."""
        if self.hindered:
            shifts += ((named("condition", "badly hurt"), self.numbers.wounds.badly_hurt),)
        key = (trait.key, shifts)
        if key not in self.worked_out:
            self.worked_out[key] = self.sheet.target(trait, Circumstances(shifts=shifts), self.rules)
        target: Target = self.worked_out[key]
        return target

    def throw_for_order(self, die: Die) -> tuple[int, int]:
        return self.build.speed, roll(self.numbers.shootout.die, die).total


class Scene:
    """It changes as moves are carried out. Only fighters in sight count as enemies, numbers or witnesses."""

    def __init__(self, state: Shootout, bodies: Sequence[Body]) -> None:
        """There is a body for everyone who is present."""
        self.bodies = {body.id: body for body in bodies}
        self.state = state
        in_sight = [body for body in bodies if body.seen]
        self._sides = {side: [one for one in in_sight if self.fighter(one).side == side] for side in ("party", "foes")}

    @property
    def state(self) -> Shootout:
        return self._state

    @state.setter
    def state(self, state: Shootout) -> None:
        self._state = state
        self._fighters = {one.character: one for one in state.fighters}

    def fighter(self, body: Body) -> Fighter:
        return self._fighters[body.id]

    def change(self, body: Body, **changes: Any) -> None:
        fighter = self.fighter(body)
        if any(getattr(fighter, name) != value for name, value in changes.items()):
            self.state = self.state.with_fighter(body.id, **changes)

    def fighting(self, body: Body) -> bool:
        return body.living and self._fighters[body.id].out is None and body.wounds < body.build.hit_points

    def may_try_grit(self, body: Body) -> bool:
        fighter = self.fighter(body)
        if body.npc or not body.living or fighter.out or fighter.got_up:
            return False
        return body.health.condition == "down" and body.skill(body.numbers.wounds.toughness) is not None

    def gets_a_turn(self, body: Body) -> bool:
        return self.fighting(body) or self.may_try_grit(body)

    def side(self, side: Side) -> list[Body]:
        """All of it that is in sight, fighting or not, as they joined."""
        return self._sides[side]

    def still_fighting(self, side: Side) -> list[Body]:
        return [body for body in self.side(side) if self.fighting(body)]

    def enemies(self, body: Body) -> list[Body]:
        return self.still_fighting("foes" if self.fighter(body).side == "party" else "party")

    def outnumbered(self, body: Body) -> bool:
        friends = {body, *self.still_fighting(self.fighter(body).side)}
        return len(self.enemies(body)) > len(friends)

    def distance(self, one: Body, other: Body) -> int:
        """In spots."""
        return abs(self._fighters[one.id].spot - self._fighters[other.id].spot)

    def nearest_enemy(self, body: Body) -> Body | None:
        return min(self.enemies(body), key=lambda enemy: self.distance(body, enemy), default=None)

    def enemy_within(self, body: Body, spots: int) -> bool:
        return any(self.distance(body, enemy) <= spots for enemy in self.enemies(body))

    @property
    def contested(self) -> bool:
        return bool(self.still_fighting("party") and self.still_fighting("foes"))

    def loaded(self, body: Body, held: Held) -> int | None:
        """None for a weapon that never runs out."""
        return max(0, held.holds - self.state.gone_from(body.id, held.key)) if held.holds else None

    def pass_the_turn(self, die: Die) -> list[Body]:
        """Move on to the next turn in sight, and return the hidden fighters who act before it."""
        able = [body for body in self.bodies.values() if self.gets_a_turn(body)]
        visible = [body.id for body in able if body.seen]
        hidden = [body.id for body in able if not body.seen]
        self.state, passed = self.state.advanced(visible, hidden, lambda one: self.bodies[one].throw_for_order(die))
        return [self.bodies[one] for one in passed]
