"""Simple ways of playing a gunfight, each tried in several set-ups by the real rules.

python -m benchmarks.ways_of_fighting [FIGHTS]
"""

import sys
from collections.abc import Iterator
from dataclasses import dataclass, field
from statistics import median

from rules.campaign import default_rules
from rules.core.numbers import Grade
from rules.core.record import Record
from rules.core.sheet import Sheet
from rules.dice import Die, seeded_die
from rules.fights.moves import Move
from rules.fights.rehearsal import Way, cast, play_out
from rules.fights.scene import Body, Scene
from rules.fights.shootout import Opening
from rules.fights.tactics import best_attack, sensible_target, suggested
from rules.games import GAMES, Kind
from rules.law.wanted import roll_wanted

RULES = default_rules()
# The same people fight so many times, and then new ones are rolled.
_FIGHTS_A_CAST = 20


def two_taps(scene: Scene, body: Body, die: Die) -> Move | None:
    return suggested(scene, body)


def fire_at_once(scene: Scene, body: Body, die: Die) -> Move | None:
    """Even with no chance to hit."""
    target = sensible_target(scene, body) if scene.fighting(body) else None
    return (target and best_attack(scene, body, target)) or suggested(scene, body)


def take_cover(scene: Scene, body: Body, die: Die) -> Move | None:
    if scene.fighting(body) and not scene.fighter(body).cover:
        return Move(kind="cover")
    return fire_at_once(scene, body, die)


def aim(scene: Scene, body: Body, die: Die) -> Move | None:
    """Before every attack."""
    move = fire_at_once(scene, body, die)
    return Move(kind="aim") if move and move.kind == "attack" and not scene.fighter(body).aiming else move


def close_in(scene: Scene, body: Body, die: Die) -> Move | None:
    """To point blank."""
    enemy = scene.nearest_enemy(body) if scene.fighting(body) else None
    if enemy and scene.distance(body, enemy):
        return Move(kind="close in", target=enemy.id)
    return fire_at_once(scene, body, die)


CHOICES: dict[str, Way] = {"Fire at once": fire_at_once, "Take cover": take_cover, "Aim": aim, "Close in": close_in}
WAYS: dict[str, Way] = {"Two taps": two_taps, **CHOICES}


@dataclass(frozen=True)
class Gang:
    size: int
    archetype: str = "gunslinger"
    grade: Grade = "seasoned"
    unarmed: bool = False
    kind: Kind = "western"

    def sheets(self, die: Die) -> list[Sheet]:
        _, archetype = RULES.archetype(self.archetype)
        if self.unarmed:
            archetype = archetype.but(weapons=())
        return [GAMES[self.kind].ready_made(archetype, self.grade, RULES, die) for _ in range(self.size)]


@dataclass(frozen=True)
class SetUp:
    party: Gang
    foes: Gang
    opening: Opening = field(default_factory=Opening)
    # The first foe is wanted alive.
    outlaw: bool = False


EVEN, BRAWL, OUTLAW = "An open street, 4 a side", "A brawl, 4 a side", "An outlaw and a friend"
SET_UPS = {
    EVEN: SetUp(Gang(4), Gang(4)),
    "The same, with lifepaths": SetUp(Gang(4, kind="lifepath"), Gang(4, kind="lifepath")),
    "Outnumbered by 7 green hands": SetUp(Gang(4), Gang(7, grade="green")),
    "Foes in cover, at long range": SetUp(Gang(4, "scout"), Gang(4), Opening(distance=2, cover=("foes",))),
    "Outranged by rifles, at far range": SetUp(Gang(4), Gang(4, "scout"), Opening(distance=3)),
    "Shotguns against rifles in cover": SetUp(Gang(4, "doctor"), Gang(4, "scout"), Opening(cover=("foes",))),
    BRAWL: SetUp(Gang(4, unarmed=True), Gang(4, unarmed=True), Opening(distance=0)),
    OUTLAW: SetUp(Gang(4), Gang(2), outlaw=True),
}


