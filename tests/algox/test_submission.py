"""The program that `nurikabe algox --submission` writes for CodinGame's judge."""

import io
import random
import subprocess
import sys

import pytest
from click.testing import CliRunner
from support.boards import grown_puzzle, puzzle_of, symmetries

import nurikabe
from nurikabe import Puzzle
from nurikabe.algox.submission import program
from nurikabe.cli import main
from nurikabe.formats import write

GUIDE = "5\n.....\n1....\n....3\n...4.\n2....\n"
GUIDE_ANSWER = "~~~~3\n1~4~3\n~~4~3\n2~44~\n2~~~~\n"


def algox(*arguments):
    return CliRunner().invoke(main, ["algox", *map(str, arguments)], catch_exceptions=False)


@pytest.fixture
def answer(monkeypatch, capsys):
    """What the program prints for an input, or the message with which it exits."""

    def run(text):
        monkeypatch.setattr(sys, "stdin", io.StringIO(text))
        try:
            program.main()
        except SystemExit as stop:
            return stop.code
        return capsys.readouterr().out

    return run


def judges_input(puzzle):
    """Also for grids that are smaller than the judge's."""
    return "\n".join([str(puzzle.rows), *(row.replace(" ", "") for row in puzzle.grid)])


def right_answers(puzzle):
    every = nurikabe.solutions(puzzle, limit=100_000)
    assert every.complete
    answers = [write(solution, "codingame") + "\n" for solution in every.solutions]
    return answers or ["the puzzle has no solution"]


def test_the_file_answers_without_any_package_and_while_the_input_is_open(tmp_path):
    path = tmp_path / "answer.py"
    assert algox("--submission", path).exit_code == 0
    assert len(path.read_text("ascii")) < 100_000
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-I", "-S", path], **pipes) as judged:
        judged.stdin.write(GUIDE)
        judged.stdin.flush()
        assert (judged.wait(60), judged.stdout.read()) == (0, GUIDE_ANSWER)
    assert algox("--submission", "-").stdout == path.read_text("ascii")


@pytest.mark.parametrize(
    ("extra", "cause"),
    [(["puzzle.txt"], "no puzzle"), (["--json"], "no --json"), (["--timeout", 5], "no --timeout")],
)
def test_the_other_arguments_are_refused(tmp_path, extra, cause):
    outcome = algox("--submission", tmp_path / "answer.py", *extra)
    assert (outcome.exit_code, cause in outcome.stderr, [*tmp_path.iterdir()]) == (2, True, [])


def test_a_file_that_cannot_be_written_is_named(tmp_path):
    outcome = algox("--submission", tmp_path / "missing" / "answer.py")
    assert (outcome.exit_code, "answer.py: cannot be written" in outcome.stderr) == (2, True)


def test_agrees_with_the_exact_solver(answer):
    rng = random.Random(1)
    statuses = set()
    for _ in range(150):
        side = rng.randint(3, 6)
        clues = grown_puzzle(rng, side, side, largest=7).clues
        if rng.random() < 0.5:
            clues[rng.randrange(side), rng.randrange(side)] = rng.randint(1, 5)
        puzzle = Puzzle(side, side, clues)
        assert answer(judges_input(puzzle)) in right_answers(puzzle), puzzle
        statuses.add(nurikabe.solve(puzzle).status)
    assert statuses == {"none", "unique", "multiple"}


@pytest.mark.parametrize("grid", [".", "1", "2", "../..", "4./..", "11/..", ".../.9./..."])
def test_the_smallest_grids(answer, grid):
    assert answer(judges_input(puzzle_of(grid))) in right_answers(puzzle_of(grid))


def test_the_judge_s_largest_grid_however_it_is_turned(answer):
    made = nurikabe.generate((20, 20), "easy", seed=1, max_island=9)
    for puzzle, _ in symmetries(made.puzzle):
        assert [answer(write(puzzle, "codingame"))] == right_answers(puzzle)


def test_line_ends_of_windows_are_read(answer):
    assert answer(GUIDE.replace("\n", "\r\n")) == GUIDE_ANSWER


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "line 1: expected the grid's size, from 1 to 20, not ''"),
        ("21\n", "line 1: expected the grid's size, from 1 to 20, not '21'"),
        ("2\n1.\n", "line 3: expected 2 of . and 1 to 9, not ''"),
        ("3\n.?.\n", "line 2: expected 3 of . and 1 to 9, not '.?.'"),
    ],
)
def test_bad_input_is_refused_with_its_line(answer, text, cause):
    assert answer(text) == cause
