"""What tells one database from another, wherever and however often it is served."""

import secrets

from sqlalchemy import Connection, select

from nurikabe.store.database import upsert
from nurikabe.store.schema import facts


def site_id(connection: Connection) -> str:
    """A random name, made when it is first asked for. It is no secret."""
    stored = select(facts.c.value).where(facts.c.name == "site")
    if connection.scalar(stored) is None:
        first = upsert(connection, facts).values(name="site", value=secrets.token_hex(6))
        connection.execute(first.on_conflict_do_nothing())
    return str(connection.scalar(stored))
