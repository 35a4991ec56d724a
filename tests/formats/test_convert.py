import json

import pytest
from click.testing import CliRunner
from support.boards import puzzle_of

from nurikabe import read
from nurikabe.cli import main
from nurikabe.formats import WRITE_FORMATS

GRID = "...../1..../....3/...4./2...."
SOLUTION = ["####.", ".#.#.", "##.#.", ".#..#", ".####"]
RECORD = {"id": "first", "rows": 5, "cols": 5, "grid": puzzle_of(GRID).grid}
SOLVED = json.dumps(RECORD | {"solution": SOLUTION, "title": "Dawn"})


def run(*arguments, given=None):
    return CliRunner().invoke(main, list(map(str, arguments)), input=given)


@pytest.mark.parametrize("name", WRITE_FORMATS)
def test_a_batch_reads_back_as_its_puzzles(name):
    result = run("convert", "--to", name, given=f"{SOLVED}\n{SOLVED}")
    assert result.exit_code == 0
    back = read(result.stdout)
    assert [(entry.puzzle, bool(entry.marks)) for entry in back] == [(puzzle_of(GRID), False)] * 2
    assert bool(back[0].solution) == (name in ("json", "janko"))


def test_a_record_passes_through_json_unchanged():
    assert run("convert", "--json", given=SOLVED).stdout == f"{SOLVED}\n"


def test_a_link_is_an_input_and_a_grid_is_the_default():
    assert run("convert", "https://puzz.link/p?nurikabe/3/1/2h").stdout == "2 . .\n"


def test_a_refused_puzzle_has_its_line_and_stops_nothing():
    result = run("convert", "--to", "puzzlink", given="2 + #\n\n\n1 . .")
    assert (result.exit_code, result.stdout) == (2, "https://puzz.link/p?nurikabe/3/1/1h\n")
    assert result.stderr.startswith("nurikabe: stdin:1: a puzz.link URL cannot hold a player's")
    assert run("convert", "--to", "puzzlink", "--no-marks", given="2 + #").exit_code == 0


def test_from_settles_a_doubt():
    assert "--from grid" in run("convert", given="1,1,1\n1,5,2").stderr
    assert run("convert", "--from", "csv", given="1,1,1\n1,5,2").stdout == "1 1 1\n1 5 2\n"


def test_into_writes_a_file_each_and_overwrites_none(tmp_path):
    folder = tmp_path / "new"
    pack = "\n".join(
        json.dumps({"id": name, "grid": [row]})
        for name, row in [("../a", "1"), ("a", "2"), ("b", "3")]
    )
    result = run("convert", "--to", "csv", "--into", folder, given=pack)
    assert {path.name: path.read_text() for path in folder.iterdir()} == {
        "a.csv": "1\n",
        "b.csv": "3\n",
    }
    assert result.exit_code == 2
    assert "already exists" in result.stderr


@pytest.mark.parametrize("options", [[], ["--labels"], ["--to", "grid"], ["--json"], ["--all"]])
def test_what_solve_prints_reads_back(options):
    grids = [GRID, "1", "2..", "2/./.", "12 . . ./. . . ./. . . .", "1", "1.1"]
    pack = "\n".join(json.dumps({"id": "5 5", "grid": puzzle_of(grid).grid}) for grid in grids)
    back = read(run("solve", "--jobs", 1, *options, given=pack).stdout)
    assert [entry.puzzle for entry in back] == [puzzle_of(grid) for grid in grids]


def test_solve_to_codingame_is_the_judges_output():
    result = run("solve", "--to", "codingame", given="5\n" + GRID.replace("/", "\n"))
    assert result.stdout == "~~~~3\n1~4~3\n~~4~3\n2~44~\n2~~~~\n"


@pytest.mark.parametrize("name", WRITE_FORMATS)
def test_leaving_solutions_out_is_said_once(name):
    result = run("convert", "--to", name, given=f"{SOLVED}\n{SOLVED}")
    assert result.stderr.count("solutions are left out") == (name not in ("json", "janko"))
