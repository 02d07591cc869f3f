"""A campaign has a pace, and a board keeps how long it has waited."""

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    op.add_column("campaigns", sa.Column("pace", sa.String(20), server_default="live", nullable=False))
    op.add_column("campaigns", sa.Column("hours", sa.BigInteger(), server_default="24", nullable=False))
    op.add_column("boards", sa.Column("wait", sa.Text(), nullable=True))
    op.add_column("boards", sa.Column("due_at", sa.DateTime(), nullable=True))
    op.create_index(op.f("ix_boards_due_at"), "boards", ["due_at"])
