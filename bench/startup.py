"""What a cold `nurikabe solve` of a 10x10 costs, beyond starting Python.

python -m bench.startup [--runs N]
"""

from __future__ import annotations

import argparse
import os
import pty
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

PUZZLE = """\
. . . . . . . . . .
. . . . . . . . . .
13 . . 2 . 1 . . . .
. . . . . . 1 . . .
. 1 . . . . . . . 14
. . . 1 . . . . . .
. . . . 1 . . . . .
5 . . . . . 5 . . .
. . . 2 . 1 . . 1 .
. 2 . . . . . 1 . .
"""


def cold_run(arguments: list[str], *, terminal: bool) -> tuple[float, float]:
    """The wall and CPU seconds of a new Python process."""
    reader, writer = pty.openpty() if terminal else os.pipe()
    cpu, wall = _children_cpu(), time.perf_counter()
    with subprocess.Popen([sys.executable, *arguments], stdout=writer, stderr=writer) as process:
        os.close(writer)
        _drain(reader)
    if process.returncode:
        raise SystemExit(f"python {' '.join(arguments)} exited with {process.returncode}")
    return time.perf_counter() - wall, _children_cpu() - cpu


def _children_cpu() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def _drain(reader: int) -> None:
    try:
        while os.read(reader, 65536):
            pass
    except OSError:  # how a terminal says that its last writer is gone
        pass
    os.close(reader)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=21)
    runs = parser.parse_args().runs
    with tempfile.TemporaryDirectory() as folder:
        puzzle = Path(folder, "puzzle.txt")
        puzzle.write_text(PUZZLE)
        # An installed package has its bytecode. The first round writes it, and is not counted.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ["PYTHONPYCACHEPREFIX"] = folder
        solve = ["-m", "nurikabe", "solve", str(puzzle)]
        cases = {
            "python -c pass": (["-c", "pass"], False),
            "solve, in a pipe": (solve, False),
            "solve, in a terminal": (solve, True),
        }
        # The cases take turns, so that a change in the machine's load falls on all alike.
        rounds = [
            [cold_run(arguments, terminal=terminal) for arguments, terminal in cases.values()]
            for _ in range(1 + runs)
        ][1:]
    walls, cpus = (
        [1000 * median(times[kind] for times in case) for case in zip(*rounds, strict=True)]
        for kind in (0, 1)
    )
    print(f"{f'median of {runs}, in ms':24}{'wall':>8}{'extra':>8}{'CPU':>8}{'extra':>8}")
    for name, wall, cpu in zip(cases, walls, cpus, strict=True):
        print(f"{name:24}{wall:8.0f}{wall - walls[0]:8.0f}{cpu:8.0f}{cpu - cpus[0]:8.0f}")


if __name__ == "__main__":
    main()
