"""Standard streams that are closed, full, or no longer read."""

import os
import sys


def stand_in_for_closed() -> None:
    """Python gives None for a closed stream. Output then fails, as `cat`'s does; notes vanish."""
    if sys.stdout is None:
        sys.stdout = os.fdopen(_to_nowhere(1, os.O_RDONLY), "w", encoding="utf-8")
    if sys.stderr is None:
        sys.stderr = os.fdopen(_to_nowhere(2, os.O_WRONLY), "w", errors="backslashreplace")


def drop_unwritable() -> bool:
    """Whether output was stuck. Left there, it would make Python complain as it exits."""
    try:
        sys.stdout.flush()
    except OSError:
        _to_nowhere(sys.stdout.fileno(), os.O_WRONLY)
        return True
    return False


def _to_nowhere(descriptor: int, mode: int) -> int:
    os.dup2(os.open(os.devnull, mode), descriptor)
    os.set_inheritable(descriptor, True)
    return descriptor
