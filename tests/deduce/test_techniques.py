"""Each technique alone, against the brute-force oracle."""

import random
from functools import cache

import pytest
from support.boards import drawn, symmetries
from support.deduction import (
    TRIALS,
    example_puzzles,
    findings,
    holds,
    is_forced,
    puzzles_with_seas,
    scaled,
)
from support.oracle import all_seas, any_puzzle, solvable_puzzle, some_marks

from nurikabe import Marks, check
from nurikabe.deduce import TECHNIQUES
from nurikabe.deduce.kernel.codes import BROKEN, SOLVED
from nurikabe.deduce.ladder import GRADE_OF, NAMES
from nurikabe.deduce.telling import tell, tell_broken_rule
from nurikabe.model import Solution
from nurikabe.native import COMPILED

pytestmark = pytest.mark.kernel

# A trial has nothing to follow without some direct techniques.
WITHIN_TRIALS = ["island-exit", "finished-island", "no-pool"]


@cache
def positions():
    """Marks from a solution, with a wrong mark or a wrong clue now and then."""
    rng, made = random.Random(3), []
    for case in range(scaled(1500)):
        puzzle, sea = solvable_puzzle(rng)
        marks = some_marks(rng, puzzle, sea)
        if case % 5 == 0:
            marks = some_marks(rng, puzzle, sea ^ {(rng.randrange(puzzle.rows), 0)})
        elif case % 11 == 0:
            puzzle, marks = any_puzzle(rng), Marks()
        made.append(
            (
                puzzle,
                marks,
                all_seas(puzzle),
            )
        )
    return made


def agreeing(seas, sea, land):
    return [each for each in seas if each.issuperset(sea) and each.isdisjoint(land)]


@pytest.mark.parametrize("name", NAMES)
def test_its_evidence_alone_forces_its_conclusion_in_every_solution(name):
    fired = 0
    for puzzle, marks, seas in positions()[:: 3 if name in TRIALS else 1]:
        found, engine = findings(puzzle, marks, [name, *WITHIN_TRIALS * (name in TRIALS)])
        sea, land = set(marks.sea), {*marks.land, *puzzle.clues}
        for finding in found:
            assert sea.issuperset(finding.seen_sea)
            assert land.issuperset(finding.seen_land)
            assert holds(finding, agreeing(seas, finding.seen_sea, finding.seen_land)), finding
            assert tell(puzzle, finding).text.endswith(".")
            sea.update(finding.sea)
            land.update(finding.land)
            fired += finding.name == name and bool(agreeing(seas, marks.sea, marks.land))
        if engine.outcome() == SOLVED:
            assert check(puzzle, Solution(puzzle, engine.states())) == []
    assert fired >= 10 or not COMPILED


def test_on_larger_boards_the_solver_finds_no_way_round_the_evidence():
    """The oracle's boards are too small for long walls, far dots and third islands."""
    names = set()
    puzzles = [puzzle for puzzle, _ in puzzles_with_seas(scaled(250), 7)]
    for puzzle in puzzles + example_puzzles() * COMPILED:
        for step in findings(puzzle, Marks(), NAMES[: -len(TRIALS)])[0]:
            if GRADE_OF[step.name] == "easy":
                continue
            names.add(step.name)
            assert is_forced(puzzle, Marks(step.seen_sea, step.seen_land), step), (puzzle, step)
    assert (
        len(names) == sum(GRADE_OF[name] != "easy" for name in NAMES[: -len(TRIALS)])
        or not COMPILED
    )


def test_a_broken_rules_evidence_alone_leaves_no_solution():
    rules = set()
    for at, (puzzle, marks, seas) in enumerate(positions()):
        _, engine = findings(
            puzzle, marks, [NAMES[: at % len(NAMES)], ["island-shapes", "sea-total"]][at & 1]
        )
        if engine.outcome() == BROKEN:
            broken = engine.broken_rule()
            assert not agreeing(seas, broken.seen_sea, broken.seen_land), (puzzle, marks, broken)
            rules.add(tell_broken_rule(puzzle, broken).rule)
    assert len(rules) == 7 or not COMPILED


