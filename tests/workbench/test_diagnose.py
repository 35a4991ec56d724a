import pickle
import random

import pytest
from support.boards import puzzle_of
from support.commands import OPEN_SEA
from support.oracle import all_seas, any_puzzle

from nurikabe import Puzzle, diagnose, generate
from nurikabe.native import COMPILED
from nurikabe.workbench import diagnoses


def small_puzzles(count):
    rng = random.Random(8)
    return [any_puzzle(rng, [(1, 7), (2, 6), (3, 3), (3, 4), (5, 3)]) for _ in range(count)]


def with_clues(puzzle, clues):
    return Puzzle(puzzle.rows, puzzle.cols, clues)


def excusing_all_but(puzzle, kept):
    return with_clues(puzzle, {at: n if at in kept else None for at, n in puzzle.clues.items()})


def assert_explains_why_there_is_none(puzzle, diagnosis):
    conflict = diagnosis.conflict
    if diagnosis.unreached:
        for row, col in diagnosis.unreached:
            assert all(abs(row - r) + abs(col - c) >= n for (r, c), n in puzzle.clues.items())
    elif diagnosis.cause == "numbers":
        assert not all_seas(excusing_all_but(puzzle, conflict))
        assert all(all_seas(excusing_all_but(puzzle, conflict - {cell})) for cell in conflict)
    else:
        assert diagnosis.cause == "places"
        assert not all_seas(excusing_all_but(puzzle, ()))
        assert not all_seas(with_clues(puzzle, dict.fromkeys(conflict)))
        assert all(all_seas(with_clues(puzzle, dict.fromkeys(conflict - {at}))) for at in conflict)


@pytest.mark.kernel
def test_every_detail_agrees_with_the_oracle():
    met = set()
    for puzzle in small_puzzles(500 if COMPILED else 25):
        seas, diagnosis = all_seas(puzzle), diagnose(puzzle)
        assert diagnosis.complete
        assert diagnosis.status == ["none", "unique", "multiple"][min(len(seas), 2)], puzzle
        if seas:
            assert diagnosis.solution.sea in seas
            assert diagnosis.ambiguous == frozenset.union(*seas) - frozenset.intersection(*seas)
            assert (diagnosis.grade is not None) == (len(seas) == 1)
        else:
            assert_explains_why_there_is_none(puzzle, diagnosis)
        met |= {diagnosis.status, diagnosis.cause}
    assert met >= {"none", "unique", "multiple", "numbers"}


@pytest.mark.parametrize(
    ("grid", "text"),
    [
        ("1./..", "One solution. The grade is easy."),
        ("2./..", "Several solutions. 2 cells can be either sea or land: B1 and A2."),
        ("../..", "No solution. There are no clues."),
        (
            "1../...",
            "No solution. No island can reach B1, C1, B2 or C2, "
            "so the sea would have a pool there.",
        ),
        (
            "12./..9",
            "No solution. The 1 at A1 and the 2 at B1 cannot stand in these places, "
            "whatever their numbers.",
        ),
        (
            "9../..1",
            "No solution. The 9 at A1 cannot be right, whatever the numbers on the other clues.",
        ),
    ],
)
def test_the_text_says_what_is_wrong(grid, text):
    assert diagnose(puzzle_of(grid)).text == text


def test_a_conflict_leaves_out_the_clues_that_are_not_to_blame():
    diagnosis = diagnose(puzzle_of("3.1..2/....../1..?../....../2....3"))
    assert (diagnosis.cause, diagnosis.conflict) == ("numbers", {(0, 0)})


def test_clues_that_no_numbers_would_save_are_blamed_for_their_places():
    diagnosis = diagnose(puzzle_of("..3..?/.3.3../..3.../....../?....."))
    assert (diagnosis.cause, diagnosis.conflict) == ("places", {(0, 2), (1, 1), (1, 3), (2, 2)})


def test_the_status_comes_first_and_the_details_only_grow():
    clues = generate(10, "medium", 1).puzzle.clues
    stages = list(diagnoses(Puzzle(10, 10, clues | dict.fromkeys(list(clues)[:5]))))
    assert {stage.status for stage in stages} == {"multiple"}
    assert [stage.complete for stage in stages] == [False] * (len(stages) - 1) + [True]
    assert stages[0].text.startswith("Several solutions. At least ")
    assert stages[0].ambiguous < stages[-1].ambiguous
    assert pickle.loads(pickle.dumps(stages[-1])) == stages[-1]


def test_running_out_of_time_is_never_passed_off_as_an_answer():
    diagnosis = diagnose(puzzle_of(OPEN_SEA), timeout=0)
    assert diagnosis.status in ("timeout", "multiple")
    assert not diagnosis.complete
