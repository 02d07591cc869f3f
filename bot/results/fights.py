from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from bot.events import Facts
from bot.events.fights import Attacked
from bot.results import Result
from rules.core.checks import Check
from rules.fights.moves import Condition, Kind, Move, Out, Side
from rules.words.messages import Text, say

PAUSED = say("The shootout is paused, since no player acted for a whole round.")


class Named(NamedTuple):
    id: str
    name: str


@dataclass(frozen=True, slots=True)
class FighterShown:
    """As the table knows them."""

    name: str
    owner_id: int | None
    side: Side
    spot: int
    condition: Condition
    # Figures for a player's character, and a word for a GM's.
    health: Text
    out: Out | None = None
    cover: bool = False
    aiming: bool = False
    stance: str | None = None
    surprised: bool = False
    # What is changed for this adventure, and by how much.
    effects: tuple[tuple[Text, int], ...] = ()
    counters: tuple[str, ...] = ()
    acting: bool = False
    fighting: bool = True
    # Only on the account, since a capture takes them off the board.
    in_jail: bool = False


@dataclass(frozen=True, slots=True)
class Spoils:
    """What can be done once a side is out."""

    # A tag of the beaten who are wanted, if any are.
    wanted: str
    # Whether it is the GM's characters who would take them in.
    to_the_law: bool
    loot: bool


@dataclass(frozen=True, slots=True)
class ShootoutShown(Result):
    board_id: str
    round: int
    step: int
    # In turn order.
    fighters: tuple[FighterShown, ...]
    over: bool
    # None while both sides fight on.
    spoils: Spoils | None = None
    # How long a turn waits, if the campaign is played by post.
    hours: int | None = None
    paused: bool = False


@dataclass(frozen=True, slots=True)
class ShootoutAccount(Result):
    board_id: str
    rounds: int
    fighters: tuple[FighterShown, ...]
    spoils: Spoils
    campaign_id: str
    had_extras: bool


@dataclass(frozen=True, slots=True)
class AttackTold:
    facts: Attacked
    # How the chance was worked out or, if a hidden figure is behind it, only the range and the like.
    working: Text
    # None of them, if a hidden figure is behind it.
    checks: tuple[Check, ...]
    # The target's hit points, if the table may know them.
    reading: str


@dataclass(frozen=True, slots=True)
class MoveTold:
    facts: Facts
    # If there was one, and the table may see it.
    check: Check | None = None


@dataclass(frozen=True, slots=True)
class FightNews(Result):
    board_id: str
    told: tuple[AttackTold | MoveTold, ...]
    dying: tuple[Named, ...]
    # Players' characters who lost to "Hands up!", each with their count of turns.
    asked_to_surrender: tuple[tuple[Named, int], ...]


@dataclass(frozen=True, slots=True)
class Odds:
    shots: int
    # Of each shot.
    hit: Fraction
    # To bring down, or to tie.
    stop: Fraction
    # Otherwise an ordinary person stands in for the target.
    hit_is_exact: bool
    stop_is_exact: bool


@dataclass(frozen=True, slots=True)
class AttackOffer:
    # What its click carries.
    code: str
    weapon: Text
    # None for a weapon that never runs out.
    loaded: tuple[int, int] | None
    ties: bool
    shots: int
    to_wound: bool
    other_hand: bool
    odds: Odds
    working: Text
    # Who else a blast would strike.
    bystanders: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class TargetOffer:
    code: str
    fighter: FighterShown
    distance: int
    # None if nothing in hand can strike them now.
    odds: Odds | None


@dataclass(frozen=True, slots=True)
class MoveOffer:
    kind: Kind
    # The id of the fighter or the tag of the weapon that it is about, and their name.
    about: str = ""
    name: Text = ""
    # That it works or, for an aim, that the next attack hits.
    chance: Fraction | None = None
    exact: bool = True
    # What it takes off the enemy's attacks, in percent.
    shift: int = 0
    # The range after a step. None after one that flees.
    distance: int | None = None


@dataclass(frozen=True, slots=True)
class OrderShown:
    """Only ever to its player or a GM."""

    # None for the best move when the turn comes.
    move: Move | None
    target: str = ""
    weapon: Text = ""
    # Why it could not be carried out now.
    misfit: Text | None = None


@dataclass(frozen=True, slots=True)
class OrderLeft(Result):
    board_id: str
    character: Named
    order: OrderShown


@dataclass(frozen=True, slots=True)
class MoveMade(Result):
    board_id: str
    # What the table was not told.
    lines: tuple[Text, ...]
    # The id of the character, if an order for their next turn is offered.
    orders_next: str


@dataclass(frozen=True, slots=True)
class TurnPanel(Result):
    board_id: str
    character: Named
    acts: int
    health: Text
    has_the_turn: bool
    target: TargetOffer | None
    attack: AttackOffer | None
    targets: tuple[TargetOffer, ...]
    weapons: tuple[AttackOffer, ...]
    bursts: tuple[AttackOffer, ...]
    moves: tuple[MoveOffer, ...]
    # One of the moves, if that is better than the attack or there is none.
    suggested: MoveOffer | None
    news: tuple[Text, ...]
    order: OrderShown | None = None
    # Whether what is chosen here waits for their turn.
    leaves_an_order: bool = False
    may_hold: bool = False
    # Whether the attack was picked from the menus.
    picked: bool = False


@dataclass(frozen=True, slots=True)
class FighterInFull:
    """As a GM knows them."""

    id: str
    shown: FighterShown
    hidden: bool
    order: int
    health: Text
    gets_a_turn: bool
    order_left: OrderShown | None = None


@dataclass(frozen=True, slots=True)
class WholeOrder(Result):
    board_id: str
    step: int
    fighters: tuple[FighterInFull, ...]
    can_step_back: bool
    # The target's id, and the key of the event.
    last_attack: tuple[str, str] | None
    nerve: bool
    news: tuple[Text, ...] = ()


@dataclass(frozen=True, slots=True)
class HealthPanel(Result):
    character: Named
    reading: str
    # The healer's skill and chance, if they can give first aid now.
    aid: tuple[Text, Fraction] | None
    # Each with their health, as the table knows it.
    patients: tuple[tuple[Named, Text], ...]
    by_a_gm: bool
    # A tag of the wounds that a day's rest would ease, if the caller may call one.
    rest: str
    news: tuple[Text, ...] = ()
