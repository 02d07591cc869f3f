"""People can write notes."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def _link(column: str, table: str, on_delete: str) -> sa.ForeignKeyConstraint:
    return sa.ForeignKeyConstraint([column], [f"{table}.id"], name=op.f(f"fk_notes_{column}"), ondelete=on_delete)


def upgrade() -> None:
    op.create_table(
        "notes",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("campaign_id", sa.Text(), nullable=False),
        sa.Column("number", sa.BigInteger(), nullable=False),
        sa.Column("author_id", sa.BigInteger(), nullable=False),
        sa.Column("by_a_gm", sa.Boolean(), nullable=False),
        sa.Column("written_at", sa.DateTime(), nullable=False),
        sa.Column("text", sa.Text(), nullable=False),
        sa.Column("subject", sa.Text(), nullable=True),
        sa.Column("character_id", sa.Text(), nullable=True),
        sa.Column("shared_at", sa.DateTime(), nullable=True),
        sa.Column("shared_in", sa.Text(), nullable=True),
        sa.Column("subject_key", sa.Text(), nullable=True),
        sa.Column("searchable", sa.Text(), nullable=False),
        _link("campaign_id", "campaigns", "CASCADE"),
        _link("character_id", "characters", "SET NULL"),
        _link("shared_in", "adventures", "SET NULL"),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_notes")),
    )
    for column in ("campaign_id", "author_id", "character_id", "shared_in"):
        op.create_index(op.f(f"ix_notes_{column}"), "notes", [column])
