"""Times the generator beside the referee's check of its puzzles, and measures how they look.

python -m bench.generate [--referee PATH] [--count N] [--techniques] [SIZE:GRADE ...]
"""

from __future__ import annotations

import argparse
from functools import partial
from statistics import mean, median
from types import ModuleType

from bench.harness import cpu_time, load_referee, percentile
from nurikabe.deduce import grade
from nurikabe.deduce.ladder import GRADE_OF
from nurikabe.generator import PRESETS, TECHNIQUES, Generated, generate, seeds
from nurikabe.model.symmetry import fingerprint

COLUMNS = (
    "Puzzles", "Median ms", "99th/median", "x referee", "Repeats",
    "Clues per cell", "1s", "Mean clue", "Largest clue", "Steps of the grade",
)  # fmt: skip


def steps_of_its_grade(made: Generated, technique: str | None) -> int:
    """Also checks the grade, and the need for the technique."""
    grading = grade(made.puzzle)
    if grading.grade != made.grade or (technique and technique not in grading.techniques):
        raise SystemExit(f"seed {made.seed} was meant to be {made.grade}, but has {grading}")
    return sum(count for name, count in grading.techniques.items() if GRADE_OF[name] == made.grade)


def time_to_check(referee: ModuleType, made: Generated) -> float:
    status, seconds = cpu_time(partial(referee.status, made.puzzle.grid))
    if status != "unique" or referee.broken_rule(made.puzzle.grid, made.solution.grid):
        raise SystemExit(f"the referee rejects the puzzle of seed {made.seed}: {status}")
    return seconds


def measure(
    size: str | None,
    wanted: str | None,
    technique: str | None,
    count: int,
    referee: ModuleType | None,
) -> list[str]:
    puzzles, times, checks, steps = [], [], [], []
    for seed in seeds(1, count):
        made, seconds = cpu_time(partial(generate, size, wanted, seed, technique=technique))
        puzzles.append(made.puzzle)
        times.append(seconds)
        steps.append(steps_of_its_grade(made, technique))
        if referee:
            checks.append(time_to_check(referee, made))
    clues = [value for puzzle in puzzles for value in puzzle.values if value]
    return [
        f"{count} {technique or f'{size} {wanted}'}",
        f"{median(times) * 1000:,.1f}",
        f"{percentile(times, 0.99) / median(times):.1f}",
        f"{median(times) / median(checks):.1f}" if checks else "",
        f"{1 - len(set(map(fingerprint, puzzles))) / count:.1%}",
        f"{len(clues) / sum(len(puzzle.values) for puzzle in puzzles):.3f}",
        f"{clues.count(1) / len(clues):.0%}",
        f"{mean(clues):.1f}",
        f"{median(max(puzzle.values) for puzzle in puzzles):.0f}",
        f"{min(steps)} to {max(steps)}",
    ]


def main() -> None:
    presets = [f"{rows}x{cols}:{name}" for name, (rows, cols) in PRESETS.items()]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kinds", nargs="*", default=presets, metavar="SIZE:GRADE")
    parser.add_argument("--referee", metavar="PATH")
    parser.add_argument("--count", type=int, default=200)
    parser.add_argument("--techniques", action="store_true", help="practice puzzles instead")
    arguments = parser.parse_args()
    referee = load_referee(arguments.referee) if arguments.referee else None
    print("|", " | ".join(COLUMNS), "|\n" + "|---" * len(COLUMNS) + "|")
    for kind in TECHNIQUES if arguments.techniques else arguments.kinds:
        size, _, wanted = kind.partition(":")
        if arguments.techniques:
            row = measure(None, None, kind, arguments.count, referee)
        else:
            row = measure(size, wanted or "medium", None, arguments.count, referee)
        print("|", " | ".join(row), "|", flush=True)


if __name__ == "__main__":
    main()
