from dataclasses import replace
from fractions import Fraction

import icepool
import pytest

from rules.campaign import default_rules
from rules.core.checks import Circumstances
from rules.core.numbers import SharedNumbers
from rules.law import pursuit
from rules.law.wanted import roll_record
from rules.western import bounty_hunter, skills
from rules.words.errors import Refusal
from rules.words.messages import english
from tests.support.dice import CRIMINAL_FOR_MURDER, Loaded
from tests.support.sheets import edward, spend_typed

RULES = default_rules()


def attempt(sheet, *faces, rules=RULES):
    die = Loaded(*faces)
    sheet, _, _ = bounty_hunter.attempt(sheet, rules, die, draft=True)
    assert not die.faces
    return sheet


@pytest.mark.parametrize(
    ("scores", "need"),
    [({"morality": 8}, "Morality 7"), ({"experience": 14}, "Experience 15"), ({"courage": 8}, "Courage 9")],
)
def test_thresholds(scores, need):
    with pytest.raises(Refusal, match=need):
        attempt(edward(**scores))


@pytest.mark.parametrize("faces", [(7, 14, 8), (8, 15, 8), (8, 14, 9)])
def test_a_tie_fails_for_good_unless_the_campaign_says_otherwise(faces):
    failed = attempt(edward(), *faces)
    with pytest.raises(Refusal, match="it failed"):
        attempt(failed)
    assert attempt(edward(), *faces, 50, 1, rules=replace(RULES, d20_ties_pass=True)).former_bounty_hunter


def test_a_success():
    spent = spend_typed(edward(), "memorize a face 60", draft=True)
    sheet = attempt(spent, 8, 14, 8, 29, 1, 30, 4)
    assert (sheet.true_face, sheet.score("honor"), sheet.score("luck")) == (30, 6, 14)
    assert sheet.points_left("adventure") == 377 and sheet.score("speed") == 12
    assert sheet.front("").gear == () and "Pair of handcuffs" in map(english, sheet.back("").gear)


@pytest.mark.parametrize(("honor", "luck", "after"), [(2, 10, (0, 12)), (10, 23, (9, 24)), (0, 24, (0, 24))])
def test_only_what_honor_can_give_and_luck_can_take_moves(honor, luck, after):
    sheet = attempt(edward(honor=honor, luck=luck), 8, 14, 8, 100, 6)
    assert (sheet.score("honor"), sheet.score("luck")) == after


def test_the_true_score_never_rises():
    sheet = skills.award(attempt(edward(), 8, 14, 8, 40, 1), 20, "any")
    with pytest.raises(Refusal, match="never rises"):
        spend_typed(sheet, "memorize a face +1", draft=False)
    for temporary in (False, True):
        with pytest.raises(Refusal, match="from 0 to 40"):
            sheet.adjusted("memorize a face", 1, "practice", temporary, RULES)
    assert skills.spread(sheet, RULES.numbers(SharedNumbers).archetypes["lawman"]).percent(sheet.face) == 40


def test_every_front_says_30():
    for sheet in (attempt(edward(), 8, 14, 8, 87, 1), spend_typed(edward(), "memorize a face 60", draft=True)):
        shown = {
            english(entry.name): english(entry.value)
            for section in sheet.front("").sections
            for entry in section.entries
        }
        assert shown["Memorize a face"] == "30%"


@pytest.mark.parametrize(("name", "penalty"), [("riding", 30), ("education", 6)])
def test_the_penalty_with_the_law(name, penalty):
    sheet = attempt(edward(), 8, 14, 8, 87, 1)
    cases = [Circumstances(law=law, exposed=exposed) for law, exposed in ((True, False), (False, True), (True, True))]
    unknown, no_law, known = (sheet.target(sheet.trait(name, RULES), case, RULES).goal.number for case in cases)
    assert unknown == no_law == known + penalty


def test_the_odds_of_the_trade():
    assert bounty_hunter.chance(edward(), RULES) == Fraction(182, 1000)
    plain, experience = 4 @ icepool.d6 - 3, 3 @ icepool.d6 + 3
    overall = sum(
        plain.probability(m)
        * experience.probability(e)
        * plain.probability(c)
        * bounty_hunter.chance(edward(morality=m, experience=e, courage=c), RULES)
        for m in range(1, 8)
        for e in range(15, 22)
        for c in range(9, 22)
    )
    assert round(float(overall), 3) == 0.014


def thrown(face):
    return pursuit.SecretRoll(
        character_id="", character="Ann", draft=False, record=1, reason="hunters", face=face, chance=0
    )


@pytest.mark.parametrize(
    ("hunters", "face", "fate"),
    [(3, 10, ("hunters", 10, 0)), (0, 1, ("replacement", 1, 1)), (0, 2, ("replacement", 1, 0))],
)
def test_one_pursuit_roll(hunters, face, fate):
    rolled = pursuit.judge_pursuit(thrown(face), roll_record(RULES, Loaded(*CRIMINAL_FOR_MURDER)), hunters, RULES)
    assert (rolled.reason, rolled.chance, rolled.newcomers) == fate


def test_acquaintances():
    assert pursuit.judge_acquaintance(thrown(5), RULES, Loaded(3)).newcomers == 3
    assert pursuit.judge_acquaintance(thrown(6), RULES, Loaded()).newcomers == 0
    assert pursuit.chance_of_any([10, 5]) == Fraction(145, 1000)
