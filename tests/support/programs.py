"""Programs that a user's machine may lack."""

import os

import pytest


def missing(reason):
    """Skips the test, saying why; in CI, fails it."""
    if os.environ.get("CI"):
        pytest.fail(reason)
    pytest.skip(reason)
