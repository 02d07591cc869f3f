"""An adventure keeps its newspaper, and a note what the newspaper printed of it."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.add_column("adventures", sa.Column("newspaper", sa.Text(), nullable=True))
    op.add_column("notes", sa.Column("printed", sa.Text(), nullable=True))
