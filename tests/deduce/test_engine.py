"""The engine as the generator and Algorithm X use it."""

import re
from importlib.resources import files

import pytest
from support.boards import drawn, puzzle_of
from support.deduction import example_puzzles, puzzles_with_seas, scaled

from nurikabe import InputError, Puzzle, grade, solve
from nurikabe.deduce import GRADES, TECHNIQUES
from nurikabe.deduce.engine import Engine
from nurikabe.deduce.kernel import codes
from nurikabe.deduce.kernel.codes import BROKEN, SOLVED, SPENT, STUCK
from nurikabe.deduce.kernel.findings import RULES
from nurikabe.deduce.ladder import DEFINITIONS, NAMES, mask_of, mask_up_to
from nurikabe.model import LAND, SEA, UNDECIDED
from nurikabe.native import COMPILED

pytestmark = pytest.mark.kernel

EXPERT = TECHNIQUES["long-trial"].example.puzzle


def loaded(puzzle, states=None):
    engine = Engine(puzzle.rows, puzzle.cols)
    engine.load_puzzle(puzzle.values, states)
    return engine


def test_the_codes_agree_everywhere():
    compiled = re.findall(
        r"(\w+) = (-?\d+)", files("nurikabe.deduce.kernel").joinpath("codes.pxd").read_text()
    )
    assert {name: int(value) for name, value in compiled} == {
        name: value for name, value in vars(codes).items() if name.isupper()
    }
    assert (codes.UNDECIDED, codes.SEA, codes.LAND) == (UNDECIDED, SEA, LAND)
    assert (RULES[codes.POOL], RULES[codes.WRONG_TOTAL]) == ("pool", "sea-total")


def test_other_kernels_cimport_only_the_interface():
    """Import-linter does not read .pxd files."""
    package = files("nurikabe")
    others = set(package.rglob("*.pxd")).difference((package / "deduce").rglob("*.pxd"))
    used = {name for file in others for name in re.findall(r"deduce\.([\w.]+)", file.read_text())}
    assert {"engine"} <= used <= {"engine", "kernel.codes"}


def test_the_grade_is_the_lowest_that_finishes():
    engines = {}  # reused, so that what one puzzle leaves behind would show in the next
    for puzzle in example_puzzles()[:: 1 if COMPILED else 5] + [
        puzzle for puzzle, _ in puzzles_with_seas(scaled(250), 7)
    ]:
        engine = engines.setdefault((puzzle.rows, puzzle.cols), Engine(puzzle.rows, puzzle.cols))
        finishing = []
        for name in GRADES[:-1]:
            engine.load_puzzle(puzzle.values)
            if engine.run(mask_up_to(name), -1) == SOLVED:
                finishing.append(name)
        grading = grade(puzzle)
        assert finishing == [*GRADES[GRADES.index(grading.grade or "extreme") : -1]]
        if finishing:
            used = [name for code, name in enumerate(GRADES) if engine.grade_uses(code)]
            assert ["easy", *used][-1] == grading.grade
            for code, name in enumerate(NAMES):
                told = grading.techniques.get(name, 0)
                if DEFINITIONS[name].grouping:
                    assert bool(engine.uses(code)) <= told <= engine.uses(code)
                else:
                    assert engine.uses(code) == told


def test_a_running_engine_misses_no_step_that_a_fresh_one_finds():
    """Techniques look only at what has changed, so each must hear of every change that matters."""
    direct = mask_of(NAMES[: NAMES.index("short-trial")])
    for puzzle, _ in puzzles_with_seas(scaled(250), 7):
        engine = loaded(puzzle)
        solution = solve(puzzle).solution.states
        while engine.run(direct, -1) == STUCK:
            states, fresh = engine.states(), loaded(puzzle, engine.states())
            fresh.run(direct, -1)
            assert fresh.states() == states
            index = states.index(UNDECIDED)
            engine.mark(index, solution[index])


def test_work_is_the_same_compiled_and_interpreted():
    """Seeds depend on it, through the generator's budgets."""
    engine = loaded(EXPERT)
    assert engine.run(mask_up_to("extreme"), -1) == SOLVED
    assert (engine.work(), [engine.grade_uses(code) for code in range(5)]) == (
        57637,
        [11, 0, 7, 2, 0],
    )