@pytest.mark.parametrize("name", [name for name in NAMES if name not in TRIALS])
def test_it_works_alike_turned_and_mirrored(name):
    example = TECHNIQUES[name].example
    found, _ = findings(example.puzzle, example.marks, [name])
    for puzzle, move in symmetries(example.puzzle):
        marks = Marks(map(move, example.marks.sea), map(move, example.marks.land))
        turned, _ = findings(puzzle, marks, [name])
        expected = {move(cell) for finding in found for cell in finding.sea + finding.land}
        assert {cell for finding in turned for cell in finding.sea + finding.land} == expected


# A technique, a board on which it is tempting, and a cell that it must leave alone.
PITFALLS = {
    "rows do not wrap between clues": ("between-clues", "..2./1.../....", (0, 3)),
    "rows do not wrap between diagonal clues": ("diagonal-clues", "..2/1../...", (1, 2)),
    "the border is not sea for a pool": ("no-pool", ".#./#../..?", (0, 0)),
    "a corner's two ways out": ("sea-exit", "#../.../..?", (0, 1)),
    "the whole sea needs no exit": ("sea-exit", "#.3+", (0, 1)),
    "sea beside a ? may be all there is": ("sea-exit", "#.?", (0, 1)),
    "a ? need not grow": ("island-exit", "?..", (0, 1)),
    "a ? is never finished": ("finished-island", "?..", (0, 1)),
    "an unfinished island has no border": ("finished-island", "3+./...", (0, 2)),
    "an island that lacks two has no corner": ("corner", "3../...", (1, 1)),
    "one island on two sides": ("between-islands", "4+./+..", (1, 1)),
    "a dot is no second island": ("between-islands", "3.+/...", (0, 1)),
    "land that can still reach a clue": ("enclosed", "###/#../#.3", (1, 1)),
    "reach counts from the island's tip": ("too-far", "4++.", (0, 3)),
    "reach passes through a dot": ("out-of-reach", "4.+.", (0, 3)),
    "a dot touched twice is paid for once": ("out-of-reach", "6.+./..+.", (0, 3)),
    "a dot with two ways home": ("dot-path", "3../.+.", (0, 1)),
    "a dot that two islands can reach": ("dot-path", "?.+.?", (0, 1)),
    "a neck with no sea beyond it": ("sea-bridge", "#.#/+.+/.?.", (1, 1)),
    "a neck with room on both sides": ("room-to-grow", "..3..", (0, 1)),
    "a block that two islands can reach": ("pool-breaker", "?../.../..?", (0, 1)),
    "a pocket that its island can fill": ("pocket", "..#/4../...", (0, 1)),
    "a detour that the island can afford": ("stretched-island", "4.+/...", (1, 0)),
    "a dot that another island can take": ("stretched-island", ".3.+.?/......", (0, 0)),
    "a fork with one harmless option": ("fork", "2../..?/...", (0, 2)),
    "a ? need take neither exit": ("fork", "?../..3/...", (1, 1)),
    "a block that another island can save": ("pooling-shapes", "#.2./#.../..?.", (0, 3)),
    "a wall with no sea beyond it": ("walling-shapes", "3../.../...", (0, 1)),
    "a ? is never crowded": ("crowding-shapes", "2..?", (0, 1)),
    "a gap that one shape leaves open": ("last-gap", "2../..?/...", (0, 2)),
    "neighbours with room for both": ("island-pairs", "2..2/....", (1, 0)),
}


@pytest.mark.parametrize(("name", "board", "cell"), PITFALLS.values(), ids=PITFALLS)
def test_it_leaves_a_tempting_cell_alone(name, board, cell):
    puzzle, marks = drawn(board)
    assert all_seas(puzzle, marks)
    for turned, move in symmetries(puzzle):
        found, engine = findings(turned, Marks(map(move, marks.sea), map(move, marks.land)), [name])
        assert all(move(cell) not in finding.sea + finding.land for finding in found)
        assert engine.outcome() != BROKEN
