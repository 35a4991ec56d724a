"""Checks explanations against known solutions, and times them beside the referee.

python -m bench.deduce RECORDS.jsonl... --referee referee.py
"""

from __future__ import annotations

import argparse
import re
import sys
from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import partial
from statistics import mean, median
from types import ModuleType
from typing import Any

from bench.harness import cpu_time, load_records, load_referee
from nurikabe.deduce import GRADES, Explanation, explain
from nurikabe.formats import parse
from nurikabe.model import Puzzle
from nurikabe.search import solutions

_RATED = re.compile(r".*?(\d+x\d+)(Normal|Hard)")  # ids that carry their publisher's rating


@dataclass(frozen=True)
class Run:
    record: dict[str, Any]
    explanation: Explanation
    seconds: float

    @property
    def puzzle(self) -> Puzzle:
        return self.explanation.puzzle


def main() -> int:
    parser = argparse.ArgumentParser(description=(__doc__ or "").splitlines()[0])
    parser.add_argument("records", nargs="+")
    parser.add_argument("--referee", help="the solver to compare times with")
    parser.add_argument("--every", type=int, default=1, help="take every Nth puzzle")
    parser.add_argument("--cap", type=float, default=10, help="seconds per puzzle")
    args = parser.parse_args()
    faults = 0
    for path in args.records:
        print(path)
        runs = [run_one(record, args.cap) for record in load_records(path)[:: args.every]]
        faults += report_faults(runs, args.cap)
        report_grades(runs)
        report_ratings(runs)
        if args.referee:
            report_race(runs, load_referee(args.referee))
    return 1 if faults else 0


def run_one(record: dict[str, Any], cap: float) -> Run:
    puzzle = parse("\n".join(record["grid"]))
    return Run(record, *cpu_time(partial(explain, puzzle, cap)))


def report_faults(runs: list[Run], cap: float) -> int:
    faulty = [run.record["id"] for run in runs if not is_sound(run, cap)]
    print(f"  {len(runs)} puzzles, {len(faulty)} with a wrong step or status", *faulty)
    return len(faulty)


def is_sound(run: Run, cap: float) -> bool:
    """No step goes against the record's solution, nor any of up to 1,000 where it has several."""
    rows = run.record.get("solution") or []
    known = {(r, c) for r, row in enumerate(rows) for c, cell in enumerate(row) if cell == "#"}
    seas = [frozenset(known)] if rows else []
    if run.record.get("status") == "multiple":
        seas += [solution.sea for solution in solutions(run.puzzle, timeout=cap).solutions]
    marks, status = run.explanation.marks, run.explanation.status
    return status in (run.record.get("status", status), "timeout") and all(
        marks.sea <= sea and marks.land.isdisjoint(sea) for sea in seas
    )


def report_grades(runs: list[Run]) -> None:
    unique = [run for run in runs if run.record.get("status", "unique") == "unique"]
    solved = [run for run in unique if run.explanation.solved]
    counts = Counter(run.explanation.grade for run in solved)
    for grade in GRADES:
        print(f"  {grade:8}{counts[grade]:5}{counts[grade] / len(unique):8.1%}")
    unnested = sum(
        all(step.technique != "nested-trial" for step in run.explanation.steps) for run in solved
    )
    print(f"  finished without nested trials: {unnested} ({unnested / len(unique):.1%})")
    print(f"  finished with them: {len(solved)} ({len(solved) / len(unique):.1%})")
    slowest = sorted(solved, key=lambda run: run.seconds)[-3:]
    print("  slowest finished:", *(f"{run.record['id']} {run.seconds:.2f} s" for run in slowest))
    print("  unfinished:", *(run.record["id"] for run in unique if not run.explanation.solved))


def report_ratings(runs: list[Run]) -> None:
    scores: dict[tuple[str, ...], list[float]] = defaultdict(list)
    for run in runs:
        if (rated := _RATED.match(run.record["id"])) and run.explanation.score:
            scores[rated.groups()].append(run.explanation.score)
    for (size, rating), each in sorted(scores.items()):
        print(f"  {size} rated {rating}: mean score {mean(each):.2f} over {len(each)}")


def report_race(runs: list[Run], referee: ModuleType) -> None:
    ours, theirs = [], []
    for run in runs:
        if (run.puzzle.rows, run.puzzle.cols) == (10, 10) and run.explanation.solved:
            ours.append(cpu_time(partial(explain, run.puzzle))[1])
            theirs.append(cpu_time(partial(referee.status, run.record["grid"], 1))[1])
    if ours:
        print(
            f"  median of {len(ours)} 10x10: explained in {1e3 * median(ours):.1f} ms, solved by"
            f" the referee in {1e3 * median(theirs):.1f} ms ({median(theirs) / median(ours):.1f}x)"
        )


if __name__ == "__main__":
    sys.exit(main())
