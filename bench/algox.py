"""How far each stage of Algorithm X gets, and how many actions it is left with.

python -m bench.algox RECORDS.jsonl... --chart docs/images/algorithm-x.svg
python -m bench.algox RECORDS.jsonl... --beyond --seconds 10
"""

from __future__ import annotations

import argparse
import time
from bisect import bisect
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import geometric_mean
from types import ModuleType
from typing import Any
from unittest.mock import patch

from bench.chart import Axis, Series, line_chart
from bench.harness import cpu_time, load_records, load_referee, percentile
from nurikabe import Puzzle
from nurikabe.algox import STAGES, Stage, run_stage
from nurikabe.formats import parse

Record = Mapping[str, Any]


@dataclass(frozen=True)
class Run:
    actions: int | None
    seconds: float | None
    """None unless the stage finished."""
    logical: bool = False


def fits_judge(puzzle: Puzzle) -> bool:
    return puzzle.rows == puzzle.cols and 5 <= puzzle.rows <= 20 and max(puzzle.values) <= 9


def unique_puzzles(paths: Sequence[str], beyond: bool) -> Iterator[tuple[Record, Puzzle]]:
    for record in (record for path in paths for record in load_records(path)):
        puzzle = parse("\n".join(record["grid"]))
        usable = record.get("status") == "unique" and None not in puzzle.clues.values()
        if usable and fits_judge(puzzle) != beyond:
            yield record, puzzle


def measure(record: Record, puzzle: Puzzle, stage: Stage, limit: float) -> Run:
    report, seconds = cpu_time(lambda: run_stage(puzzle, stage, timeout=limit))
    if report.status in ("timeout", "too-many-shapes") or seconds > limit:
        return Run(report.counts.actions, None)
    found = report.solution and report.solution.grid
    if report.status != "unique" or found != record.get("solution", found):
        raise SystemExit(f"{record['id']}: stage {stage} gave a wrong answer ({report.status})")
    return Run(report.counts.actions, seconds, report.counts.logical)


def measure_stages(
    record: Record, puzzle: Puzzle, stages: Sequence[Stage], limit: float
) -> dict[Stage, Run]:
    """Last stage first. One before a stage that timed out has all of its covers to try and more,
    so it counts as a timeout too, and runs only until its actions are known."""
    runs: dict[Stage, Run] = {}
    for stage in reversed(stages):
        if any(run.seconds is None for later, run in runs.items() if later != "full"):
            runs[stage] = Run(count_actions(puzzle, stage), None)
        else:
            runs[stage] = measure(record, puzzle, stage, limit)
    return runs


def count_actions(puzzle: Puzzle, stage: Stage) -> int | None:
    limit = 0.001
    while True:
        report = run_stage(puzzle, stage, timeout=limit)
        if report.counts.actions is not None or report.status != "timeout":
            return report.counts.actions
        limit *= 3


def print_table(runs: Mapping[Stage, Sequence[Run]], limit: float) -> None:
    print(f"| Stage | Finished in {limit:g} s | By logic alone | Median actions | Most actions |")
    print("|---|--:|--:|--:|--:|")
    for stage, each in runs.items():
        finished = sum(run.seconds is not None for run in each)
        actions = [run.actions for run in each if run.actions is not None] or [0]
        print(
            f"| `{stage}` | {finished} ({finished / len(each):.1%})"
            f" | {sum(run.logical for run in each)}"
            f" | {percentile(actions, 0.5):,} | {max(actions):,} |"
        )


def print_full(records: Sequence[Record], runs: Sequence[Run], referee: ModuleType | None) -> None:
    pairs = list(zip(records, runs, strict=True))
    timed = [(run.seconds, record) for record, run in pairs if run.seconds is not None]
    if unfinished := [record["id"] for record, run in pairs if run.seconds is None]:
        print("full did not finish:", *unfinished)
    if not timed:
        return
    times = [seconds for seconds, _ in timed]
    print(
        f"full: median {percentile(times, 0.5) * 1000:.2f} ms,"
        f" 99th percentile {percentile(times, 0.99) * 1000:.1f} ms,"
        f" slowest {max(times) * 1000:.1f} ms ({timed[times.index(max(times))][1]['id']})"
    )
    if referee:
        ratios = [referee_time(referee, record) / max(seconds, 1e-6) for seconds, record in timed]
        print(f"full: {geometric_mean(ratios):.1f} times the referee's speed (geometric mean)")


def referee_time(referee: ModuleType, record: Record) -> float:
    return cpu_time(lambda: referee.status(record["grid"], 5))[1]


def chart(runs: Mapping[Stage, Sequence[Run]]) -> str:
    most = max(run.actions or 1 for each in runs.values() for run in each)
    limits = [10 ** (step / 20) for step in range(20 * len(str(most)) + 1)]
    lines = []
    for stage, each in runs.items():
        actions = sorted(run.actions for run in each if run.actions is not None)
        shares = [(limit, 100 * bisect(actions, limit) / len(each)) for limit in limits]
        lines.append(Series(stage, shares))
    return line_chart(
        "Each stage leaves fewer actions to choose from",
        lines,
        Axis("Actions", log=True, low=1),
        Axis("Puzzles with at most this many", low=0, high=100, format="{:g}%".format),
    )


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("records", nargs="+", help="files of records; unique puzzles are taken")
    parser.add_argument("--seconds", type=float, default=1, help="CPU time for a puzzle and stage")
    parser.add_argument("--every", type=int, default=1, help="take only every nth puzzle")
    parser.add_argument("--only-full", action="store_true", help="leave out the early stages")
    parser.add_argument(
        "--beyond", action="store_true", help="run full on the puzzles outside the judge's limits"
    )
    parser.add_argument("--referee", help="also time this solver")
    parser.add_argument("--chart", type=Path, help="write the chart of actions to this SVG file")
    arguments = parser.parse_args()

    stages: Sequence[Stage] = ["full"] if arguments.beyond or arguments.only_full else STAGES
    runs: dict[Stage, list[Run]] = {stage: [] for stage in stages}
    chosen = list(unique_puzzles(arguments.records, arguments.beyond))[:: max(arguments.every, 1)]
    if not chosen:
        raise SystemExit("none of these records is a unique puzzle of the kind asked for")
    # Limits in CPU time, so that a busy machine gives much the same shares.
    with patch("nurikabe.model.deadline.monotonic", time.process_time):
        for record, puzzle in chosen:
            for stage, run in measure_stages(record, puzzle, stages, arguments.seconds).items():
                runs[stage].append(run)

    records = [record for record, _ in chosen]
    print(f"{len(records)} puzzles\n")
    print_table(runs, arguments.seconds)
    print()
    print_full(records, runs["full"], arguments.referee and load_referee(arguments.referee))
    if arguments.chart:
        arguments.chart.write_text(chart(runs), encoding="utf-8")


if __name__ == "__main__":
    main()
