"""Hints, for players who dot, who never do, and who go wrong."""

import json
import random

import pytest
from support.boards import drawn, puzzle_of
from support.deduction import after, example_puzzles, findings, holds, only, scaled
from support.oracle import all_seas, groups, solvable_puzzle, some_marks

from nurikabe import InputError, Marks, Puzzle, check, hint, solve
from nurikabe.deduce import TECHNIQUES, why_wrong
from nurikabe.deduce.ladder import NAMES


def play(puzzle, marks):
    """Every hint of a game that is played by hints alone."""
    while (found := hint(puzzle, marks)).kind == "step":
        assert found.sea or found.land
        assert {*marks.sea, *marks.land}.isdisjoint(found.sea + found.land)
        yield marks, found
        marks = after(marks, found)
    assert found.kind == "solved"
    assert check(puzzle, marks, finished=True) == []


def test_a_player_who_never_dots_is_always_given_sea_and_all_its_reasons():
    lead_ups = 0
    for puzzle in example_puzzles():
        cells = {(row, col) for row in range(puzzle.rows) for col in range(puzzle.cols)}
        for marks, found in play(puzzle, Marks()):
            assert found.sea
            assert not found.land
            assert not any(step.sea for step in found.lead_up)
            assert found.text == " ".join(step.text for step in (*found.lead_up, found.step))
            assert {*found.look} & {*found.step.sea, *found.step.land}
            known = {*marks.sea, *puzzle.clues}
            for region in groups(cells - marks.sea):
                if [puzzle.clues[cell] for cell in region & puzzle.clues.keys()] == [len(region)]:
                    known |= region
            for step in (*found.lead_up, found.step):
                assert known.issuperset(step.evidence)
                known.update(step.land)
            lead_ups += len(found.lead_up)
    assert lead_ups > 50


def test_a_player_who_dots_is_given_the_easiest_step():
    for puzzle in example_puzzles()[::2]:
        solution = solve(puzzle).solution
        for marks, found in play(puzzle, Marks(land=sorted(solution.marks.land)[:1])):
            assert not found.lead_up
            name = "long-trial" if found.step.grade == "expert" else found.step.technique
            easier, _ = findings(puzzle, marks, NAMES[: NAMES.index(name)])
            assert not any(finding.sea for finding in easier[:1])


@pytest.mark.kernel
def test_hints_from_any_marks_agree_with_the_oracle():
    rng, kinds = random.Random(5), set()
    for _ in range(scaled(1500)):
        puzzle, sea = solvable_puzzle(rng)
        flips = {(rng.randrange(puzzle.rows), rng.randrange(puzzle.cols)) for _ in range(2)}
        marks = some_marks(rng, puzzle, sea ^ flips if rng.random() < 0.4 else sea)
        seas, found = all_seas(puzzle, marks), hint(puzzle, marks)
        assert (found.kind == "mistake") == (not seas)
        assert holds(found, seas)
        if found.kind == "stuck":
            assert (found.status, len(seas) > 1) == ("multiple", True)
        if found.kind == "mistake":
            assert found.wrong[0] in marks.sea | marks.land
            if found.step:
                assert found.wrong[0] in (
                    found.step.land if found.wrong[0] in marks.sea else found.step.sea
                )
            if len(all_seas(puzzle)) == 1:
                assert not all_seas(puzzle, only(marks, found.wrong))
        kinds.add(found.kind)
        json.dumps(found.to_json())
    assert kinds >= {"step", "mistake", "solved"}


def test_an_island_that_is_walled_in_needs_no_dots():
    puzzle, marks = drawn("2.#../###+./....3")
    assert (0, 1) not in hint(puzzle, marks).land


def test_a_wrong_mark_comes_first_with_its_reason():
    puzzle = TECHNIQUES["island-of-one"].example.puzzle
    found = hint(puzzle, Marks(land=[(1, 1)]))
    assert (found.kind, found.wrong, found.sea, found.land) == ("mistake", ((1, 1),), (), ())
    assert found.text == (
        "B2 is dotted, but it must be sea. Suppose B2 is land."
        " That breaks a rule. The 1 at B3 has 2 cells, which is too many. So B2 is sea."
    )
    assert (1, 1) in found.look


def test_a_shaded_clue():
    found = hint(puzzle_of("1."), Marks(sea=[(0, 0)]))
    assert found.text == "A1 is shaded, but a clue is always land."


def test_why_one_of_several_marks_is_wrong():
    puzzle = TECHNIQUES["corner"].example.puzzle
    solution = solve(puzzle).solution
    marks = Marks(sea=solution.marks.land)
    for cell in marks.sea:
        found = why_wrong(puzzle, marks, cell, solution=solution)
        assert found.wrong == (cell,)
        assert cell in found.step.land
        assert found.text.startswith(f"{len(marks.sea)} marks are wrong.")
    with pytest.raises(InputError, match="does not hold a wrong mark"):
        why_wrong(puzzle, marks, min(solution.sea))


def test_a_mark_that_suits_one_of_several_solutions_is_not_wrong():
    for dot in [(0, 1), (1, 0)]:
        assert hint(puzzle_of("2./.."), Marks(land=[dot])).kind == "step"


@pytest.mark.parametrize(
    ("board", "status"), [("2./.#", "multiple"), ("1../.../...", "none"), ("1#./.../...", "none")]
)
def test_it_says_why_there_is_no_hint(board, status):
    found = hint(*drawn(board))
    assert (found.kind, found.status, found.step) == ("stuck", status, None)


def test_time_and_bad_marks():
    barren = Puzzle(30, 30, {(1, 1): 500, (20, 20): 300})
    assert hint(barren, timeout=0).status == "timeout"
    with pytest.raises(InputError, match="outside"):
        hint(barren, Marks(sea=[(30, 0)]))
