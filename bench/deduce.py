"""Checks explanations against known solutions, and times them beside the referee.

python -m bench.deduce RECORDS.jsonl... --referee referee.py
"""

from __future__ import annotations

import argparse
import re
import sys
from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from statistics import correlation, mean, median
from types import ModuleType
from typing import Any

from bench.harness import cpu_time, load_records, load_referee
from nurikabe.deduce import GRADES, Explanation, explain
from nurikabe.formats import parse
from nurikabe.model import Puzzle
from nurikabe.search import solutions

# An id starts with its source, and may hold the level that the publisher gave.
_RATED = re.compile(r"([A-Za-z]+).*?(easy|normal|medium|hard)", re.IGNORECASE)
_LEVELS = ("easy", "normal", "medium", "hard")
SMALL = 200  # cells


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
        report_trials(runs)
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


def report_trials(runs: list[Run]) -> None:
    """An unfinished puzzle counts as needing trials. A step with several cases is one trial."""
    small = [
        run.explanation
        for run in runs
        if len(run.puzzle.values) <= SMALL and run.record.get("status", "unique") == "unique"
    ]
    for name, part in ("all", small), ("odd", small[::2]), ("even", small[1::2]):
        if not part:
            continue
        trials = [[step for step in each.steps if step.branches] for each in part]
        none = mean(each.solved and not made for each, made in zip(part, trials, strict=True))
        cases = mean(sum(len(step.branches) for step in made) for made in trials)
        print(
            f"  {len(part)} of up to {SMALL} cells ({name}): {none:.1%} need no trial;"
            f" mean {mean(map(len, trials)):.2f} trials, {cases:.2f} cases"
        )


def report_ratings(runs: list[Run]) -> None:
    """For each source and size with levels: our grades at each, and Spearman's correlation."""
    sources: dict[str, list[tuple[int, float]]] = defaultdict(list)
    for run in runs:
        if (rated := _RATED.match(run.record["id"])) and run.explanation.score:
            pair = _LEVELS.index(rated[2].lower()), run.explanation.score
            sources[rated[1]].append(pair)
            if size := re.search(r"\d+x\d+", run.record["id"]):
                sources[f"{rated[1]} {size[0]}"].append(pair)
    for source, rated_scores in sorted(sources.items()):
        levels, scores = zip(*rated_scores, strict=True)
        varied = len(set(levels)) > 1 and len(set(scores)) > 1
        figure = f"{correlation(ranks(levels), ranks(scores)):.2f}" if varied else "none"
        print(f"  {source}: rank correlation {figure} over {len(levels)}")
        for level in sorted(set(levels)):
            grades = Counter(int(score) - 1 for each, score in rated_scores if each == level)
            print(
                f"    {_LEVELS[level]}:", *(f"{grades[at]} {GRADES[at]}" for at in sorted(grades))
            )


def ranks(values: Sequence[float]) -> list[float]:
    """Values that tie share the mean of their ranks."""
    ordered = sorted(values)
    return [(bisect_left(ordered, value) + bisect_right(ordered, value)) / 2 for value in values]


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
