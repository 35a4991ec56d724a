"""A trial's chain can be followed, holds nothing idle, and is the shortest on the board."""

from functools import cache

import pytest
from support.deduction import (
    TRIALS,
    after,
    example_puzzles,
    findings,
    holds,
    only,
    puzzles_with_seas,
    scaled,
)

from nurikabe import Marks, explain, solve
from nurikabe.deduce import TECHNIQUES
from nurikabe.deduce.derivation import recording_engine
from nurikabe.deduce.kernel.codes import BROKEN
from nurikabe.deduce.ladder import mask_up_to
from nurikabe.model import LAND, SEA, UNDECIDED, Deadline


@cache
def trials():
    """Each trial of many explanations, with its puzzle and the marks before it."""
    found = []
    for puzzle in example_puzzles() + [puzzle for puzzle, _ in puzzles_with_seas(250, 7)]:
        marks = Marks()
        for step in explain(puzzle).steps:
            if step.branches:
                found.append((puzzle, marks, step))
            marks = after(marks, step)
    assert {step.technique for _, _, step in found} == set(TRIALS)
    return found


def assumed(marks, branch):
    return after(marks, Marks(**{branch.assume: [branch.cell]}))


def length(step):
    return sum(1 + length(each) for branch in step.branches for each in branch.steps)


def assert_can_be_followed(puzzle, marks, trial):
    """From the cells that the chain names, each step's own technique reaches its conclusion."""
    for branch in trial.branches:
        board = assumed(marks, branch)
        for step in branch.steps:
            assert {*board.sea, *board.land, *puzzle.clues}.issuperset(step.evidence)
            if step.branches:
                assert_can_be_followed(puzzle, board, step)
            else:
                _, engine = findings(puzzle, board, [step.technique])
                reached = Marks.from_states(puzzle, engine.states())
                assert engine.outcome() == BROKEN or after(reached, step) == reached, step
            board = after(board, step)
        if branch.contradiction:
            evidence = only(board, branch.contradiction.evidence)
            assert solve(puzzle, marks=evidence).status == "none"
        else:
            assert after(board, trial) == board


def test_every_chain_can_be_followed():
    for puzzle, marks, step in trials():
        assert_can_be_followed(puzzle, marks, step)


def test_every_cell_of_a_chain_is_needed_later():
    for _, _, trial in trials():
        for branch in trial.branches:
            end = branch.contradiction
            needed = set(end.evidence if end else trial.sea + trial.land)
            for step in reversed(branch.steps):
                assert needed.issuperset(step.sea + step.land)
                needed.update(step.evidence)
            assert branch.cell in needed


def test_a_trials_length_sets_its_technique():
    for _, _, trial in trials():
        grades = {step.grade for branch in trial.branches for step in branch.steps}
        simple = grades <= {"easy", "medium"}
        if trial.technique == "short-trial":
            assert simple and length(trial) <= 5  # noqa: PT018
        elif trial.technique == "long-trial":
            assert simple and 5 < length(trial) <= 12  # noqa: PT018
        elif trial.technique == "both-ways":
            assert simple and length(trial) <= 12  # noqa: PT018
        nests = any(step.branches for branch in trial.branches for step in branch.steps)
        assert nests == (trial.technique == "nested-trial")


@pytest.mark.parametrize("name", ["short-trial", "long-trial"])
def test_no_other_assumption_is_refuted_sooner(name):
    boards = [(puzzle, marks) for puzzle, marks, step in trials() if step.technique == name]
    for puzzle, marks in boards[:60]:
        engine = recording_engine(puzzle, marks, Deadline())
        [chain] = engine.next_finding(mask_up_to("expert")).chains
        engine = recording_engine(puzzle, marks, Deadline())
        engine.run(mask_up_to("medium"), -1)
        for index, state in enumerate(marks.states(puzzle)):
            for assumption in (SEA, LAND) * (state == UNDECIDED and len(chain.findings) > 1):
                assert engine.refutation(index, assumption, len(chain.findings) - 1) is None


@pytest.mark.kernel
def test_no_step_excludes_any_solution_of_larger_puzzles():
    for puzzle, seas in puzzles_with_seas(scaled(250), 7):
        explanation = explain(puzzle)
        assert all(holds(step, seas) for step in explanation.steps), puzzle
        assert explanation.status == ("unique" if len(seas) == 1 else "multiple")
        assert explanation.solved == (len(seas) == 1)


def test_a_trial_is_told_in_brief_and_in_full():
    step = TECHNIQUES["short-trial"].example.step
    assert step.text == (
        "Suppose B1 is land. Then A1 and B2 are sea."
        " But now the land at B1 and A2 cuts the sea at A1 off from B2. So B1 is sea."
    )
    [branch] = step.branches
    assert (branch.cell, branch.assume, branch.text) == ((0, 1), "land", "Suppose B1 is land.")
    assert [each.technique for each in branch.steps] == ["between-islands"] * 2
    assert (branch.contradiction.rule, branch.contradiction.cells) == (
        "split-sea",
        ((0, 0), (1, 1)),
    )
    assert step.verdict == "So B1 is sea."
