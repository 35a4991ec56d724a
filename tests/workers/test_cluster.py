"""Batches on Dask. Its processes are killed at the end, as a polite shutdown can time out."""

import json
import socket
import subprocess
import sys
from contextlib import contextmanager, suppress
from functools import partial

import pytest
from support import chores
from support.commands import MULTIPLE, NONE, UNIQUE, nurikabe, record_line, records, started
from support.waiting import PATIENCE, eventually

from nurikabe.workers import Batch, cluster

LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
# Or a scheduler may knock for 30 s at a dead worker that held a result. At a slow one, it retries.
IMPATIENT = {"DASK_DISTRIBUTED__COMM__TIMEOUTS__CONNECT": "2s"}


def dask(role, folder, *arguments, **env):
    return started(
        *arguments,
        *LOOPBACK,
        python=["-m", "dask", role],
        env={**chores.IMPORTABLE, "DASK_TEMPORARY_DIRECTORY": str(folder), **env},
        stdout=subprocess.DEVNULL,
        stderr=None,
    )


@contextmanager
def new_cluster(folder):
    """The address of a scheduler with one worker, and the scheduler's process."""
    file = folder / "scheduler.json"

    def written_address():
        with suppress(FileNotFoundError, ValueError):
            return json.loads(file.read_text())["address"]

    with dask("scheduler", folder, "--port", 0, "--scheduler-file", file, **IMPATIENT) as process:
        address = eventually(written_address)
        with new_worker(folder, address):
            yield address, process


def new_worker(folder, address):
    return dask("worker", folder, address, "--no-nanny", "--nthreads", 1, "--memory-limit", 0)


@pytest.fixture(scope="module")
def scheduler(tmp_path_factory):
    with new_cluster(tmp_path_factory.mktemp("dask")) as (address, _):
        yield address


def test_solve_gives_the_same_on_a_cluster(scheduler):
    grids = [UNIQUE, MULTIPLE, NONE] * 4
    pack = "".join(record_line(f"p{n}", grid) for n, grid in enumerate(grids)) + "{broken\n"
    here, there = (
        nurikabe("solve", *where, stdin=pack) for where in (["-j", 1], ["--scheduler", scheduler])
    )
    assert (there.exit_code, there.stdout, there.stderr) == (3, here.stdout, here.stderr)
    assert there.stdout.count("unique solution") == 4


def test_an_error_on_a_worker_fails_one_puzzle(scheduler):
    pack = record_line("a", "1 . ?") + record_line("b", UNIQUE)
    result = nurikabe("solve", "--json", "--engine", "algox", "--scheduler", scheduler, stdin=pack)
    assert [each["id"] for each in records(result.stdout)] == ["b"]
    assert (result.exit_code, result.stderr.count("\n")) == (2, 1)


def test_a_killed_worker_loses_nothing(tmp_path):
    with (
        new_cluster(tmp_path) as (address, _),
        new_worker(tmp_path, address),
        Batch(partial(chores.die_once, tmp_path), range(40), scheduler=address) as batch,
    ):
        assert list(batch) == [(n, n) for n in range(40)]
    assert chores.is_noted(tmp_path, 3)


def test_losing_the_scheduler_ends_the_batch_in_one_line(tmp_path):
    with (
        new_cluster(tmp_path) as (address, doomed),
        started("solve", "--json", "--scheduler", address) as process,
    ):
        process.stdin.write(record_line("a", UNIQUE))
        process.stdin.flush()
        assert records(process.stdout.readline())[0]["id"] == "a"
        doomed.kill()
        doomed.wait()
        _, errors = process.communicate(record_line("b", UNIQUE), PATIENCE)
    assert errors == f"nurikabe: the Dask scheduler at {address} was lost\n"
    assert process.returncode == 2


def test_a_scheduler_that_does_not_answer_is_one_line(monkeypatch):
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 0.2)
    with socket.socket() as unanswering:
        unanswering.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{unanswering.getsockname()[1]}"
        result = nurikabe("solve", "--scheduler", address, stdin=UNIQUE)
    assert result.exit_code == 2
    assert result.stderr.startswith(f"nurikabe: no Dask scheduler answers at {address}")
    assert result.stderr.count("\n") == 1


def test_without_dask_it_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    monkeypatch.delitem(sys.modules, cluster.__name__)
    result = nurikabe("solve", "--scheduler", "unused", stdin=UNIQUE)
    assert (result.exit_code, "install '.[cluster]'" in result.stderr) == (2, True)
