"""Empty databases of both kinds. PostgreSQL is a private one, started in a temporary folder."""

import atexit
import itertools
import os
import pwd
import shutil
import signal
import subprocess
import tempfile
from functools import cache
from pathlib import Path

import psycopg

from nurikabe.store.schema import metadata
from support.programs import missing
from support.waiting import eventually

BACKENDS = ("sqlite", "postgresql")


class Postgres:
    """Listens only on a socket file in its own folder."""

    def __init__(self):
        self.programs = _programs()
        self.folder = Path(tempfile.mkdtemp(prefix="nurikabe-pg-"))
        self._names = (f"test{number}" for number in itertools.count())
        self._process = None
        self._as_owner = {"cwd": self.folder, "stdout": subprocess.DEVNULL}
        atexit.register(self.close)
        if os.geteuid() == 0:  # PostgreSQL refuses to run as root
            nobody = pwd.getpwnam("nobody")
            os.chown(self.folder, nobody.pw_uid, nobody.pw_gid)
            self._as_owner |= {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}
        initdb = "-D data -U nurikabe -A trust -E UTF8 --no-locale --no-sync".split()  # noqa: SIM905
        subprocess.run([self.programs / "initdb", *initdb], check=True, **self._as_owner)
        self.start()

    def start(self):
        options = ["-D", "data", "-k", self.folder, "-p", "5432", "-c", "listen_addresses="]
        options += ["-c", "fsync=off"]  # only a crash of the whole machine could tell
        self._process = subprocess.Popen(
            [self.programs / "postgres", *options], stderr=subprocess.DEVNULL, **self._as_owner
        )
        eventually(self._answers)

    def crash(self):
        """Stops without a checkpoint, so that the next start has to recover from the log."""
        self._process.send_signal(signal.SIGQUIT)
        self._process.wait()

    def close(self):
        if self._process is not None:
            self.crash()
        shutil.rmtree(self.folder, ignore_errors=True)

    def new_database(self, encoding="UTF8"):
        name = next(self._names)
        with psycopg.connect(self._url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} ENCODING {encoding} TEMPLATE template0")
        return self._url(name)

    def _url(self, name):
        return f"postgresql://nurikabe@/{name}?host={self.folder}&port=5432"

    def _answers(self):
        assert self._process.poll() is None, "PostgreSQL did not start"
        try:
            psycopg.connect(self._url("postgres")).close()
        except psycopg.OperationalError:
            return False
        return True


def _programs():
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    initdb = debian[-1] if debian else shutil.which("initdb")
    if initdb is None:
        missing("PostgreSQL's server is not installed")
    return Path(initdb).resolve().parent


postgres = cache(Postgres)


def new_database(backend, folder):
    """The URL of an empty database."""
    return postgres().new_database() if backend == "postgresql" else f"sqlite:///{folder}/games.db"


def empty(database):
    with database.transaction() as connection:
        for table in metadata.sorted_tables:
            connection.execute(table.delete())
