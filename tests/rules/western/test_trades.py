import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.tablefiles.numbers import read_numbers
from rules.campaign import Changes, checked, default_rules
from rules.core.numbers import SharedNumbers
from rules.fights.weapons import weapons_of
from rules.western import skills, standing, trades
from rules.western.numbers import HUNTER, WesternNumbers
from rules.western.refitting import refitted
from rules.western.traits import POOLS
from rules.words.errors import Refusal
from rules.words.messages import english
from tests.support.sheets import edward

RULES = default_rules()
TRADES = RULES.numbers(WesternNumbers).trades
OPEN = [key for key in TRADES if key != HUNTER]
RELEASED = """
[bounty_hunter]
origin = "book"
highest_morality = 7
lowest_experience = 15
lowest_courage = 9
lowest_face = 30
[bonuses."bounty hunter"]
origin = "house"
characteristics = { speed = 2 }
skills = {}
pools = {}
[equipment]
origin = "house"
bounty_hunter = ["Pair of handcuffs", "Bundle of old wanted posters", "Brass spyglass", "Hideout derringer"]
"""


def test_numbers_of_the_first_release_are_laid_out_anew_and_keep_their_comments():
    numbers = read_numbers(f"# Our table's rules{RELEASED}".replace("= 7", "= 9").encode())
    assert numbers.text.startswith("# Our table's rules") and "highest_morality" not in numbers.text
    assert numbers.values["trades"][HUNTER]["at_most"] == {"morality": 9} and numbers.agree


def with_numbers(text):
    return checked(Changes(numbers=read_numbers(text.encode())))


def test_the_open_trades_are_worth_the_same_and_betray_nothing():
    prices = {english(name): cents for name, cents in RULES.numbers(SharedNumbers).for_sale.items()}
    assert len(OPEN) >= 8 and len(prices) >= 40 and not trades.warnings(RULES)
    for trade in map(TRADES.get, OPEN):
        worth = sum(trade.skills.values()), sum(trade.pools.values()), trade.cents + sum(map(prices.get, trade.kit))
        assert worth == (35, 15, 7500) and trade.cents >= 1000 and trade.origin == "house"
    assert RULES.numbers(WesternNumbers).skills_with_bonuses <= {skill.key for skill in edward().skills}


@pytest.mark.parametrize("key", OPEN)
def test_every_open_trade_brings_a_firearm(key):
    sheet, _ = trades.take_up(edward(), key, RULES, final=False)
    assert weapons_of(sheet, RULES)[0].holds > 0


@pytest.mark.parametrize("side", ["army", "nations"])
def test_standing_moves_one_pool_by_twenty_at_most(side):
    table = RULES.tables[standing.table_key(side)]
    moves = [standing.moves(outcome) for outcome in table.outcomes]
    assert table.die == "1d100" and sorted(map(len, moves)) == [0, *[1] * (len(moves) - 1)]
    amounts = [amount for move in moves for _, amount in move]
    assert -20 <= min(amounts) < 0 < max(amounts) <= 20


def test_the_first_releases_numbers_for_the_bounty_hunter_still_count():
    assert with_numbers(RELEASED).chapters == RULES.chapters
    edited = RELEASED.replace("courage = 9", "courage = 3").replace("speed = 2", "speed = 4").replace("Brass", "Tin")
    hunter = with_numbers(edited).numbers(WesternNumbers).trades[HUNTER]
    assert hunter.at_least == {"experience": 15, "courage": 3} and hunter.characteristics == {"speed": 4}
    assert "Tin spyglass" in hunter.kit and hunter.origin == "campaign"
    both = with_numbers(f'{edited}[trades."Bounty Hunter"]\nkit = []').numbers(WesternNumbers).trades[HUNTER]
    assert both == hunter.but(kit=())
    with pytest.raises(Refusal, match="equipment"):
        with_numbers("[equipment]\ncowboy = []")


@settings(max_examples=60, derandomize=True, database=None, deadline=None)
@given(st.data())
def test_no_point_is_lost_to_another_skill_list(data):
    archetype = data.draw(st.sampled_from(list(RULES.numbers(SharedNumbers).archetypes.values())))
    sheet, _ = trades.take_up(edward(), data.draw(st.sampled_from(OPEN)), RULES, final=False)
    sheet = skills.award(skills.spread(sheet, archetype), 15, "any")
    sheet = skills.spend(sheet, skills.find_skill(sheet, "riding"), 15, draft=False)
    assert refitted(sheet, sheet.skills) == (sheet, 0)

    def edited(skill):
        base = data.draw(st.integers(0, 90))
        return skill.but(
            base=base, maximum=data.draw(st.integers(base, 99)), pool=data.draw(st.sampled_from([skill.pool, "combat"]))
        )

    listed = tuple(
        skill if skill.face else edited(skill) for skill in sheet.skills if skill.face or data.draw(st.booleans())
    )
    after, back = refitted(sheet, listed)

    def in_hand(one):
        return sum(map(one.points_left, POOLS)) + sum(one.awards.values())

    def spent(one):
        return sum(one.bought.values()) + sum(one.trained.values())

    assert in_hand(after) - in_hand(sheet) == back == spent(sheet) - spent(after) and not after.overspent
    for skill in (skill for skill in listed if skill.key in after.bought):
        assert skill.base + after.shift(skill.key, temporary=False) + after.bought[skill.key] <= skill.maximum
