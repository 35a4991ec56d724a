"""Repairs the faulty puzzles of a records file, and times the diagnosis of edited sound ones.

python -m bench.repair RECORDS [--referee PATH] [--timeout SECONDS] [--edits SIDE]
"""

from __future__ import annotations

import argparse
import random
from collections import defaultdict
from functools import partial
from statistics import median
from types import ModuleType

from bench.harness import cpu_time, load_records, load_referee, percentile
from nurikabe import Puzzle
from nurikabe.formats import parse
from nurikabe.workbench import diagnose, diagnoses, repair


def repair_all(
    puzzles: dict[str, Puzzle], status: str, timeout: float, referee: ModuleType | None
) -> None:
    repaired = 0
    for name, puzzle in puzzles.items():
        offers, seconds = cpu_time(partial(repair, puzzle, timeout))
        if referee and any(referee.status(offer.puzzle.grid) != "unique" for offer in offers):
            raise SystemExit(f"the referee does not find every offer for {name} unique")
        repaired += bool(offers)
        sizes = ", ".join(f"{len(offer.changes)} ({offer.grade})" for offer in offers)
        print(f"{name:32} {len(puzzle.clues):3} clues {seconds:5.1f} s  {sizes or '-'}", flush=True)
    print(f"{status}: repaired {repaired} of {len(puzzles)}\n")


def keystrokes(puzzle: Puzzle, rng: random.Random) -> list[Puzzle]:
    """The puzzle itself, half typed in, and with one clue renumbered, removed or moved."""
    clues = puzzle.clues
    (row, col), clue = rng.choice(list(clues.items()))
    others = {cell: value for cell, value in clues.items() if cell != (row, col)}
    drafts = [
        clues,
        dict(list(clues.items())[: len(clues) // 2]),
        others,
        others | {(row, col): (clue or 0) + 1},
        others | {(row, col - 1 if col else col + 1): clue},
    ]
    return [Puzzle(puzzle.rows, puzzle.cols, draft) for draft in drafts]


def diagnose_all(puzzles: list[Puzzle], timeout: float) -> None:
    rng = random.Random(1)
    times = defaultdict(list)
    for draft in (draft for puzzle in puzzles for draft in keystrokes(puzzle, rng)):
        times["the status alone"].append(cpu_time(partial(next, diagnoses(draft, timeout)))[1])
        diagnosis, seconds = cpu_time(partial(diagnose, draft, timeout))
        times[f"all details: {diagnosis.status}"].append(seconds)
    for what, seconds_each in times.items():
        print(
            f"{what:24} {len(seconds_each):4} drafts, median {median(seconds_each) * 1000:6.1f} ms,"
            f" 90th percentile {percentile(seconds_each, 0.9) * 1000:6.1f} ms"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("records")
    parser.add_argument("--referee", metavar="PATH")
    parser.add_argument("--timeout", type=float, default=30)
    parser.add_argument("--edits", type=int, metavar="SIDE", help="diagnose grids of this size")
    arguments = parser.parse_args()
    referee = load_referee(arguments.referee) if arguments.referee else None
    by_status: dict[str, dict[str, Puzzle]] = defaultdict(dict)
    for record in load_records(arguments.records):
        by_status[record["status"]][record["id"]] = parse("\n".join(record["grid"]))
    if side := arguments.edits:
        sound = [each for each in by_status["unique"].values() if each.rows == each.cols == side]
        diagnose_all(sound, arguments.timeout)
    else:
        for status in "multiple", "none":
            repair_all(by_status[status], status, arguments.timeout, referee)


if __name__ == "__main__":
    main()
