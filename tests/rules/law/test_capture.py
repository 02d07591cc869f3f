import pytest

from rules.campaign import default_rules
from rules.core.belongings import shares
from rules.core.record import MOST_CHARGES, Motive
from rules.dice import seeded_die
from rules.law.capture import escaped
from rules.law.wanted import roll_record

RULES = default_rules()


@pytest.mark.parametrize(("reward", "captors"), [(100, 3), (50, 7), (1, 101), (4000, 1)])
def test_shares_add_up_and_differ_by_a_cent_at_most(reward, captors):
    cents = shares(reward * 100, captors)
    assert len(cents) == captors and sum(cents) == reward * 100 and max(cents) - min(cents) <= 1


def escapes(record):
    return sum(motive.escapes for motive in record.motives)


def test_every_break_adds_one_escape_and_keeps_the_crimes():
    for seed in range(200):
        record = rolled = roll_record(RULES, seeded_die(seed))
        for _ in range(3):
            record = escaped(record.but(custody="jail"), RULES)
        assert record.at_large and escapes(record) == escapes(rolled) + 3
        assert [one for one in record.motives if not one.escapes] == [one for one in rolled.motives if not one.escapes]


def test_the_longest_record_has_room_for_escapes():
    record = roll_record(RULES, seeded_die(1)).but(
        motives=[Motive(crime=f"Crime {n}") for n in range(MOST_CHARGES - 1)]
    )
    assert escapes(escaped(escaped(record, RULES), RULES)) == 2
