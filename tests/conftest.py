"""Settings for the whole suite: seeded property tests, Ctrl-C, and the interpreted run."""

import os
import signal
import sys
from importlib.machinery import SOURCE_SUFFIXES, FileFinder, SourceFileLoader
from pathlib import Path

from hypothesis import HealthCheck, settings

import nurikabe

INTERPRETED = bool(os.environ.get("NURIKABE_INTERPRETED"))
PACKAGE = Path(nurikabe.__file__).parent


def find_sources_only(path):
    if not Path(path).is_relative_to(PACKAGE):
        raise ImportError
    return FileFinder(path, (SourceFileLoader, SOURCE_SUFFIXES))


if INTERPRETED:
    sys.path_hooks.insert(0, find_sources_only)
    sys.path_importer_cache.clear()

# A run that was started in the background ignores Ctrl-C, and so would every process it starts.
signal.signal(signal.SIGINT, signal.default_int_handler)

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=15 if INTERPRETED else 100,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")
