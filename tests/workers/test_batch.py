import itertools
import os
import threading
from functools import partial

import pytest
from support import chores
from support.commands import started
from support.waiting import PATIENCE, eventually

from nurikabe import InputError
from nurikabe.workers import Batch, WorkerError, local
from nurikabe.workers.batch import WINDOW_PER_WORKER


@pytest.fixture
def in_processes(monkeypatch):
    monkeypatch.setattr(local, "WARM_UP_SECONDS", 0)


@pytest.fixture
def in_this_process(monkeypatch):
    monkeypatch.setattr(local, "WARM_UP_SECONDS", 3600)


def values(work, items, jobs=2):
    with Batch(work, items, jobs) as batch:
        return [value for _, value in batch]


@pytest.mark.parametrize("jobs", [1, 2])
def test_an_error_takes_the_place_of_its_value(in_processes, jobs):
    unread = InputError("unreadable")
    first, second, third, fourth = values(chores.square, [2, -1, unread, 3], jobs)
    assert (first, str(second), third, fourth) == (4, "-1 is negative", unread, 9)


def test_work_overlaps_and_yet_comes_back_in_order(in_processes, tmp_path):
    with Batch(partial(chores.first_waits_for_last, tmp_path, 20), range(21), 2) as batch:
        items, workers = zip(*batch, strict=True)
    assert items == tuple(range(21))
    assert len(set(workers) - {os.getpid()}) == 2
    assert not any(map(chores.is_running, workers))


def test_a_quick_batch_starts_no_process(in_this_process):
    assert set(values(chores.process_id, range(50), jobs=8)) == {os.getpid()}


def test_a_slow_first_item_does_not_keep_the_other_cores_idle(tmp_path):
    first, second = values(partial(chores.first_waits_for_last, tmp_path, 1), range(2))
    assert first != second


def test_reading_stays_a_fixed_distance_ahead(in_this_process):
    read = itertools.count()
    with Batch(abs, (next(read) for _ in itertools.count()), 2) as batch:
        assert [value for _, value in itertools.islice(batch, 1000)] == list(range(1000))
    assert next(read) <= 1000 + 2 * WINDOW_PER_WORKER + 2


def test_a_result_does_not_wait_for_the_next_item(in_this_process):
    answered = threading.Event()

    def items():
        yield -1
        yield answered.wait(PATIENCE)

    with Batch(abs, items(), 2) as batch:
        results = iter(batch)
        assert next(results) == (-1, 1)
        answered.set()
        assert list(results) == [(True, 1)]


def test_a_killed_worker_loses_nothing(in_processes, tmp_path):
    assert values(partial(chores.die_once, tmp_path), range(10)) == list(range(10))
    assert chores.is_noted(tmp_path, 3)


def test_an_item_that_kills_its_workers_fails_alone(in_processes):
    found = values(partial(chores.die_on, 1), range(4))
    error = found.pop(1)
    assert found == [0, 2, 3]
    assert isinstance(error, WorkerError)
    assert "killed by signal 9" in str(error)


def test_what_finished_behind_a_slow_item_can_be_had(in_processes, tmp_path):
    with Batch(partial(chores.hang_if_odd, tmp_path), [0, 1, 2, 3], 2) as batch:
        assert next(iter(batch)) == (0, 0)
        hanging = [chores.worker_of(tmp_path, number) for number in (1, 3)]  # so 2 is done
        assert list(batch.finished_early()) == [(2, 2)]
    assert not any(map(chores.is_running, hanging))


def test_a_bug_is_raised_with_the_workers_traceback(in_processes):
    with pytest.raises(ZeroDivisionError) as caught:
        values(chores.reciprocal, [1, 0])
    assert "in reciprocal" in caught.value.__notes__[0]


def test_a_failure_to_read_comes_after_what_was_read(in_this_process):
    with Batch(abs, (1 // n for n in (1, 0)), 2) as batch:
        results = iter(batch)
        assert next(results) == (1, 1)
        with pytest.raises(ZeroDivisionError):
            next(results)


def test_workers_end_when_their_parent_is_killed(tmp_path):
    script = (
        "import functools, sys; from support import chores"
        "; from nurikabe.workers import Batch, local"
        "; local.WARM_UP_SECONDS = 0"
        "; list(Batch(functools.partial(chores.hang_if_odd, sys.argv[1]), [3], 2))"
    )
    with started(tmp_path, python=["-c", script], env=chores.IMPORTABLE):
        worker = chores.worker_of(tmp_path, 3)
        assert chores.is_running(worker)
    eventually(lambda: not chores.is_running(worker))
