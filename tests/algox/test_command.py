"""`nurikabe algox`, and Algorithm X and CodinGame by way of `nurikabe solve`."""

import csv
import io
import json
from itertools import count

import pytest
from click.testing import CliRunner

from nurikabe.cli import main
from nurikabe.native import COMPILED

GUIDE = "5\n.....\n1....\n....3\n...4.\n2....\n"
JUDGE_ANSWER = "~~~~3\n1~4~3\n~~4~3\n2~44~\n2~~~~\n"
COUNTS = ("actions", "me_reqs", "checked", "pool_failures", "sea_failures")


def nurikabe(*arguments, text=GUIDE):
    return CliRunner().invoke(main, arguments, input=text, catch_exceptions=False)


def records(*arguments, text=GUIDE):
    lines = nurikabe("algox", "--json", *arguments, text=text).stdout.splitlines()
    return [json.loads(line) for line in lines]


def record_of(name, *grid):
    fields = {"id": name, "rows": len(grid), "cols": len(grid[0].split()), "grid": grid}
    return json.dumps(fields) + "\n"


def test_the_table_has_a_row_for_each_stage():
    result = nurikabe("algox")
    header, *rows = result.stdout.splitlines()
    assert result.exit_code == 0
    assert header.split()[:5] == ["puzzle", "stage", "actions", "me_reqs", "checked"]
    assert [row.split()[1:7] for row in rows[:2]] == [
        ["none", "53", "334", "20", "19", "19"],
        ["starting", "20", "20", "20", "19", "19"],
    ]
    assert [row[header.index("result") :] for row in rows] == [
        *["unique"] * 2,
        *["solved logically"] * 2,
    ]


def test_json_has_a_record_for_each_stage():
    none, _, expansion, _ = records()
    assert list(none)[:6] == ["id", "rows", "cols", "grid", "stage", "status"]
    assert [none[name] for name in COUNTS] == [53, 334, 20, 19, 19]
    assert (expansion["stage"], expansion["logical"]) == ("expansion", True)
    assert none["solution"] == ["####.", ".#.#.", "##.#.", ".#..#", ".####"]


def test_stages_can_be_chosen_and_run_in_order():
    chosen = records("--stage", "full", "--stage", "none", "--first")
    assert [(each["stage"], each["status"]) for each in chosen] == [
        ("none", "solved"),
        ("full", "unique"),
    ]


@pytest.mark.parametrize(
    ("name", "written"), [('a,"b"', 'a,"b"'), ("=1+1", "'=1+1"), ("\x1b[2J", r"\x1b[2J")]
)
def test_names_stay_text(name, written):
    text = record_of(name, "1 . 1")
    output = nurikabe("algox", "--csv", "--stage", "none", text=text).stdout
    (row,) = csv.DictReader(io.StringIO(output))
    assert (row["id"], row["status"], row["actions"]) == (written, "unique", "2")
    assert "\x1b" not in nurikabe("algox", text=text).stdout


@pytest.mark.parametrize(
    ("grid", "status", "result"), [("2.\n..", 3, "2 solutions"), ("1..\n...", 1, "no solution")]
)
def test_the_exit_status_is_that_of_solve(grid, status, result):
    outcome = nurikabe("algox", "--stage", "none", text=grid)
    assert (outcome.exit_code, outcome.stdout.endswith(f"  {result}\n")) == (status, True)


def test_a_timeout_keeps_the_counts_that_were_reached(monkeypatch):
    monkeypatch.setattr("nurikabe.model.deadline.monotonic", count().__next__)
    grid = "\n".join(["." * 15, "..4.." * 3, "." * 15] * 4)
    (record,) = records("--stage", "none", "--timeout", "100", text=grid)
    assert (record["status"], record["solution"]) == ("timeout", None)
    assert all(record[name] > 0 for name in COUNTS[:4])


def test_a_count_that_was_not_reached_is_a_dash():
    outcome = nurikabe("algox", "--stage", "full", "--timeout", "0")
    row = outcome.stdout.splitlines()[1].split()
    assert (outcome.exit_code, row[2:4], row[-1]) == (4, ["-", "-"], "timeout")


@pytest.mark.skipif(not COMPILED, reason="fills the memory that is allowed for shapes")
def test_too_many_shapes_names_the_island():
    text = record_of("big", "60" + " ." * 11, *[" ".join("." * 12)] * 11)
    outcome = nurikabe("algox", "--stage", "none", "--timeout", "inf", text=text)
    assert (outcome.exit_code, outcome.stdout.endswith("too many shapes\n")) == (4, True)
    assert "the 60 at A1" in outcome.stderr


def test_a_clue_of_any_size_gets_one_line_and_the_batch_goes_on():
    outcome = nurikabe("algox", "--json", text=record_of("a", "1 . ?") + record_of("b", "1 . 1"))
    (line,) = outcome.stderr.splitlines()
    assert ":1: the clue at C1 is ?" in line
    assert (outcome.exit_code, len(outcome.stdout.splitlines())) == (2, 4)


def test_csv_and_json_exclude_each_other():
    assert nurikabe("algox", "--csv", "--json").exit_code == 2


@pytest.mark.parametrize("engine", [(), ("--engine", "algox")])
def test_the_judge_gets_exactly_its_answer(engine):
    outcome = nurikabe("solve", *engine, "--to", "codingame")
    assert (outcome.exit_code, outcome.stdout) == (0, JUDGE_ANSWER)
