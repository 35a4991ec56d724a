"""Loose boards, as a setter's first drafts are: one or two large islands, and a few small."""

from __future__ import annotations

import random

from nurikabe import Puzzle
from nurikabe.model import Cell
from nurikabe.model.grid import neighbours, pieces

SIDES = range(9, 17)
TRIES_PER_CELL = 40


def loose_board(rng: random.Random) -> Puzzle:
    """The clues of a sea that has spread at random, so there is a solution."""
    side = rng.choice(SIDES)
    land = {(row, col) for row in range(side) for col in range(side)}
    sea = [(rng.randrange(side), rng.randrange(side))]
    land.remove(sea[0])
    least_land, most_islands = rng.uniform(0.45, 0.65) * side**2, rng.randint(2, 12)
    for _ in range(TRIES_PER_CELL * side**2):
        cell = rng.choice(list(neighbours(rng.choice(sea))))
        if cell in land and len(land) > least_land and not _fills_a_pool(cell, set(sea)):
            if len(list(pieces(land - {cell}))) <= most_islands:
                land.remove(cell)
                sea.append(cell)
    return Puzzle(side, side, {rng.choice(sorted(each)): len(each) for each in pieces(land)})


def _fills_a_pool(cell: Cell, sea: set[Cell]) -> bool:
    row, col = cell
    corners = [(row + down, col + right) for down in (-1, 1) for right in (-1, 1)]
    return any(sea.issuperset([corner, (row, corner[1]), (corner[0], col)]) for corner in corners)
