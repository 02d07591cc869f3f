"""Each fighter of a shootout gets a side and a spot, and the loads of the guns move to the fight."""

import sqlalchemy as sa
from alembic import op

from migrations.upgrades.rows import rewrite
from migrations.upgrades.shootouts import shootout

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    the_gms = set(op.get_bind().scalars(sa.text("SELECT id FROM characters WHERE owner_id IS NULL")))
    # The other kind of board is a call.
    rewrite("boards", "state", lambda data: data if "answers" in data else shootout(data, the_gms.__contains__))
