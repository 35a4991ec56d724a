import pytest
from support.boards import puzzle_of

from nurikabe import InputError, solve
from nurikabe.render import Board, to_book, to_pdf, to_png, to_svg, to_terminal, to_text

PUZZLE = puzzle_of("2..")


@pytest.mark.parametrize("draw", [to_pdf, to_png, to_svg, to_terminal, to_text])
def test_a_bare_puzzle_is_told_how_to_become_a_board(draw):
    with pytest.raises(TypeError, match=r"Board\(puzzle\)"):
        draw(PUZZLE)


def test_a_board_and_a_book_check_what_they_are_given():
    with pytest.raises(TypeError, match="a Puzzle"):
        Board("2..")
    with pytest.raises(TypeError, match="Marks or a Solution, not Result"):
        Board(PUZZLE, solve(PUZZLE))
    with pytest.raises(InputError, match="another puzzle"):
        Board(PUZZLE, solve(puzzle_of("1..")).solution)
    with pytest.raises(TypeError, match="a BookPuzzle"):
        to_book([PUZZLE])


@pytest.mark.parametrize("size", [0, -3, float("nan"), float("inf")])
def test_an_svg_needs_a_size_that_can_be_drawn(size):
    with pytest.raises(InputError, match="above 0"):
        to_svg(Board(PUZZLE), size)
