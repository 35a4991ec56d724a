"""Of the steps that a board offers, the one that a person would take comes first."""

import pytest
from support.boards import drawn

from nurikabe.deduce.derivation import recording_engine
from nurikabe.deduce.ladder import DIRECT, mask_of
from nurikabe.model import Deadline

pytestmark = pytest.mark.kernel


def step_near(board, cell, techniques=DIRECT):
    puzzle, marks = drawn(board)
    engine = recording_engine(puzzle, marks, Deadline())
    engine.attend(puzzle.index(cell))
    return engine.next_finding(techniques)


def test_an_easy_step_close_by_goes_before_an_easier_one_far_off():
    board = "2+......?/.......##/.......#."
    assert step_near(board, (0, 0)).name == "finished-island"
    assert step_near(board, (2, 7)).name == "no-pool"


@pytest.mark.parametrize("name", ["room-to-grow", "out-of-reach", "island-shapes"])
def test_a_technique_takes_the_nearer_of_two_like_steps(name):
    for col in (0, 14):
        step = step_near(".4...........4.", (0, col), mask_of([name]))
        assert abs((step.sea + step.land)[0][1] - col) <= 5


def test_the_argument_with_fewest_shapes_is_taken_even_if_farther():
    shapes = mask_of(["island-shapes"])
    near = step_near("4.#....../.#......./.........", (0, 0), shapes)
    far = step_near("4.#....#2/.#......./.........", (0, 0), shapes)
    assert (near.subject, far.subject) == ((0, 0), (0, 8))
    assert len(far.ways) < len(near.ways)
