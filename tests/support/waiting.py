"""Waiting for another thread or process. Light, so that workers can import it."""

import time

PATIENCE = 120


def eventually(condition):
    """What `condition` gives, once that is true."""
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        assert time.monotonic() < deadline, "the condition never came true"
        time.sleep(0.01)
    return value
