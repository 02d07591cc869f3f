from datetime import timedelta
from functools import partial

import pytest

from bot.storage import uptime
from bot.storage.models import Uptime
from tests.support.standin.payloads import server_id

MINUTE = timedelta(minutes=1)


class Clock:
    """Times are in minutes from the test's start."""

    def __init__(self, direct):
        self.database, self.start = direct.database, direct.now

    async def runs(self, first, last, shards=(0,), of=1):
        def note_each_minute(session):
            for minute in range(first, last + 1):
                uptime.note_running(session, shards, of, self.start + minute * MINUTE)

        await self.database.write(note_each_minute)

    async def minutes(self, first, last, server=0):
        between = {"start": self.start + first * MINUTE, "end": self.start + last * MINUTE}
        return await self.database.read(partial(uptime.running_time, server_id=server_id(server), **between)) / MINUTE


@pytest.fixture
def clock(direct):
    return Clock(direct)


async def test_only_the_time_between_a_start_and_a_stop_counts_and_a_run_takes_one_row(clock, direct):
    await clock.runs(0, 10)
    await clock.runs(50_000, 50_005)
    assert await clock.minutes(-100, 60_000) == 15
    assert await clock.minutes(4, 50_002) == 8
    assert await clock.minutes(20, 40_000) == await clock.minutes(5, 5) == 0
    assert len(await direct.rows(Uptime)) == 2


async def test_each_server_has_the_time_of_its_own_shard_through_a_change_in_their_number(clock):
    await clock.runs(0, 10)
    await clock.runs(20, 30, shards=[0, 1], of=4)
    await clock.runs(20, 22, shards=[2, 3], of=4)
    await clock.runs(40, 41, shards=[1], of=2)
    assert [await clock.minutes(0, 100, server) for server in range(5)] == [20, 21, 12, 13, 20]


async def test_two_processes_on_one_server_do_not_count_twice(clock):
    await clock.runs(0, 20)
    await clock.runs(5, 10, shards=[0, 1], of=2)
    # This one's clock is behind.
    await clock.runs(15, 25)
    assert await clock.minutes(0, 100) == 25
