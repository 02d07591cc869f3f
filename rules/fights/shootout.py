"""What is stored of a shootout: who stands where, and whose turn it is.

Hidden fighters act between the visible ones, and change nothing that the table sees.
"""

from collections.abc import Callable, Collection
from typing import Annotated, Any, Literal, Self

from pydantic import Field, JsonValue

from rules.fights.moves import Order, Out, Side
from rules.fights.numbers import FAR
from rules.words.values import Frozen, Line

MOST_FIGHTERS = 24
# How many turns a GM can step back, and how many moves can be undone.
STEPS_BACK, MOVES_TRACED = 12, 48

Shots = Annotated[int, Field(ge=0, le=10**8)]
Trial = Literal["badly hurt", "side out"]


class Fighter(Frozen):
    character: str
    side: Side
    speed: int
    thrown: int
    # On a line, where the party began at 0 and faces the higher numbers.
    spot: int = Field(ge=-(10**6), le=10**6)
    # Someone who leaves is remembered, so that coming back is no reroll and no escape.
    present: bool = True
    surprised: bool = False
    cover: bool = False
    aiming: bool = False
    # Until their next turn.
    stance: Literal["dodging", "moving"] | None = None
    out: Out | None = None
    # What their nerve has been checked for.
    trials: tuple[Trial, ...] = Field((), max_length=2)
    # Has got up by grit, which works once.
    got_up: bool = False
    # Has had this fight's first aid.
    treated: bool = False
    # Their last attack.
    target: Line = ""
    weapon: Line = ""
    # Counts their turns, so that a second click on one can be told from the first.
    acts: int = Field(0, ge=0, le=10**6)

    @property
    def total(self) -> int:
        return self.speed + self.thrown

    @property
    def facing(self) -> int:
        """The way along the line in which their enemies began."""
        return 1 if self.side == "party" else -1


class Opening(Frozen):
    """How the GM set the fight up."""

    distance: int = Field(1, ge=0, le=FAR)
    cover: tuple[Side, ...] = Field((), max_length=2)
    # Without it, the GM's characters fight to the last.
    nerve: bool = True


class Moment(Frozen):
    """The start of an earlier turn."""

    round: int
    turn: str
    # Each fighter's speed and die.
    throws: dict[str, tuple[int, int]]
    # The key of the event that ended it, if one did.
    event: str = ""
    holding: tuple[str, ...] = ()


class Trace(Frozen):
    """What one move, or a GM's ruling, did to the fight itself."""

    # The key of its first event.
    event: str
    # Whose move it was, and whom they attacked.
    by: str = ""
    at: str = ""
    # Whose weapon, which, and how many shots left it. Fewer than none were loaded, or went with it to someone else.
    spent: tuple[tuple[str, str, int], ...] = ()
    # By fighter, what each field that it changed had held.
    before: dict[str, dict[str, JsonValue]] = {}
    # Whether it hurt someone or put them out, which a later check of nerve may rest on.
    harmed: bool = False


def _renamed_order(order: Order, names: dict[str, str | None]) -> Order:
    if order.move is None:
        return order
    return order.but(move=order.move.but(target=names.get(order.move.target) or ""))


