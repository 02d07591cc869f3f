"""Which old reveals are linked to their rolls."""

from migrations.upgrades.event_links import OldEvent, revealed_rolls

RAIN = {"kind": "dice", "label": "Rain"}
HAIL = {"kind": "dice", "label": "Hail"}


def links(*events):
    return revealed_rolls(OldEvent(at, kind, "roll", facts, actor, 0) for at, (kind, facts, actor) in enumerate(events))


def reveal(facts):
    return "reveal", {"kind": "reveal", "of": facts}, 1


def test_each_reveal_gets_one_earlier_roll_that_holds_the_same():
    rolls = [("dice", RAIN, 1), ("dice", HAIL, 2), ("dice", RAIN, 1)]
    assert links(*rolls, reveal(HAIL), reveal(RAIN), reveal(RAIN), reveal(RAIN)) == {3: 1, 4: 2, 5: 0}


def test_a_reveal_that_could_be_of_either_persons_roll_is_not_linked():
    assert links(("dice", RAIN, 1), ("dice", RAIN, 2), reveal(RAIN), reveal(RAIN)) == {}


def test_the_first_releases_sentences_are_linked_too():
    def old(kind):
        return kind, {"kind": "old text", "was": kind, "text": "Rain: 4"}, 1

    assert links(old("dice"), old("reveal")) == {1: 0}
