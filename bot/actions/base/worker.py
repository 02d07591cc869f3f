"""The pool of one process in which slow work is done. A thread could not be stopped, and would hold the GIL."""

import asyncio
import faulthandler
import logging
import os
import signal
import sys
import traceback
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor
from mmap import PAGESIZE
from pathlib import Path
from typing import TypeVar

from loky import get_reusable_executor

from bot import limits
from rules.words.errors import Refusal
from rules.words.languages import SPOKEN
from rules.words.messages import say

log = logging.getLogger(__name__)
T = TypeVar("T")

_IDLE_SECONDS = 60
# Each thread would have memory of its own, which would make the cap depend on the host.
_ONE_HEAP = {"MALLOC_ARENA_MAX": "1", "RAYON_NUM_THREADS": "1"}


class WorkerFault(Exception):
    """A mistake of ours in the worker. It says where, and leaves out the message, which may quote a secret."""


def _pool() -> Executor:
    """The pool, which starts a new process if the last one has died or has been ended.

    Unlike the standard library's, its process does not run the host's main script again.
    """
    pool: Executor = get_reusable_executor(
        max_workers=1,
        timeout=_IDLE_SECONDS,
        # Ctrl+C reaches every process in a console, and the bot waits for the job in flight before it stops.
        initializer=signal.signal,
        initargs=(signal.SIGINT, signal.SIG_IGN),
        # It opens strangers' files, and has no use for the token.
        env=_ONE_HEAP | {"DISCORD_TOKEN": ""},
    )
    return pool


def _confine() -> None:
    """Silences this process and, where the system allows it, lowers its priority and caps its memory."""
    # What a dying library prints may quote a secret.
    with Path(os.devnull).open("wb") as nowhere:
        os.dup2(nowhere.fileno(), 2)
    if sys.platform == "linux":
        import resource

        os.setpriority(os.PRIO_PROCESS, 0, max(5, os.getpriority(os.PRIO_PROCESS, 0)))
        allowed, ceiling = resource.getrlimit(resource.RLIMIT_DATA)
        if allowed == resource.RLIM_INFINITY or allowed > limits.WORKER_BYTES:
            resource.setrlimit(resource.RLIMIT_DATA, (limits.WORKER_BYTES, ceiling))


def _has_grown() -> bool:
    """Whether this process keeps so much from its last call that the cap would leave the next too little."""
    if sys.platform != "linux":
        return False
    data_pages = int(Path("/proc/self/statm").read_text().split()[5])
    return data_pages * PAGESIZE > limits.WORKER_BYTES // 3


def _outcome(call: Callable[[], T]) -> T | Refusal:
    try:
        return call()
    except Refusal as refusal:
        return refusal
    except MemoryError:
        raise
    except Exception as error:
        raise WorkerFault(f"{type(error).__name__} at\n{''.join(traceback.format_tb(error.__traceback__))}") from None
    except BaseException:
        # A library written in Rust panics when it is refused memory.
        raise MemoryError from None


def _work(call: Callable[[], T], language: str, seconds: float) -> tuple[T | Refusal, str, bool]:
    """Runs in the worker. Returns the outcome, the language that the call settled on, and whether the worker grew."""
    _confine()
    SPOKEN.set(language)
    # This watchdog needs no GIL, so it also ends a call that is stuck inside a library.
    faulthandler.dump_traceback_later(seconds, exit=True, file=2)
    try:
        return _outcome(call), SPOKEN.get(), _has_grown()
    finally:
        faulthandler.cancel_dump_traceback_later()


async def in_worker(call: Callable[[], T]) -> T:
    """Makes the call in the worker, or refuses if it takes too much. The call and its result must pickle."""
    pool = _pool()
    try:
        outcome, language, grown = await asyncio.wrap_future(
            pool.submit(_work, call, SPOKEN.get(), limits.WORKER_SECONDS)
        )
    except (BrokenExecutor, MemoryError):
        await asyncio.to_thread(pool.shutdown)
        raise Refusal(say("That takes more memory or time than one command may have, so nothing was done.")) from None
    except WorkerFault as fault:
        log.error("The worker failed with %s", fault)
        raise
    if grown:
        await asyncio.to_thread(pool.shutdown)
    SPOKEN.set(language)
    if isinstance(outcome, Refusal):
        raise outcome
    return outcome
