import os
import signal
import socket
import sys
from functools import partial

import pytest
from distributed import LocalCluster
from support import chores
from support.commands import MULTIPLE, NONE, UNIQUE, nurikabe, record_line, records, started

from nurikabe.batch import Batch, cluster

LOOPBACK = {"host": "127.0.0.1", "scheduler_port": 0, "dashboard_address": "127.0.0.1:0"}


@pytest.fixture(scope="module")
def scheduler():
    with LocalCluster(n_workers=2, threads_per_worker=1, **LOOPBACK) as running:
        yield running.scheduler_address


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


def test_a_killed_worker_loses_nothing(scheduler, tmp_path):
    with Batch(partial(chores.hang_once, tmp_path), range(40), scheduler=scheduler) as batch:
        results = iter(batch)
        first = next(results)
        os.kill(chores.hanging_worker(tmp_path), signal.SIGKILL)
        assert [first, *results] == [(n, n) for n in range(40)]


def test_losing_the_scheduler_ends_the_batch_in_one_line():
    with (
        LocalCluster(n_workers=1, processes=False, protocol="tcp", **LOOPBACK) as doomed,
        started("solve", "--json", "--scheduler", doomed.scheduler_address) as process,
    ):
        process.stdin.write(record_line("a", UNIQUE))
        process.stdin.flush()
        assert records(process.stdout.readline())[0]["id"] == "a"
        doomed.close()
        _, errors = process.communicate(record_line("b", UNIQUE), chores.PATIENCE)
    assert (process.returncode, errors.count("\n"), "was lost" in errors) == (2, 1, True)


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
    assert (result.exit_code, "nurikabe[cluster]" in result.stderr) == (2, True)