class Shootout(Frozen):
    fighters: tuple[Fighter, ...] = Field((), max_length=500)
    opening: Opening = Opening()
    # Shots gone, by character and then by the key of the weapon. A gun can be handed to someone outside the fight.
    spent: dict[str, Annotated[dict[Line, Shots], Field(max_length=500)]] = {}
    round: int = Field(0, ge=0)
    turn: str | None = None
    # Counts the visible turns, so that a second click on the same one can be told from the first.
    step: int = Field(0, ge=0)
    # Who won the draw in a duel, and so leads the first round.
    quickest: str | None = None
    # Those who have put their turn off to the end of this round, in the order in which they did.
    holding: tuple[str, ...] = Field((), max_length=500)
    # By character. Each is a secret of its player's and the GMs'.
    orders: dict[str, Order] = Field({}, max_length=500)
    # Whether the turn was taken back. It then waits for a click, or it would be played again at once.
    rewound: bool = False
    # The last round in which a player acted.
    last_played: int = Field(0, ge=0)
    earlier: tuple[Moment, ...] = Field((), max_length=STEPS_BACK)
    traces: tuple[Trace, ...] = Field((), max_length=MOVES_TRACED)

    def fighter(self, character: str) -> Fighter | None:
        return next((one for one in self.fighters if one.character == character), None)

    def _ranked(self) -> list[Fighter]:
        # Ties go to whoever joined first, which says nothing about Speed.
        leader = self.quickest if self.round <= 1 else None
        held = {character: place for place, character in enumerate(self.holding)}
        return sorted(self.fighters, key=lambda one: (held.get(one.character, -1), one.character != leader, -one.total))

    @property
    def order(self) -> list[str]:
        return [one.character for one in self._ranked() if one.present]

    def with_fighter(self, character: str, **changes: Any) -> Self:
        changed = (one.but(**changes) if one.character == character else one for one in self.fighters)
        return self.but(fighters=tuple(changed))

    def with_order(self, character: str, order: Order | None) -> Self:
        """None withdraws it."""
        others = {one: theirs for one, theirs in self.orders.items() if one != character}
        return self.but(orders=others | {character: order} if order else others)

    def played_in(self, round_number: int) -> Self:
        return self.but(last_played=max(self.last_played, round_number))

    def may_hold(self, visible: Collection[str]) -> bool:
        """Whether whoever has the turn can put it off: once a round, and for someone in sight to go first."""
        return self.turn not in self.holding and bool(self._still_to_act(visible))

    def held(self) -> Self:
        """With whoever has the turn put last, and the turn ready to be passed on from their old place."""
        assert self.turn
        ranked = [None, *(one.character for one in self._ranked())]
        return self.but(holding=(*self.holding, self.turn), turn=ranked[ranked.index(self.turn) - 1])

    def loses_the_round(self, fighter: Fighter) -> bool:
        return fighter.surprised and self.round <= 1

    def _still_to_act(self, able: Collection[str]) -> list[str]:
        ranked = self._ranked()
        start = next((at + 1 for at, one in enumerate(ranked) if one.character == self.turn), 0)
        return [one.character for one in ranked[start:] if one.character in able and not self.loses_the_round(one)]

    def _with_throws(self, throws: dict[str, tuple[int, int]]) -> Self:
        fighters = []
        for one in self.fighters:
            speed, thrown = throws.get(one.character, (one.speed, one.thrown))
            fighters.append(one.but(speed=speed, thrown=thrown))
        return self.but(fighters=tuple(fighters))

    def advanced(
        self, visible: Collection[str], hidden: Collection[str], throw: Callable[[str], tuple[int, int]]
    ) -> tuple[Self, list[str]]:
        """The shootout at the next visible turn, and the hidden fighters who act before it.

        Both hold those who get a turn. `throw` gives a fighter's speed and die for a new round. The first round goes by
        what they threw on joining.
        """
        if not visible:
            return self.but(turn=None, step=self.step + 1), []
        state = self if self.round else self.but(round=1)
        passed: list[str] = []
        while True:
            for character in state._still_to_act({*visible, *hidden}):
                if character in visible:
                    return state.but(turn=character, step=self.step + 1, rewound=False), passed
                passed.append(character)
            joined = [one.character for one in state.fighters]
            throws = {one: throw(one) for group in (visible, hidden) for one in joined if one in group}
            state = state._with_throws(throws).but(round=state.round + 1, turn=None, holding=())

    def remembering(self, event: str = "") -> Self:
        """With the present turn kept, to step back to."""
        if self.turn is None:
            return self
        throws = {one.character: (one.speed, one.thrown) for one in self.fighters}
        moment = Moment(round=self.round, turn=self.turn, throws=throws, event=event, holding=self.holding)
        return self.but(earlier=(*self.earlier, moment)[-STEPS_BACK:])

    def stepped_back(self, able: Collection[str]) -> Self | None:
        """At the latest earlier turn of someone who can act."""
        for at, moment in reversed(list(enumerate(self.earlier))):
            if moment.turn in able:
                state = self._with_throws(moment.throws).but(holding=moment.holding, rewound=True)
                return state.but(round=moment.round, turn=moment.turn, step=self.step + 1, earlier=self.earlier[:at])
        return None

    def gone_from(self, character: str, weapon: str) -> int:
        return self.spent.get(character, {}).get(weapon, 0)

    def spending(self, character: str, weapon: str, shots: int) -> Self:
        """Fewer than none reloads."""
        theirs = self.spent.get(character, {}) | {weapon: self.gone_from(character, weapon) + shots}
        spent = self.spent | {character: {key: gone for key, gone in theirs.items() if gone > 0}}
        return self.but(spent={one: guns for one, guns in spent.items() if guns})

    def renamed(self, rename: Callable[[str], str | None]) -> Self:
        """For a file, where characters have other names and nothing can be undone."""
        names = {one: rename(one) for one in (*self.spent, *(fighter.character for fighter in self.fighters))}
        orders = {names.get(one): _renamed_order(order, names) for one, order in self.orders.items()}
        return self.but(
            holding=tuple(filter(None, map(names.get, self.holding))),
            orders={one: order for one, order in orders.items() if one},
            fighters=tuple(
                one.but(character=names[one.character], target="") for one in self.fighters if names[one.character]
            ),
            spent={names[one]: guns for one, guns in self.spent.items() if names[one]},
            turn=names.get(self.turn or ""),
            quickest=names.get(self.quickest or ""),
            earlier=(),
            traces=(),
        )
