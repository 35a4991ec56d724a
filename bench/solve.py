"""Times the exact solver on a records file and on loose boards, beside other solvers."""

from __future__ import annotations

import argparse
import importlib
import importlib.util
import random
import statistics
import sys
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

import nurikabe
from bench.chart import Axis, Series, line_chart
from bench.harness import cpu_time, load_records, load_referee, percentile
from bench.loose import loose_board
from nurikabe import Puzzle

Case = tuple[str, Puzzle, set[str]]
"""A name, a puzzle, and the statuses that it may have."""


@dataclass
class Runner:
    name: str
    status_of: Callable[[Puzzle], str]
    """Solves a puzzle within the cap, and gives its status."""
    every: int = 1
    seconds: dict[str, float] = field(default_factory=dict)
    unfinished: set[str] = field(default_factory=set)

    def run(self, name: str, puzzle: Puzzle) -> str:
        status, self.seconds[name] = cpu_time(partial(self.status_of, puzzle))
        if status == "timeout":
            self.unfinished.add(name)
        return status

    def finished(self) -> dict[str, float]:
        return {name: took for name, took in self.seconds.items() if name not in self.unfinished}


def puzzlekit_status(puzzle: Puzzle, cap: float) -> str:
    """puzzlekit looks for one solution, proves nothing about a second, and takes no `?`."""
    if None in puzzle.clues.values():
        return "timeout"
    text = f"{puzzle.rows} {puzzle.cols}\n{puzzle}".replace(".", "-")
    options = {"time_limit_sec": cap, "num_search_workers": 1}
    result = importlib.import_module("puzzlekit").solve(text, "nurikabe", options)
    settled = result.solution_data["status"] in ("Optimal", "Feasible", "Infeasible")
    return "settled" if settled else "timeout"


def turned(puzzle: Puzzle, symmetry: int) -> Puzzle:
    """Bit 0 of `symmetry` flips the rows, bit 1 the columns, and bit 2 swaps the two."""
    clues = {}
    for (row, col), clue in puzzle.clues.items():
        row = puzzle.rows - 1 - row if symmetry & 1 else row
        col = puzzle.cols - 1 - col if symmetry & 2 else col
        clues[(col, row) if symmetry & 4 else (row, col)] = clue
    rows, cols = (puzzle.cols, puzzle.rows) if symmetry & 4 else (puzzle.rows, puzzle.cols)
    return Puzzle(rows, cols, clues)


def runners(args: argparse.Namespace, peer_every: int) -> list[Runner]:
    everyone = [Runner("nurikabe", lambda puzzle: nurikabe.solve(puzzle, args.cap).status)]
    if args.referee:
        referee = load_referee(args.referee)
        everyone.append(Runner("referee", lambda puzzle: referee.status(puzzle.grid, args.cap)))
    if peer_every and importlib.util.find_spec("puzzlekit"):
        everyone.append(Runner("puzzlekit", partial(puzzlekit_status, cap=args.cap), peer_every))
    for runner in everyone:
        runner.status_of(Puzzle(2, 2, {(0, 0): 1}))  # keeps imports out of the first figure
    return everyone


def published(args: argparse.Namespace) -> Iterator[Case]:
    for number, record in enumerate(load_records(args.records)):
        puzzle = nurikabe.parse("\n".join(record["grid"]))
        puzzle = turned(puzzle, 1 + number % 7) if args.turn else puzzle
        statuses = {record["status"]} if "status" in record else {"unique", "multiple", "none"}
        yield str(record.get("id", number + 1)), puzzle, statuses


def loose(count: int) -> Iterator[Case]:
    for seed in range(count):
        yield f"loose-{seed}", loose_board(random.Random(seed)), {"unique", "multiple"}


def race(everyone: list[Runner], cases: Iterable[Case]) -> int:
    """Runs and reports them all, and counts our wrong answers."""
    wrong = 0
    for number, (name, puzzle, statuses) in enumerate(cases):
        status = everyone[0].run(name, puzzle)
        if status not in {"timeout", *statuses}:
            wrong += 1
            print(f"WRONG {name}: {status}, but it is {' or '.join(sorted(statuses))}")
        for runner in everyone[1:]:
            if number % runner.every == 0:
                runner.run(name, puzzle)
    report(everyone)
    return wrong


def report(everyone: list[Runner]) -> None:
    ours = everyone[0]
    print(f"{'solver':10}{'finished':>14}{'median':>12}{'99%':>12}{'we are':>10}")
    for runner in everyone:
        finished, times = runner.finished(), runner.seconds.values()
        ratios = [took / ours.seconds[name] for name, took in finished.items()]
        print(
            f"{runner.name:10}{f'{len(finished)} of {len(times)}':>14}"
            f"{statistics.median(times) * 1e3:9.2f} ms{percentile(times, 0.99) * 1e3:9.0f} ms"
            f"{statistics.geometric_mean(ratios or [1]):9.0f}x"
        )
    print("\nOur slowest:")
    for name in sorted(ours.seconds, key=ours.seconds.__getitem__, reverse=True)[:6]:
        remark = " timeout" if name in ours.unfinished else ""
        print(f"  {name:28}{ours.seconds[name] * 1e3:10.1f} ms{remark}")


def chart(everyone: list[Runner], cap: float) -> str:
    lines = []
    for runner in everyone:
        times = sorted(runner.finished().values())
        points = [(took * 1e3, 100 * at / len(runner.seconds)) for at, took in enumerate(times, 1)]
        thinned = points[:: len(points) // 150 + 1] + points[-1:]
        lines.append(Series(runner.name, thinned))
    return line_chart(
        "Puzzles finished within a given time",
        lines,
        Axis("CPU time per puzzle (ms)", log=True, low=0.01, high=cap * 1e3),
        Axis("Puzzles finished (%)", low=0, high=100),
    )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("records", type=Path)
    parser.add_argument("--referee", type=Path, help="a module with status(grid, seconds)")
    parser.add_argument("--cap", type=float, default=5, help="seconds per puzzle and solver")
    parser.add_argument("--peer-every", type=int, default=10, help="puzzlekit's sample; 0: none")
    parser.add_argument("--turn", action="store_true", help="rotate and mirror the puzzles")
    parser.add_argument("--loose", type=int, default=100, help="how many loose boards")
    parser.add_argument("--chart", type=Path, help="where to draw the times, as SVG")
    args = parser.parse_args()

    everyone = runners(args, args.peer_every)
    wrong = race(everyone, published(args))
    if args.loose:
        print("\nLoose boards")
        on_loose = runners(args, 0)
        wrong += race(on_loose, loose(args.loose))
        everyone += [replace(runner, name=f"{runner.name}, loose") for runner in on_loose]
    if args.chart:
        args.chart.parent.mkdir(parents=True, exist_ok=True)
        args.chart.write_text(chart(everyone, args.cap), encoding="utf-8")
    return 1 if wrong else 0


if __name__ == "__main__":
    sys.exit(main())
