import asyncio
import os
import sys
import time
from functools import partial

import pytest

from bot import limits
from bot.actions.base.context import Caller
from bot.actions.base.steps import heavy
from bot.actions.base.worker import WorkerFault, in_worker
from rules.words.errors import Refusal
from tests.support.direct import ANN, BOB, GM


async def test_a_worker_that_dies_gives_a_refusal_and_is_replaced():
    first = await in_worker(os.getpid)
    with pytest.raises(Refusal, match="nothing was done"):
        await in_worker(partial(os._exit, 1))
    assert await in_worker(os.getpid) not in (first, os.getpid())


async def test_a_job_that_never_ends_is_stopped(monkeypatch):
    monkeypatch.setattr(limits, "WORKER_SECONDS", 0.1)
    with pytest.raises(Refusal, match="memory or time"):
        await in_worker(partial(time.sleep, 60))


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux limits it")
async def test_the_workers_memory_is_limited():
    with pytest.raises(Refusal, match="memory or time"):
        await in_worker(partial(bytearray, limits.WORKER_BYTES))


async def test_a_mistake_in_the_worker_is_logged_without_its_message(caplog):
    with pytest.raises(WorkerFault):
        await in_worker(partial(int, "hush"))
    assert "ValueError" in caplog.text and "hush" not in caplog.text
    caplog.clear()


async def test_each_person_has_one_heavy_job_at_a_time_in_a_bounded_queue(direct, monkeypatch):
    monkeypatch.setattr(limits, "HEAVY_JOBS", limits.HEAVY_JOBS_A_PERSON + 1)
    gate, begun = asyncio.Event(), []

    @heavy
    def wait(steps):
        begun.append(steps.user_id)
        steps.fetch(gate.wait)

    def run(who):
        return direct.runners[0].run(wait(), Caller(who.user_id))

    waiting = asyncio.gather(*map(run, [ANN] * limits.HEAVY_JOBS_A_PERSON + [BOB]))
    await asyncio.sleep(0)
    assert begun == [ANN.user_id, BOB.user_id]
    with pytest.raises(Refusal, match="your last requests"):
        await run(ANN)
    with pytest.raises(Refusal, match="Many large requests"):
        await run(GM)
    gate.set()
    await waiting
    await run(GM)
    assert len(begun) == limits.HEAVY_JOBS_A_PERSON + 2
