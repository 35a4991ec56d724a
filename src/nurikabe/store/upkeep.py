"""What keeps the database sound and bounded: a probe, rate limits, and deleting the abandoned."""

from sqlalchemy import Connection, and_, bindparam, delete, or_, select, update

from nurikabe.store.database import upsert
from nurikabe.store.players import erase_piece
from nurikabe.store.schema import metadata, players, rates

HOUR_MS = 3_600_000
DAY_MS = 24 * HOUR_MS

# Days without a visit, after which a player is deleted with all that is theirs.
DAYS_IF_NOTHING_SOLVED = 90
DAYS_IF_COOKIE_ONLY = 400  # no browser keeps a cookie for longer
DAYS_WITH_RECOVERY_CODE = 1825

SWEEP_BATCH = 20

_THIS_HOUR = (rates.c.key == bindparam("counted"), rates.c.ends_at == bindparam("hour"))
_COUNT_USE = update(rates).where(*_THIS_HOUR).values(used=rates.c.used + 1)
_USED = select(rates.c.used).where(*_THIS_HOUR)
_PROBE = select(*(select(table).exists() for table in metadata.sorted_tables))


def probe(connection: Connection) -> None:
    """Reads the first page of every table. To read them all would take minutes."""
    connection.execute(_PROBE).all()


def count_use(connection: Connection, key: str, now: int) -> tuple[int, int]:
    """Counts one more use of `key`. Returns the uses in this hour, and when the hour ends."""
    ends_at = now - now % HOUR_MS + HOUR_MS
    which = {"counted": key, "hour": ends_at}
    if not connection.execute(_COUNT_USE, which).rowcount:
        first = upsert(connection, rates).values(key=key, ends_at=ends_at, used=0)
        connection.execute(first.on_conflict_do_nothing())
        connection.execute(_COUNT_USE, which)
    return connection.execute(_USED, which).scalar_one(), ends_at


def sweep(connection: Connection, now: int) -> int:
    """Deletes a batch of abandoned players, or a piece of it; says how many it found."""
    connection.execute(delete(rates).where(rates.c.ends_at <= now))
    seen_at, cookie_only = players.c.seen_at, players.c.recovery_hash.is_(None)
    abandoned = select(players.c.id).where(
        seen_at < now - DAYS_IF_NOTHING_SOLVED * DAY_MS,
        or_(
            and_(cookie_only, players.c.solved == 0),
            and_(cookie_only, seen_at < now - DAYS_IF_COOKIE_ONLY * DAY_MS),
            seen_at < now - DAYS_WITH_RECOVERY_CODE * DAY_MS,
        ),
    )
    batch = connection.scalars(abandoned.limit(SWEEP_BATCH).with_for_update(skip_locked=True)).all()
    erase_piece(connection, batch)
    return len(batch)
