import pickle
from collections import Counter
from itertools import groupby
from statistics import mean

import pytest
from support.boards import symmetries
from support.oracle import all_seas

from nurikabe import GenerationError, InputError, check, explain, generate, grade, solve
from nurikabe.deduce.ladder import GRADE_OF, NAMES
from nurikabe.generator import PRESETS, seeds
from nurikabe.generator.request import TECHNIQUES


def clues_of(puzzles):
    return [clue for puzzle in puzzles for clue in puzzle.clues.values()]


@pytest.mark.parametrize(
    ("size", "wanted"),
    [
        *((size, name) for name, size in PRESETS.items()),
        ((4, 4), "hard"),
        ((4, 4), "expert"),
        ((3, 12), "medium"),
        ((11, 6), "expert"),
        ((14, 14), "easy"),
        ((13, 15), "expert"),
        ((20, 20), "hard"),
    ],
)
def test_a_puzzle_is_unique_and_needs_its_grade(size, wanted):
    made = generate(size, wanted, seed=1)
    result, grading = solve(made.puzzle), grade(made.puzzle)
    assert (made.puzzle.rows, made.puzzle.cols) == size
    assert (result.status, result.solution) == ("unique", made.solution)
    assert made.grade == grading.grade == wanted
    assert (
        sum(n for name, n in grading.techniques.items() if GRADE_OF[name] == wanted)
        > size[0] * size[1] // 200
    )


@pytest.mark.kernel
@pytest.mark.parametrize(
    ("size", "wanted", "symmetry"),
    [
        ("2x2", "easy", None),
        ("2x6", "medium", None),
        ("5x3", "easy", "mirror"),
        ("4x4", "medium", "rotational"),
        ("3x4", "hard", None),
    ],
)
def test_the_oracle_finds_only_the_solution_given(size, wanted, symmetry):
    made = generate(size, wanted, seed=3, symmetry=symmetry)
    assert all_seas(made.puzzle) == {made.solution.sea}
    assert check(made.puzzle, made.solution) == []


@pytest.mark.parametrize(("size", "wanted", "count"), [(7, "medium", 60), (15, "medium", 4)])
def test_classic_puzzles_have_the_proportions_of_published_ones(size, wanted, count):
    puzzles = [generate(size, wanted, seed, character="classic").puzzle for seed in range(count)]
    clues = clues_of(puzzles)
    assert len(clues) <= 0.14 * size * size * count
    assert clues.count(1) <= 0.15 * len(clues)
    assert mean(clues) >= 3.2
    assert max(Counter(clues).values()) < 0.45 * len(clues)
    assert len(set(clues)) >= 7


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("wanted", ["medium", "hard"])
def test_a_solve_has_no_long_grind_and_no_long_mop_up(wanted, seed):
    steps = explain(generate(10, wanted, seed).puzzle).steps
    runs = [len([*run]) for grade, run in groupby(step.grade for step in steps) if grade == wanted]
    assert max(runs) <= 3
    last = max(at for at, step in enumerate(steps) if step.grade == wanted)
    assert sum(len(step.sea) + len(step.land) for step in steps[last + 1 :]) <= 50


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("side", [8, 14])
def test_a_hard_puzzle_has_an_easy_way_in(side, seed):
    steps = explain(generate(side, "hard", seed).puzzle).steps
    opening = steps[: [step.grade == "easy" for step in steps].index(False)]
    assert sum(len(step.sea) + len(step.land) for step in opening) >= side * side // 7


def test_small_puzzles_seldom_repeat_even_when_turned():
    puzzles = [generate(grade="easy", seed=seed).puzzle for seed in seeds(5, 200)]
    kinds = {min(turned.values for turned, _ in symmetries(puzzle)) for puzzle in puzzles}
    assert len(kinds) >= 180


@pytest.mark.parametrize("size", [(7, 7), (6, 9), (8, 8), (11, 14)])
@pytest.mark.parametrize("symmetry", ["rotational", "mirror"])
def test_clues_stand_symmetrically(size, symmetry):
    rows, cols = size
    cells = set(generate(size, "medium", 1, symmetry=symmetry).puzzle.clues)
    turned = symmetry == "rotational"
    assert {(rows - 1 - row if turned else row, cols - 1 - col) for row, col in cells} == cells


@pytest.mark.parametrize("largest", [1, 2, 3, 5])
def test_no_island_passes_the_largest_allowed(largest):
    assert max(clues_of([generate(8, "easy", 1, max_island=largest).puzzle])) == largest


