"""The name of a daily's character. Those that were dealt before have none."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("dailies", sa.Column("title", sa.Text()))