def test_a_run_can_be_resumed_with_more_techniques_or_more_work():
    engine = loaded(EXPERT)
    assert engine.run(mask_up_to("hard"), -1) == STUCK
    left = engine.undecided()
    assert engine.run(mask_up_to("expert"), 10) == SPENT
    assert engine.undecided() == left == engine.states().count(UNDECIDED)
    assert engine.run(mask_up_to("expert"), -1) == SOLVED


def test_a_run_in_small_slices_ends_like_a_whole_one():
    mask = mask_up_to("medium") | mask_of(["pool-breaker", "island-shapes"])
    for puzzle, _ in puzzles_with_seas(scaled(250), 7)[:100]:
        whole, sliced = loaded(puzzle), loaded(puzzle)
        outcome, budget = whole.run(mask, -1), 1
        while sliced.run(mask, budget) == SPENT:
            budget += 1
        assert (sliced.outcome(), sliced.states()) == (outcome, whole.states())


def test_haste_and_a_known_solution_save_work():
    puzzle = TECHNIQUES["deep-trial"].example.puzzle
    plain, hasty, guided = loaded(puzzle), loaded(puzzle), loaded(puzzle)
    assert plain.run(mask_up_to("extreme"), -1) == SOLVED
    hasty.hasty = True
    for index, state in enumerate(plain.states()):
        guided.expect(index, state)
    for engine in (hasty, guided):
        assert engine.run(mask_up_to("extreme"), -1) == SOLVED
        assert engine.states() == plain.states()
        assert engine.work() < plain.work()


def test_pop_brings_back_the_pushed_board():
    engine = loaded(puzzle_of("2../.../..2"))
    engine.run(0, -1)
    before = engine.states()
    engine.push()
    for index in (1, 3):
        engine.mark(index, SEA)
    assert engine.run(0, -1) == BROKEN
    engine.pop()
    assert (engine.run(0, -1), engine.states()) == (STUCK, before)
    with pytest.raises(IndexError):
        engine.pop()


@pytest.mark.parametrize(
    ("board", "rule"),
    [
        ("##./##./..?", "pool"),
        ("2+2/...", "islands-touch"),
        ("2++/...", "island-too-big"),
        ("3.#/##./...", "island-too-small"),
        ("2..../....+", "no-clue"),
        ("#.+../.?..#", "split-sea"),
        ("5./..", "sea-total"),
    ],
)
def test_broken_rules_are_found_with_no_technique_at_all(board, rule):
    puzzle, marks = drawn(board)
    engine = loaded(puzzle, marks.states(puzzle))
    assert engine.run(0, -1) == BROKEN
    assert engine.broken_rule().name == rule


def test_more_islands_than_bits_in_a_word():
    tile = {(0, 0): 2, (0, 3): 1}
    clues = {(0, 5 * at + col): clue for at in range(40) for (_, col), clue in tile.items()}
    puzzle = Puzzle(2, 199, clues)
    engine = loaded(puzzle)
    assert engine.run(mask_of(["out-of-reach", "room-to-grow"]), -1) == STUCK
    reachable = {(0, 0), (0, 1), (1, 0), (0, 3)}
    for index, state in enumerate(engine.states()):
        row, col = divmod(index, 199)
        assert (state == SEA) == ((row, col % 5) not in reachable)


def test_bad_arguments_never_reach_unchecked_code():
    engine = loaded(EXPERT)
    with pytest.raises(IndexError):
        engine.mark(len(EXPERT.values), SEA)
    with pytest.raises(IndexError):
        engine.state(-1)
    with pytest.raises(ValueError, match="sea or land"):
        engine.mark(1, 3)
    with pytest.raises(ValueError, match="differ in size"):
        engine.load_puzzle([0] * 15)
    with pytest.raises(InputError):
        Engine(0, 5)
    with pytest.raises(InputError, match="no technique 'guess'"):
        mask_of(["guess"])
    with pytest.raises(ValueError, match="cannot do without the checks"):
        engine.step_unchecked("out-of-reach")
    with pytest.raises(ValueError, match="no direct technique"):
        engine.step_unchecked("short-trial")
