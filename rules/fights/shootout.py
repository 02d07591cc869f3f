"""Who is in a shootout, and whose turn it is. Hidden fighters act between the visible ones, and move nothing."""

from collections.abc import Callable, Collection
from typing import Annotated, Any, Literal, Self

from pydantic import Field

from rules.fights.moves import Plan, Stance
from rules.words.values import Frozen, Line

MOST_FIGHTERS = 24
# How many turns a GM can step back, and how many attacks give back their cartridges when undone.
_REMEMBERED = 12

Side = Literal["party", "foes"]
Out = Literal["surrendered", "tied", "fled"]


class Place(Frozen):
    character: str
    speed: int
    thrown: int
    # Someone who leaves keeps their place, so that coming back is no reroll and no reload.
    present: bool = True
    # With none, a player's character is with the party and a GM's is against it.
    side: Side | None = None
    surprised: bool = False
    out: Out | None = None
    # From their last action until their next.
    stance: Stance | None = None
    # Shots gone, by the key of a held weapon.
    spent: dict[Line, Annotated[int, Field(ge=0, le=10**8)]] = Field({}, max_length=500)
    # Their last attack.
    target: Line = ""
    weapon: Line = ""
    plan: Plan = Plan()
    # Counts their actions, so that a second click on one can be told from the first.
    acts: int = Field(0, ge=0, le=10**6)
    # Has had this fight's first aid.
    treated: bool = False

    @property
    def total(self) -> int:
        return self.speed + self.thrown


class Moment(Frozen):
    """The start of an earlier turn."""

    round: int
    turn: str
    # Each fighter's speed, die and stance.
    standings: dict[str, tuple[int, int, Stance | None]]
    # The key of the attack that ended it, if one did.
    attack: str = ""


class Burst(Frozen):
    """What an attack took out of a weapon."""

    attack: str
    by: str
    at: str
    weapon: str
    shots: int


class Shootout(Frozen):
    places: tuple[Place, ...] = Field((), max_length=500)
    round: int = Field(0, ge=0)
    turn: str | None = None
    # Counts the visible turns, so that a second click on the same one can be told from the first.
    step: int = Field(0, ge=0)
    # Who won the draw in a duel, and so leads the first round.
    quickest: str | None = None
    earlier: tuple[Moment, ...] = Field((), max_length=_REMEMBERED)
    bursts: tuple[Burst, ...] = Field((), max_length=_REMEMBERED)

    def place(self, character: str) -> Place | None:
        return next((place for place in self.places if place.character == character), None)

    def _ranked(self) -> list[Place]:
        # Ties go to whoever joined first, which says nothing about Speed.
        leader = self.quickest if self.round <= 1 else None
        return sorted(self.places, key=lambda place: (place.character != leader, -place.total))

    @property
    def order(self) -> list[str]:
        return [place.character for place in self._ranked() if place.present]

    def with_place(self, character: str, **changes: Any) -> Self:
        return self.but(places=tuple(p.but(**changes) if p.character == character else p for p in self.places))

    def loses_the_round(self, place: Place) -> bool:
        return place.surprised and self.round <= 1

    def _still_to_act(self, able: Collection[str]) -> list[str]:
        ranked = self._ranked()
        start = next((at + 1 for at, place in enumerate(ranked) if place.character == self.turn), 0)
        return [one.character for one in ranked[start:] if one.character in able and not self.loses_the_round(one)]

    def advanced(
        self, visible: Collection[str], hidden: Collection[str], settle: Callable[[str], tuple[int, int]]
    ) -> tuple[Self, list[str]]:
        """The shootout at the next visible turn, and the hidden fighters who act before it.

        Both hold those who can act. `settle` gives a fighter's speed and die for a new round. The first round goes by
        what they threw on joining.
        """
        if not visible:
            return self.but(turn=None, step=self.step + 1), []
        state, passed = self.but(round=max(1, self.round)), list[str]()
        while True:
            for character in state._still_to_act({*visible, *hidden}):
                if character in visible:
                    return state.but(turn=character, step=self.step + 1), passed
                passed.append(character)
            joined = [place.character for place in state.places]
            thrown = {one: settle(one) for group in (visible, hidden) for one in joined if one in group}
            places = (
                place.but(speed=new[0], thrown=new[1]) if (new := thrown.get(place.character)) else place
                for place in state.places
            )
            state = state.but(places=tuple(places), round=state.round + 1, turn=None)

    def remembering(self, attack: str = "") -> Self:
        """With the present turn kept, to step back to."""
        if self.turn is None:
            return self
        standings = {place.character: (place.speed, place.thrown, place.stance) for place in self.places}
        moment = Moment(round=self.round, turn=self.turn, standings=standings, attack=attack)
        return self.but(earlier=(*self.earlier, moment)[-_REMEMBERED:])

    def stepped_back(self, able: Collection[str]) -> Self | None:
        """At the latest earlier turn of someone who can act."""
        for at, moment in reversed(list(enumerate(self.earlier))):
            if moment.turn in able:
                places = (
                    place.but(speed=old[0], thrown=old[1], stance=old[2])
                    if (old := moment.standings.get(place.character))
                    else place
                    for place in self.places
                )
                return self.but(
                    places=tuple(places),
                    round=moment.round,
                    turn=moment.turn,
                    step=self.step + 1,
                    earlier=self.earlier[:at],
                )
        return None

    def spending(self, character: str, weapon: str, shots: int) -> Self:
        """Fewer than none reloads."""
        spent = dict(place.spent) if (place := self.place(character)) else {}
        spent[weapon] = max(0, spent.get(weapon, 0) + shots)
        return self.with_place(character, spent={key: gone for key, gone in spent.items() if gone})

    def firing(self, burst: Burst) -> Self:
        return self.spending(burst.by, burst.weapon, burst.shots).but(bursts=(*self.bursts, burst)[-_REMEMBERED:])

    def without_attack(self, attack: str) -> Self:
        """Its cartridges come back, and so does its turn if no other has ended since."""
        if (burst := next((one for one in self.bursts if one.attack == attack), None)) is None:
            return self
        state = self.spending(burst.by, burst.weapon, -burst.shots)
        state = state.but(bursts=tuple(one for one in self.bursts if one is not burst))
        ended_the_last_turn = state.earlier and state.earlier[-1].attack == attack
        return (state.stepped_back([burst.by]) if ended_the_last_turn else None) or state

    def renamed(self, rename: Callable[[str], str | None]) -> Self:
        """For a file, where characters have other names and nothing can be undone."""
        places = tuple(one.but(character=name, target="") for one in self.places if (name := rename(one.character)))
        turn, quickest = (rename(one) if one else None for one in (self.turn, self.quickest))
        return self.but(places=places, turn=turn, quickest=quickest, earlier=(), bursts=())
