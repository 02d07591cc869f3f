"""All stored JSON is brought to one shape, and the events of one action get a key in common."""

import json
from collections.abc import Callable
from itertools import groupby
from typing import Any

import sqlalchemy as sa
from alembic import op

from migrations.upgrades import version_1, version_2
from migrations.upgrades.event_links import OldEvent, groups
from migrations.upgrades.rows import rewrite

revision = "0003"
down_revision = "0002"

Upgrade = Callable[[Any], Any]

# For each column: the way up from version 1, which has no stamp, and from version 2.
_SHAPES: dict[tuple[str, str], tuple[Upgrade, Upgrade]] = {
    ("characters", "sheet"): (version_1.sheet, version_2.unstamped),
    ("events", "facts"): (version_1.event, version_2.unstamped),
    ("events", "reveal"): (version_1.event, version_2.unstamped),
    ("events", "change"): (version_1.change, version_2.change),
    ("boards", "state"): (version_1.board, version_2.unstamped),
    ("campaigns", "changes"): (version_1.rules, version_2.with_numbers),
    ("visitors", "person"): (version_1.person, version_2.unstamped),
    ("pending", "details"): (version_1.upload, version_2.with_numbers),
}
_IN_PARTS = sa.text("""
    SELECT id, key, kind, nature, facts, actor_id, at, campaign_id FROM events
    WHERE nature = 'transfer' OR kind IN ('party-award', 'heal', 'reward', 'capture', 'attack roll', 'attack')
    ORDER BY campaign_id, actor_id, id
""")


def _from_either(from_1: Upgrade, from_2: Upgrade) -> Upgrade:
    return lambda data: from_2(data if data.get("version") == 2 else from_1(data))


def _group_events() -> None:
    connection = op.get_bind()
    rows = connection.execute(_IN_PARTS).all()
    keys = {row.id: row.key for row in rows}
    for _, of_a_campaign in groupby(rows, lambda row: row.campaign_id):
        events = (OldEvent(e.id, e.kind, e.nature, json.loads(e.facts), e.actor_id, e.at) for e in of_a_campaign)
        members = [{"id": event, "key": keys[first]} for event, first in groups(events).items()]
        if members:
            connection.execute(sa.text("UPDATE events SET group_key = :key WHERE id = :id"), members)


def upgrade() -> None:
    for (table, column), upgraders in _SHAPES.items():
        rewrite(table, column, _from_either(*upgraders))
    rewrite("campaigns", "whereabouts", version_2.unstamped)
    rewrite("strangers", "record", version_2.unstamped)
    rewrite("adventures", "settled", version_2.each_unstamped)
    op.add_column("events", sa.Column("group_key", sa.Text(), nullable=True))
    _group_events()
    op.create_index(op.f("ix_events_group_key"), "events", ["group_key"])
