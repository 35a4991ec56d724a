"""No run repeats a puzzle."""

import pytest
from support.boards import symmetries
from support.commands import nurikabe, records, started

from nurikabe import GenerationError, read, write
from nurikabe.generator import generate_series

SMALL = ["generate", "--size", 4, "--grade", "easy", "--seed", 2, "--json"]


def kinds(puzzles):
    return {min(turned.values for turned, _ in symmetries(puzzle)) for puzzle in puzzles}


def printed(text):
    return [entry.puzzle for entry in read(text)]


def test_a_run_is_the_same_with_any_workers_and_in_the_library():
    alone = nurikabe(*SMALL, "--count", 90, "--jobs", 1).output
    assert len(kinds(printed(alone))) == 90
    assert printed(alone) == [each.puzzle for each in generate_series(90, 4, "easy", 2)]
    with started(*SMALL, "--count", 90, "--jobs", 3) as process:
        assert process.communicate()[0] == alone


def test_an_earlier_volume_is_kept_out_even_when_turned(tmp_path):
    first = printed(nurikabe(*SMALL, "--count", 20, "--jobs", 1).output)
    turned = [[*symmetries(puzzle)][3][0] for puzzle in first]
    (volume := tmp_path / "one.txt").write_text("\n".join(write(p, "puzzlink") for p in turned))
    second = printed(nurikabe(*SMALL, "--count", 20, "--exclude", volume).output)
    assert len(kinds(first + second)) == 40
    missing = nurikabe(*SMALL, "--exclude", tmp_path / "two.txt")
    assert (missing.exit_code, missing.stdout) == (2, "")


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_size_that_has_no_more_says_so_after_all_that_it_has(jobs):
    result = nurikabe("generate", "--size", 2, "--grade", "easy", "-n", 50, "-j", jobs, "--json")
    count = len(records(result.stdout))
    assert (result.exit_code, len(kinds(printed(result.stdout)))) == (2, count)
    assert f"no more such puzzles after {count}" in result.stderr
    with pytest.raises(GenerationError, match="no more"):
        list(generate_series(50, 2, "easy"))


def test_a_book_repeats_nothing(tmp_path):
    wishes = ["--count", 60, "--grade", "easy", "--size", 4, "--seed", 2, "--json"]
    result = nurikabe("book", *wishes, "-o", tmp_path / "book.pdf")
    assert len(kinds(printed(result.stdout))) == 60
