"""Whether this server saw a game dealt and played, as it did all that it has so far."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column(
        "games", sa.Column("witnessed", sa.Boolean(), nullable=False, server_default=sa.true())
    )
