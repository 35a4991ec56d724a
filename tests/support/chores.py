"""Work for batches in tests. It is here because worker processes must be able to import it."""

import os
import signal
import time
from pathlib import Path

from nurikabe import InputError

PATIENCE = 120


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.01)
    return value


def process_id(_):
    return os.getpid()


def square(number):
    print("a stray line, which must not disturb a worker's pipe")
    if number < 0:
        raise InputError(f"{number} is negative")
    return number * number


def reciprocal(number):
    return 1 / number


def first_waits_for_last(folder, last, number):
    if number == 0:
        wait_until(Path(folder, "last").exists)
    if number == last:
        Path(folder, "last").touch()
    return os.getpid()


def die_on(fatal, number):
    if number == fatal:
        os.kill(os.getpid(), signal.SIGKILL)
    return number


def hang_once(folder, number):
    """The first worker to take item 3 leaves its process id in a file, and never answers."""
    marker = Path(folder, "hanging")
    if number == 3 and not marker.exists():
        marker.with_suffix(".tmp").write_text(str(os.getpid()))
        marker.with_suffix(".tmp").rename(marker)
        time.sleep(PATIENCE)
    return number


def hanging_worker(folder):
    wait_until(Path(folder, "hanging").exists)
    return int(Path(folder, "hanging").read_text())


def is_running(pid):
    import psutil

    try:
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False
