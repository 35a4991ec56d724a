"""The solver's say in what the network is unsure of."""

from support.boards import puzzle_of
from support.photos import SMALL

from nurikabe.formats.pictures.settling import settle

LOOSE = puzzle_of("3..../...../...../...../....4")


def settled(puzzle, changes):
    signs = {cell: {str(clue): 1.0} for cell, clue in puzzle.clues.items()}
    return settle(puzzle.rows, puzzle.cols, signs | changes)


def test_a_clear_reading_needs_no_settling():
    found = settled(SMALL, {(4, 4): {"dot": 0.6, "blank": 0.4}})
    assert (found.puzzle, found.settled, found.doubtful) == (SMALL, set(), {})


def test_the_less_likely_digit_wins_if_only_it_gives_one_solution():
    found = settled(SMALL, {(2, 2): {"8": 0.7, "3": 0.3}})
    assert (found.puzzle, found.settled, found.doubtful) == (SMALL, {(2, 2)}, {})


def test_two_cells_are_settled_together():
    found = settled(SMALL, {(1, 1): {"blank": 0.6, "4": 0.4}, (2, 3): {"1": 0.6, "blank": 0.4}})
    assert (found.puzzle, found.settled, found.doubtful) == (SMALL, {(1, 1), (2, 3)}, {})


def test_a_cell_stays_doubtful_if_both_readings_give_one_solution():
    found = settled(puzzle_of("1./.."), {(0, 0): {"1": 0.6, "4": 0.4}})
    assert (found.settled, found.doubtful) == (set(), {(0, 0): ("4",)})


def test_nothing_is_settled_in_a_puzzle_that_never_has_one_solution():
    found = settled(LOOSE, {(0, 0): {"3": 0.9, "2": 0.1}})
    assert (found.puzzle, found.settled, found.doubtful) == (LOOSE, set(), {(0, 0): ("2",)})


def test_a_drafts_clear_clue_is_not_changed_to_make_it_unique():
    found = settled(SMALL, {(2, 2): {"8": 0.999, "3": 0.001}})
    assert found.puzzle.clues[2, 2] == 8
    assert found.result.status != "unique"


def test_a_number_larger_than_the_grid_is_doubtful():
    assert (0, 0) in settled(LOOSE, {(0, 0): {"77": 1.0}}).doubtful
