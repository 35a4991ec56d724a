"""The tables as they are now. A change here needs a migration; a test compares the two.

Instants are milliseconds since the epoch. Grids and marks are text, as `codec` writes them.
"""

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Date,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    false,
    true,
)

metadata = MetaData()


def _owner(*, primary_key: bool = False) -> Column[int]:
    owner = ForeignKey("players.id", ondelete="CASCADE")
    return Column("player_id", Integer, owner, nullable=False, primary_key=primary_key)


players = Table(
    "players",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("name", Text),
    Column("recovery_hash", Text),
    Column("solved", Integer, nullable=False),
    Column("created_at", BigInteger, nullable=False),
    Column("seen_at", BigInteger, nullable=False),
    Index("players_by_recovery", "recovery_hash", unique=True),
    Index("players_by_last_visit", "seen_at"),
    sqlite_autoincrement=True,
)

devices = Table(
    "devices",
    metadata,
    Column("token_hash", Text, primary_key=True),
    _owner(),
    Column("created_at", BigInteger, nullable=False),
    Index("devices_by_player", "player_id"),
)

games = Table(
    "games",
    metadata,
    Column("id", Text, primary_key=True),
    _owner(),
    Column("kind", Text, nullable=False),
    Column("grid", Text, nullable=False),
    Column("solution", Text),
    Column("fingerprint", BigInteger, nullable=False),
    Column("grade", Text),
    Column("title", Text),
    Column("technique", Text),
    Column("date", Date),
    Column("on_time", Boolean, nullable=False),
    Column("marks", Text, nullable=False),
    Column("seq", Integer, nullable=False),
    Column("painted", Integer, nullable=False),
    Column("elapsed_ms", BigInteger, nullable=False),
    Column("mistakes", BigInteger, nullable=False),
    Column("counted", Text),
    Column("pause_turns", Integer, nullable=False, server_default="0"),
    Column("hinted", Boolean, nullable=False),
    Column("techniques_hinted", Text, nullable=False),
    Column("previous_best_ms", BigInteger),
    Column("started_at", BigInteger, nullable=False),
    Column("updated_at", BigInteger, nullable=False),
    Column("finished_at", BigInteger),
    Column("witnessed", Boolean, nullable=False, server_default=true()),
    Column("assisted", Boolean, nullable=False, server_default=false()),
    Column("source", Text),
    Column("rival", Text),
    Index("games_by_source", "player_id", "source"),
    Index("games_by_finish", "player_id", "finished_at", "id"),
    Index("games_by_date", "player_id", "date", unique=True),
)

strokes = Table(
    "strokes",
    metadata,
    Column("game_id", Text, ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("seq", Integer, primary_key=True),
    Column("stroke", Text, nullable=False),
    sqlite_with_rowid=False,
)

# Outlives a discarded game, so that no puzzle is dealt to a player, or counted for them, twice.
dealt = Table(
    "dealt",
    metadata,
    _owner(primary_key=True),
    Column("fingerprint", BigInteger, primary_key=True),
    Column("solved", Boolean, nullable=False),
    sqlite_with_rowid=False,
)

# What a discarded daily has cost so far, which goes on counting if it is begun again.
discarded_dailies = Table(
    "discarded_dailies",
    metadata,
    _owner(primary_key=True),
    Column("date", Date, primary_key=True),
    Column("started_at", BigInteger, nullable=False),
    Column("elapsed_ms", BigInteger, nullable=False),
    Column("mistakes", BigInteger, nullable=False),
    Column("hinted", Boolean, nullable=False),
    Column("techniques_hinted", JSON, nullable=False),
)

# Running totals, kept with each win, so that no page has to count games.
bests = Table(
    "bests",
    metadata,
    _owner(primary_key=True),
    Column("preset", Text, primary_key=True),
    Column("solved", Integer, nullable=False),
    Column("best_ms", BigInteger),
)

standings = Table(
    "standings",
    metadata,
    _owner(primary_key=True),
    Column("board", Text, primary_key=True),
    Column("sort_key", BigInteger, nullable=False),  # lowest first: a time, or minus a count
    Column("mistakes", BigInteger),
    Column("at", BigInteger, nullable=False),
    Index("standings_in_order", "board", "sort_key", "at", "player_id"),
)

# The records of `game.totals`, in JSON. A player with wins but no totals has yet to be counted.
totals = Table(
    "totals",
    metadata,
    _owner(primary_key=True),
    Column("name", Text, primary_key=True),
    Column("record", Text, nullable=False),
)

# What `game.studying` has made of a won game's log, in JSON.
studies = Table(
    "studies",
    metadata,
    Column("game_id", Text, ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("study", Text, nullable=False),
)

# The results that a daily's percentile compares.
daily_times = Table(
    "daily_times",
    metadata,
    _owner(primary_key=True),
    Column("date", Date, primary_key=True),
    Column("elapsed_ms", BigInteger, nullable=False),
    Index("daily_times_in_order", "date", "elapsed_ms"),
)

stock = Table(
    "stock",
    metadata,
    Column("fingerprint", BigInteger, primary_key=True, autoincrement=False),
    Column("preset", Text, nullable=False),
    Column("grid", Text, nullable=False),
    Column("solution", Text, nullable=False),
    Column("deals", Integer, nullable=False),
    Column("made_at", BigInteger, nullable=False),
    Index("stock_in_order", "preset", "deals", "made_at"),
)

dailies = Table(
    "dailies",
    metadata,
    Column("date", Date, primary_key=True),
    Column("grid", Text, nullable=False),
    Column("solution", Text, nullable=False),
    Column("title", Text),
)

weeklies = Table(
    "weeklies",
    metadata,
    Column("date", Date, primary_key=True),
    Column("grid", Text, nullable=False),
    Column("solution", Text, nullable=False),
    Column("grade", Text, nullable=False),
    Column("title", Text, nullable=False),
)

packs = Table(
    "packs",
    metadata,
    _owner(primary_key=True),
    Column("id", Text, primary_key=True),
    Column("title", Text),
    Column("added_at", BigInteger, nullable=False),
    Column("count", Integer, nullable=False),
    Column("puzzles", Text, nullable=False),
)

rates = Table(
    "rates",
    metadata,
    Column("key", Text, primary_key=True),
    Column("ends_at", BigInteger, primary_key=True),
    Column("used", Integer, nullable=False),
)

facts = Table(
    "facts",
    metadata,
    Column("name", Text, primary_key=True),
    Column("value", Text, nullable=False),
)
