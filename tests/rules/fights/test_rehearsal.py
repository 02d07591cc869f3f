from functools import reduce
from itertools import islice
from operator import add

from rules.campaign import default_rules
from rules.dice import seeded_die
from rules.fights.rehearsal import rehearsals
from rules.fights.wounds import health_of
from rules.games import GAMES
from tests.support.dice import Loaded
from tests.support.gunfight import HEAD_FOR_26, MISS

RULES = default_rules()


def gunslinger(grade="seasoned", kind="western"):
    return GAMES[kind].ready_made(RULES.archetype("gunslinger")[1], grade, RULES, seeded_die(1))


def played(party, foes, fights=60):
    return reduce(add, islice(rehearsals(party, foes, RULES, seeded_die(1)), fights))


def test_a_fight_takes_the_dice_of_a_real_one():
    # Too slow for a second shot.
    one = gunslinger("green")
    one, _ = one.adjusted("speed", 2 - one.build(RULES).speed, "slow", False, RULES)
    die = Loaded(20, 1, MISS, MISS, 1, 20, *HEAD_FOR_26)
    fight = next(rehearsals([one], [one], RULES, die))
    assert (fight.wins, fight.party_down, fight.foes_down, fight.rounds) == (0, 1, 0, 2) and not die.faces


def test_skill_and_numbers_tell():
    two = [gunslinger()] * 2
    # Nerve and grit are both on the party's side.
    assert 30 < played(two, two).wins < 57
    assert played([gunslinger("deadly")] * 2, [gunslinger("green")] * 2).wins > 55
    assert played(two, two * 3, 20).wins < 4


def test_wounds_count_and_both_games_can_meet():
    fit, foe = gunslinger(), gunslinger(kind="lifepath")
    hit_points = health_of(fit, RULES).most
    assert played([fit.but(wounds=hit_points - 1)], [foe]).wins < played([fit], [foe]).wins
    down = played([fit.but(wounds=hit_points)], [foe], 3)
    assert (down.wins, down.party_down, down.rounds) == (0, 3, 0)


def test_a_fight_that_nobody_can_win_ends():
    fight = next(rehearsals([gunslinger()], [gunslinger()], RULES, lambda sides: min(sides, 98)))
    assert (fight.wins, fight.party_down, fight.rounds) == (0, 0, 30)
