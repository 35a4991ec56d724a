"""Hints, for players who dot, who never do, and who go wrong."""

import json
import random
from itertools import product

import pytest
from support.boards import drawn, puzzle_of
from support.deduction import (
    after,
    example_puzzles,
    findings,
    holds,
    only,
    puzzles_with_seas,
    scaled,
)
from support.oracle import all_seas, groups, solvable_puzzle, some_marks

from bench.hints import follow_hints, screens_of_hint, wrong_marks
from nurikabe import InputError, Marks, Puzzle, check, generate, hint, parse, solve
from nurikabe.deduce import GRADES, TECHNIQUES, hinting, why_wrong
from nurikabe.deduce.ladder import NAMES
from nurikabe.generator import PRESETS

PROVED_OFTEN = parse("https://puzz.link/p?nurikabe/10/10/m6t9n7k3k3h6g2zp4l4m1j2")
BEYOND_QUICK_LOGIC = parse("https://puzz.link/p?nurikabe/10/10/5ibj4zp7i9j6zz3i8ja")


def play(puzzle, marks, *, dots=True, proved=None):
    """Every hint of a game that is played by hints alone."""
    while (found := hint(puzzle, marks, 60, proved=proved)).kind == "step":
        assert found.sea or found.land
        assert {*marks.sea, *marks.land, *(proved or ())}.isdisjoint(found.sea + found.land)
        yield marks, found
        marks = after(marks, found if dots else Marks(found.sea))
        if proved is not None:
            proved = {*proved, *found.land}
    assert found.kind == "solved"
    assert check(puzzle, marks, finished=True) == []


def in_sight(puzzle, marks):
    """The clues, the marks, and the islands that sea walls in."""
    cells = set(product(range(puzzle.rows), range(puzzle.cols)))
    known = {*marks.sea, *marks.land, *puzzle.clues}
    for region in groups(cells - marks.sea):
        if [puzzle.clues[cell] for cell in region & puzzle.clues.keys()] == [len(region)]:
            known |= region
    return known


def assert_trimmed_argument(steps, known):
    """Each step rests on what is known by then, and each but the last is needed later."""
    for at, step in enumerate(steps):
        assert known.issuperset(step.evidence)
        known = known.union(step.sea, step.land)
        needed = {cell for later in steps[at + 1 :] for cell in later.evidence}
        assert step is steps[-1] or needed.intersection(step.sea + step.land)


def test_a_player_who_never_dots_is_always_given_sea_and_all_its_reasons():
    lead_ups = 0
    for puzzle in example_puzzles():
        for marks, found in play(puzzle, Marks(), dots=False):
            steps = (*found.lead_up, found.step)
            assert found.sea
            assert {*found.land} == {cell for step in steps for cell in step.land}
            assert found.text == " ".join(step.text for step in steps)
            assert {*found.look} & {*found.step.sea, *found.step.land}
            assert_trimmed_argument(steps, in_sight(puzzle, marks))
            lead_ups += len(found.lead_up)
    assert lead_ups > 50


def test_land_that_is_remembered_is_named_and_never_proved_again():
    recalled = 0
    for puzzle in [PROVED_OFTEN, *example_puzzles()[::2]]:
        proved = set()
        for marks, found in play(puzzle, Marks(), dots=False, proved=()):
            assert proved.issuperset(found.recalled)
            known = in_sight(puzzle, marks).union(found.recalled)
            assert_trimmed_argument((*found.lead_up, found.step), known)
            proved.update(found.land)
            recalled += len(found.recalled)
    assert recalled > 50


def test_no_hint_rests_on_remembered_land_that_may_be_sea():
    for puzzle, seas in puzzles_with_seas(250, 7)[:80]:
        cells = list(product(range(puzzle.rows), range(puzzle.cols)))
        found = hint(puzzle, proved=cells)
        assert holds(found, seas)
        assert holds(Marks(land=found.recalled), seas)


