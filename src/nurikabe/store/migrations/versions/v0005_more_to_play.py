"""Assisted games, challenges, weekly giants and packs."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column(
        "games", sa.Column("assisted", sa.Boolean(), nullable=False, server_default=sa.false())
    )
    op.add_column("games", sa.Column("source", sa.Text()))
    op.add_column("games", sa.Column("rival", sa.Text()))
    op.create_index("games_by_source", "games", ["player_id", "source"])
    op.create_table(
        "weeklies",
        sa.Column("date", sa.Date(), nullable=False),
        sa.Column("grid", sa.Text(), nullable=False),
        sa.Column("solution", sa.Text(), nullable=False),
        sa.Column("grade", sa.Text(), nullable=False),
        sa.Column("title", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("date"),
    )
    op.create_table(
        "packs",
        sa.Column("player_id", sa.Integer(), nullable=False),
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("title", sa.Text()),
        sa.Column("added_at", sa.BigInteger(), nullable=False),
        sa.Column("count", sa.Integer(), nullable=False),
        sa.Column("puzzles", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("player_id", "id"),
    )
