"""Moving, nerve, grit, and what a fighter does when nobody chooses for them."""

import pytest

from rules.core.belongings import Item
from rules.core.sheet import Habit
from rules.dice import seeded_die
from rules.fights import tactics
from rules.fights.fitting import misfit
from rules.fights.moves import Move
from rules.fights.resolving import carry_out
from rules.law.wanted import roll_wanted
from rules.words.messages import english
from tests.support.dice import OUTLAW_FOR_ARSON, Loaded
from tests.support.gunfight import CHEST_FOR_9, HEAD_FOR_26, MISS
from tests.support.scenes import RULES, attack, gear, lifer, staged, westerner

COLT = westerner().but(gear=gear("Colt"))


def do(scene, body, kind, target=None, faces=()):
    die = Loaded(*faces)
    move = attack(body, target) if kind == "attack" else Move(kind=kind, target=target.id if target else "")
    outcome = carry_out(scene, body, move, die)
    assert not die.faces
    return outcome


def test_a_step_loses_cover_and_aim_and_a_dodge_lasts_one_turn():
    scene, body, foe = staged([COLT], [COLT], 2)
    for kind in ("cover", "aim", "dodge"):
        do(scene, body, kind)
    fighter = scene.fighter(body)
    assert (fighter.cover, fighter.aiming, fighter.stance) == (True, True, "dodging")
    do(scene, body, "close in", foe)
    fighter = scene.fighter(body)
    assert (fighter.spot, fighter.cover, fighter.aiming, fighter.stance) == (1, False, False, "moving")
    do(scene, foe, "close in", body)
    do(scene, body, "attack", foe, [MISS])
    assert scene.distance(body, foe) == 0 and scene.fighter(body).stance is None
    do(scene, foe, "fall back")
    assert scene.fighter(foe).spot == 2


def test_whoever_is_beyond_far_from_every_enemy_has_fled():
    scene, body, friend, foe = staged([COLT, COLT], [COLT], 3)
    scene.change(friend, spot=1)
    do(scene, foe, "fall back")
    assert scene.fighting(foe)
    do(scene, foe, "fall back")
    assert scene.fighter(foe).out == "fled"
    assert "no longer there" in english(misfit(scene, body, attack(body, foe)))


@pytest.mark.parametrize(("distance", "face", "out"), [(1, 8, None), (1, 9, "surrendered"), (2, 9, "fled")])
def test_a_foe_checks_courage_plus_two_when_first_badly_hurt(distance, face, out):
    scene, body, foe = staged([COLT], [COLT], distance, nerve=True)
    do(scene, body, "attack", foe, (*CHEST_FOR_9, face))
    assert scene.fighter(foe).out == out
    if out is None:
        assert not do(scene, body, "attack", foe, (15, 80, 1, 1)).nerves


def test_all_of_them_check_when_half_their_side_is_out_and_a_player_never_does():
    scene, body, friend, *foes, sniper = staged([COLT, COLT], [COLT, COLT, COLT, lifer(), COLT], nerve=True)
    sniper.seen = False
    scene = type(scene)(scene.state, list(scene.bodies.values()))
    assert not do(scene, body, "attack", foes[0], HEAD_FOR_26).nerves
    assert not do(scene, sniper, "attack", friend, HEAD_FOR_26).nerves
    nerves = do(scene, body, "attack", foes[1], (*HEAD_FOR_26, 12, 3, 3)).nerves
    assert [(one.who, one.out) for one in nerves] == [(foes[2], None), (foes[3], "surrendered")]


def test_hands_up_is_easier_against_the_hurt_and_outnumbered():
    scene, body, _, foe = staged([COLT, COLT], [COLT.but(wounds=9)], nerve=True)
    assert not do(scene, body, "hands up", foe, (56, 20)).rolled.won
    assert do(scene, body, "hands up", foe, (55, 20)).rolled.won and scene.fighter(foe).out == "surrendered"


def test_hands_up_only_asks_a_player_and_never_works_on_those_who_fight_to_the_last():
    scene, body, foe = staged([COLT], [COLT])
    assert do(scene, foe, "hands up", body, (1, 20)).rolled.won and scene.fighting(body)
    assert not do(scene, body, "hands up", foe, (1, 20)).rolled.won


def test_grit_gets_a_player_up_once():
    scene, body, dying, foe = staged([COLT.but(wounds=20), COLT.but(wounds=27)], [COLT.but(wounds=17)])
    assert [scene.gets_a_turn(one) for one in (body, dying, foe)] == [True, False, False]
    do(scene, body, "grit", faces=[7])
    assert body.health.left == -3
    do(scene, body, "grit", faces=[6])
    assert body.health.left == 1
    body.wounds += 1
    assert not scene.gets_a_turn(body)


