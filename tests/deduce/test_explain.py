"""Explanations and grades."""

import json
import random
import re

import pytest
from support.boards import puzzle_of
from support.deduction import example_puzzles, holds, puzzles_with_seas, scaled
from support.oracle import all_seas, any_puzzle

from nurikabe import InputError, Marks, Puzzle, cell_name, explain, grade, parse, solve
from nurikabe.deduce import GRADES, TECHNIQUES
from nurikabe.deduce import derivation as derivation_module
from nurikabe.deduce.engine import Engine
from nurikabe.deduce.kernel.codes import SPENT, STUCK
from nurikabe.deduce.ladder import mask_of, mask_up_to
from nurikabe.model import Deadline

# Two huge islands, and nothing that any technique can hold on to.
BARREN = Puzzle(30, 30, {(1, 1): 500, (20, 20): 300})


@pytest.mark.kernel
def test_it_agrees_with_the_oracle_on_any_small_puzzle():
    rng, statuses = random.Random(1), set()
    for _ in range(scaled(1200)):
        puzzle = any_puzzle(rng)
        seas, explanation = all_seas(puzzle), explain(puzzle)
        assert explanation.status == ["none", "unique", "multiple"][min(len(seas), 2)]
        assert explanation.solved == (len(seas) == 1) == (explanation.grade is not None)
        assert all(holds(step, seas) for step in explanation.steps)
        assert [Marks(), *explanation.boards()][-1] == explanation.marks
        statuses.add(explanation.status)
    assert len(statuses) == 3


def test_steps_decide_each_cell_once_and_name_it():
    for puzzle in example_puzzles():
        explanation = explain(puzzle)
        decided = [cell for step in explanation.steps for cell in step.sea + step.land]
        assert len(decided) == len({*decided}) == len(puzzle.values) - len(puzzle.clues)
        assert explanation.marks == solve(puzzle).solution.marks
        for step in explanation.steps:
            assert {*map(cell_name, step.sea + step.land)} <= {*re.findall(r"[A-Z]\d+", step.text)}


def test_examples_are_fair_positions():
    for technique in TECHNIQUES.values():
        example = technique.example
        result = solve(example.puzzle)
        assert result.status == "unique"
        assert holds(example.marks, [result.solution.sea])


def test_sentences_and_the_grouping_of_steps():
    explanation = explain(puzzle_of("...../1..../....3/...4./2...."))
    assert [step.text for step in explanation.steps[:6]] == [
        "The 1 at A2 is a whole island, so no land may touch its sides. So A1, B2 and A3 are sea.",
        "The 3 at E3 and the 4 at D4 meet at a corner, and land at D3 or E4 would join them in one"
        " island. So D3 and E4 are sea.",
        "The 3 at E3 needs 2 more cells, and its only way to grow is through E2. So E2 is land.",
        "The sea at E4 must join the rest of the sea, and its only way out is through E5 and D5."
        " So D5 and E5 are sea.",
        "The 4 at D4 needs 3 more cells, and its only way to grow is through C4. So C4 is land.",
        "The sea at D5 must join the rest of the sea, and its only way out is through C5 and B5."
        " So B5 and C5 are sea.",
    ]


def test_the_solver_has_no_say_in_a_step(monkeypatch):
    puzzle = TECHNIQUES["deep-trial"].example.puzzle
    explanation = explain(puzzle)
    monkeypatch.setattr(derivation_module, "solve", lambda *_, **__: solve(BARREN, timeout=0))
    assert explanation.solved
    assert explain(puzzle) == explanation


@pytest.mark.parametrize("quick_search", [0, derivation_module.QUICK_SEARCH])
def test_no_long_work_is_spent_on_a_puzzle_with_several_solutions(monkeypatch, quick_search):
    monkeypatch.setattr(derivation_module, "QUICK_SEARCH", quick_search)
    puzzle = parse("https://puzz.link/p?nurikabe/10/10/jfp4zl8zy8kclej")
    reasoner = derivation_module.Reasoner(puzzle, Marks(), Deadline())
    assert list(reasoner.findings())
    assert reasoner.status() == "multiple"
    assert reasoner.engine.work() < 2 * derivation_module.QUICK_WORK
    assert grade(puzzle).status == explain(puzzle).status == "multiple"


@pytest.mark.parametrize(
    ("board", "status", "summary"),
    [
        ("1", "unique", "Solved in 0 steps. The grade is easy."),
        ("2./..", "multiple", "several solutions, so no reasoning can finish it. 2 cells are left"),
        ("11/..", "none", "The 1 at A1 and the 1 at B1 are joined in one island."),
        ("1../.../...", "none", "form a 2x2 pool of sea"),
        ("9./..", "none", "The clues add up to more than the grid's 4 cells."),
    ],
)
def test_it_says_how_it_ended(board, status, summary):
    explanation = explain(puzzle_of(board))
    assert explanation.status == status
    assert summary in explanation.summary
    assert json.loads(json.dumps(explanation.to_json()))["summary"] == explanation.summary


def test_a_timeout_is_reported_with_the_steps_so_far():
    explanation = explain(BARREN, timeout=0)
    assert (explanation.status, explanation.solved, explanation.grade) == ("timeout", False, None)
    assert explanation.summary.startswith("Time ran out")
    assert grade(BARREN, timeout=0).status == "timeout"


def test_a_wide_open_puzzle_is_soon_known_to_have_several_solutions():
    assert explain(Puzzle(20, 20, {(3, 3): 5, (10, 10): None})).status == "multiple"


def test_one_huge_island_is_no_long_wait():
    """Every cell of it is a suspect for room-to-grow."""
    engine = Engine(200, 200)
    engine.load_puzzle(Puzzle(200, 200, {(0, 0): 39_999}).values)
    assert engine.run(mask_up_to("easy"), 1_000_000) == STUCK


@pytest.mark.parametrize("name", ["dot-path", "pool-breaker"])
def test_a_budget_holds_inside_a_technique_that_surveys_many_times(name):
    puzzle = Puzzle(60, 60, {(0, 0): 1800})
    turns = [(row, col) for row in range(1, 60, 2) for col in range(59)]
    maze = Marks([(row, col + row // 2 % 2) for row, col in turns], [(56, 30)])
    engine = Engine(60, 60)
    engine.load_puzzle(puzzle.values, maze.states(puzzle))
    assert engine.run(mask_of([name]), 10_000) == SPENT
    assert engine.work() < 20_000


def test_bad_arguments():
    with pytest.raises(InputError, match="timeout"):
        explain(BARREN, timeout=-1)
    with pytest.raises(TypeError, match="Puzzle"):
        grade("1 .")


def test_a_grading_counts_the_explanations_steps():
    grades = set()
    for puzzle in example_puzzles() + [puzzle for puzzle, _ in puzzles_with_seas(250, 7)[:50]]:
        grading, explanation = grade(puzzle), explain(puzzle)
        used = [step.technique for step in explanation.steps]
        assert grading.techniques == {name: used.count(name) for name in used}
        assert (grading.grade, grading.score) == (explanation.grade, explanation.score)
        if grading.solved:
            assert grading.grade == max(
                (step.grade for step in explanation.steps), key=GRADES.index
            )
            assert int(grading.score) == GRADES.index(grading.grade) + 1
        grades.add(grading.grade)
    assert grades == {*GRADES, None}


def test_size_raises_the_score_but_not_the_grade():
    small, large = (
        grade(Puzzle(side, side, {(r, c): 1 for r in range(1, side, 2) for c in range(1, side, 2)}))
        for side in (3, 199)
    )
    assert small.grade == large.grade == "easy"
    assert 1 <= small.score < large.score < 2