@dataclass
class Tally:
    rounds: list[int] = field(default_factory=list)
    wins: int = 0
    # Of those won, the fights in which a foe surrendered or fled.
    spared: int = 0
    taken_alive: int = 0

    def percent(self, count: int) -> float:
        return 100 * count / len(self.rounds)


def _wanted_alive(sheet: Sheet, die: Die) -> Sheet:
    record: Record | None = roll_wanted(sheet, RULES, die).wanted
    assert record
    return sheet.but(wanted=record.but(dead_or_alive=False))


def _scenes(set_up: SetUp, way: Way, fights: int) -> Iterator[Scene]:
    """Every way meets the same people."""
    people, die = seeded_die(1), seeded_die(2)
    for _ in range(max(1, fights // _FIGHTS_A_CAST)):
        party, foes = set_up.party.sheets(people), set_up.foes.sheets(people)
        if set_up.outlaw:
            foes[0] = _wanted_alive(foes[0], people)
        bodies = cast(party, foes, RULES)
        for _ in range(_FIGHTS_A_CAST):
            yield play_out(bodies, set_up.opening, die, way)


def play(set_up: SetUp, way: Way, fights: int) -> Tally:
    tally = Tally()
    for scene in _scenes(set_up, way, fights):
        tally.rounds.append(scene.state.round)
        if not scene.still_fighting("foes"):
            foes = scene.side("foes")
            tally.wins += 1
            tally.spared += any(scene.fighter(one).out for one in foes)
            tally.taken_alive += foes[0].health.condition != "dying" and scene.fighter(foes[0]).out != "fled"
    return tally


Results = dict[str, dict[str, Tally]]


def _behind(tallies: dict[str, Tally], way: str) -> float:
    """In points, behind the best way."""
    return max(one.percent(one.wins) for one in tallies.values()) - tallies[way].percent(tallies[way].wins)


def measures(results: Results) -> Iterator[tuple[str, str, bool]]:
    """Each target, what was measured, and whether that reaches it."""
    behind = _behind(results[EVEN], "Two taps")
    yield "Two taps, in an even fight: within 10 points of the best", f"{behind:.0f} behind", behind <= 10
    # The outlaw is no contest, and is there for the last target alone.
    contests = [tallies for name, tallies in results.items() if name != OUTLAW]
    for way in CHOICES:
        gaps = [_behind(tallies, way) for tallies in contests]
        target = f"{way}: within 3 points of the best somewhere, and 10 behind elsewhere"
        yield target, f"{min(gaps):.0f} to {max(gaps):.0f} behind", min(gaps) <= 3 and max(gaps) >= 10
    even, brawl = (median(results[name]["Two taps"].rounds) for name in (EVEN, BRAWL))
    yield "An even fight: a median of 3 to 6 rounds", f"{even:g}", 3 <= even <= 6
    yield "A brawl: a median of at most 6 rounds", f"{brawl:g}", brawl <= 6
    spared = min(100 * ways["Two taps"].spared / max(1, ways["Two taps"].wins) for ways in contests)
    yield "Fights won in which a foe surrenders or flees: half", f"{spared:.0f}% or more", spared >= 50
    hunt = results[OUTLAW]["Two taps"]
    alive = hunt.percent(hunt.taken_alive)
    yield "A man wanted alive is taken alive: nine times in ten", f"{alive:.0f}%", alive >= 90


def main(fights: int) -> int:
    results: Results = {}
    print("| Fights won |", " | ".join(WAYS), "|\n|---|" + "--:|" * len(WAYS))
    for name, set_up in SET_UPS.items():
        results[name] = {way: play(set_up, WAYS[way], fights) for way in WAYS}
        print(
            f"| {name} |",
            " | ".join(f"{one.percent(one.wins):.0f}%" for one in results[name].values()),
            "|",
            flush=True,
        )
    print("\n| Target | Measured | Met |\n|---|---|---|")
    verdicts = list(measures(results))
    for target, measured, met in verdicts:
        print(f"| {target} | {measured} | {'yes' if met else '**no**'} |")
    return 0 if all(met for _, _, met in verdicts) else 1


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 1_000))
