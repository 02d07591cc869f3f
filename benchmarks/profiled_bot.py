"""Tinstar, with its processor time sampled. On SIGUSR1 it writes what it has seen since the last to profile.json."""

import json
import signal
from collections import Counter
from pathlib import Path
from time import process_time
from traceback import walk_stack
from types import FrameType

from sqlalchemy import Engine, event

from bot.cli import main

_stacks: Counter[str] = Counter()
_statements: Counter[str] = Counter()


def _sample(_: int, frame: FrameType | None) -> None:
    """cProfile would lose its place whenever SQLAlchemy switches greenlets."""
    _stacks[" ".join(f"{one.f_globals.get('__name__')}:{one.f_code.co_name}" for one, _ in walk_stack(frame))] += 1


def _write(*_: object) -> None:
    seen = {"stacks": _stacks, "statements": _statements, "seconds": process_time()}
    Path("profile.part").write_text(json.dumps(seen))
    Path("profile.part").replace("profile.json")
    _stacks.clear()
    _statements.clear()


if __name__ == "__main__":
    event.listen(Engine, "before_cursor_execute", lambda _, cursor, statement, *rest: _statements.update([statement]))
    signal.signal(signal.SIGUSR1, _write)
    signal.signal(signal.SIGPROF, _sample)
    signal.setitimer(signal.ITIMER_PROF, 0.004, 0.004)
    main(["run"])