@pytest.mark.parametrize("technique", TECHNIQUES)
def test_a_practice_puzzle_needs_its_technique(technique):
    made = generate(technique=technique, seed=1)
    assert made.grade == GRADE_OF[technique]
    assert technique in {step.technique for step in explain(made.puzzle).steps}


@pytest.mark.parametrize("technique", ["dot-exit", "sea-bridge", "pool-breaker"])
def test_a_practice_puzzle_needs_no_later_technique(technique):
    used = grade(generate(technique=technique, seed=2).puzzle).techniques
    assert max(used, key=NAMES.index) == technique


@pytest.mark.parametrize("technique", ["too-far", "landlocked", "island-shapes"])
def test_a_technique_can_be_asked_of_a_large_board(technique):
    assert technique in grade(generate(13, technique=technique, seed=1).puzzle).techniques


def test_a_technique_can_be_asked_of_a_higher_grade():
    grading = grade(generate(8, "hard", 1, technique="corner").puzzle)
    assert (grading.grade, "corner" in grading.techniques) == ("hard", True)


def test_a_size_is_taken_in_any_natural_form():
    made = [generate(size, "easy", 1) for size in ("6x6", " 6 X 6", "6×6", "6", 6, (6, 6), [6, 6])]
    assert len(set(made)) == 1


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ({}, (7, "medium")),
        ({"grade": "easy"}, (5, "easy")),
        ({"size": 5}, (5, "easy")),
        ({"size": 6}, (6, "medium")),
    ],
)
def test_gaps_are_filled_from_the_presets(arguments, expected):
    made = generate(**arguments, seed=1)
    assert (made.puzzle.rows, made.grade) == expected


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"size": "big"}, "a size is like"),
        ({"size": (7,)}, "a size is like"),
        ({"size": 7.5}, "a size is like"),
        ({"size": "1x9"}, "from 2 to 50"),
        ({"size": 51}, "from 2 to 50"),
        ({"grade": "extreme"}, "easy, medium, hard, expert"),
        ({"technique": "nested-trial"}, "island-of-one"),
        ({"symmetry": "diagonal"}, "rotational, mirror"),
        ({"max_island": 0}, "from 1 up"),
        ({"character": "odd"}, "classic, symmetric"),
        ({"values": []}, "some numbers"),
        ({"values": "2,3"}, "a value is a number"),
        ({"values": [2, 9], "max_island": 5}, "9 is over"),
        ({"max_trials": -1}, "from 0 up"),
        ({"score": "hard"}, "like '3.2-3.5'"),
        ({"score": (3.5, 3.2)}, "like '3.2-3.5'"),
        ({"score": "2.5-3.5"}, "within one grade"),
        ({"score": "3.1-3.5", "grade": "easy"}, "from 1 to 1.99"),
        ({"keep": "1.\n..", "size": 5}, "is 2x2, not 5x5"),
        ({"keep": "1.\n..\n\n\n2.\n.."}, "one grid, not 2"),
        ({"seed": "one"}, "whole number"),
        ({"timeout": -1}, "seconds"),
    ],
)
def test_bad_arguments_are_named(arguments, message):
    with pytest.raises(InputError, match=message):
        generate(**arguments)


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        ({"size": 3, "grade": "expert"}, "at least 4x4"),
        ({"size": 30, "grade": "hard", "max_island": 1}, "allow larger islands"),
        ({"grade": "expert", "max_trials": 0}, "needs a trial"),
        ({"size": 20, "character": "run"}, "at most 150 cells"),
        ({"character": "giant", "max_island": 5}, "islands of up to 8"),
        ({"character": "dense", "values": [2]}, "takes no values"),
        ({"grade": "easy", "technique": "sea-bridge"}, "ask for medium"),
    ],
)
def test_a_request_that_cannot_be_met_says_what_would_work(arguments, advice):
    with pytest.raises(GenerationError, match=advice) as caught:
        generate(**arguments, seed=1)
    assert not caught.value.timed_out


def test_a_timeout_can_stop_the_search_but_never_changes_the_puzzle():
    with pytest.raises(GenerationError, match=r"within 0\.01 s") as caught:
        generate(50, "expert", 1, timeout=0.01)
    assert pickle.loads(pickle.dumps(caught.value)).timed_out
    assert generate(seed=1, timeout=600) == generate(seed=1)
