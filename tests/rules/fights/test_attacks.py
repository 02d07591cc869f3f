import pytest

from rules.core.belongings import Item
from rules.core.checks import Circumstances
from rules.core.numbers import GRADES, SharedNumbers
from rules.dice import seeded_die
from rules.fights.attacks import prepare, quickness, setting_of
from rules.fights.rehearsal import cast
from rules.fights.resolving import carry_out
from rules.fights.wounds import armed_back, armed_front, health_of, hindered
from rules.games import GAMES
from rules.words.errors import Refusal
from rules.words.messages import english
from tests.support.dice import Loaded
from tests.support.scenes import ARMS, RULES, attack, gear, lifer, own_rules, staged, westerner


def needs(sheet, weapon="Colt", distance=1, *, aiming=False, target=None, rules=RULES, dodger=None, **choices):
    scene, body, foe = staged([sheet], [dodger or westerner(20)], distance, rules=rules)
    scene.change(body, aiming=aiming)
    scene.change(foe, **target or {})
    move = attack(body, foe, weapon, **choices)
    return prepare(body, setting_of(scene, body, move), move).to_hit.goal.number


def fired(sheet, die, weapon="Colt", distance=1, at=None, **choices):
    """The bullets, and the target afterwards."""
    scene, body, foe = staged([sheet], [at or westerner()], distance)
    (harm,) = carry_out(scene, body, attack(body, foe, weapon, **choices), die).rolled.harms
    assert not die.faces
    return harm.bullets, foe


def shots(sheet, weapon="Colt"):
    _, body = staged([sheet], [])
    return quickness(body, body.weapons[attack(body, body, weapon).weapon], 1)


