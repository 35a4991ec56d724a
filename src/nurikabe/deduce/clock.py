"""Not a kernel, on purpose: Python notices Ctrl-C only while it runs code of its own."""

from time import monotonic


def is_past(deadline: float) -> bool:
    return monotonic() >= deadline
