"""A former bounty hunter's front is one that an ordinary character could as well have."""

from dataclasses import replace

import pytest

from rules.campaign import default_rules
from rules.core.numbers import SharedNumbers
from rules.dice import seeded_die
from rules.law.wanted import roll_wanted
from rules.western import bounty_hunter, skills, standing, trades
from rules.western.characteristics import roll_character
from rules.western.numbers import HUNTER, WesternNumbers
from rules.words.stock import named
from tests.support.files import imported, sheet_of

RULES = default_rules()
ARCHETYPES = RULES.numbers(SharedNumbers).archetypes
MOVED = (named("characteristic", "honor"), named("characteristic", "luck"))


def front_but_for_honor_and_luck(sheet):
    front = sheet.front("Ed")
    sections = [(one.title, [entry for entry in one.entries if entry.name not in MOVED]) for one in front.sections]
    return replace(front, sections=()), sections


@pytest.mark.parametrize("archetype", ARCHETYPES)
def test_the_two_fronts_are_equal(archetype):
    for seed in range(30):
        ordinary = roll_character(RULES, seeded_die(seed), {})
        hunter, _ = bounty_hunter.take_up(ordinary, RULES, seeded_die(seed))
        assert hunter.score("speed") > ordinary.score("speed") or ordinary.score("speed") == 24
        assert front_but_for_honor_and_luck(hunter) == front_but_for_honor_and_luck(ordinary)
        if seed % 2:
            hunter, ordinary = (roll_wanted(sheet, RULES, seeded_die(seed)) for sheet in (hunter, ordinary))
        hunter, ordinary = (skills.spread(sheet, ARCHETYPES[archetype]) for sheet in (hunter, ordinary))
        assert front_but_for_honor_and_luck(hunter) == front_but_for_honor_and_luck(ordinary)
        assert ordinary.bought and ordinary.face.key not in ordinary.bought
        late, _ = bounty_hunter.take_up(ordinary, RULES, seeded_die(seed))
        assert front_but_for_honor_and_luck(late) == front_but_for_honor_and_luck(ordinary)


@pytest.mark.parametrize("trade", sorted(RULES.numbers(WesternNumbers).trades.keys() - {HUNTER}))
def test_a_trade_and_a_standing_leave_them_equal(trade):
    for seed in range(10):
        ordinary = roll_character(RULES, seeded_die(seed), {})
        fronts = []
        for sheet in (ordinary, bounty_hunter.take_up(ordinary, RULES, seeded_die(seed))[0]):
            sheet, *_ = trades.attempt(sheet, trade, RULES, seeded_die(seed), draft=True)
            sheet, _ = standing.roll_standing(
                skills.spread(sheet, ARCHETYPES["scout"]), "army", RULES, seeded_die(seed), draft=True
            )
            fronts.append(front_but_for_honor_and_luck(sheet))
        assert fronts[0] == fronts[1] and fronts[0][0].gear


async def test_the_table_sees_the_same_sheet(saloon):
    ann, bob = saloon.ann, saloon.bob
    await ann.make_hunter("Ed", finish=False)
    rolled = await sheet_of(ann, "Ed")
    scores = rolled["characteristics"] | {"honor": 9, "luck": 13}
    saloon.die.script(1 if rolled["ambidextrous"] else 100)
    await bob.make("Ed", ", ".join(f"{name} {score}" for name, score in scores.items()), finish=False)
    for person in (ann, bob):
        await person("skill auto")
        await person.finish()
    hunter, ordinary = [(await person("sheet")).table for person in (ann, bob)]
    assert "Revolver" in hunter and hunter == ordinary


@pytest.mark.parametrize(
    ("line", "shows"),
    [
        ("skills = { tracking = 10 }", True),
        ("pools = { combat = 10 }", True),
        ("characteristics = { sight = 1 }", True),
        ("characteristics = { speed = 3 }", False),
    ],
)
async def test_a_gm_whose_bonuses_would_show_is_warned(saloon, line, shows):
    preview = await imported(saloon.gm, "numbers", f'[bonuses."bounty hunter"]\n{line}')
    assert ("could give him away" in preview) == shows
