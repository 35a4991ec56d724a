"""Alembic migrations. A new one is a file in `versions/` that names the last as its parent."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, func, select

from nurikabe.model import InputError

_LOCK = int.from_bytes(b"nurikabe")


def upgrade(connection: Connection) -> None:
    """Brings the schema up to date within the caller's write transaction: wholly, or not at all.

    Servers that start together take turns: on SQLite that transaction is already the only one.
    """
    if connection.dialect.name == "postgresql":
        connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
        connection.execute(select(func.pg_advisory_xact_lock(_LOCK)))
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(Path(__file__).parent).replace("%", "%%"))
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    current = MigrationContext.configure(connection).get_current_revision()
    if current is not None and current not in known:
        raise InputError(f"its schema ({current}) is not one that this version knows; upgrade")
    command.upgrade(config, "head")
