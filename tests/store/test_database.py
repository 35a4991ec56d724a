import stat
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import inspect, text
from support.databases import new_database, postgres

from nurikabe import InputError
from nurikabe.store import database as database_module
from nurikabe.store import migrations, players
from nurikabe.store.database import Database
from nurikabe.store.schema import metadata


def test_the_migrations_give_the_schema(connection):
    assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_servers_that_start_together_take_turns_to_migrate(backend, tmp_path):
    url = new_database(backend, tmp_path)

    def start(_):
        with Database(url) as database, database.transaction() as connection:
            return players.create(connection, 0)[0].id

    with ThreadPoolExecutor(4) as threads:
        assert sorted(threads.map(start, range(4))) == [1, 2, 3, 4]


def test_a_migration_that_fails_changes_nothing(backend, tmp_path, monkeypatch):
    def fail_at_the_end(connection):
        migrations.upgrade(connection)
        connection.execute(text("SELECT * FROM no_such_table"))

    url = new_database(backend, tmp_path)
    monkeypatch.setattr(database_module, "upgrade", fail_at_the_end)
    with pytest.raises(InputError, match="no_such_table"):
        Database(url)
    monkeypatch.setattr(database_module, "upgrade", lambda connection: None)
    with Database(url) as database, database.transaction() as connection:
        assert inspect(connection).get_table_names() == []


def test_a_database_of_a_later_version_is_refused(backend, tmp_path):
    url = new_database(backend, tmp_path)
    with Database(url) as database, database.transaction() as connection:
        connection.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    with pytest.raises(InputError, match=r"schema \(9999\)"):
        Database(url)


def test_a_file_and_its_folder_are_made_for_the_owner_alone(tmp_path):
    path = tmp_path / "a 100% new folder?" / "games.db"
    Database(str(path)).close()
    assert stat.S_IMODE(path.stat().st_mode) == 0o600
    assert path.stat().st_size


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("mysql://user@/games", "not mysql://"),
        ("sqlite://", "names a file"),
        ("://", "malformed"),
        ("{folder}", "unable to open"),
        ("{folder}/notes.txt", "not a database"),
        ("{folder}/notes.txt/games.db", "cannot create"),
        ("~nosuchuser/games.db", "no such home folder"),
        ("sqlite:///~nosuchuser/games.db", "no such home folder"),
        ("{folder}/" + "long" * 100, "cannot create"),
        ("postgres://user:hunter2@/games?host={folder}&password=hunter2", "cannot open"),
    ],
)
def test_a_bad_database_is_named_without_its_password(url, cause, tmp_path):
    notes = tmp_path / "notes.txt"
    notes.write_text("Not a database. " * 20)
    with pytest.raises(InputError, match=cause) as raised:
        Database(url.format(folder=tmp_path))
    assert "hunter2" not in str(raised.value)
    assert notes.read_text() == "Not a database. " * 20


@pytest.mark.parametrize("encoding", ["SQL_ASCII", "LATIN1"])
def test_postgresql_in_another_encoding_is_refused(encoding):
    with pytest.raises(InputError, match=f"encoding is {encoding}; make one with"):
        Database(postgres().new_database(encoding))


def test_the_clients_encoding_is_not_the_environments(monkeypatch):
    url = postgres().new_database()
    monkeypatch.setenv("PGCLIENTENCODING", "LATIN1")
    with Database(url) as database, database.transaction() as connection:
        assert connection.scalar(text("SELECT :name"), {"name": "ぬ"}) == "ぬ"


def test_a_missing_driver_is_to_be_installed_from_a_clone(monkeypatch):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    with pytest.raises(InputError, match=r"pip install '\.\[postgres\]' in a clone"):
        Database("postgresql:///games")


@pytest.mark.parametrize("backend", ["sqlite"], indirect=True)
def test_sqlite_is_told_to_reach_the_disk_itself(connection):
    asked = [connection.scalar(text(f"PRAGMA {name}")) for name in ("synchronous", "fullfsync")]
    assert asked == [2, 1]
