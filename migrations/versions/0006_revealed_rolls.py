"""A reveal names the roll that it shows."""

import json
from itertools import groupby

import sqlalchemy as sa
from alembic import op

from migrations.upgrades.event_links import OldEvent, revealed_rolls

revision = "0006"
down_revision = "0005"

_REVEALS_AND_ROLLS = sa.text("""
    SELECT id, key, kind, nature, facts, actor_id, at, campaign_id FROM events
    WHERE campaign_id IN (SELECT campaign_id FROM events WHERE kind = 'reveal')
    AND (kind = 'reveal' OR audience = 'gm' AND nature = 'roll' AND reveal IS NULL)
    ORDER BY campaign_id, id
""")


def upgrade() -> None:
    op.add_column("events", sa.Column("roll_key", sa.Text(), nullable=True))
    connection = op.get_bind()
    rows = connection.execute(_REVEALS_AND_ROLLS).all()
    keys = {row.id: row.key for row in rows}
    for _, of_a_campaign in groupby(rows, lambda row: row.campaign_id):
        events = (OldEvent(e.id, e.kind, e.nature, json.loads(e.facts), e.actor_id, e.at) for e in of_a_campaign)
        links = [{"id": reveal, "key": keys[roll]} for reveal, roll in revealed_rolls(events).items()]
        if links:
            connection.execute(sa.text("UPDATE events SET roll_key = :key WHERE id = :id"), links)