@pytest.mark.parametrize("dots", [True, False])
def test_hints_fit_six_screens(dots):
    puzzles = [PROVED_OFTEN, *(generate(8, "expert", seed=seed).puzzle for seed in range(6))]
    games = [solve(puzzle).solution for puzzle in puzzles]
    lengths = [
        screens_of_hint(found) for game in games for found, _ in follow_hints(game, dots, True)
    ]
    assert len(lengths) > 200
    assert sum(length > 6 for length in lengths) <= len(lengths) / 100


def test_a_player_who_dots_is_given_one_step_of_the_easiest_grade():
    for puzzle in example_puzzles()[::2]:
        solution = solve(puzzle).solution
        for marks, found in play(puzzle, Marks(land=sorted(solution.marks.land)[:1])):
            assert not found.lead_up
            grades = GRADES[: GRADES.index(found.step.grade)]
            direct = [name for name in NAMES if not TECHNIQUES[name].example.step.branches]
            easier = [name for name in direct if TECHNIQUES[name].grade in grades]
            assert not any(finding.sea for finding in findings(puzzle, marks, easier)[0][:1])


def test_of_like_steps_the_one_near_the_last_move_is_given():
    puzzle = generate(12, "easy", seed=1).puzzle
    corners = [(0, 0), (11, 11)]
    sea = sorted(solve(puzzle).solution.sea)
    marks = Marks(sea[1:-1], solve(puzzle).solution.marks.land)
    for near, cell in zip(corners, [sea[0], sea[-1]], strict=True):
        assert hint(puzzle, marks, near=near).sea == (cell,)
    with pytest.raises(InputError, match="outside"):
        hint(puzzle, marks, near=(12, 0))


def test_a_cell_is_revealed_when_the_default_limit_passes(monkeypatch):
    monkeypatch.setattr(hinting, "DEFAULT_SECONDS", 0.2)
    solution = solve(BEYOND_QUICK_LOGIC).solution
    found = hint(BEYOND_QUICK_LOGIC, solution=solution)
    assert (found.kind, found.step, found.land, len(found.sea)) == ("reveal", None, (), 1)
    assert found.sea[0] in solution.sea
    assert found.text.startswith("No step was found in time")


@pytest.mark.parametrize("preset", PRESETS)
def test_any_wrong_mark_in_a_generated_game_has_a_sound_and_trimmed_reason(preset):
    rng = random.Random(preset)
    for seed in range(3):
        game = solve(generate(8, preset, seed=seed).puzzle).solution
        for marks, cell in wrong_marks(game, 8, rng):
            found = why_wrong(game.puzzle, marks, cell, 60)
            steps = (*found.lead_up, found.step)
            assert cell in found.step.sea + found.step.land
            assert all(holds(step, [game.sea]) for step in steps)
            known = {*marks.sea, *marks.land, *game.puzzle.clues} - {cell}
            assert_trimmed_argument(steps, known)
            for step in steps:
                assert_branches_rest_on_evidence(game.puzzle, step)


def assert_branches_rest_on_evidence(puzzle, step):
    """Inside a trial too, each step's evidence is known by then."""
    for branch in step.branches:
        known = {*step.evidence, *puzzle.clues, branch.cell}
        for inner in branch.steps:
            assert known.issuperset(inner.evidence)
            known.update(inner.sea + inner.land)
        assert not branch.contradiction or known.issuperset(branch.contradiction.evidence)


def test_a_reason_holds_in_every_solution_of_a_puzzle_that_has_several():
    rng, lead_ups = random.Random(3), 0
    for puzzle, seas in puzzles_with_seas(250, 7)[: scaled(120)]:
        always_sea = sorted(frozenset.intersection(*seas))
        for cell in rng.sample(always_sea, min(len(always_sea), 2)):
            found = why_wrong(puzzle, Marks(land=[cell]), cell, 60)
            assert cell in found.step.sea
            assert all(holds(step, seas) for step in (*found.lead_up, found.step))
            assert_trimmed_argument((*found.lead_up, found.step), set(puzzle.clues))
            lead_ups += len(found.lead_up)
    assert lead_ups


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
    assert found.text.startswith("B2 is dotted, but it must be sea. Suppose B2 is land.")
    assert found.step.branches[0].contradiction.rule == "island-too-big"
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