@pytest.mark.parametrize(
    ("kind", "distance", "theirs", "reason"),
    [
        ("tie", 0, {}, "down or has surrendered"),
        ("tie", 1, {"out": "surrendered"}, "too far"),
        ("tie", 0, {"out": "tied"}, "only once"),
        ("tie", 0, {"out": "surrendered"}, None),
        ("hands up", 2, {}, "too far"),
        ("close in", 0, {}, "already at point blank"),
        ("first aid", 1, {}, "can do no more"),
        ("grit", 1, {}, "who is down"),
        ("reload", 1, {}, "weapon is gone"),
    ],
)
def test_a_stored_move_says_whether_it_fits(kind, distance, theirs, reason):
    scene, body, foe = staged([COLT], [COLT], distance)
    scene.change(foe, **theirs)
    move = Move.model_validate_json(Move(kind=kind, target=foe.id).model_dump_json())
    found = misfit(scene, body, move)
    assert reason in english(found) if reason else found is None


def test_left_to_themselves_they_shoot_then_change_guns_then_reload():
    sheet = westerner().but(gear=(*gear("Knife", "Derringer", "Colt", "Lariat"), Item(name="Sharps", back=True)))
    scene, _, foe = staged([COLT], [sheet])
    chosen = []
    for emptied in ("", "front colt", "front derringer"):
        scene.state = scene.state.spending(foe.id, emptied, 6)
        move = tactics.left_to_themselves(scene, foe, Loaded())
        chosen.append((move.kind, move.weapon, move.shots))
    assert chosen == [("attack", "front colt", 2), ("attack", "front derringer", 2), ("reload", "front colt", 1)]


@pytest.mark.parametrize("percent", [20, 90])
@pytest.mark.parametrize(
    ("party", "distance", "kinds"),
    [
        (1, 1, ["attack", "attack", "attack"]),
        (2, 1, ["cover", "attack", "attack"]),
        (1, 3, ["close in", "cover", "aim"]),
    ],
)
def test_foes_take_cover_close_in_and_aim_whatever_their_figures(percent, party, distance, kinds):
    scene, *players, foe = staged([COLT] * party, [westerner(percent, speed=1).but(gear=gear("Colt"))], distance)
    scene.change(players[0], cover=distance > 1)
    made = []
    for _ in kinds:
        made.append(tactics.left_to_themselves(scene, foe, Loaded(1)))
        carry_out(scene, foe, made[-1], lambda sides: min(sides, 98))
    assert [move.kind for move in made] == kinds


def test_the_panel_opens_on_the_easiest_and_worst_hurt_and_spares_a_man_wanted_alive():
    outlaw = roll_wanted(COLT, RULES, Loaded(*OUTLAW_FOR_ARSON))
    scene, body, covered, _, hurt = staged([westerner(80)], [COLT.but(wounds=9), COLT, outlaw.but(wounds=1)])
    scene.change(covered, cover=True)
    move = tactics.suggested(scene, body)
    assert (move.target, move.weapon, move.shots, move.to_wound) == (hurt.id, "front shotgun", 2, True)


def test_the_panel_opens_on_aiming_when_that_does_clearly_more_than_two_attacks():
    for distance, kind in ((1, "attack"), (2, "aim"), (3, "close in")):
        scene, body, _ = staged([COLT], [COLT], distance)
        assert tactics.suggested(scene, body).kind == kind


def test_a_habit_is_kept_until_the_player_goes_back_to_the_best():
    scene, body, foe = staged([westerner()], [COLT])
    best = tactics.suggested(scene, body)
    assert tactics.habit_after(scene, body, best) is None
    assert tactics.habit_after(scene, body, attack(body, foe, shots=2)) == Habit(weapon="front colt")
    habit = tactics.habit_after(scene, body, attack(body, foe))
    scene, body, foe = staged([westerner().but(habit=habit)], [COLT])
    assert tactics.suggested(scene, body) == attack(body, foe)
    assert tactics.habit_after(scene, body, best) is None
    scene.state = scene.state.spending(body.id, "front colt", 6)
    assert tactics.suggested(scene, body) == best and tactics.habit_after(scene, body, best) == habit


def test_every_move_that_is_suggested_fits():
    die = seeded_die(3)
    for distance in range(4):
        scene, *bodies = staged([westerner(), lifer(0).but(gear=())], [COLT, lifer()], distance, nerve=True)
        for body in bodies * 8:
            if scene.gets_a_turn(body) and scene.contested:
                assert misfit(scene, body, tactics.suggested(scene, body)) is None
                carry_out(scene, body, tactics.left_to_themselves(scene, body, die), die)


def test_of_two_empty_guns_the_one_that_holds_most_is_reloaded():
    scene, body, foe = staged([westerner().but(gear=gear("Derringer", "Colt"))], [COLT], 1)
    while (move := tactics.best_attack(scene, body, foe)) and scene.loaded(body, body.weapons[move.weapon]):
        carry_out(scene, body, move, Loaded(*[MISS] * move.shots))
    assert body.weapons[tactics.suggested(scene, body).weapon].holds == 6
