"""An old campaign finds its open boards and its running adventure without reading the past ones."""

from alembic import op

revision = "0013"
down_revision = "0012"


def upgrade() -> None:
    op.create_index(op.f("ix_adventures_phase_campaign_id"), "adventures", ["phase", "campaign_id"])
    op.create_index(op.f("ix_boards_campaign_id_open"), "boards", ["campaign_id", "open"])
    op.drop_index(op.f("ix_boards_campaign_id"), "boards")
