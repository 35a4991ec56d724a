import pytest
from support.boards import puzzle_of

from nurikabe import solve, write
from nurikabe.formats import read_inputs


def test_a_solution_is_written_with_its_puzzle():
    assert write(solve(puzzle_of("2..")).solution, "grid") == "2 + #"


def test_writing_something_else_says_what_can_be_written():
    with pytest.raises(TypeError, match="a Puzzle, a Solution or an Entry, not str"):
        write("2..", "grid")


def test_one_path_needs_no_list(tmp_path):
    path = tmp_path / "small.txt"
    path.write_text("2..")
    assert [entry.id for entry in read_inputs(path)] == ["small"]
