"""A solution that is printed below its puzzle belongs to it, and is no second puzzle."""

import pytest
from support.boards import puzzle_of
from support.reading import boards, shown

from nurikabe import read, solve, write
from nurikabe.formats import separator

GRID = ".3..2/...../...1./...../4...."
PUZZLE = puzzle_of(GRID)
SOLUTION = solve(PUZZLE).solution
PUZZLES = {
    "spaced": "\n".join(PUZZLE.grid),
    "packed": GRID.replace("/", "\n"),
    "zeros under a size": "5 5\n" + "\n".join(PUZZLE.grid).replace(".", "0"),
    "csv": "\n".join(PUZZLE.grid).replace(" ", ",").replace(".", ""),
}
GAPS = ["\n", "\n\n", "\n\n\n", "\n=====\n", "\n\nSolution:\n", "\n\nAnd here is mine\n\n"]


def drawing(sea, land, clue=None, between="", row="{}"):
    def sign(cell):
        if cell in PUZZLE.clues:
            return clue or str(PUZZLE.clues[cell])
        return sea if cell in SOLUTION.sea else land

    return "\n".join(row.format(between.join(sign((r, c)) for c in range(5))) for r in range(5))


DRAWINGS = [
    drawing("#", ".", "x"),
    drawing("#", ".", between=" "),
    drawing("X", ".", "."),
    drawing("~", "o"),
    drawing("B", "W", "W"),
    drawing("█", " "),
    drawing("1", "0", "0", between=" "),
    drawing("0", "1", "1", between=","),
    drawing("-1", "0", between=" "),
    drawing("x", "", between=","),
    "+-----+\n" + drawing("#", " ", row="|{}|") + "\n+-----+",
]


@pytest.mark.parametrize("name", PUZZLES)
@pytest.mark.parametrize("gap", GAPS)
def test_it_is_kept_with_its_puzzle_in_whatever_signs(name, gap):
    for drawn in DRAWINGS:
        text = PUZZLES[name] + gap + drawn
        assert [(e.puzzle, e.solution, bool(e.marks)) for e in read(text)] == [
            (PUZZLE, SOLUTION, False)
        ], text


def test_each_puzzle_of_a_file_may_have_one():
    pair = f"{PUZZLES['packed']}\n\n{DRAWINGS[0]}"
    entries = read("\n\n".join([pair, PUZZLES["packed"], pair]))
    assert [entry.solution for entry in entries] == [SOLUTION, None, SOLUTION]
    assert [entry.line for entry in entries] == [1, 13, 19]


def test_a_sheet_may_hold_both():
    (entry,) = read(f"{PUZZLES['csv']}\n,,,,\n{drawing('#', '', between=',')}")
    assert (entry.puzzle, entry.solution) == (PUZZLE, SOLUTION)


def test_a_puzzle_of_ones_is_not_its_own_solution():
    assert shown("1.1\n...\n1.1\n\n1.1\n...\n1.1") == boards("1.1/.../1.1") * 2


def test_a_solved_puzzle_that_the_commands_wrote_stays_an_entry():
    text = separator("grid").join(f"{write(each, 'grid')}\n" for each in (PUZZLE, SOLUTION))
    assert shown(text) == [*boards(GRID), (PUZZLE, SOLUTION.marks)]
