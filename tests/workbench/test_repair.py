import random

import pytest
from support.boards import puzzle_of
from support.commands import MULTIPLE, NONE, OPEN_SEA, UNIQUE, nurikabe, record_line, records
from support.oracle import all_seas, any_puzzle

from nurikabe import InputError, Puzzle, generate, grade, parse, read, repair, solve
from nurikabe.model import Deadline
from nurikabe.native import COMPILED
from nurikabe.native.random_source import RandomSource
from nurikabe.workbench import Change, repair_search
from nurikabe.workbench.changes import changed, changes_between

ROOMY = "8......./......../....9.../......../......../.7....../......6./........"
BARELY_BEGUN = "2....../......./......./......./......./......./......."


def assert_sound(puzzle, offers):
    assert len({offer.puzzle for offer in offers}) == len(offers) > 0
    sizes = [len(offer.changes) for offer in offers]
    assert sizes == sorted(sizes)
    for offer in offers:
        result = solve(offer.puzzle)
        assert (result.status, result.solution) == ("unique", offer.solution)
        assert changed(puzzle, offer.changes) == offer.puzzle
        assert offer.grade == grade(offer.puzzle).grade


def test_every_offer_for_a_small_puzzle_is_unique_by_the_oracle():
    rng = random.Random(4)
    for puzzle in (any_puzzle(rng) for _ in range(80)):
        offers = repair(puzzle, None, limit=1)
        if len(all_seas(puzzle)) == 1:
            assert offers == []
        else:
            assert_sound(puzzle, offers)
            assert all_seas(offers[0].puzzle) == {offers[0].solution.sea}


@pytest.mark.parametrize("seed", range(4))
def test_one_wrong_number_takes_one_change(seed):
    clues = generate(9, "medium", seed).puzzle.clues
    cell = max(clues, key=clues.get)
    puzzle = Puzzle(9, 9, clues | {cell: clues[cell] + 4})
    offers = repair(puzzle, None, limit=1)
    assert_sound(puzzle, offers)
    assert len(offers[0].changes) == 1


@pytest.mark.parametrize("grid", [ROOMY, BARELY_BEGUN])
def test_a_puzzle_far_from_unique_takes_several_changes(grid):
    puzzle = puzzle_of(grid)
    offers = repair(puzzle, None, limit=1)
    assert_sound(puzzle, offers)
    assert 2 <= len(offers[0].changes) <= 8


@pytest.mark.kernel
@pytest.mark.parametrize("grid", ["3.../..../..3./....", "?.../...?/...."])
def test_a_walk_ends_at_a_unique_puzzle(grid, monkeypatch):
    if not COMPILED:
        monkeypatch.setattr(repair_search, "STEPS_PER_LEG", 12)
    puzzle = puzzle_of(grid)
    found = repair_search.RepairSearch(
        puzzle, solve(puzzle).solution, None, RandomSource(1), Deadline(None)
    ).run()
    assert all_seas(found.puzzle) == {found.sea}


@pytest.mark.kernel
def test_the_changes_between_two_puzzles_lead_from_one_to_the_other():
    rng = random.Random(2)
    for _ in range(100):
        before, after = any_puzzle(rng, [(3, 4)]), any_puzzle(rng, [(3, 4)])
        after = Puzzle(3, 4, {cell: clue or 1 for cell, clue in after.clues.items()})
        assert changed(before, changes_between(before, after)) == after


def test_changes_are_told_as_a_setter_would_make_them():
    changes = changes_between(puzzle_of("4..?/..../2..5"), puzzle_of(".4.3/..1./2..."))
    assert [change.text for change in changes] == [
        "Move the 4 at A1 to B1.",
        "Change the ? at D1 to 3.",
        "Add the clue 1 at C2.",
        "Remove the 5 at D3.",
    ]
    assert changes[0] == Change("move", (0, 0), 4, to=(0, 1))


def test_without_time_there_is_no_offer():
    assert repair(puzzle_of(OPEN_SEA), timeout=0) == []


@pytest.mark.parametrize("arguments", [{"limit": 0}, {"timeout": -1}, {"seed": 1.5}])
def test_bad_arguments_are_refused(arguments):
    with pytest.raises(InputError):
        repair(parse(MULTIPLE), **arguments)


def test_the_command_prints_one_record_for_each_offer():
    lines = record_line("a", MULTIPLE) + record_line("b", UNIQUE) + record_line("c", NONE)
    result = nurikabe("repair", "--json", "--offers", 2, "--jobs", 1, stdin=lines)
    found = records(result.stdout)
    assert (result.exit_code, result.stderr) == (
        0,
        "nurikabe: b: it has exactly one solution already\n",
    )
    assert [(each["id"], each["was"]) for each in found] == [
        ("a-repair-1", "multiple"),
        ("a-repair-2", "multiple"),
        ("c-repair-1", "none"),
        ("c-repair-2", "none"),
    ]
    for each in found:
        puzzle = parse("\n".join(each["grid"]))
        assert solve(puzzle).solution.grid == each["solution"]
        assert (each["grade"], each["text"]) == (grade(puzzle).grade, each["changes"][0]["text"])


def test_the_drawn_offers_read_back_as_puzzles():
    output = nurikabe("repair", stdin=MULTIPLE).output
    assert output.startswith("# stdin: it has several solutions\n# Offer 1: 1 change, easy\n")
    assert [solve(entry.puzzle).status for entry in read(output)] == ["unique"] * 2


def test_the_command_says_when_it_found_nothing():
    result = nurikabe("repair", "--timeout", 0, stdin=OPEN_SEA)
    assert result.exit_code in (3, 4)
    assert (result.stdout, "no repair was found" in result.stderr) == ("", True)
