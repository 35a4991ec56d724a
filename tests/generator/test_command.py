import pytest
from support.commands import nurikabe, records, started

from nurikabe import generate, read


def test_a_record_has_the_puzzle_its_solution_grade_and_seed():
    result = nurikabe("generate", "--size", "5x6", "--grade", "hard", "--seed", 4, "--json")
    made = generate((5, 6), "hard", 4)
    assert records(result.output) == [
        {
            "id": "5x6-hard-4",
            "rows": 5,
            "cols": 6,
            "grid": made.puzzle.grid,
            "solution": made.solution.grid,
            "grade": "hard",
            "seed": 4,
            "character": "classic",
        }
    ]


def test_each_record_of_a_batch_is_made_again_by_its_own_seed():
    wishes = ["generate", "--json", "--symmetry", "mirror", "--max-island", 6]
    batch = records(nurikabe(*wishes, "--count", 3, "--jobs", 1, "--seed", 1).output)
    assert {(record["symmetry"], record["max_island"]) for record in batch} == {("mirror", 6)}
    assert [records(nurikabe(*wishes, "--seed", r["seed"]).output)[0] for r in batch] == batch


def test_the_number_of_workers_changes_nothing():
    batch = ["generate", "--size", 8, "--grade", "hard", "--seed", 9, "--count", 12, "--json"]
    with started(*batch, "--jobs", 3) as process:
        assert process.communicate()[0] == nurikabe(*batch, "--jobs", 1).output


@pytest.mark.parametrize("form", [[], ["--to", "puzzlink"], ["--to", "pzprv3"], ["--to", "janko"]])
def test_what_is_printed_reads_back_unsolved(form):
    first, _ = read(nurikabe("generate", "--seed", 2, "--count", 2, "-j", 1, *form).output)
    assert first.puzzle == generate(seed=2).puzzle
    assert not first.marks


def test_the_solution_can_be_drawn_too():
    output = nurikabe("generate", "--seed", 2, "--solution").output
    assert output.startswith(f"# 7x7 medium, {generate(seed=2).character}, seed 2\n")
    [entry] = read(output)
    assert entry.solution == generate(seed=2).solution


def test_an_impossible_batch_ends_at_once_with_one_message():
    result = nurikabe("generate", "--size", 2, "--grade", "expert", "--count", 1000, "-j", 1)
    assert (result.exit_code, result.stdout) == (2, "")
    assert result.stderr.count("\n") == 1
    assert "at least 4x4" in result.stderr


def test_running_out_of_time_has_its_own_status():
    result = nurikabe("generate", "--size", 40, "--timeout", 0)
    assert (result.exit_code, result.stdout) == (4, "")


def test_a_formats_limits_become_the_requests():
    result = nurikabe("generate", "--size", 10, "--seed", 1, "--count", 12, "--to", "codingame")
    assert (result.exit_code, len(read(result.stdout))) == (0, 12)
    refused = nurikabe("generate", "--size", "40x50", "--grade", "expert", "--to", "codingame")
    assert (refused.exit_code, "square grids from 5x5 to 20x20" in refused.stderr) == (2, True)


def test_wishes_reach_the_generator_and_the_record():
    wishes = ["--values", "2, 3,5", "--max-trials", 0, "--score", "3.1-3.6", "--size", 8]
    [record] = records(nurikabe("generate", *wishes, "--seed", 1, "--json").output)
    made = generate(8, seed=1, values=[2, 3, 5], max_trials=0, score=(3.1, 3.6))
    assert (record["grid"], record["values"], record["max_trials"]) == (
        made.puzzle.grid,
        [2, 3, 5],
        0,
    )
    assert "such as 2,3,5" in nurikabe("generate", "--values", "2-5").stderr
