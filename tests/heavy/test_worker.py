import asyncio
import os
import signal
import subprocess
import sys
import time
from functools import partial

import pytest

from bot import limits
from bot.actions.base.context import Caller
from bot.actions.base.worker import WorkerFault, in_worker
from bot.actions.slow import slow
from rules.words.errors import LineFault, Refusal
from rules.words.messages import english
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


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux limits it")
async def test_what_one_job_leaves_in_memory_takes_no_room_from_the_next():
    def hoard():
        os.hoarded = [*getattr(os, "hoarded", ()), bytearray(limits.WORKER_BYTES // 2)]
        return len(os.hoarded)

    assert [await in_worker(hoard), await in_worker(hoard)] == [1, 1]


async def test_a_mistake_in_the_worker_is_logged_without_its_message(caplog):
    with pytest.raises(WorkerFault):
        await in_worker(partial(int, "hush"))
    assert "ValueError" in caplog.text and "hush" not in caplog.text
    caplog.clear()


async def test_a_refusal_comes_back_whole():
    def refuse():
        raise LineFault(7, "roll", "No.")

    with pytest.raises(LineFault, match="Line 7: No") as raised:
        await in_worker(refuse)
    assert (raised.value.line, english(raised.value.fault)) == (7, "No.")


async def test_ctrl_c_does_not_end_the_job_in_flight():
    def interrupted():
        signal.raise_signal(signal.SIGINT)
        return "finished"

    assert await in_worker(interrupted) == "finished"


@pytest.mark.thorough
def test_the_worker_does_not_run_the_hosts_script_again(tmp_path):
    script = tmp_path / "host.py"
    script.write_text(
        "import asyncio, os\n"
        "from bot.actions.base.worker import in_worker\n"
        "print('started', flush=True)\n"
        "print(asyncio.run(in_worker(os.getpid)) != os.getpid())\n"
    )
    ran = subprocess.run([sys.executable, script], capture_output=True, text=True, timeout=120)
    assert (ran.stdout.split(), ran.stderr) == (["started", "True"], "")


async def test_each_person_has_one_slow_job_in_a_bounded_queue(direct, monkeypatch):
    monkeypatch.setattr(limits, "SLOW_JOBS", 2)
    gate, begun = asyncio.Event(), []

    @slow
    async def wait(lane):
        begun.append(lane.caller.user_id)
        await gate.wait()

    def run(who):
        return direct.runners[0].run(wait(), Caller(who.user_id))

    waiting = asyncio.gather(run(ANN), run(BOB))
    await asyncio.sleep(0)
    with pytest.raises(Refusal, match="your last request"):
        await run(ANN)
    with pytest.raises(Refusal, match="Many large requests"):
        await run(GM)
    gate.set()
    await waiting
    await run(ANN)
    assert begun == [ANN.user_id, BOB.user_id, ANN.user_id]


async def test_a_worker_that_dies_takes_no_waiting_job_with_it(direct):
    @slow
    async def call(lane, function):
        return await lane.work(function)

    jobs = {ANN: call(partial(os._exit, 1)), BOB: call(partial(int, "7"))}
    runs = [direct.runners[0].run(job, Caller(who.user_id)) for who, job in jobs.items()]
    died, (seven, _) = await asyncio.gather(*runs, return_exceptions=True)
    assert isinstance(died, Refusal) and seven == 7
