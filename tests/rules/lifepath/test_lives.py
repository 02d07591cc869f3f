from collections import Counter
from fractions import Fraction
from itertools import product
from math import prod

import pytest

from rules.campaign import default_rules
from rules.dice import seeded_die
from rules.lifepath.lives import live_whole, plan
from rules.lifepath.prospects import prospects
from rules.lifepath.rates import fresh_risks
from rules.lifepath.terms import all_terms, live, open_terms, roll_attributes
from rules.lifepath.traits import ATTRIBUTES, STAGES
from rules.words.errors import Refusal
from rules.words.messages import english
from tests.support.dice import Loaded
from tests.support.sheets import newborn

RULES = default_rules()
BOOK = {
    "rural": "Fire Brawling Handicrafts Landcraft stamina physique agility Swimming Intimidation Hunting Survival",
    "urban": "Acrobatics Brawling Swimming Languages cognisance education resolve Diplomacy Search Deceit Burglary",
}


def dice(*totals):
    return [face for total in totals for face in (total // 2, total - total // 2)]


def lived(sheet, term, *totals, injury=None):
    die = Loaded(*dice(*totals), *([injury] if injury else []))
    sheet = live(sheet, term, RULES, die)
    assert not die.faces
    return sheet


def schooled(**scores):
    return lived(lived(newborn(**scores), "rural", 3, 3, 7), "school", 7, 2, 2, 7)


def test_attributes_are_rolled_in_order_and_written_in_hexadecimal():
    assert roll_attributes(RULES, Loaded(*dice(7, 10, 8, 6, 5, 9))).spacer == "7A8659"


@pytest.mark.parametrize(("term", "total"), list(product(BOOK, range(2, 13))))
def test_every_cell_of_the_background_table(term, total):
    cell, sheet = BOOK[term].split()[total - 2], lived(newborn(), term, total, total, 7)
    if cell in ATTRIBUTES:
        assert (sheet.attributes, sheet.skills) == (newborn(**{cell: 9}).attributes, {})
    else:
        assert (sheet.attributes, sheet.skills) == (newborn().attributes, {cell.lower(): 2})
    assert sheet.age == 14


@pytest.mark.parametrize(
    ("scores", "table", "total", "outcome"),
    [
        ({}, 2, 2, "died"),
        ({}, 2, 3, "injured"),
        ({}, 2, 4, "survived"),
        ({"stamina": 9}, 2, 2, "injured"),
        ({"cognisance": 9}, 2, 3, "survived"),
        ({"stamina": 9, "cognisance": 9}, 2, 2, "survived"),
        ({"stamina": 8}, 6, 2, "injured"),
    ],
)
def test_survival(scores, table, total, outcome):
    sheet = lived(newborn(**scores), "rural", table, 2, total, injury=outcome == "injured" and 6)
    assert sheet.terms[-1].outcome == outcome
    assert bool(sheet.epitaph) == (outcome == "died")
    assert bool(open_terms(sheet, RULES)) == (outcome != "died")


@pytest.mark.parametrize("face", range(1, 7))
def test_an_injury_picks_an_attribute_in_order(face):
    assert lived(newborn(), "urban", 2, 2, 3, injury=face).spacer == "7" * (face - 1) + "6" + "7" * (6 - face)


def test_the_caps():
    sheet = newborn(physique=15, resolve=1).but(skills={"fire": 4})
    after = lived(sheet, "rural", 7, 2, 3, injury=6)
    assert (after.attributes, after.skills, after.spacer) == (sheet.attributes, sheet.skills, "7F7771")


def test_a_natural_12_earns_a_decoration_and_a_modified_12_does_not():
    assert lived(schooled(physique=9), "army", 12, 7, 7, 7, 7).decorations == ("military",)
    assert lived(schooled(physique=9), "army", 11, 7, 7, 7, 12).decorations == ()


def test_a_failed_enrolment_spends_the_term_in_the_fallback():
    sheet = lived(schooled(), "doctor", 8, 6, 7)
    assert (sheet.terms[-1].key, sheet.terms[-1].turned_away_from, sheet.age) == ("drifting", "doctor", 22)
    assert lived(schooled(), "doctor", 9, 7, 7, 7, 7).skills["medicine"] == 4
    assert lived(lived(newborn(), "rural", 3, 3, 7), "university", 7, 6, 7).terms[-1].key == "self-teaching"


def test_an_injury_can_end_a_career():
    with pytest.raises(Refusal, match="injury ended that career"):
        lived(lived(schooled(), "miner", 7, 2, 2, 2, 5, injury=1), "miner")
    assert "army" in open_terms(lived(schooled(), "army", 7, 2, 2, 2, 5, injury=1), RULES)


@pytest.mark.parametrize(
    ("terms", "span", "reason"),
    [
        ("school", None, "background term comes first"),
        ("rural,army", None, "learning term comes first"),
        ("rural,urban", None, "at most 1 background"),
        ("rural,school,school,school", None, "at most 2 learning"),
        ("rural,school,army,school", None, "cannot follow"),
        ("rural,school" + ",army" * 7, None, "at most 6 professional"),
        ("rural,school", "adolescent", "no learning terms"),
        ("rural,piracy", None, "no term called"),
    ],
)
def test_plans_that_no_life_could_follow(terms, span, reason):
    with pytest.raises(Refusal, match=reason):
        plan(terms, span, RULES)


@pytest.mark.parametrize(("span", "stages"), [("adolescent", 1), ("student", 2), ("adult", 3), (None, 3)])
def test_spans(span, stages):
    die = seeded_die(2)
    lives = [live_whole([], span, RULES, die)[0] for _ in range(40)]
    assert {tuple(dict.fromkeys(t.stage for t in life.terms)) for life in lives if not life.epitaph} == {
        STAGES[:stages]
    }


def test_a_plan_stops_at_a_term_barred_by_injury():
    die = Loaded(*dice(*[7] * 6, 3, 3, 7, 7, 2, 2, 7, 7, 2, 2, 2, 5), 1)
    sheet, why = live_whole(["rural", "school", "miner", "miner"], None, RULES, die)
    assert len(sheet.terms) == 3 and "injury" in english(why)


@pytest.mark.parametrize("term", BOOK)
def test_the_exact_risks_of_a_background(term):
    injury, death = fresh_risks(term, RULES)
    assert (round(float(death) * 100, 3), round(float(injury) * 100, 3)) == (1.370, 3.904)


@pytest.mark.thorough
def test_a_sample_of_backgrounds():
    die, size = seeded_die(3), 15_000
    outcomes = Counter(live_whole([], "adolescent", RULES, die)[0].terms[0].outcome for _ in range(size))
    assert outcomes["died"] / size == pytest.approx(0.01370, abs=0.003)
    assert outcomes["injured"] / size == pytest.approx(0.03904, abs=0.005)


def test_four_army_terms_kill_a_third_to_a_half():
    die = seeded_die(4)
    lives = [live_whole(["rural", "school", *["army"] * 4], None, RULES, die)[0] for _ in range(2500)]
    soldiers = [life for life in lives if len(life.terms) > 2]
    assert 1 / 3 <= sum(bool(life.epitaph) for life in soldiers) / len(soldiers) <= 1 / 2
    assert fresh_risks("school", RULES)[1] == 0


def test_prospects_agree_with_living_every_roll():
    sheet, weight = (
        schooled(stamina=8, resolve=8, agility=8, physique=8),
        lambda total: Fraction(6 - abs(total - 7), 36),
    )
    chances = Counter()
    for enrolment, enrolled in ((12, Fraction(1, 36)), (4, Fraction(32, 36)), (3, Fraction(3, 36))):
        for totals in product(range(2, 13), repeat=3 if enrolment > 3 else 2):
            term = live(sheet, "ranch hand", RULES, Loaded(*dice(enrolment, *totals), 1)).terms[-1]
            chance = enrolled * prod(map(weight, totals))
            chances.update({term.outcome: chance, term.key: chance, term.decoration: chance})
    shown = prospects(sheet, "ranch hand", RULES)
    assert (shown.enrolment, shown.injury, shown.death, shown.decoration) == tuple(
        chances[key] for key in ("ranch hand", "injured", "died", "frontier")
    )


def test_there_are_enough_terms_and_each_has_its_own_table():
    stages = Counter(all_terms(RULES).values())
    assert stages["learning"] >= 4 and stages["professional"] >= 8
    assert len({RULES.tables[key].rows for key in all_terms(RULES)}) == stages.total()
