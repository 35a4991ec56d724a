"""How a batch's time falls with more jobs, and that its memory does not grow with its length.

python -m bench.batch RECORDS [--count N]
"""

from __future__ import annotations

import argparse
import os
import subprocess
import sys
import tempfile
import time
from itertools import cycle, islice
from pathlib import Path

from nurikabe.workers import cores

SOLVE = [sys.executable, "-m", "nurikabe", "solve", "--json", "--timeout", "0.1"]


def solve_batch(records: Path, count: int, jobs: int) -> tuple[float, float]:
    """The wall seconds, and the peak megabytes of the largest process."""
    started, command = time.perf_counter(), [*SOLVE, "--jobs", str(jobs), str(records)]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        printed = sum(1 for _ in process.stdout or ())
        _, _, usage = os.wait4(process.pid, 0)
    if printed != count:
        raise SystemExit(f"{count} records went in, and {printed} came out")
    unit = 1 if sys.platform == "darwin" else 1024
    return time.perf_counter() - started, usage.ru_maxrss * unit / 1e6


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("records", type=Path)
    parser.add_argument("--count", type=int, default=1000, help="repeats the records as needed")
    arguments = parser.parse_args()
    lines = [line for line in arguments.records.read_text("utf-8").splitlines() if line.strip()]
    print(f"{'puzzles':>8}{'jobs':>6}{'seconds':>9}{'peak MB':>9}")
    with tempfile.TemporaryDirectory() as folder:
        for times, jobs in ((1, 1), (1, cores()), (10, cores())):
            count, batch = times * arguments.count, Path(folder, "batch.jsonl")
            with batch.open("w", encoding="utf-8") as file:
                file.writelines(f"{line}\n" for line in islice(cycle(lines), count))
            seconds, megabytes = solve_batch(batch, count, jobs)
            print(f"{count:8}{jobs:6}{seconds:9.1f}{megabytes:9.0f}", flush=True)


if __name__ == "__main__":
    main()
