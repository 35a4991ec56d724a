"""A player's totals, the studies of their logs, and the times of each daily.

Totals and studies are made when their player first looks. The dailies' times are filled in here.
"""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.drop_index("games_by_finish", "games")
    op.create_index("games_by_finish", "games", ["player_id", "finished_at", "id"])
    op.create_table(
        "totals",
        sa.Column("player_id", sa.Integer(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("record", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("player_id", "name"),
    )
    op.create_table(
        "studies",
        sa.Column("game_id", sa.Text(), nullable=False),
        sa.Column("study", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["game_id"], ["games.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("game_id"),
    )
    op.create_table(
        "daily_times",
        sa.Column("player_id", sa.Integer(), nullable=False),
        sa.Column("date", sa.Date(), nullable=False),
        sa.Column("elapsed_ms", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("player_id", "date"),
    )
    op.create_index("daily_times_in_order", "daily_times", ["date", "elapsed_ms"])
    # Without help, and in no less than 100 ms for each cell of sea.
    op.execute(
        """INSERT INTO daily_times (player_id, date, elapsed_ms)
        SELECT player_id, games.date, elapsed_ms
        FROM games JOIN dailies ON dailies.date = games.date AND dailies.grid = games.grid
        WHERE witnessed AND NOT hinted AND NOT assisted
        AND finished_at - started_at >= 100 * (length(marks) - length(replace(marks, '#', '')))"""
    )
