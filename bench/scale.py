"""Shows how the solver's time and memory grow with the board, and how it ends at the limits."""

from __future__ import annotations

import argparse
import itertools
import random
import statistics
import tracemalloc
from collections.abc import Iterator
from functools import partial

import nurikabe
from bench.harness import cpu_time
from nurikabe import Puzzle
from nurikabe.model import MAX_SIDE, Cell
from nurikabe.model.grid import neighbours, pieces

TILE = 10
SIDES = (10, 20, 30, 50, 70, 100)
Clues = dict[Cell, int | None]


def square(lines: range) -> list[Cell]:
    return [(row, col) for row in lines for col in lines]


def random_tile(rng: random.Random) -> Clues:
    """Clues for a square whose last row and column are sea, so that copies fit side by side."""
    land = set(square(range(TILE - 1)))
    for _ in range(150):
        cell = rng.choice(sorted(land))
        rest = land - {cell}
        blocks = (
            {(cell[0] + down * i, cell[1] + right * j) for i in (0, 1) for j in (0, 1)}
            for down, right in itertools.product((-1, 1), repeat=2)
        )
        if not land.issuperset(neighbours(cell)) and all(block & rest for block in blocks):
            land = rest
    return {rng.choice(island): len(island) for island in pieces(land)}


def tiled(tile: Clues, side: int) -> Puzzle:
    corners = square(range(0, side, TILE))
    clues = {(top + r, left + c): clue for top, left in corners for (r, c), clue in tile.items()}
    return Puzzle(side, side, clues)


def deducible_tiles(rng: random.Random) -> Iterator[Clues]:
    while True:
        tile = random_tile(rng)
        if all(nurikabe.solve(tiled(tile, side)).status == "unique" for side in SIDES[:3]):
            if nurikabe.grade(tiled(tile, SIDES[2])).grade != "extreme":
                yield tile


def extremes(rng: random.Random) -> dict[str, Clues]:
    def scattered(count: int, clue: int | None) -> Clues:
        places = square(range(0, MAX_SIDE, 2))
        return dict.fromkeys(rng.sample(places, count), clue)

    return {
        "one clue of 39,000": {(100, 100): 39_000},
        "36 clues of 700": scattered(36, 700),
        "400 clues of 60": scattered(400, 60),
        "30 of ?": scattered(30, None),
        "3,000 of ?": scattered(3000, None),
        "10,000 of ?": scattered(10_000, None),
    }


def peak_megabytes(puzzle: Puzzle, timeout: float) -> tuple[nurikabe.Result, float]:
    tracemalloc.start()
    result = nurikabe.solve(puzzle, timeout)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return result, peak / 1e6


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tiles", type=int, default=9, help="how many puzzles of each size")
    parser.add_argument("--timeout", type=float, default=5, help="for each 200x200")
    args = parser.parse_args()
    rng = random.Random(1)

    tiles = list(itertools.islice(deducible_tiles(rng), args.tiles))
    print(f"{'size':>8}{'median':>12}{'a cell':>12}{'memory':>12}")
    for side in SIDES:
        puzzles = [tiled(tile, side) for tile in tiles]
        memory = max(peak_megabytes(puzzle, 60)[1] for puzzle in puzzles)
        took = statistics.median(cpu_time(partial(nurikabe.solve, each))[1] for each in puzzles)
        print(
            f"{side:>4}x{side:<3}{took * 1e3:9.2f} ms{took / side**2 * 1e6:9.2f} µs{memory:9.1f} MB"
        )

    print(f"\n{MAX_SIDE}x{MAX_SIDE}, with a timeout of {args.timeout:g} s")
    for name, clues in extremes(rng).items():
        result, memory = peak_megabytes(Puzzle(MAX_SIDE, MAX_SIDE, clues), args.timeout)
        print(f"{name:20}{result.status:>10}{result.seconds:8.2f} s{memory:8.0f} MB")


if __name__ == "__main__":
    main()
