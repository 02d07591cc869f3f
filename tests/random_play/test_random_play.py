"""A GM and two players act at random, and the invariants are checked after each step.

TINSTAR_TEST_SEEDS=40 plays seeds 1 to 40, and TINSTAR_TEST_SEEDS=17-17 plays one again.
"""

import os
from collections import Counter

import pytest

from tests.random_play.invariants import BoardCheck, check_briefings, check_custody, check_logs, check_no_fault
from tests.random_play.players import Players
from tests.random_play.undoing import ReplayCheck, UndoCheck
from tests.random_play.world import look
from tests.support.saloon import open_saloon

pytestmark = pytest.mark.thorough

# A game goes on past the first number until it has reached all that it must.
STEPS, MOST_STEPS = 350, 1500
MUST_REACH = Counter(
    {
        "adventures ended": 2,
        "ended briefings with rolls compared": 20,
        "boards shown": 2,
        "boards changed": 3,
        "undos that changed a character": 5,
        "undos replayed": 5,
        "attack events": 8,
        "capture events": 2,
        "escape events": 1,
        "removed characters erased": 1,
        "clicks": 30,
    }
)


def _seeds():
    first, _, last = (os.environ.get("TINSTAR_TEST_SEEDS") or "1").rpartition("-")
    return range(int(first or 1), int(last) + 1)


@pytest.mark.parametrize("seed", _seeds())
@pytest.mark.unhurried
async def test_the_invariants_hold_whatever_people_do(seed, database_url, caplog):
    steps, reached = [], Counter()
    async with open_saloon(database_url, seed) as saloon:
        players, check_boards, check_undo = Players(saloon, seed), BoardCheck(saloon), UndoCheck(saloon)
        check_replay = ReplayCheck()
        await saloon.env.settle()
        world = await look(saloon)
        try:
            while len(steps) < STEPS or (MUST_REACH - reached and len(steps) < MOST_STEPS):
                # The simulator's clock stands still, and events are told apart by their time.
                await saloon.env.advance_time(1)
                who, move = await players.choose(world, MUST_REACH - reached)
                steps.append(f"{len(steps) + 1}. {who} {move.told}")
                seen = await move.play()
                steps[-1] += f"\n       {seen.text[:150]!r}"
                check_no_fault(players.notice(who, seen), caplog.records)
                before, world = world, await look(saloon, world)
                check_briefings(before, world, reached)
                check_logs(before, world, move, reached)
                check_custody(world)
                check_replay(before, world, reached)
                await check_boards(before, world, reached)
                await check_undo(before, world, move, seen, reached)
                reached.update(clicks=move.told.startswith("clicks"), forms=move.told.startswith("fills"))
        except Exception as error:
            error.add_note("\n".join((f"Play it again with TINSTAR_TEST_SEEDS={seed}-{seed}. It ended:", *steps[-15:])))
            raise
    print(f"Seed {seed} took {len(steps)} steps, and reached {dict(reached)}")
    assert not MUST_REACH - reached, f"seed {seed} fell short by {dict(MUST_REACH - reached)}"