def test_hit_points_and_the_hand_to_hand_bonus():
    assert westerner(constitution=10, resistance=11).build(RULES).hit_points == 17
    assert lifer(stamina=8, physique=6).build(RULES).hit_points == 17
    bonuses = {
        n: westerner(strength=n // 2, size=n - n // 2).build(RULES).damage_bonus for n in (16, 17, 26, 27, 33, 34)
    }
    assert bonuses == {16: -1, 17: 0, 26: 0, 27: 1, 33: 1, 34: 2}
    assert [lifer(physique=n).build(RULES).damage_bonus for n in (8, 9)] == [0, 1]
    assert lifer(agility=9).build(RULES).speed == 18


def test_shots_a_round():
    assert [shots(westerner(n, speed=speed)) for n, speed in ((24, 5), (25, 5), (54, 9), (55, 9))] == [1, 2, 2, 3]
    assert [shots(westerner(99, speed=24), weapon) for weapon in ("Colt", "rifle", "knife")] == [5, 3, 1]
    assert [shots(lifer(fire)) for fire in (0, 1, 4)] == [1, 2, 5]


@pytest.mark.parametrize(
    ("how", "percent", "on_2d6"),
    [
        ({}, 55, 6),
        ({"distance": 0}, 75, 4),
        ({"distance": 2}, 35, 8),
        ({"weapon": "Winchester", "distance": 3}, 15, 10),
        ({"target": {"cover": True}}, 35, 8),
        ({"target": {"cover": True}, "distance": 0}, 75, 4),
        ({"target": {"stance": "moving"}}, 35, 8),
        ({"target": {"stance": "dodging"}}, 35, 8),
        ({"target": {"stance": "dodging"}, "dodger": westerner(70)}, 20, 10),
        ({"target": {"stance": "dodging"}, "dodger": lifer(agility=9)}, 26, 9),
        ({"aiming": True}, 85, 3),
        ({"to_wound": True}, 35, 8),
        ({"other_hand": True}, 35, 8),
        ({"shots": 2}, 40, 8),
        ({"shots": 3, "range": "long", "cover": True}, -15, 13),
    ],
)
def test_what_it_takes_to_hit(how, percent, on_2d6):
    assert needs(westerner(), **how) == percent
    assert needs(lifer(), **how) == on_2d6


def test_the_ambidextrous_and_a_knife_take_no_modifier():
    assert needs(westerner().but(ambidextrous=True), other_hand=True) == 55
    assert needs(westerner(), "knife", 0, target={"stance": "moving"}) == 55


def test_instinctive_shooting_serves_a_gun_at_point_blank():
    sheet = westerner(30, skills={"instinctive shooting": 60})
    assert [needs(sheet, "Colt", 0), needs(sheet, "Colt", 1), needs(sheet, "knife", 0)] == [80, 30, 30]


@pytest.mark.parametrize(
    ("face", "location", "damage", "in_armour"),
    [
        (1, "Head", 14, 14),
        (10, "Head", 14, 14),
        (11, "Chest", 7, 3),
        (40, "Chest", 7, 3),
        (55, "Belly", 7, 3),
        (56, "Arm", 4, 4),
        (76, "Leg", 4, 4),
    ],
)
def test_where_it_strikes(face, location, damage, in_armour):
    (bullet,), _ = fired(westerner(), Loaded(55, face, 2, 4))
    assert (english(bullet.location), bullet.damage) == (location, damage)
    _, foe = fired(westerner(), Loaded(55, face, 2, 4), at=westerner().but(gear=gear("Stove door", "Buffalo coat")))
    assert foe.wounds == in_armour


def test_the_dice_of_a_burst_in_order():
    die = Loaded(3, 90, 1, 1, 5, 26, 99)
    bullets, _ = fired(westerner(speed=20), die, shots=3)
    assert [(one.result, one.damage) for one in bullets] == [("critical", 7), ("miss", 0), ("fumble", 0)]
    assert die.asked == [100, 100, 6, 6, 6, 100, 100]
    assert len(fired(westerner(speed=20), Loaded(100), shots=3)[0]) == 1


def test_a_hit_does_at_least_one_and_fists_stop_at_zero():
    weakling = westerner(strength=3, size=3)
    assert fired(weakling, Loaded(50, 80, 1), "fists", 0)[1].wounds == 1
    after = [fired(weakling, Loaded(50, 50, 5), "fists", 0, westerner().but(wounds=n))[1].wounds for n in (0, 16, 20)]
    assert after == [4, 17, 20]


def test_a_blow_to_the_head_or_chest_knocks_out_whoever_fails_resistance():
    assert fired(westerner(), Loaded(50, 20, 2, 10), "fists", 0)[1].health.left == 15
    assert fired(westerner(), Loaded(50, 20, 2, 11), "fists", 0)[1].health.left == 0
    assert fired(westerner(), Loaded(50, 20, 2, 3, 4), "fists", 0, lifer())[1].health.left == 0
    assert fired(westerner(), Loaded(50, 20, 2), "knife", 0)[1].health.left == 14


def test_a_shot_to_wound_stops_short_of_death():
    hurt = westerner().but(wounds=10)
    assert fired(westerner(), Loaded(15, 1, 6, 6), at=hurt)[1].health.condition == "dying"
    assert fired(westerner(), Loaded(15, 1, 6, 6), at=hurt, to_wound=True)[1].health.left == -9


def test_a_lariat_ties_and_does_no_harm():
    scene, body, foe = staged([westerner(skills={"lasso": 70}).but(gear=gear("Lariat"))], [westerner()])
    carry_out(scene, body, attack(body, foe, "Lariat"), Loaded(41))
    assert scene.contested
    carry_out(scene, body, attack(body, foe, "Lariat"), Loaded(40))
    assert (scene.fighter(foe).out, foe.wounds, scene.contested) == ("tied", 0, False)


def test_dynamite_strikes_everyone_in_sight_at_one_spot_cover_or_not():
    thrower = westerner(skills={"explosives": 40}).but(gear=gear("Stick of dynamite"))
    scene, body, friend, foe, hidden, apart = staged([thrower, westerner()], [westerner()] * 3)
    hidden.seen = False
    scene.change(friend, spot=1)
    scene.change(foe, cover=True, stance="dodging")
    scene.change(apart, spot=2)
    carry_out(scene, body, attack(body, foe, "dynamite"), Loaded(60, 20, 3, 3, 3, 80, 1, 1, 2))
    assert [one.wounds for one in (body, friend, foe, hidden, apart)] == [0, 2, 9, 0, 0]


def test_wounds():
    sheet = westerner(constitution=12, resistance=12)
    conditions = [health_of(sheet.but(wounds=n), RULES).condition for n in (0, 8, 9, 17, 18, 27, 28)]
    assert conditions == ["unhurt", "hurt", "badly hurt", "badly hurt", "down", "down", "dying"]
    for hurt, name, number in ((sheet, "revolver", 35), (sheet, "luck", 6), (lifer(), "fire", 8)):
        hurt = hurt.but(wounds=9)
        assert hurt.target(hurt.trait(name, RULES), hindered(Circumstances(), hurt, RULES), RULES).goal.number == number


@pytest.mark.parametrize(
    ("how", "refusal"),
    [
        ({"distance": 3}, "Out of range"),
        ({"weapon": "knife"}, "Out of range"),
        ({"spent": 6}, "is empty"),
        ({"spent": 5, "shots": 2}, "only 1 shot left"),
        ({"shots": 4}, "only 3 shots fit"),
        ({"weapon": "Rope"}, "no weapon called"),
    ],
)
def test_what_is_refused(how, refusal):
    scene, body, foe = staged([westerner()], [westerner()], how.get("distance", 1))
    scene.state = scene.state.spending(body.id, "front colt", how.get("spent", 0))
    with pytest.raises(Refusal, match=refusal):
        carry_out(scene, body, attack(body, foe, how.get("weapon", "Colt"), shots=how.get("shots", 1)), Loaded())


def test_a_gm_can_replace_the_numbers():
    rules = own_rules(
        '[weapons.gatling]\nskills = ["rifle"]\ndamage = "4D6"\nrange = "far"\nholds = 40\nshots = 5\n'
        "[western_fighter]\nhit_points = 10\n[to_hit]\ncover = -50\n"
    )
    sheet = westerner().but(gear=(Item(name="GATLING"),))
    assert health_of(sheet, rules).most == 21
    assert needs(sheet, "gatling", rules=rules, cover=True) == 5
    for text in ('[weapons.knife]\ndamage = "50d2kh1"', "[weapons.knife]\nshots = 6", "[locations.leg]\nup_to = 90"):
        with pytest.raises(Refusal):
            own_rules(text)


def test_a_front_shows_no_weapon_or_figure_from_the_back():
    sheet = westerner()
    hiding = sheet.but(gear=(*ARMS, Item(name="Hideout derringer", back=True)))
    assert armed_front(hiding, "Ed", RULES) == armed_front(sheet, "Ed", RULES)
    assert english(armed_back(hiding, "Ed", RULES).sections[-1].entries[0].name) == "Hideout derringer"
    rules = own_rules('[back_of_sheet]\ncharacteristics = ["constitution"]')
    frail, tough = (westerner(rules=rules, constitution=n) for n in (3, 20))
    assert armed_front(frail, "Ed", rules) == armed_front(tough, "Ed", rules)


@pytest.mark.parametrize("archetype", RULES.numbers(SharedNumbers).archetypes.values())
def test_ready_made_people_are_armed_and_as_good_as_their_grade(archetype):
    for kind, values in (("western", [35, 50, 75]), ("lifepath", [1, 2, 3])):
        sheets = [GAMES[kind].ready_made(archetype, grade, RULES, seeded_die(4)) for grade in GRADES]
        first = [(body, next(iter(body.weapons.values()))) for body in cast(sheets, [], RULES)]
        assert [body.skill(held.weapon.skills).value for body, held in first] == values
        assert all(held.holds for _, held in first)
        assert not any(one.has_points or one.overspent for one in sheets)
        if kind == "western":
            assert [max(map(one.percent, one.skills)) for one in sheets] == values
