"""The four stages: their published figures, their definitions, and their answers."""

import random
from dataclasses import astuple

import pytest
from support import oracle
from support.boards import drawn, grown_puzzle, puzzle_of, symmetries
from support.stage_model import StageModel

import nurikabe
from nurikabe import InputError, Puzzle
from nurikabe.algox import STAGES, full_logic, full_stage, run_stage, solve
from nurikabe.deduce.ladder import mask_of
from nurikabe.native import COMPILED

pytestmark = pytest.mark.kernel

GUIDE = puzzle_of("...../1..../....3/...4./2....")
GUIDE_ANSWER = ["####.", ".#.#.", "##.#.", ".#..#", ".####"]
CASES = 300 if COMPILED else 25
SIZES = [(1, 1), (1, 7), (6, 1), (2, 2), (2, 6), (3, 3), (5, 3), (3, 4), (3, 4), (4, 4)]


def figures(report):
    return astuple(report.counts)[:5]


def seas(report):
    assert report.solution_count == len(report.solutions)
    return sorted(sorted(solution.sea) for solution in report.solutions)


def numbered(make):
    """The first puzzle without a `?` that `make` gives."""
    while None in (puzzle := make()).clues.values():
        pass
    return puzzle


@pytest.fixture(params=["as it is", "without logic", "listing few shapes"])
def any_full(request, monkeypatch):
    """Logic finishes nearly every small puzzle, so the search is also tested with less of it."""
    if request.param != "as it is":
        monkeypatch.setattr(full_logic, "BEFORE_SEARCH", 0)
        monkeypatch.setattr(full_logic, "DURING_SEARCH", mask_of(["finished-island"]))
        monkeypatch.setattr(full_logic, "MOST_FORKS", 1)
    if request.param == "listing few shapes":
        monkeypatch.setattr(full_stage, "LISTING_STEPS", 6)


@pytest.mark.parametrize(
    ("stage", "published"),
    [
        ("none", (53, 334, 20, 19, 19)),
        ("starting", (20, 20, 20, 19, 19)),
        ("expansion", (0, 0, 0, 0, 0)),
        ("full", (0, 0, 0, 0, 0)),
    ],
)
def test_the_guide_s_first_test_gives_its_figures_however_it_is_turned(stage, published):
    assert run_stage(GUIDE, stage).solution.grid == GUIDE_ANSWER
    for puzzle, _ in symmetries(GUIDE):
        report = run_stage(puzzle, stage)
        assert figures(report) == published
        assert (report.status, report.counts.logical) == ("unique", published[0] == 0)


