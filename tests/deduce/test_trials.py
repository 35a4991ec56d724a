"""A trial's chain can be followed, holds nothing idle, and is the one that a person would pick."""

from functools import cache

import pytest
from support.deduction import (
    TRIALS,
    after,
    example_puzzles,
    findings,
    holds,
    is_forced,
    only,
    puzzles_with_seas,
    scaled,
)

from nurikabe import Marks, explain, solve
from nurikabe.deduce import TECHNIQUES
from nurikabe.deduce.derivation import derive, recording_engine
from nurikabe.deduce.kernel.codes import BROKEN
from nurikabe.deduce.ladder import BRIEF_CHAIN, DIRECT, GRADE_OF, SHORT_CHAIN, mask_up_to
from nurikabe.deduce.telling import tell
from nurikabe.model import LAND, SEA, UNDECIDED, Deadline


@cache
def trials():
    """Each trial of many derivations, with its puzzle and the marks before it."""
    found = []
    for puzzle in example_puzzles() + [puzzle for puzzle, _ in puzzles_with_seas(250, 7)]:
        marks = Marks()
        for finding in derive(puzzle, None).findings:
            if finding.chains:
                found.append((puzzle, marks, finding))
            marks = after(marks, finding)
    assert {trial.name for _, _, trial in found} == set(TRIALS)
    return found


def assumed(marks, branch):
    return after(marks, Marks(**{branch.assume: [branch.cell]}))


def length(chain):
    return sum(1 + sum(map(length, each.chains)) for each in chain.findings)


def assert_can_be_followed(puzzle, marks, trial):
    """From the cells that the chain names, each step's own technique reaches its conclusion."""
    for branch in trial.branches:
        board = assumed(marks, branch)
        for step in branch.steps:
            assert {*board.sea, *board.land, *puzzle.clues}.issuperset(step.evidence)
            if step.branches:
                assert_can_be_followed(puzzle, board, step)
            elif step.shapes:  # its technique may take other steps first, which change the shapes
                assert is_forced(puzzle, only(board, step.evidence), step)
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
    for puzzle, marks, trial in trials():
        assert_can_be_followed(puzzle, marks, tell(puzzle, trial))


def test_every_cell_of_a_chain_is_needed_later():
    for _, _, trial in trials():
        for chain in trial.chains:
            end = chain.broken
            needed = set(end.seen_sea + end.seen_land if end else trial.sea + trial.land)
            for step in reversed(chain.findings):
                assert needed.issuperset(step.sea + step.land)
                needed.update(step.seen_sea, step.seen_land)
            assert chain.cell in needed


def test_a_trials_length_sets_its_technique():
    for _, _, trial in trials():
        steps = [step for chain in trial.chains for step in chain.findings]
        lengths = [*map(length, trial.chains)]
        if GRADE_OF[trial.name] != "extreme":
            assert {GRADE_OF[step.name] for step in steps} <= {"easy", "medium"}
            assert sum(lengths) <= 12
        if trial.name == "short-trial":
            assert max(lengths) <= 5
        elif trial.name == "long-trial":
            assert min(lengths) > 5
        assert any(step.chains for step in steps) == (trial.name == "nested-trial")


def refutable(puzzle, marks, limit):
    """The step against each assumption that breaks a rule within so many steps."""
    for index, state in enumerate(marks.states(puzzle)):
        for assumption in (SEA, LAND) * (state == UNDECIDED):
            engine = recording_engine(puzzle, marks, Deadline())
            engine.run(mask_up_to("medium"), -1)
            if found := engine.refutation(index, assumption, limit):
                yield found


def opened(puzzle, marks, chain):
    engine = recording_engine(puzzle, marks, Deadline())
    engine.mark(puzzle.index(chain.cell), SEA + LAND - chain.state)
    engine.run(DIRECT, -1)
    return -engine.undecided()


@pytest.mark.parametrize("name", ["short-trial", "long-trial"])
def test_no_other_assumption_is_as_short_and_opens_more(name):
    boards = [(puzzle, marks) for puzzle, marks, trial in trials() if trial.name == name]
    compared = 0
    for puzzle, marks in boards[:60]:
        engine = recording_engine(puzzle, marks, Deadline())
        chain = engine.next_finding(mask_up_to("expert")).chains[0]
        rivals = [each.chains[0] for each in refutable(puzzle, marks, max(length(chain), 5))]
        for bound in (BRIEF_CHAIN, SHORT_CHAIN):
            assert (length(chain) <= bound) == any(length(rival) <= bound for rival in rivals)
        for rival in rivals * (len(rivals) <= 12):  # of more, only the nearest are compared
            if length(rival) <= length(chain) and rival.cell != chain.cell:
                assert opened(puzzle, marks, rival) <= opened(puzzle, marks, chain)
                compared += 1
    assert compared > 5


def test_trials_about_one_island_are_cases_of_one_step():
    splits = [each for each in trials() if each[2].partner]
    assert len(splits) > 5
    for puzzle, _, trial in splits:
        step = tell(puzzle, trial)
        assert 2 <= len(step.branches) <= 4
        assert all(branch.contradiction for branch in step.branches)
        assert {branch.cell for branch in step.branches} == {*step.sea, *step.land}
        assert f"has {len(step.branches)} cases to rule out" in step.branches[0].text
        assert step.verdict.startswith("So ")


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
        "Suppose F3 is land. Then F2 and E3 are sea. Then E1 is land. That breaks a rule."
        " The wall along E1, E2 and F3 cuts the sea at D2 off from the sea at F2. So F3 is sea."
    )
    [branch] = step.branches
    assert (branch.cell, branch.assume, branch.text) == ((2, 5), "land", "Suppose F3 is land.")
    assert [each.technique for each in branch.steps] == ["finished-island", "island-exit"]
    broken = branch.contradiction
    assert (broken.rule, broken.cells) == ("split-sea", ((1, 3), (1, 5)))
    assert broken.wall == ((0, 4), (1, 4), (2, 5))
    assert step.verdict == "So F3 is sea."
