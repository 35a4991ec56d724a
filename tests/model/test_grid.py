import random

import pytest
from support.oracle import groups

from nurikabe import Puzzle, cell_name
from nurikabe.model.grid import cells_within, distances, piece_at, pieces, steps_between

CELLS = [(row, col) for row in range(4) for col in range(6)]


@pytest.mark.parametrize(
    ("cell", "name"),
    [((0, 0), "A1"), ((3, 2), "C4"), ((9, 25), "Z10"), ((0, 26), "AA1"), ((199, 199), "GR200")],
)
def test_cell_names(cell, name):
    assert cell_name(cell) == name


def test_pieces_are_joined_by_sides_alone():
    rng = random.Random(1)
    for _ in range(100):
        cells = set(rng.sample(CELLS, rng.randrange(len(CELLS))))
        assert list(map(sorted, pieces(cells))) == sorted(map(sorted, groups(cells)))


def test_a_piece_starts_at_its_cell_even_if_that_is_not_among_the_others():
    assert piece_at((0, 1), {(0, 3), (0, 2), (0, 0), (1, 4)}) == [(0, 1), (0, 0), (0, 2), (0, 3)]


def test_near_cells_stay_on_the_grid():
    assert cells_within(Puzzle(4, 6, {}), (0, 5), 1) == [(0, 4), (1, 5)]


def test_a_distance_is_from_the_nearest_start_after_its_handicap():
    starts = {(0, 0): 2, (3, 4): -1, (1, 5): 0}
    assert distances(Puzzle(4, 6, {}), starts) == {
        cell: min(own + steps_between(start, cell) for start, own in starts.items())
        for cell in CELLS
    }
