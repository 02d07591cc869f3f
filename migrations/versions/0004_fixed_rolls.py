"""Each adventure keeps its own secret rolls, and a sheet says which of its wanted records is the present one."""

import json
from typing import Any

import sqlalchemy as sa
from alembic import op

from migrations.upgrades.rows import rewrite
from migrations.upgrades.secret_rolls import Json, OldCampaign, Played, numbered_sheet

revision = "0004"
down_revision = "0003"

_CAMPAIGNS = "SELECT DISTINCT campaign_id FROM adventures"
_ADVENTURES = "SELECT id, phase, settled FROM adventures WHERE campaign_id = :key"
_CHARACTERS = """
    SELECT id, name, public, status, deleted_at, sheet, CASE WHEN campaign_id = :key THEN seat END AS seat
    FROM characters WHERE id IN (
        SELECT character_id FROM secret_rolls JOIN adventures ON adventures.id = adventure_id
        WHERE adventures.campaign_id = :key
    )
"""
_VISITORS = """
    SELECT id, character_id AS "character", reason, record, person, gone, died, npc_id AS npc
    FROM visitors WHERE campaign_id = :key ORDER BY number
"""
_ROLLS = """
    SELECT character_id AS "character", secret_rolls.kind, reason, chance, face, record, visitors
    FROM secret_rolls JOIN characters ON characters.id = character_id
    WHERE adventure_id = :key ORDER BY characters.number, secret_rolls.kind DESC
"""
_EVENTS = "SELECT character_id, audience, facts FROM events WHERE adventure_id = :key AND NOT undone ORDER BY id"
_STORE = sa.text("UPDATE adventures SET rolls = :rolls WHERE id = :key")


def _rows(query: str, key: str, json_column: str) -> list[Json]:
    rows: Any = op.get_bind().execute(sa.text(query), {"key": key}).mappings()
    return [{**row, json_column: json.loads(row[json_column] or "null")} for row in rows]


def _move_rolls(campaign_id: str) -> None:
    campaign = OldCampaign(
        characters={one["id"]: one for one in _rows(_CHARACTERS, campaign_id, "sheet")},
        visitors={one["id"]: one for one in _rows(_VISITORS, campaign_id, "person")},
    )
    for adventure in _rows(_ADVENTURES, campaign_id, "settled"):
        played = Played()
        for event in _rows(_EVENTS, adventure["id"], "facts"):
            played.read(event["character_id"], event["audience"], event["facts"])
        rolls = campaign.rolls(adventure, _rows(_ROLLS, adventure["id"], "visitors"), played)
        op.get_bind().execute(_STORE, {"key": adventure["id"], "rolls": json.dumps(rolls, ensure_ascii=False)})


def upgrade() -> None:
    op.add_column("adventures", sa.Column("rolls", sa.Text(), server_default="[]", nullable=False))
    op.add_column("visitors", sa.Column("called_off", sa.Boolean(), server_default=sa.false(), nullable=False))
    for campaign_id in op.get_bind().scalars(sa.text(_CAMPAIGNS)).all():
        _move_rolls(campaign_id)
    op.drop_table("secret_rolls")
    with op.batch_alter_table("adventures") as adventures:
        adventures.drop_column("settled")
    rewrite("characters", "sheet", numbered_sheet)
