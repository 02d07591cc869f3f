"""How many statements the busiest commands cost, which is most of their time."""

from contextlib import contextmanager

import pytest
from sqlalchemy import Engine, event

from tests.support.dice import OUTLAW_FOR_ARSON
from tests.support.gunfight import Gunfight

pytestmark = pytest.mark.sqlite


@contextmanager
def statements():
    made = []

    def count(connection, cursor, statement, *rest):
        if not statement.startswith("PRAGMA"):
            made.append(statement)

    event.listen(Engine, "before_cursor_execute", count)
    try:
        yield made
    finally:
        event.remove(Engine, "before_cursor_execute", count)


@pytest.mark.parametrize(
    ("use", "expected"),
    [
        (lambda ann: ann("roll dice", expression="2d6"), 1),
        (lambda ann: ann.suggestions("roll check", "name", "ri"), 1),
        (lambda ann: ann("sheet"), 2),
        (lambda ann: ann("roll check", name="riding"), 3),
    ],
    ids=["dice", "autocomplete", "sheet", "check"],
)
async def test_a_busy_command_makes_few_statements(saloon, use, expected):
    await Gunfight.begun(saloon)
    with statements() as made:
        await use(saloon.ann)
    assert len(made) == expected, made


async def test_opening_a_briefing_judges_its_rolls_once(saloon):
    await saloon.ann.make("Ann")
    saloon.die.script(*OUTLAW_FOR_ARSON)
    await saloon.ann("roll outlaw", character="Ann")
    saloon.die.script(99)
    await saloon.gm("adventure prepare")
    with statements() as made:
        await saloon.gm("gm secrets")
    assert sum("visitors.person" in statement for statement in made) == 1, made
