"""Building around a setter's own clues and cells."""

import random
from itertools import product

import pytest
from support.commands import nurikabe, records
from support.oracle import solvable_puzzle, some_marks

from nurikabe import Entry, GenerationError, Marks, Puzzle, generate, grade, read, repair, solve
from nurikabe.generator import Keep

DATE = "......./.2.9.../......./......./...3.../......./......."
HEART = "........./..?...?../.?..?..?./........./.?.....?./..?...?../........./....?..../........."


def text(grid):
    return grid.replace("/", "\n")


def assert_kept(kept, solution):
    clues = solution.puzzle.clues
    assert solve(solution.puzzle).status == "unique"
    assert all(
        clues[cell] == (clue or clues[cell] or 0) for cell, clue in kept.puzzle.clues.items()
    )
    assert kept.marks.sea <= solution.sea
    assert kept.marks.land <= solution.land


@pytest.mark.parametrize("grid", [DATE, HEART, "......./.####../.#++#../.####../......./......."])
@pytest.mark.parametrize("wanted", [None, "easy", "hard"])
def test_what_is_kept_is_in_the_puzzle(grid, wanted):
    made = generate(grade=wanted, keep=text(grid), seed=1)
    assert_kept(read(text(grid))[0], made.solution)
    assert made.grade == grade(made.puzzle).grade == (wanted or made.grade)


def test_a_drawing_gets_no_other_clue_if_it_can_do_without():
    places = generate(8, "medium", 5).puzzle.clues
    made = generate(keep=Puzzle(8, 8, dict.fromkeys(places)), seed=1)
    assert made.puzzle.clues.keys() == places.keys()


def test_a_whole_solution_is_given_its_clues():
    solution = generate(9, "medium", 2).solution
    marks = Marks(solution.sea, solution.land)
    assert generate(keep=Entry("", Puzzle(9, 9, {}), marks), seed=1).solution.sea == solution.sea


@pytest.mark.kernel
def test_no_part_of_a_solved_board_is_called_a_clash():
    rng = random.Random(4)
    for _ in range(150):
        puzzle, sea = solvable_puzzle(rng)
        clues = {
            at: rng.choice([clue, None]) for at, clue in puzzle.clues.items() if rng.random() < 0.6
        }
        keep = Keep(Puzzle(puzzle.rows, puzzle.cols, clues), some_marks(rng, puzzle, sea))
        keep.refuse_a_clash()
        cells = product(range(puzzle.rows), range(puzzle.cols))
        for cell, state in zip(cells, keep.states(), strict=True):
            assert state != (2 if cell in sea else 1)


@pytest.mark.parametrize(
    ("grid", "wishes", "message"),
    [
        ("3..../.##../.##../....2", {}, "B2, C2, B3, C3: then the sea has a 2x2 block"),
        ("...../.2+3./...../1....", {}, "B2, C2, D2: then the clues at B2 and D2 are joined"),
        (".1.../1..../...../....4", {}, "B1, A2: then the sea at A1 is cut off"),
        ("4#.../.#.../#..../...?.", {}, "A1, B1, B2, A3: then the land at A1 needs 4 cells"),
        ("9../.../..9", {}, "A1, C3: the islands are larger than the grid"),
        ("4..../...../.....", {"values": [2, 3]}, "A1: a 4 is not among"),
        (".2../..../....", {"symmetry": "mirror"}, "B1, C1: with their symmetric places"),
    ],
)
def test_an_impossible_wish_names_the_cells_that_clash(grid, wishes, message):
    with pytest.raises(GenerationError, match=f"no puzzle can keep {message}") as caught:
        generate(keep=text(grid), **wishes)
    assert len(caught.value.cells) == message.partition(":")[0].count(",") + 1


def test_a_hard_wish_times_out_with_advice():
    with pytest.raises(GenerationError, match="keep fewer cells") as caught:
        generate(keep=text(HEART), timeout=0)
    assert caught.value.timed_out


@pytest.mark.parametrize(
    "kept",
    [
        ".3.../...../...../...../.....",
        "....2/...../...../...1./4....",
        "...../...../..?../...../.....",
        "+..../#..../...../...../.....",
    ],
)
def test_repairs_keep_it_too(kept):
    draft = read(text("....2/.3.../...../...1./4...."))[0].puzzle
    found = repair(draft, keep=text(kept), limit=2)
    assert found
    for offer in found:
        assert_kept(read(text(kept))[0], offer.solution)


def test_the_commands_take_a_file(tmp_path):
    (kept := tmp_path / "date.csv").write_text("\n".join(map(";".join, DATE.split("/"))))
    [made] = records(nurikabe("generate", "--keep", kept, "--seed", 1, "--json").output)
    assert made["grid"] == generate(keep=text(DATE), seed=1).puzzle.grid
    result = nurikabe("repair", "--keep", kept, "--offers", 1, "--json", kept)
    assert_kept(read(text(DATE))[0], read(result.stdout)[0].solution)
    result = nurikabe("repair", "--keep", kept, stdin="2..\n...\n..2")
    assert (result.exit_code, "is 7x7, not 3x3" in result.stderr) == (2, True)
