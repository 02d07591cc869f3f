"""The running-time clock, for a countdown in which time does not count while the bot is off.

Each process notes once a minute that its shards are connected, which draws out a stretch for each. A countdown keeps
only the ordinary time at which it began, and `running_time` adds up the stretches of its server's shard since then. So
any process can answer for any server, and the answer outlasts a kill and a change in the number of shards.
"""

from collections.abc import Iterable
from datetime import datetime, timedelta

from sqlalchemy import select
from sqlalchemy.orm import Session

from bot.storage.models import Uptime

NOTED_EVERY = timedelta(minutes=1)
# After a longer silence the bot was off, its machine was asleep, or the clock was put forward.
_LONGEST_SILENCE = 3 * NOTED_EVERY


def note_running(session: Session, shards: Iterable[int], shard_count: int, now: datetime) -> None:
    """Draw each shard's stretch out to now, or begin a new one."""
    recent = select(Uptime).where(Uptime.shard_count == shard_count, Uptime.until.between(now - _LONGEST_SILENCE, now))
    stretches = {stretch.shard: stretch for stretch in session.scalars(recent)}
    for shard in shards:
        if shard in stretches:
            stretches[shard].until = now
        else:
            session.add(Uptime(shard=shard, shard_count=shard_count, since=now, until=now))


def running_time(session: Session, server_id: int, start: datetime, end: datetime) -> timedelta:
    """How long the bot served a server between two moments. The last minute may be missing yet."""
    # Discord's own rule for which shard a server is on.
    its_shard = Uptime.shard == (server_id >> 22) % Uptime.shard_count
    stretches = select(Uptime).where(its_shard, Uptime.until > start, Uptime.since < end).order_by(Uptime.since)
    total = timedelta()
    # Stretches overlap while one process takes over from another.
    counted_to = start
    for stretch in session.scalars(stretches):
        until = min(stretch.until, end)
        if until > counted_to:
            total += until - max(stretch.since, counted_to)
            counted_to = until
    return total
