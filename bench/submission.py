"""How many puzzles the file of `nurikabe algox --submission` solves, run as a judge would run it.

python -m bench.submission RECORDS.jsonl...
"""

from __future__ import annotations

import argparse
import resource
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from bench.algox import unique_puzzles
from bench.harness import percentile
from nurikabe import Puzzle, solve
from nurikabe.algox import submission_source
from nurikabe.formats import write


def children_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def judge(program: Path, name: str, puzzle: Puzzle, limit: int) -> float | None:
    """The CPU time of a fresh interpreter that sees no package, or None if it passed the limit."""
    before = children_seconds()
    done = subprocess.run(
        [sys.executable, "-I", "-S", program],
        input=write(puzzle, "codingame"),
        capture_output=True,
        text=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_CPU, (limit + 1, limit + 1)),
    )
    seconds = children_seconds() - before
    if seconds > limit:
        return None
    solution = solve(puzzle).solution
    if done.returncode or not solution or done.stdout != write(solution, "codingame") + "\n":
        raise SystemExit(f"{name}: a wrong answer\n{done.stdout}{done.stderr}")
    return seconds


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("records", nargs="+", help="files of records; unique puzzles are taken")
    parser.add_argument("--seconds", type=int, default=5, help="CPU time for a puzzle")
    arguments = parser.parse_args()

    chosen = list(unique_puzzles(arguments.records, beyond=False))
    if not chosen:
        raise SystemExit("none of these records is a unique puzzle within the judge's limits")
    source = submission_source()
    solved: list[tuple[float, str]] = []
    with TemporaryDirectory() as folder:
        program = Path(folder, "submission.py")
        program.write_text(source, encoding="utf-8")
        for record, puzzle in chosen:
            seconds = judge(program, record["id"], puzzle, arguments.seconds)
            if seconds is None:
                print("not solved:", record["id"], flush=True)
            else:
                solved.append((seconds, record["id"]))

    print(
        f"{len(source):,} characters solve {len(solved)} of {len(chosen)} puzzles"
        f" ({len(solved) / len(chosen):.1%}) in {arguments.seconds} s"
    )
    if solved:
        times = [seconds for seconds, _ in solved]
        print(
            f"median {percentile(times, 0.5):.3f} s,"
            f" 99th percentile {percentile(times, 0.99):.2f} s,"
            f" slowest {max(times):.2f} s ({max(solved)[1]})"
        )


if __name__ == "__main__":
    main()
