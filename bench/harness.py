"""What the benchmarks share: records, the referee, and CPU timing."""

from __future__ import annotations

import importlib.util
import json
import time
from collections.abc import Callable, Iterable
from pathlib import Path
from types import ModuleType
from typing import Any, TypeVar

T = TypeVar("T")


def load_records(path: str | Path) -> list[dict[str, Any]]:
    with Path(path).open(encoding="utf-8") as lines:
        return [json.loads(line) for line in lines if line.strip()]


def load_referee(path: str | Path) -> ModuleType:
    """The module at `path`, whose `status(grid, seconds)` gives a puzzle's status."""
    spec = importlib.util.spec_from_file_location("referee", path)
    if spec is None or spec.loader is None:
        raise SystemExit(f"{path} is not a Python module")
    referee = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(referee)
    referee.status(["1 ."])  # keeps its imports out of the first figure
    return referee


def cpu_time(work: Callable[[], T]) -> tuple[T, float]:
    start = time.process_time()
    result = work()
    return result, time.process_time() - start


def percentile(values: Iterable[float], share: float) -> float:
    """The value that `share` (0 to 1) of the values lie below."""
    ordered = sorted(values)
    return ordered[min(int(share * len(ordered)), len(ordered) - 1)]