@pytest.mark.parametrize("stage", STAGES[:3])
def test_counts_follow_the_definitions(stage):
    rng = random.Random(1)
    for _ in range(CASES // 3):
        puzzle = grown_puzzle(rng, rng.randint(3, 5), rng.randint(4, 6), largest=4)
        report, model = run_stage(puzzle, stage), StageModel(puzzle, stage)
        assert figures(report) == (model.figures() if model.actions else (0,) * 5), puzzle


@pytest.mark.parametrize("stage", STAGES[:3])
@pytest.mark.parametrize("grid", ["1..../...../..3..", "1..1/..../.2../....", "1.1../...../1...3"])
def test_the_sea_is_tested_only_on_finished_covers(grid, stage):
    report = run_stage(puzzle_of(grid), stage)
    assert figures(report) == StageModel(puzzle_of(grid), stage).figures()
    assert (report.status, report.counts.checked > 0) == ("none", True)


def test_me_reqs_are_counted_across_blocks_of_shapes():
    walled_in = {(0, 0): 2, (0, 1): 2, (1, 0): 1}  # so that there are no covers to go through
    puzzle = Puzzle(9, 9, {**walled_in, (4, 4): 7, (7, 6): 2})
    model = StageModel(puzzle, "none")
    assert len(model.actions[4, 4]) > 4096
    assert figures(run_stage(puzzle, "none"))[:2] == model.sizes()


@pytest.mark.parametrize(("size", "fixed"), [(1, 1), (2, 2), (4, 19), (6, 216)])
def test_a_free_island_has_each_polyomino_in_each_position(size, fixed):
    puzzle = Puzzle(2 * size - 1, 2 * size - 1, {(size - 1, size - 1): size})
    assert run_stage(puzzle, "none").counts.actions == size * fixed


def agrees_with_the_oracle(stage, seed):
    rng = random.Random(seed)
    statuses = set()
    for _ in range(CASES):
        puzzle = numbered(lambda: oracle.any_puzzle(rng, SIZES))
        every = sorted(map(sorted, oracle.all_seas(puzzle)))
        marks = None
        if rng.random() < 0.3:
            sea, _ = rng.choice(oracle.shadings(puzzle.rows, puzzle.cols))
            sea = rng.choice(every) if every and rng.random() < 0.8 else sea
            marks = oracle.some_marks(rng, puzzle, sea)
        report = run_stage(puzzle, stage, marks=marks)
        assert seas(report) == sorted(map(sorted, oracle.all_seas(puzzle, marks))), (puzzle, marks)
        assert report.status == nurikabe.solve(puzzle, marks=marks).status
        statuses.add(report.status)
    assert statuses == {"none", "unique", "multiple"}


def agrees_with_the_exact_solver(stage, seed):
    rng = random.Random(seed)
    for _ in range(CASES // 6):
        puzzle = grown_puzzle(rng, rng.randint(4, 6), rng.randint(5, 6), largest=6)
        exact = nurikabe.solutions(puzzle).solutions
        assert seas(run_stage(puzzle, stage)) == sorted(sorted(each.sea) for each in exact), puzzle


@pytest.mark.parametrize("agrees", [agrees_with_the_oracle, agrees_with_the_exact_solver])
class TestSolutions:
    @pytest.mark.parametrize("stage", STAGES[:3])
    def test_of_an_early_stage(self, agrees, stage):
        agrees(stage, seed=2)

    def test_of_the_full_stage(self, agrees, any_full):
        agrees("full", seed=2)


def test_solve_answers_as_the_exact_solver_does():
    rng = random.Random(3)
    for _ in range(CASES):
        puzzle = numbered(lambda: oracle.any_puzzle(rng, SIZES))
        result = solve(puzzle)
        found = {each.sea for each in (result.solution, result.other) if each}
        assert result.status == nurikabe.solve(puzzle).status
        assert found <= oracle.all_seas(puzzle)
        assert len(found) == ["none", "unique", "multiple"].index(result.status)


@pytest.mark.parametrize("stage", STAGES)
class TestEveryStage:
    def test_first_stops_early_and_claims_no_uniqueness(self, stage):
        report = run_stage(puzzle_of("2./.."), stage, first=True)
        assert (report.status, report.solution_count, report.counts.checked) == ("solved", 1, 1)

    def test_a_clue_of_any_size_is_refused(self, stage):
        with pytest.raises(InputError, match=r"the clue at C1 is \?"):
            run_stage(puzzle_of("1.?"), stage)

    def test_a_clue_larger_than_the_grid_has_no_solution(self, stage):
        assert run_stage(Puzzle(9, 9, {(4, 4): 999_999_999}), stage).status == "none"

    def test_a_shaded_clue_has_no_solution(self, stage):
        marks = nurikabe.Marks(sea=[(0, 0)])
        assert run_stage(puzzle_of("1.1"), stage, marks=marks).status == "none"

    def test_marks_that_join_two_clues_have_no_solution(self, stage):
        puzzle, marks = drawn("2+2/...")
        assert run_stage(puzzle, stage, marks=marks).status == "none"

    def test_an_island_that_fills_the_grid_has_one_shape(self, stage):
        assert run_stage(Puzzle(7, 7, {(3, 3): 49}), stage).solution.sea == set()

    def test_a_timeout_is_a_status(self, stage):
        puzzle = Puzzle(
            30, 30, {(row, col): 6 for row in range(1, 30, 3) for col in range(2, 30, 4)}
        )
        assert run_stage(puzzle, stage, timeout=0).status == "timeout"


def test_full_covers_too_but_prunes_what_the_sea_forbids():
    puzzle = puzzle_of("4...../....3./....../.4..../.....3")
    late, early = run_stage(puzzle, "full"), run_stage(puzzle, "expansion")
    assert seas(late) == seas(early) != []
    assert late.counts.actions > 0
    assert late.solution_count <= late.counts.checked < early.counts.checked / 2


def test_full_solves_an_island_with_millions_of_shapes():
    result = solve(Puzzle(7, 7, {(0, 0): 40}))
    assert (result.status, len(result.solution.sea)) == ("multiple", 9)


def test_first_is_unique_where_logic_proves_it():
    assert run_stage(GUIDE, "expansion", first=True).status == "unique"


def test_an_unknown_stage_is_refused():
    with pytest.raises(InputError, match="none, starting, expansion, full"):
        run_stage(GUIDE, "last")
