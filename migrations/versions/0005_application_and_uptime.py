"""The database names its Discord application, and keeps the times when the bot was running.

Earlier releases named the application only in the row for the commands that they last sent. There is a row for each
application that ever ran on the database: all are kept, and the next to start becomes the only owner. No earlier uptime
is known, so the countdown of a removed server begins again.
"""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    applications = op.create_table(
        "applications",
        sa.Column("id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("commands_digest", sa.Text(), nullable=True),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_applications")),
    )
    for name, digest in op.get_bind().execute(sa.text("SELECT name, value FROM facts")).all():
        application_id = name.removeprefix("commands of ")
        if application_id.isdecimal():
            op.execute(applications.insert().values(id=int(application_id), commands_digest=digest))
    op.drop_table("facts")

    op.create_table(
        "uptime",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("shard", sa.BigInteger(), nullable=False),
        sa.Column("shard_count", sa.BigInteger(), nullable=False),
        sa.Column("since", sa.DateTime(), nullable=False),
        sa.Column("until", sa.DateTime(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_uptime")),
    )
    op.create_index(op.f("ix_uptime_until"), "uptime", ["until"])
