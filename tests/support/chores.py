"""Work for workers in tests. It is here because worker processes must be able to import it."""

import os
import signal
import sys
import threading
from pathlib import Path

from nurikabe import InputError
from support.waiting import eventually

# The environment in which another Python can import this module.
IMPORTABLE = {"PYTHONPATH": os.pathsep.join(sys.path)}


def process_id(_):
    return os.getpid()


def square(number):
    print("a stray line, which must not disturb a worker's pipe")
    if number < 0:
        raise InputError(f"{number} is negative")
    return number * number


def reciprocal(number):
    return 1 / number


class OddError(Exception):
    def __init__(self, *, only_by_keyword):
        super().__init__(only_by_keyword)


def raise_odd_error():
    raise OddError(only_by_keyword=1)


def is_imported(name):
    return name in sys.modules


def hold_megabytes(count):
    return len(bytes(count << 20)) >> 20


def first_waits_for_last(folder, last, number):
    if number == 0:
        eventually(Path(folder, "last").exists)
    if number == last:
        Path(folder, "last").touch()
    return os.getpid()


def die_on(fatal, number):
    if number == fatal:
        os.kill(os.getpid(), signal.SIGKILL)
    return number


def die_once(folder, number):
    """The first worker to take item 3 is killed, and leaves a note."""
    if number == 3 and not is_noted(folder, number):
        _note(folder, number)
        os.kill(os.getpid(), signal.SIGKILL)
    return number


def hang_if_odd(folder, number):
    if number % 2:
        _note(folder, number)
        threading.Event().wait()
    return number


def is_noted(folder, number):
    return Path(folder, str(number)).exists()


def worker_of(folder, number):
    """The id of the process that hangs or died on this item, once there is one."""
    eventually(lambda: is_noted(folder, number))
    return int(Path(folder, str(number)).read_text())


def _note(folder, number):
    draft = Path(folder, f"{number}.tmp")
    draft.write_text(str(os.getpid()))
    draft.rename(draft.with_suffix(""))


def is_running(pid):
    import psutil

    try:
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False
