"""The marks that Check has counted, pauses, discarded dailies, and the database's own id."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    # The key of the last Check has no use now. SQLite before 3.35 can rename a column, but not
    # drop one.
    op.execute("ALTER TABLE games RENAME COLUMN last_check TO counted")
    op.execute("UPDATE games SET counted = NULL WHERE counted IS NOT NULL")
    op.add_column(
        "games", sa.Column("pause_turns", sa.Integer(), nullable=False, server_default="0")
    )
    op.create_table(
        "discarded_dailies",
        sa.Column("player_id", sa.Integer(), nullable=False),
        sa.Column("date", sa.Date(), nullable=False),
        sa.Column("started_at", sa.BigInteger(), nullable=False),
        sa.Column("elapsed_ms", sa.BigInteger(), nullable=False),
        sa.Column("mistakes", sa.BigInteger(), nullable=False),
        sa.Column("hinted", sa.Boolean(), nullable=False),
        sa.Column("techniques_hinted", sa.JSON(), nullable=False),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("player_id", "date"),
    )
    op.create_table(
        "facts",
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("value", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("name"),
    )
