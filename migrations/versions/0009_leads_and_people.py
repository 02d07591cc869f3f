"""An adventure has leads, and a GM's character can have a role, be an extra or be offstage."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.add_column("adventures", sa.Column("leads", sa.Text(), server_default="[]", nullable=False))
    op.add_column("characters", sa.Column("persona", sa.Text(), nullable=True))
    op.add_column("characters", sa.Column("extra", sa.Boolean(), server_default=sa.false(), nullable=False))
    op.add_column("characters", sa.Column("offstage", sa.Boolean(), server_default=sa.false(), nullable=False))
